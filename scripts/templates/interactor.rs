//! Plays the judge: it reads the solution on stdin, and `println!` answers. Its first argument is
//! the case's `.in` file, which holds what the solution has to find out.

use proconio::input;
use proconio::source::{line::LineSource, once::OnceSource};
use std::{env, fs, io, panic, process};

fn main() {
    let case = fs::read_to_string(env::args_os().nth(1).unwrap()).unwrap();
    let mut solution = LineSource::new(io::stdin().lock());
    // Replace this game with the problem's. In it, `? n` asks for the secret and `! secret` wins.
    input! { from OnceSource::from(case.as_str()), n: usize, secret: String }

    reject_on_panic();
    println!("{n}");
    for _ in 0..100 {
        input! { from &mut solution, sign: char, said: String }
        if sign == '!' {
            return assert_eq!(said, secret, "that is not the secret");
        }
        assert_eq!((sign, said), ('?', n.to_string()), "that is no question");
        println!("{secret}");
    }
    panic!("too many questions");
}

/// From here on a failed `assert!`, or a token that cannot be read, is a wrong answer. An earlier
/// panic is the interactor's own failure.
fn reject_on_panic() {
    panic::set_hook(Box::new(|cause| {
        eprintln!("{cause}");
        process::exit(1);
    }));
}
