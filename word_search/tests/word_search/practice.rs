//! The judge's cases: right solutions pass them, and each classic mistake fails some.

use std::{fs, path::PathBuf};

#[allow(dead_code)]
mod short {
    include!("../../examples/word_search_short.rs");
    pub const EXIST: super::Exist = Solution::exist;
}

#[allow(dead_code)]
mod leetcode {
    include!("../../examples/word_search_leetcode.rs");
    pub const EXIST: super::Exist = Solution::exist;
}

type Exist = fn(Vec<Vec<char>>, String) -> bool;

/// The smallest case in `cases/judge` that `exist` gets wrong.
fn failure(exist: impl Fn(Vec<Vec<char>>, String) -> bool) -> Option<PathBuf> {
    let files = fs::read_dir("cases/judge").unwrap();
    let paths = files.map(|file| file.unwrap().path());
    let mut inputs: Vec<_> = paths
        .filter(|path| path.extension().unwrap() == "in")
        .collect();
    assert!(inputs.len() >= 10);
    inputs.sort_by_key(|path| fs::metadata(path).unwrap().len());
    let fails = |path: &PathBuf| {
        let text = fs::read_to_string(path).unwrap();
        let lines: Vec<&str> = text.lines().collect();
        let [size, rows @ .., word] = &lines[..] else {
            panic!("{path:?}")
        };
        assert_eq!(*size, format!("{} {}", rows.len(), rows[0].len()));
        assert!(rows.len() <= 6 && rows[0].len() <= 6 && word.len() <= 15);
        let board = rows.iter().map(|row| row.chars().collect()).collect();
        let expected = fs::read_to_string(path.with_extension("out")).unwrap();
        exist(board, word.to_string()).to_string() != expected.trim()
    };
    inputs.into_iter().find(fails)
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    MarkByCase,
    NeverMark,
    NeverUnmark,
    WrapRows,
    FirstStartOnly,
}

/// The usual backtracking, with a mistake or none.
fn backtrack(board: Vec<Vec<char>>, word: &str, mistake: Option<Mistake>) -> bool {
    let cells = String::from_iter(board.concat()).into_bytes();
    let starts = (0..cells.len()).filter(|&at| cells[at] == word.as_bytes()[0]);
    let tries = if mistake == Some(Mistake::FirstStartOnly) {
        1
    } else {
        cells.len()
    };
    // Each start gets a clean board, so a mark that stays shows only within one search.
    let spells = |at| {
        spells(
            &mut cells.clone(),
            board[0].len(),
            at,
            word.as_bytes(),
            mistake,
        )
    };
    starts.take(tries).any(spells)
}

fn spells(board: &mut [u8], cols: usize, at: usize, word: &[u8], mistake: Option<Mistake>) -> bool {
    if board.get(at) != Some(&word[0]) {
        return false;
    }
    board[at] = match mistake {
        Some(Mistake::MarkByCase) => word[0] ^ (b'a' - b'A'),
        Some(Mistake::NeverMark) => word[0],
        _ => 0,
    };
    let wraps = mistake == Some(Mistake::WrapRows);
    let left = at.checked_sub(1).filter(|_| wraps || at % cols > 0);
    let right = Some(at + 1).filter(|_| wraps || at % cols + 1 < cols);
    let around = [at.checked_sub(cols), left, right, Some(at + cols)];
    let goes_on = |next| spells(board, cols, next, &word[1..], mistake);
    let found = word.len() == 1 || around.into_iter().flatten().any(goes_on);
    if mistake != Some(Mistake::NeverUnmark) {
        board[at] = word[0];
    }
    found
}

#[test]
fn right_solutions_pass() {
    assert_eq!(failure(|board, word| backtrack(board, &word, None)), None);
    assert_eq!(failure(short::EXIST), None);
    assert_eq!(failure(leetcode::EXIST), None);
}

#[test]
fn each_classic_mistake_fails() {
    use Mistake::*;
    for mistake in [MarkByCase, NeverMark, NeverUnmark, WrapRows, FirstStartOnly] {
        let failure = failure(|board, word| backtrack(board, &word, Some(mistake)));
        assert!(failure.is_some(), "{mistake:?}");
    }
}
