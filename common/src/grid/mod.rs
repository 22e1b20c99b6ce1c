//! A rectangle of cells in one flat vector.

mod print;
mod search;
mod transform;

use crate::{Dir, Pos};
use std::fmt;
use std::ops::{Index, IndexMut};

/// Indexed by a [`Pos`] or by `(row, col)` in O(1). Indexing panics if either axis is out of
/// range, so a column past the end never wraps into the next row.
///
/// ```
/// use common::{Grid, Pos};
/// let mut grid = Grid::new(2, 3, 0);
/// grid[(0, 2)] = 7;
/// grid[Pos::new(1, 0)] = 8;
/// assert_eq!(grid.to_string(), "0 0 7\n8 0 0");
/// assert_eq!(format!("{grid:#}"), "007\n800");
/// ```
///
/// ```should_panic
/// common::Grid::new(2, 3, 0)[(0, 3)];
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `fill` in every cell. O(rows · cols).
    pub fn new(rows: usize, cols: usize, fill: T) -> Self
    where
        T: Clone,
    {
        Self::from_vec(rows, cols, vec![fill; rows * cols])
    }

    /// Takes the cells in reading order. O(1). Panics unless there are `rows * cols` of them.
    ///
    /// ```
    /// let grid = common::Grid::from_vec(2, 2, vec!['a', 'b', 'c', 'd']);
    /// assert_eq!((grid.rows(), grid.cols()), (2, 2));
    /// assert_eq!(grid.row(1), ['c', 'd']);
    /// assert_eq!(grid.cells(), ['a', 'b', 'c', 'd']);
    /// ```
    pub fn from_vec(rows: usize, cols: usize, cells: Vec<T>) -> Self {
        assert_eq!(rows.checked_mul(cols), Some(cells.len()), "cell count");
        Self { rows, cols, cells }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// All cells in reading order. O(1).
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// One row. O(1). Panics if there is no such row.
    pub fn row(&self, row: usize) -> &[T] {
        assert!(row < self.rows, "no row {row} in {} rows", self.rows);
        &self.cells[row * self.cols..][..self.cols]
    }

    /// One row, to change. O(1). Panics if there is no such row.
    ///
    /// ```
    /// let mut grid = common::Grid::from_rows([[1, 2], [3, 4]]);
    /// grid.row_mut(1).reverse();
    /// assert_eq!(grid.cells(), [1, 2, 4, 3]);
    /// ```
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        assert!(row < self.rows, "no row {row} in {} rows", self.rows);
        &mut self.cells[row * self.cols..][..self.cols]
    }

    /// One column, from the top. O(1) for each cell. Panics if there is no such column.
    ///
    /// ```
    /// let grid = common::Grid::from_rows([[1, 2], [3, 4]]);
    /// assert!(grid.col(1).eq(&[2, 4]));
    /// ```
    pub fn col(&self, col: usize) -> impl DoubleEndedIterator<Item = &T> {
        assert!(col < self.cols, "no column {col} in {} columns", self.cols);
        self.cells.iter().skip(col).step_by(self.cols)
    }

    /// The cell, or `None` if it is outside the grid. O(1).
    ///
    /// ```
    /// let grid = common::Grid::from_rows([[1, 2], [3, 4]]);
    /// assert_eq!((grid.get((1, 0)), grid.get((0, 2))), (Some(&3), None));
    /// ```
    pub fn get(&self, pos: impl Into<Pos>) -> Option<&T> {
        let pos = pos.into();
        (pos.row < self.rows && pos.col < self.cols).then(|| &self[pos])
    }

    /// Every position in reading order. The iterator does not borrow the grid.
    ///
    /// ```
    /// let mut grid = common::Grid::new(2, 2, 0);
    /// for pos in grid.positions() {
    ///     grid[pos] = pos.row + pos.col;
    /// }
    /// assert_eq!(grid.cells(), [0, 1, 1, 2]);
    /// ```
    pub fn positions(&self) -> Positions {
        Positions(Pos::new(0, 0), self.rows, self.cols)
    }

    /// The cells of the grid that lie one of `dirs` away from `pos`, in the order of `dirs`.
    /// The iterator does not borrow the grid.
    ///
    /// ```
    /// use common::{Grid, Pos, DIR8};
    /// let mut grid = Grid::new(2, 3, '.');
    /// for next in grid.neighbours(Pos::new(0, 0), &DIR8) {
    ///     grid[next] = '#';
    /// }
    /// assert_eq!(format!("{grid:#}"), ".#.\n##.");
    /// ```
    pub fn neighbours<'a>(&self, pos: Pos, dirs: &'a [Dir]) -> Neighbours<'a> {
        Neighbours(pos, dirs.iter(), self.rows, self.cols)
    }

    #[track_caller]
    fn offset(&self, Pos { row, col }: Pos) -> usize {
        if row >= self.rows || col >= self.cols {
            outside(row, col, self.rows, self.cols);
        }
        row * self.cols + col
    }
}

#[cold]
#[track_caller]
fn outside(row: usize, col: usize, rows: usize, cols: usize) -> ! {
    panic!("({row}, {col}) is outside a grid of {rows} by {cols}")
}

// These iterators are named types because `impl Iterator` would borrow the grid in edition 2024,
// which some judges use.

/// See [`Grid::positions`].
#[derive(Clone)]
pub struct Positions(Pos, usize, usize);

impl Iterator for Positions {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        let Self(pos, rows, cols) = *self;
        self.0 = if pos.col + 1 < cols {
            Pos::new(pos.row, pos.col + 1)
        } else {
            Pos::new(pos.row + 1, 0)
        };
        (pos.row < rows && pos.col < cols).then_some(pos)
    }
}

/// See [`Grid::neighbours`].
#[derive(Clone)]
pub struct Neighbours<'a>(Pos, std::slice::Iter<'a, Dir>, usize, usize);

impl Iterator for Neighbours<'_> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        let Self(pos, dirs, rows, cols) = self;
        dirs.find_map(|&dir| pos.step(dir, *rows, *cols))
    }
}

impl From<(usize, usize)> for Pos {
    #[inline]
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl<T, P: Into<Pos>> Index<P> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: P) -> &T {
        &self.cells[self.offset(pos.into())]
    }
}

impl<T, P: Into<Pos>> IndexMut<P> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: P) -> &mut T {
        let offset = self.offset(pos.into());
        &mut self.cells[offset]
    }
}

/// A line for each row, without a final line end. `{}` puts a space between cells and `{:#}`
/// nothing. A width applies to each cell.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (i, cell) in self.cells.iter().enumerate() {
            if i > 0 && i % self.cols == 0 {
                f.write_str("\n")?;
            } else if i > 0 && !f.alternate() {
                f.write_str(" ")?;
            }
            cell.fmt(f)?;
        }
        Ok(())
    }
}
