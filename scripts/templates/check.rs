//! Decides whether an output is right, where several are. It is given `INPUT OUTPUT ANSWER`.

use proconio::input;
use proconio::source::{once::OnceSource, Source};
use std::{env, fs, io, panic, process};

fn main() {
    let [_task, mut output, mut answer] = [1, 2, 3].map(tokens);
    // Read the task here, as in `input! { from &mut task, n: usize }`, and the known answer.
    // A panic up to this point is the checker's own failure.

    reject_on_panic();
    // Replace this loop, which accepts only the known answer, with the problem's rules.
    while !answer.is_empty() {
        input! { from &mut answer, expected: String }
        input! { from &mut output, found: String }
        assert_eq!(found, expected);
    }
    assert!(output.is_empty(), "the output goes on after the answer");
}

fn tokens(argument: usize) -> OnceSource<io::Cursor<String>> {
    let bytes = fs::read(env::args_os().nth(argument).unwrap()).unwrap();
    OnceSource::new(io::Cursor::new(String::from_utf8_lossy(&bytes).into()))
}

/// From here on a failed `assert!`, or a token that cannot be read, is a wrong answer.
fn reject_on_panic() {
    panic::set_hook(Box::new(|cause| {
        eprintln!("{cause}");
        process::exit(1);
    }));
}
