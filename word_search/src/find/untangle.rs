//! Lays the whole word with the beam, and lets it run over itself where it must. Each such *clash*
//! is then mended by laying the letters around one of the two visits anew.
//!
//! ```text
//!   board    laid    mended      word: b a c d e a
//!    b a     1 .      1 2        The first walk has both its 2nd and its 6th letter on X.
//!    a c     X 3      6 3        Laid anew, the 2nd goes round the other way, and the 6th
//!    e d     5 4      5 4        has that cell to itself.
//! ```
//!
//! Each clash raises its cell's toll, so the parts that can go elsewhere are driven off it, even
//! into new clashes, until room is found. The walk always has the right letters on cells that touch,
//! so once it is complete and has no clash, it is a path.

use super::{beam::Beam, *};

/// How an attempt goes about it. Some inputs need many fresh starts, and others much mending.
struct Style {
    /// The letters that are laid before any are mended.
    chunk: usize,
    /// The turns' worth of work without fewer clashes after which it gives up.
    patience: usize,
}

const HASTY: Style = Style {
    chunk: 1024,
    patience: 3,
};
const PATIENT: Style = Style {
    patience: 150,
    ..HASTY
};
const GRADUAL: Style = Style {
    chunk: 60,
    ..PATIENT
};

/// The partial walks that the beam keeps to lay a chunk, and to mend it.
const LAYING_WIDTH: usize = 64;
const MENDING_WIDTH: usize = 7;
/// A board is *crowded* if it has at most one spare cell for this many letters. There a wrong step
/// is hard to mend, so most attempts lay with care, and some with a beam up to `WIDEST`.
const CROWDED: usize = 10;
const CARELESS_ODDS: usize = 4;
const WIDEST: usize = 512;
/// How far to each side of a clash the letters may be laid anew: mostly little, at times much.
const SHORTEST_REACH: usize = 7;
const LONGEST_REACH: usize = 250;
const TOLL_RISE: u32 = 18;

struct Walk<'a> {
    beam: Beam<'a>,
    /// The indices that have a cell.
    laid: Span,
    cells: Path,
}

pub fn attempt(cands: &Candidates, turn: &mut Turn) -> Result<Path, GaveUp> {
    turn.pay(BOARD_WORK * cands.area())?;
    let (len, anchor) = (cands.len(), choose_anchor(cands, turn));
    // The longer side of the anchor goes first.
    let is_low_first = 2 * anchor >= len;
    let border = anchor + usize::from(is_low_first);
    let mut walk = Walk {
        beam: Beam::new(cands),
        laid: border..border,
        cells: vec![0; len],
    };
    let style = turn
        .rng
        .pick(&[HASTY, HASTY, HASTY, HASTY, HASTY, PATIENT, GRADUAL]);
    let mut width = LAYING_WIDTH;
    if cands.usable.count() <= len + len / CROWDED && turn.rng.below(CARELESS_ODDS) > 0 {
        walk.beam.is_careful = true;
        width = WIDEST.min(width * mostly_small(turn.rng));
    }
    let patience = style.patience * turn.limit;
    while walk.laid.len() < len {
        let Span { start, end } = walk.laid;
        let chunk = match end == len || is_low_first && start > 0 {
            true => start.saturating_sub(style.chunk)..start,
            false => end..len.min(end + style.chunk),
        };
        let cells = walk.route(&chunk, width, turn)?.ok_or(GaveUp)?;
        walk.put(&chunk, &cells);
        walk.laid = start.min(chunk.start)..end.max(chunk.end);
        walk.mend_all(patience, turn)?;
    }
    Ok(walk.cells)
}

