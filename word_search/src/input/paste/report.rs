//! Tells a person which board and word were picked from their text, so that a wrong pick is seen.
//!
//! ```text
//!   read the word ABD and the 2×2 board AB/CD
//! ```

use crate::input::Puzzle;
use std::io::{stderr, stdout, IsTerminal};

/// So many characters hold any word and board that LeetCode has.
const MAX_SHOWN: usize = 41;

/// Nothing is printed if the output goes to a script or a file.
pub fn reported(puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    if stdout().is_terminal() && stderr().is_terminal() {
        for Puzzle { board, word } in &puzzles {
            let rows = Vec::from_iter((0..board.rows()).map(|row| board.row(row)));
            let (word, cells) = (shortened(word), shortened(&rows.join(&b'/')));
            let (r, c) = (board.rows(), board.cols());
            eprintln!("read the word {word} and the {r}×{c} board {cells}");
        }
    }
    puzzles
}

/// Keeps both ends, since that is where other text may have been taken in.
fn shortened(letters: &[u8]) -> String {
    let (text, half) = (String::from_utf8_lossy(letters), MAX_SHOWN / 2);
    match text.len() <= MAX_SHOWN {
        true => text.into(),
        false => format!("{}…{}", &text[..half], &text[text.len() - half..]),
    }
}
