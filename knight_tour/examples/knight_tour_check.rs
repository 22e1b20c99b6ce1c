//! `knight_tour_check INPUT ACTUAL EXPECTED` accepts any legal path that is longest, and no
//! shorter than the expected one. Statuses are testlib's: 0 accepted, 1 wrong, 3 cannot judge.

mod referee;

use common::Input;
use itertools::Itertools;
use std::process::ExitCode;
use std::{env, fs, io};

enum Fault {
    Wrong(String),
    CannotJudge(String),
}

fn main() -> ExitCode {
    let (status, comment) = match check() {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Fault::Wrong(comment)) => (1, comment),
        Err(Fault::CannotJudge(comment)) => (3, comment),
    };
    eprintln!("{comment}");
    ExitCode::from(status)
}

fn check() -> Result<(), Fault> {
    use Fault::{CannotJudge, Wrong};
    let files = env::args_os()
        .skip(1)
        .map(fs::read)
        .collect::<io::Result<Vec<_>>>();
    let files = files.map_err(|error| CannotJudge(format!("cannot read a file: {error}")))?;
    let Some((input, actual, expected)) = files.into_iter().collect_tuple() else {
        return Err(CannotJudge(
            "usage: knight_tour_check INPUT ACTUAL EXPECTED".into(),
        ));
    };
    let (input, expected) = (saved_text(input), saved_text(expected));
    let actual = String::from_utf8_lossy(&actual);
    if expected.starts_with("Datele") {
        let same = actual.trim_end() == expected;
        return same
            .then_some(())
            .ok_or(Wrong(format!("expected {expected:?}")));
    }

    let numbers = input
        .split_whitespace()
        .map(|token| token.parse::<usize>().ok());
    let (n, m, x, y) = match numbers.collect_tuple() {
        Some((Some(n), Some(m), Some(x), Some(y)))
            if (1..=n).contains(&x) && (1..=m).contains(&y) =>
        {
            (n, m, x, y)
        }
        _ => {
            return Err(CannotJudge(
                "the input is not a board and a start on it".into(),
            ))
        }
    };
    // The referee's optimum is at least any legal path, so this covers the expected length too.
    let theirs = board(&expected, n, m).and_then(|steps| referee::path_length(&steps, m, x, y));
    theirs.map_err(|fault| CannotJudge(format!("in the expected file, {fault}")))?;
    board(&actual, n, m)
        .and_then(|steps| referee::judge(&steps, n, m, x, y))
        .map_err(Wrong)
}

/// The lines of a file that a person may have saved, in any encoding that solutions accept.
fn saved_text(bytes: Vec<u8>) -> String {
    let mut source = Input::new(io::Cursor::new(bytes));
    std::iter::from_fn(|| source.line().map(String::from)).join("\n")
}

fn board(text: &str, n: usize, m: usize) -> Result<Vec<u32>, String> {
    let rows = text
        .trim_end()
        .lines()
        .map(|line| line.split_whitespace().collect_vec())
        .collect_vec();
    if rows.len() != n || rows.iter().any(|row| row.len() != m) {
        return Err(format!("expected {n} lines of {m} numbers"));
    }
    let step = |token: &&str| {
        token
            .parse()
            .map_err(|_| format!("{token:?} is not a step"))
    };
    rows.iter().flatten().map(step).collect()
}
