//! `word_search_draw ANSWER < INPUT` describes the first board and its word's path. An answer
//! holds no path, so this searches again.

use word_search::{find_path, input};

fn main() {
    let puzzles = input::read(common::stdin());
    let input::Puzzle { board, word } = &puzzles[0];
    let path = find_path(board, word).unwrap_or_default();
    let name = match word.len() {
        0..=30 => String::from_utf8_lossy(word).into(),
        len => format!("the word of {len} letters"),
    };
    let place = |i: usize| (path[i].row + 1, path[i].col + 1);
    let result = match path.len() {
        0 => "is not on the board".into(),
        len => format!("runs from {:?} to {:?}", place(0), place(len - 1)),
    };
    let which = match puzzles.len() {
        1 => String::new(),
        count => format!(" (board 1 of {count})"),
    };

    let mut out = common::stdout();
    writeln!(
        out,
        "grid {} {}\ncaption {name} {result}{which}",
        board.rows(),
        board.cols()
    );
    for pos in board.positions() {
        writeln!(
            out,
            "cell {} {} plain {}",
            pos.row + 1,
            pos.col + 1,
            board[pos] as char
        );
    }
    for (i, &letter) in word.iter().enumerate().take(path.len()) {
        let look = match i {
            0 => "start".into(),
            _ if i + 1 == word.len() => "end".into(),
            _ => format!("{:.3}", i as f64 / word.len() as f64),
        };
        let (row, col) = place(i);
        writeln!(
            out,
            "cell {row} {col} {look} {}\nstep {row} {col}",
            letter as char
        );
    }
}
