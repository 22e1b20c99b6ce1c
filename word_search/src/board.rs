//! The board as one row of numbers, with a border so that no step needs a bounds test.
//!
//! ```text
//!   # # #       0  1  2      A row has an odd number of cells, the border included.
//!   a b #       3  4  5      So `cell % 2` is the cell's colour on a checkerboard,
//!   c d #       6  7  8      and every step changes it.
//!   # # #       9 10 11
//! ```

use common::{Grid, Pos};

pub type Cell = usize;
pub type Path = Vec<Cell>;

/// A byte, or `BLOCKED`.
pub type Letter = u16;
pub const BLOCKED: Letter = 256;

pub struct Board {
    pub letters: Vec<Letter>,
    pub width: usize,
}

impl Board {
    pub fn new(grid: &Grid<u8>) -> Self {
        let width = (grid.cols() + 1) | 1;
        let mut letters = Vec::with_capacity((grid.rows() + 2) * width);
        for row in 0..grid.rows() {
            letters.resize((row + 1) * width, BLOCKED);
            letters.extend(grid.row(row).iter().map(|&byte| Letter::from(byte)));
        }
        letters.resize((grid.rows() + 2) * width, BLOCKED);
        Self { letters, width }
    }

    pub fn area(&self) -> usize {
        self.letters.len()
    }

    /// Up, left, right and down, so `3 - direction` is the opposite one.
    pub fn steps(&self) -> [isize; 4] {
        let width = self.width as isize;
        [-width, -1, 1, width]
    }

    /// In the order of `steps`.
    pub fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        [cell - self.width, cell - 1, cell + 1, cell + self.width]
    }

    /// The neighbours of `cell` that are open.
    pub fn exits(&self, cell: Cell, is_open: impl Fn(Cell) -> bool) -> usize {
        self.neighbours(cell)
            .into_iter()
            .filter(|&next| is_open(next))
            .count()
    }

    /// The 2×2 squares that `cell` makes with three open cells.
    pub fn squares(&self, cell: Cell, is_open: impl Fn(Cell) -> bool) -> usize {
        let [up, left, right, down] = self.neighbours(cell);
        let corners = [(up, left), (up, right), (down, left), (down, right)].into_iter();
        corners
            .filter(|&(a, b)| is_open(a) && is_open(b) && is_open(a + b - cell))
            .count()
    }

    pub fn squared_distance(&self, a: Cell, b: Cell) -> usize {
        let (a, b) = (self.pos(a), self.pos(b));
        a.row.abs_diff(b.row).pow(2) + a.col.abs_diff(b.col).pow(2)
    }

    pub fn pos(&self, cell: Cell) -> Pos {
        Pos::new(cell / self.width - 1, cell % self.width)
    }
}
