//! Finding a cell, and how far away the others are.

use crate::{Dir, Grid, Pos};
use std::collections::VecDeque;

impl<T> Grid<T> {
    /// The first position, in reading order, that holds `value`. O(rows · cols).
    ///
    /// ```
    /// use common::{Grid, Pos};
    /// let maze = Grid::from_rows(["..#", "S.S"].map(str::chars));
    /// assert_eq!(maze.find('S'), Some(Pos::new(1, 0)));
    /// assert_eq!(maze.find('G'), None);
    /// ```
    pub fn find(&self, value: T) -> Option<Pos>
    where
        T: PartialEq,
    {
        self.positions().find(|&pos| self[pos] == value)
    }

    /// The fewest steps from any of `starts` to each cell, or `None` where there is no way. A step
    /// is one of `dirs`, onto a cell that is `open`. Breadth-first search, O(rows · cols · dirs).
    /// Panics if a start is outside the grid.
    ///
    /// ```
    /// use common::{Grid, DIR4};
    /// let maze = Grid::from_rows(["S#.#.", "...#."].map(str::chars));
    /// let steps = maze.distances(maze.find('S'), &DIR4, |&cell| cell != '#');
    /// assert_eq!(steps.row(0), [Some(0), None, Some(4), None, None]);
    ///
    /// let nearest = maze.distances([(0, 0), (0, 4)], &DIR4, |_| true);
    /// assert_eq!(nearest.row(1), [1, 2, 3, 2, 1].map(Some));
    /// ```
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = impl Into<Pos>>,
        dirs: &[Dir],
        open: impl Fn(&T) -> bool,
    ) -> Grid<Option<usize>> {
        let mut steps = Grid::new(self.rows, self.cols, None);
        let mut queue: VecDeque<Pos> = starts.into_iter().map(Into::into).collect();
        queue.iter().for_each(|&start| steps[start] = Some(0));
        while let Some(pos) = queue.pop_front() {
            for next in self.neighbours(pos, dirs) {
                if steps[next].is_none() && open(&self[next]) {
                    steps[next] = steps[pos].map(|count| count + 1);
                    queue.push_back(next);
                }
            }
        }
        steps
    }
}
