//! Grids made from other things. Each costs O(rows · cols).

use crate::{Grid, Pos};

impl<T> Grid<T> {
    /// A grid with `cell(pos)` at each position.
    ///
    /// ```
    /// let grid = common::Grid::from_fn(2, 3, |pos| pos.row * pos.col);
    /// assert_eq!(grid.to_string(), "0 0 0\n0 1 2");
    /// ```
    pub fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Pos) -> T) -> Self {
        let cells = Grid::new(rows, cols, ()).positions().map(cell);
        Self::from_vec(rows, cols, cells.collect())
    }

    /// Takes a list of rows, such as `input!` gives for `[[i64; m]; n]`. Panics unless they are
    /// equally long.
    ///
    /// ```
    /// let grid = common::Grid::from_rows([" #", "# "].map(str::chars));
    /// assert_eq!(grid.row(1), ['#', ' ']);
    /// ```
    ///
    /// ```should_panic
    /// common::Grid::from_rows(["ab", "c", "def"].map(str::chars));
    /// ```
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Self {
        let rows: Vec<Vec<T>> = rows.into_iter().map(Vec::from_iter).collect();
        let cols = rows.first().map_or(0, Vec::len);
        for (i, row) in rows.iter().enumerate() {
            assert_eq!(row.len(), cols, "the lengths of rows {i} and 0");
        }
        Self::from_vec(rows.len(), cols, rows.into_iter().flatten().collect())
    }

    /// A grid of the same shape, with `change` applied to each cell.
    ///
    /// ```
    /// let bytes = common::Grid::from_vec(2, 2, b"x..x".to_vec());
    /// assert_eq!(format!("{:#}", bytes.map(|&b| b as char)), "x.\n.x");
    /// ```
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(change);
        Grid::from_vec(self.rows, self.cols, cells.collect())
    }
}

impl<T: Clone> Grid<T> {
    /// A copy whose rows are this grid's columns.
    ///
    /// ```
    /// let grid = common::Grid::from_rows([[1, 2, 3], [4, 5, 6]]);
    /// assert_eq!(grid.transposed().to_string(), "1 4\n2 5\n3 6");
    /// ```
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.cols, self.rows, |to| self[(to.col, to.row)].clone())
    }

    /// A copy turned a quarter clockwise.
    ///
    /// ```
    /// let grid = common::Grid::from_rows([[1, 2, 3], [4, 5, 6]]);
    /// assert_eq!(grid.rotated().to_string(), "4 1\n5 2\n6 3");
    /// ```
    pub fn rotated(&self) -> Self {
        let from = |to: Pos| (self.rows - 1 - to.col, to.row);
        Self::from_fn(self.cols, self.rows, |to| self[from(to)].clone())
    }
}
