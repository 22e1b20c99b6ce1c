//! What a `draw` example prints, which docs/pictures.md describes.

use crate::text::visible;
use anyhow::{bail, ensure, Context, Result};

const MAX_CELLS: usize = 250_000;
const MAX_LABEL: usize = 12;

/// Row and column, from 0.
pub type Place = (usize, usize);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    Wall,
    Start,
    End,
    Missed,
    /// From 0 to 1.
    Shade(f64),
}

impl Look {
    /// The looks that a legend explains, with their names.
    pub const NAMED: [(Self, &str); 4] = [
        (Self::Start, "start"),
        (Self::End, "end"),
        (Self::Missed, "missed"),
        (Self::Wall, "wall"),
    ];

    fn parse(word: &str) -> Result<Self> {
        let named = Self::NAMED.into_iter().find(|(_, name)| *name == word);
        Ok(match (named, word.parse()) {
            (Some((look, _)), _) => look,
            (_, Ok(shade @ 0.0..=1.0)) => Self::Shade(shade),
            _ if word == "plain" => Self::Plain,
            _ => bail!("expected plain, wall, start, end, missed or a shade from 0 to 1"),
        })
    }

    /// The cell's colour. Dark text can be read on all but a wall.
    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Plain => [250, 250, 247],
            Self::Wall => [70, 76, 88],
            Self::Start => [52, 199, 110],
            Self::End => [214, 130, 240],
            Self::Missed => [255, 96, 86],
            Self::Shade(shade) => [(255.0, 96.0), (232.0, 170.0), (150.0, 240.0)]
                .map(|(from, to)| (from + (to - from) * shade) as u8),
        }
    }
}

#[derive(Clone, Default)]
pub struct Cell {
    pub look: Look,
    pub label: String,
}

#[derive(Default)]
pub struct Scene {
    pub caption: String,
    /// At least one row and one column.
    pub cells: Vec<Vec<Cell>>,
    pub path: Vec<Place>,
}

impl Scene {
    pub fn parse(text: &str) -> Result<Self> {
        let mut scene = Self::default();
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.is_empty()) {
            scene.apply(line).with_context(|| {
                let start = format!("{line:.60}");
                format!("cannot draw {start:?}, line {number} from the draw example")
            })?;
        }
        ensure!(!scene.cells.is_empty(), "the draw example printed no grid");
        Ok(scene)
    }

    fn apply(&mut self, line: &str) -> Result<()> {
        match line.splitn(5, ' ').collect::<Vec<_>>()[..] {
            ["grid", rows, cols] if self.cells.is_empty() => {
                let (rows, cols): Place = (rows.parse()?, cols.parse()?);
                ensure!(
                    (1..=MAX_CELLS).contains(&rows.saturating_mul(cols)),
                    "a picture has 1 to {MAX_CELLS} cells"
                );
                self.cells = vec![vec![Cell::default(); cols]; rows];
            }
            ["caption", _, ..] => self.caption = visible(&line.as_bytes()["caption ".len()..]),
            ["step", row, col] => self.path.push(self.place(row, col)?),
            ["cell", row, col, look, ref label @ ..] => {
                let ((row, col), label) =
                    (self.place(row, col)?, visible(label.concat().as_bytes()));
                ensure!(
                    label.chars().count() <= MAX_LABEL,
                    "a label has up to {MAX_LABEL} characters"
                );
                self.cells[row][col] = Cell {
                    look: Look::parse(look)?,
                    label,
                };
            }
            _ => bail!("expected one grid line, then caption, cell and step lines"),
        }
        Ok(())
    }

    fn place(&self, row: &str, col: &str) -> Result<Place> {
        let (row, col): Place = (row.parse()?, col.parse()?);
        let inside = (1..=self.rows()).contains(&row) && (1..=self.cols()).contains(&col);
        ensure!(inside, "that is outside the grid; cells count from 1");
        Ok((row - 1, col - 1))
    }

    pub fn rows(&self) -> usize {
        self.cells.len()
    }

    pub fn cols(&self) -> usize {
        self.cells.first().map_or(0, Vec::len)
    }

    pub fn longest_label(&self) -> usize {
        let labels = self
            .cells
            .iter()
            .flatten()
            .map(|cell| cell.label.chars().count());
        labels.fold(1, usize::max)
    }

    /// Whether the path has a step that does not cross a side.
    pub fn jumps(&self) -> bool {
        self.path
            .windows(2)
            .any(|pair| pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1) != 1)
    }

    /// The named looks that occur.
    pub fn legend(&self) -> impl Iterator<Item = (Look, &'static str)> + '_ {
        let occurs =
            |(look, _): &(Look, _)| self.cells.iter().flatten().any(|cell| cell.look == *look);
        Look::NAMED.into_iter().filter(occurs)
    }
}
