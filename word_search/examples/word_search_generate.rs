//! `word_search_generate SEED SIZE`: a board with sides up to SIZE (and 6), and a word of up to 15
//! letters that is on it or nearly so.

use common::{Grid, Pos, Rng, DIR4, DIR8};

fn main() {
    let arg = |i| {
        std::env::args()
            .nth(i)
            .and_then(|arg| arg.parse().ok())
            .expect("SEED SIZE")
    };
    let (mut rng, size) = (Rng::new(arg(1)), arg(2) as usize);
    let letters = rng.pick(&["ab", "aaab", "abc", "aA", "aAbB"]).as_bytes();
    let (rows, cols) = (rng.range(1..=size.min(6)), rng.range(1..=size.min(6)));
    let board = (0..rows * cols)
        .map(|_| *rng.pick(letters) as char)
        .collect();
    let board = Grid::from_vec(rows, cols, board);

    // The word follows a walk. A walk that is stuck, and now and then any other, breaks a rule.
    let mut walk = vec![Pos::new(rng.below(rows), rng.below(cols))];
    for _ in 0..rng.below((2 * size).min(rows * cols + 1).min(15)) {
        let at = walk[walk.len() - 1];
        let mut next: Vec<_> = board
            .neighbours(at, &DIR4)
            .filter(|pos| !walk.contains(pos))
            .collect();
        if next.is_empty() || rng.below(8) == 0 {
            next = board.neighbours(at, &DIR8).chain([at]).collect();
        }
        walk.push(*rng.pick(&next));
    }
    let mut word: Vec<char> = walk.iter().map(|&pos| board[pos]).collect();
    for _ in 0..*rng.pick(&[0, 0, 1, 3]) {
        let at = rng.below(word.len());
        word[at] = *rng.pick(letters) as char;
    }
    println!("{rows} {cols}\n{board:#}\n{}", String::from_iter(word));
}
