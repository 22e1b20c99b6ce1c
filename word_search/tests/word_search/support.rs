//! Small random inputs, and plain backtracking to compare with.

use common::{Grid, Pos, Rng, DIR4};

#[derive(Debug)]
pub struct Input {
    pub board: Grid<u8>,
    pub word: Vec<u8>,
}

impl Input {
    /// Few letters, some walls, and a word that is on the board or nearly so.
    pub fn random(rng: &mut Rng, max_cells: usize) -> Self {
        let rows = rng.range(1..=6);
        let cols = rng.range(1..=max_cells / rows);
        let alphabets = [
            "a",
            "aaa#",
            "aaaaaa##b",
            "aaaaaaab",
            "aaaaaaaabc#",
            "aab",
            "ab",
            "abc",
        ];
        let letters = rng.pick(&alphabets).as_bytes();
        let mut board = Grid::new(rows, cols, 0);
        let is_chequered = rng.below(5) == 0;
        for pos in board.positions() {
            board[pos] = *rng.pick(letters);
            if is_chequered && board[pos] == b'a' && (pos.row + pos.col) % 2 == 1 {
                board[pos] = b'b';
            }
        }

        let mut walk = vec![Pos::new(rng.below(rows), rng.below(cols))];
        for _ in 0..rng.below(8 * rows * cols) {
            let next = walk[walk.len() - 1].step(*rng.pick(&DIR4), rows, cols);
            walk.extend(next.filter(|&next| board[next] != b'#' && !walk.contains(&next)));
        }
        let mut word: Vec<u8> = walk.iter().map(|&pos| board[pos]).collect();
        for _ in 0..rng.below(4) {
            let (i, j) = (rng.below(word.len()), rng.below(word.len()));
            match rng.below(4) {
                0 => word.swap(i, j),
                1 => word.insert(i, word[i]),
                2 => word[i..].reverse(),
                _ => drop(word.splice(i..i, word[i..word.len().min(i + 2)].to_vec())),
            }
        }
        Self { board, word }
    }

    /// The first `limit` paths that spell the word.
    pub fn paths(&self, limit: usize) -> Vec<Vec<Pos>> {
        let mut found = Vec::new();
        for start in self.board.positions() {
            self.extend(&mut Vec::new(), start, limit, &mut found);
        }
        found
    }

    fn extend(&self, path: &mut Vec<Pos>, pos: Pos, limit: usize, found: &mut Vec<Vec<Pos>>) {
        if found.len() == limit || self.board[pos] != self.word[path.len()] || path.contains(&pos) {
            return;
        }
        path.push(pos);
        if path.len() == self.word.len() {
            found.push(path.clone());
        } else {
            for next in self.board.neighbours(pos, &DIR4) {
                self.extend(path, next, limit, found);
            }
        }
        path.pop();
    }

    pub fn is_spelled_by(&self, path: &[Pos]) -> bool {
        let mut distinct = path.to_vec();
        distinct.sort();
        distinct.dedup();
        let touch = |pair: &[Pos]| {
            self.board
                .neighbours(pair[0], &DIR4)
                .any(|pos| pos == pair[1])
        };
        distinct.len() == path.len()
            && path.windows(2).all(touch)
            && path.iter().map(|&pos| &self.board[pos]).eq(&self.word)
    }
}
