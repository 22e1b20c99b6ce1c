use common::{input, Input, Output};
use std::fs::File;

// `None` is the standard stream.
const INPUT_FILE: Option<&str> = None;
const OUTPUT_FILE: Option<&str> = None;

fn solve(mut source: Input, mut out: Output) {
    input! { from &mut source, n: usize }
    out.line(n);
}

fn main() {
    let source = INPUT_FILE.map(|name| Input::new(File::open(name).expect(name)));
    let out = OUTPUT_FILE.map(|name| Output::new(File::create(name).expect(name)));
    let source = source.unwrap_or_else(common::stdin);
    let out = out.unwrap_or_else(common::stdout);
    common::run(|| solve(source, out));
}
