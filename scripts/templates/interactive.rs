// What is printed is sent before each read, so no flush is needed.
use common::{input, outln};

fn solve() {
    input! { n: usize }
    outln!("?", n);
    input! { reply: String }
    outln!("!", reply);
}

fn main() {
    common::run(solve);
}
