//! For words with long runs: lays a skeleton, in which the runs are too short, and then reworks
//! them until each has its full length.
//!
//! ```text
//!   b─a─a─c      b─a a─c      b─a a─c      The run between b and c grows two cells at a
//!   . . . .      . a─a .      . a a .      time. The path stays a path, with every letter
//!   . . . .      . . . .      . a─a .      right, so one of full length spells the word.
//! ```
//!
//! A skeleton fixes where each run begins and ends. A run that must nearly fill its region is fussy
//! about that, so some attempts complete such runs first, and lay the skeleton around them.

use super::rework::Run;
use super::{skeleton, TIED};
use crate::{
    board::Path,
    candidates::{Candidates, Stop},
    effort::{GaveUp, Turn},
    graph::flood,
    prove::{rivals, walks},
    puzzle::Span,
};

/// An attempt gives up after this many turns' worth of work without any gain.
const PATIENCE: usize = 12;
/// A run is tight if it needs this share of its region, and has at least this many letters.
const TIGHT_PERCENT: usize = 66;
const SHORTEST_TIGHT: usize = 12;
/// The most memory for a copy of the candidates.
const MAX_COPY_BYTES: usize = 32 << 20;
const FLOOD_WORK: usize = 10;

struct Stretch<'t, 'e> {
    /// The cells of each piece, so far.
    pieces: Vec<Path>,
    taken: Vec<bool>,
    patience: usize,
    turn: &'t mut Turn<'e>,
}

pub fn attempt(cands: &Candidates, turn: &mut Turn) -> Result<Path, GaveUp> {
    let spans = &cands.puzzle.pieces;
    let tight_first = turn.number % 2 == 0 && spans.len() > 1 && cands.bytes() <= MAX_COPY_BYTES;
    let mut stretch = Stretch {
        pieces: vec![Path::new(); spans.len()],
        taken: vec![false; cands.board.area()],
        patience: PATIENCE * turn.limit,
        turn,
    };
    let mut cands = cands.clone();
    if tight_first {
        stretch.settle_tight_runs(&mut cands)?;
    }
    let is_loose_run = |&i: &usize| spans[i].len() > 1 && stretch.pieces[i].is_empty();
    let runs: Vec<usize> = (0..spans.len()).filter(is_loose_run).collect();

    stretch.note_progress();
    stretch.pieces = skeleton::lay(&cands, &stretch.pieces, &mut stretch.taken, stretch.turn)?;
    match spans.len() {
        1 => stretch.complete_alone(&cands, 0)?,
        _ => stretch.complete(&cands, &runs)?,
    }
    Ok(stretch.pieces.concat())
}

impl Stretch<'_, '_> {
    fn note_progress(&mut self) {
        self.turn.limit = self.turn.spent + self.patience;
    }

    /// Reworks one run, with its ends tied to the pieces beside it or not. Returns the cells gained.
    fn rework(&mut self, cands: &Candidates, i: usize, is_tied: bool) -> Result<usize, GaveUp> {
        let before = self.pieces[..i].last().and_then(|cells| cells.last());
        let after = self.pieces.get(i + 1).and_then(|cells| cells.first());
        let run = Run {
            cands,
            span: &cands.puzzle.pieces[i],
            before: before.copied().filter(|_| is_tied),
            after: after.copied().filter(|_| is_tied),
        };
        let old_len = self.pieces[i].len();
        run.rework(&mut self.pieces[i], &mut self.taken, self.turn)?;
        if self.pieces[i].len() > old_len {
            self.note_progress();
        }
        Ok(self.pieces[i].len() - old_len)
    }

    /// Reworks `runs` until the skeleton is the whole word.
    fn complete(&mut self, cands: &Candidates, runs: &[usize]) -> Result<(), GaveUp> {
        let mut missing = cands.len() - self.pieces.iter().map(Vec::len).sum::<usize>();
        while missing > 0 {
            // Runs of full length move too, since they may be in the way.
            let i = *self.turn.rng.pick(runs);
            missing -= self.rework(cands, i, true)?;
        }
        Ok(())
    }

    /// Reworks a run with two free ends until it lies on its candidates. Full length is not enough:
    /// nothing holds such a run in place, so it may begin on the wrong colour or in the wrong spot.
    fn complete_alone(&mut self, cands: &Candidates, i: usize) -> Result<(), GaveUp> {
        let span = &cands.puzzle.pieces[i];
        loop {
            let cells = &mut self.pieces[i];
            if cells.len() == span.len() {
                let mut placed = span.clone().zip(&*cells);
                if placed.all(|(index, &cell)| cands.allows(index, cell)) {
                    return Ok(());
                }
                cells.reverse();
            }
            self.rework(cands, i, false)?;
        }
    }

    /// Completes each tight run, and pins it in `cands` so that the skeleton leads to its ends.
    fn settle_tight_runs(&mut self, cands: &mut Candidates) -> Result<(), GaveUp> {
        for (i, span) in cands.puzzle.pieces.iter().enumerate() {
            let fewest = cands.count(span.start).min(cands.count(span.end - 1));
            if span.len() < SHORTEST_TIGHT || fewest <= TIED {
                continue;
            }
            let start = *self.turn.rng.pick(&cands.cells(span.start));
            let room = flood(cands.board, &mut cands.region(span), &[start]).len();
            let work = FLOOD_WORK * room + cands.pass_work(span.len());
            self.turn.pay(work)?;
            if 100 * span.len() >= TIGHT_PERCENT * room && !self.taken[start] {
                self.pieces[i].push(start);
                self.taken[start] = true;
                self.note_progress();
                self.complete_alone(cands, i)?;
                // What is impossible with this run here may be possible with it elsewhere.
                pin(cands, span, &self.pieces[i], self.turn).or(Err(GaveUp))?;
            }
        }
        Ok(())
    }
}

fn pin(cands: &mut Candidates, span: &Span, cells: &Path, turn: &mut Turn) -> Result<(), Stop> {
    for (index, &cell) in span.clone().zip(cells) {
        cands.pin(index, cell)?;
    }
    rivals::share_out(cands, turn)?;
    walks::sweep(cands, turn)
}
