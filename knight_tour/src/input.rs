//! Where the four numbers come from, and what they may be.

use common::{expected, input, refuse, Input, Pos};
use proconio::source::{RuntimeReadable, Source};
use std::fs::File;
use std::io::{self, BufRead, IsTerminal};

const MAX_CELLS: usize = 100_000_000;

/// Input and output: the judge's names, then the statement's.
const FILES: [(&str, &str); 2] = [
    ("saritura_calului1.in", "saritura_calului1.out"),
    ("saritura_calului1IN.txt", "saritura_calului1OUT.txt"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Sizes {
    Judge,
    Any,
}

/// The input, and the file that is to get the answer, if any. Piped input wins over the files.
pub fn open() -> (Input, Option<&'static str>) {
    let mut stdin = common::stdin();
    if io::stdin().is_terminal() || stdin.is_empty() {
        for (input, output) in FILES {
            match File::open(input) {
                Ok(file) => return (Input::new(file), Some(output)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => refuse(format!("cannot read {input}: {error}")),
            }
        }
    }
    (stdin, None)
}

/// The rows, the columns and the start, or `None` if they are outside the limits.
pub fn read(mut source: Input, sizes: Sizes) -> Option<(usize, usize, Pos)> {
    input! { from &mut source, n: with Clamped, m: with Clamped, x: with Clamped, y: with Clamped }
    source.finish();
    if sizes == Sizes::Any && n.saturating_mul(m) > MAX_CELLS {
        refuse(format!("the board has over {MAX_CELLS} cells"));
    }
    let fits = sizes == Sizes::Any || n.max(m) <= 100;
    let on_board = (1..=n).contains(&x) && (1..=m).contains(&y);
    (fits && on_board).then(|| (n, m, Pos::new(x - 1, y - 1)))
}

/// Any integer, as the nearest `usize`: a negative or huge one is out of range, not bad input.
struct Clamped;

impl RuntimeReadable for Clamped {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> usize {
        let token = source.next_token();
        let text = token.unwrap_or_default();
        let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) {
            expected("an integer", token);
        }
        if text.starts_with('-') {
            0
        } else {
            digits.parse().unwrap_or(usize::MAX)
        }
    }
}
