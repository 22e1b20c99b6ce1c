//! Positions on a grid, and the steps between them.

/// A step, as (rows down, columns right).
pub type Dir = (isize, isize);

/// The four steps across a side. Like the other tables, it is in reading order.
pub const DIR4: [Dir; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// The eight steps across a side or a corner.
#[rustfmt::skip]
pub const DIR8: [Dir; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The eight moves of a knight.
#[rustfmt::skip]
pub const KNIGHT: [Dir; 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// The step that `U`, `D`, `L` or `R` stands for, as a `char` or a byte. Panics at another letter.
///
/// ```
/// assert_eq!(['U', 'D', 'L'].map(common::dir_of), [(-1, 0), (1, 0), (0, -1)]);
/// assert_eq!(common::dir_of(b'R'), (0, 1));
/// ```
pub fn dir_of(letter: impl Into<char>) -> Dir {
    match letter.into() {
        'U' => (-1, 0),
        'D' => (1, 0),
        'L' => (0, -1),
        'R' => (0, 1),
        other => panic!("{other:?} is not U, D, L or R"),
    }
}

/// The step after a quarter turn clockwise.
///
/// ```
/// use common::{dir_of, turn_right};
/// assert_eq!(['U', 'R'].map(dir_of).map(turn_right), ['R', 'D'].map(dir_of));
/// ```
pub const fn turn_right((down, right): Dir) -> Dir {
    (right, -down)
}

/// The step after a quarter turn anticlockwise.
///
/// ```
/// use common::{dir_of, turn_left};
/// assert_eq!(['U', 'R'].map(dir_of).map(turn_left), ['L', 'U'].map(dir_of));
/// ```
pub const fn turn_left((down, right): Dir) -> Dir {
    (-right, down)
}

/// A cell, counted from 0 at the top left. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: usize,
    pub col: usize,
}

impl Pos {
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell one step away, if a grid of `rows` by `cols` has it. O(1).
    ///
    /// ```
    /// use common::Pos;
    /// assert_eq!(Pos::new(0, 1).step((1, -1), 2, 2), Some(Pos::new(1, 0)));
    /// assert_eq!(Pos::new(0, 1).step((-1, 0), 2, 2), None);
    /// assert_eq!(Pos::new(0, 1).step((0, 1), 2, 2), None);
    /// ```
    #[inline]
    pub fn step(self, (down, right): Dir, rows: usize, cols: usize) -> Option<Self> {
        let row = self.row.checked_add_signed(down)?;
        let col = self.col.checked_add_signed(right)?;
        (row < rows && col < cols).then_some(Self { row, col })
    }
}
