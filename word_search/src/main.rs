//! LeetCode 79: is the word on the board? The search starts in `lib.rs`.

use std::io::{self, IsTerminal, Write};
use std::{env, thread, time::Duration};
use word_search::{find_path, input};

const USAGE: &str = "usage: word_search [--path] < INPUT";

fn main() {
    let mut out = common::stdout();
    let mut show_path = false;
    for arg in env::args_os().skip(1) {
        match arg.to_str() {
            Some("--path") => show_path = true,
            Some("-h" | "--help") => return writeln!(out, "{USAGE}"),
            _ => common::refuse(format!("unknown argument {arg:?}; {USAGE}")),
        }
    }
    let puzzles = input::read(common::stdin());
    if io::stderr().is_terminal() {
        thread::spawn(|| {
            thread::sleep(Duration::from_secs(3));
            let _ = writeln!(io::stderr(), "still searching (Ctrl-C stops)");
        });
    }
    for puzzle in puzzles {
        let path = find_path(&puzzle.board, &puzzle.word);
        writeln!(out, "{}", path.is_some());
        for cell in path.iter().flatten().filter(|_| show_path) {
            writeln!(out, "{} {}", cell.row + 1, cell.col + 1);
        }
        out.flush();
    }
}