impl Walk<'_> {
    fn mend_all(&mut self, patience: usize, turn: &mut Turn) -> Result<(), GaveUp> {
        let mut fewest = usize::MAX;
        loop {
            let is_clash = |&index: &usize| self.beam.visits[self.cells[index]] > 1;
            let mut clashes: Vec<usize> = self.laid.clone().filter(is_clash).collect();
            if clashes.is_empty() {
                return Ok(());
            }
            if clashes.len() < fewest {
                fewest = clashes.len();
                turn.limit = turn.spent + patience;
            }
            let index = *turn.rng.pick(&clashes);
            clashes.retain(|&other| self.cells[other] == self.cells[index]);
            let lap = clashes[0]..clashes[clashes.len() - 1] + 1;
            turn.spend(self.laid.len() + lap.len())?;
            self.turn_round(lap);
            self.mend(index, turn)?;
        }
    }

    /// Where the walk crosses itself, no change nearby helps: one strand must still get past the
    /// other. But the *lap* from one visit to the next may be walked the other way round.
    ///
    /// ```text
    ///   . . 9 . .      . . 9 . .      The 3rd and the 7th letter are both on X. On the left
    ///   . . 8 . .      . . 8 . .      the strands cross there. On the right they only touch,
    ///   1 2 X 4 .      1 2 X 6 .      so one can be bent away.
    ///   . . 6 5 .      . . 4 5 .
    /// ```
    ///
    /// Each cell keeps its letter only in a palindrome. A word such as `aaab aaab aaab` has many.
    fn turn_round(&mut self, lap: Span) {
        let letters = self.beam.cands.puzzle.word[lap.clone()].iter();
        if letters.clone().eq(letters.rev()) {
            self.cells[lap].reverse();
        }
    }

    /// Lays the letters around `index` anew, unless that raises what they pay in tolls.
    fn mend(&mut self, index: usize, turn: &mut Turn) -> Result<(), GaveUp> {
        self.beam.tolls[self.cells[index]] += TOLL_RISE;
        let reach = LONGEST_REACH.min(SHORTEST_REACH * mostly_small(turn.rng));
        let start = index.saturating_sub(turn.rng.range(0..=reach));
        let end = index + 1 + turn.rng.range(0..=reach);
        let span = start.max(self.laid.start)..end.min(self.laid.end);

        let old = self.cells[span.clone()].to_vec();
        let old_tolls = self.lift(&span);
        let new = self.route(&span, MENDING_WIDTH, turn)?;
        if self.put(&span, new.as_ref().unwrap_or(&old)) > old_tolls {
            self.lift(&span);
            self.put(&span, &old);
        }
        Ok(())
    }

    /// Cells for `span` that join the letters beside it, where those are laid.
    fn route(
        &mut self,
        span: &Span,
        width: usize,
        turn: &mut Turn,
    ) -> Result<Option<Path>, GaveUp> {
        let cell_of = |index| self.laid.contains(&index).then(|| self.cells[index]);
        let [before, after] = [span.start.wrapping_sub(1), span.end].map(cell_of);
        let mut indices = Vec::from_iter(span.clone());
        let goes_down = match (before, after) {
            (Some(_), Some(_)) => turn.rng.below(2) == 0,
            (Some(_), None) => false,
            (None, _) => after.is_some() || span.end == self.laid.start,
        };
        if goes_down {
            indices.reverse();
            return self.beam.route(&indices, [after, before], width, turn);
        }
        let backwards = self.beam.route(&indices, [before, after], width, turn)?;
        Ok(backwards.map(|cells| cells.into_iter().rev().collect()))
    }

    /// Returns the tolls that are paid.
    fn put(&mut self, span: &Span, cells: &[Cell]) -> u32 {
        self.cells[span.clone()].copy_from_slice(cells);
        let mut tolls = 0;
        for &cell in cells {
            tolls += self.beam.visits[cell] * self.beam.tolls[cell];
            self.beam.visits[cell] += 1;
        }
        tolls
    }

    /// Returns the tolls that are saved.
    fn lift(&mut self, span: &Span) -> u32 {
        let mut tolls = 0;
        for &cell in &self.cells[span.clone()] {
            self.beam.visits[cell] -= 1;
            tolls += self.beam.visits[cell] * self.beam.tolls[cell];
        }
        tolls
    }
}
