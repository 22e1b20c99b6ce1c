//! LeetCode 79: is the word on the board? The search starts in `lib.rs`.

use word_search::{find_path, input};

const USAGE: &str = "usage: word_search [--path] < INPUT";

fn main() {
    let mut out = common::stdout();
    let mut show_path = false;
    for arg in std::env::args_os().skip(1) {
        match arg.to_str() {
            Some("--path") => show_path = true,
            Some("-h" | "--help") => return writeln!(out, "{USAGE}"),
            _ => common::refuse(format!("unknown argument {arg:?}; {USAGE}")),
        }
    }
    let puzzles = input::read(common::stdin());
    #[cfg(not(ONLINE_JUDGE))]
    reassure_a_terminal();
    for puzzle in puzzles {
        let path = find_path(&puzzle.board, &puzzle.word);
        writeln!(out, "{}", path.is_some());
        for cell in path.iter().flatten().filter(|_| show_path) {
            writeln!(out, "{} {}", cell.row + 1, cell.col + 1);
        }
        out.flush();
    }
}

#[cfg(not(ONLINE_JUDGE))]
fn reassure_a_terminal() {
    use std::io::{stderr, IsTerminal, Write};
    if stderr().is_terminal() {
        std::thread::spawn(|| {
            std::thread::sleep(std::time::Duration::from_secs(3));
            let _ = writeln!(stderr(), "still searching (Ctrl-C stops)");
        });
    }
}
