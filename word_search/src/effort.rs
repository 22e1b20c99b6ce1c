//! Work is counted, never timed, so the same input always gives the same run. Its unit is about a
//! nanosecond, and the constants named `..._WORK` were measured.
//!
//! Counting is also what keeps the solver close to plain backtracking. A method pays for its work
//! as it goes, and each payment moves on two plain searches, one from each end of the word:
//!
//! ```text
//!   the methods      ████████      ████████      ████████
//!   from the first           ██            ██            ██
//!   from the last              ██            ██            █ the answer
//! ```
//!
//! Those two never restart. If the quicker one needs n steps, everything ends within
//! n · (`WORK_PER_STEP` + 2 · `STEP_WORK`), however badly the methods do.

use crate::plain::{Answer, Plain};
use common::Rng;

/// What a step of plain backtracking costs.
const STEP_WORK: usize = 6;
/// What a method pays for each cell of the board to set up its tables.
pub const BOARD_WORK: usize = 2;
/// What the methods may do for each step of the plain searches.
const WORK_PER_STEP: usize = 16;
/// The tables for a larger board miss the processor's cache, which doubles their cost.
const CACHED_CELLS: usize = 1 << 18;
/// Payments are collected up to this sum, since switching between searches has a cost.
const BATCH: usize = 100_000;

/// A method stopped without a result, which says nothing about the answer.
pub struct GaveUp;

/// All the work on one puzzle.
pub struct Effort {
    pub plain: Vec<Plain>,
    /// Set when a plain search has ended.
    pub answer: Option<Answer>,
    /// The work that may still be done.
    left: u64,
    /// The methods' work for which the plain searches have not moved yet.
    owed: usize,
    /// How many times its count the methods' work really costs.
    slowness: usize,
}

impl Effort {
    pub fn new(work: u64, cells: usize) -> Self {
        Self {
            plain: Vec::new(),
            answer: None,
            left: work,
            owed: 0,
            slowness: if cells > CACHED_CELLS { 2 } else { 1 },
        }
    }

    pub fn is_over(&self) -> bool {
        self.answer.is_some() || self.left == 0
    }

    /// Long tasks pay before they begin, so that the plain searches never have to wait for one.
    pub fn pay(&mut self, work: usize) -> Result<(), GaveUp> {
        self.owed += work * self.slowness;
        while self.owed >= BATCH {
            if self.is_over() {
                return Err(GaveUp);
            }
            self.owed -= BATCH;
            self.left = self.left.saturating_sub(BATCH as u64);
            self.advance_plain(BATCH / WORK_PER_STEP);
        }
        Ok(())
    }

    pub fn advance_plain(&mut self, steps: usize) {
        let work = self.plain.len() * steps * STEP_WORK;
        self.left = self.left.saturating_sub(work as u64);
        let mut searches = self.plain.iter_mut();
        self.answer = searches.find_map(|search| search.advance(steps));
    }
}

/// One attempt of one method.
pub struct Turn<'a> {
    pub effort: &'a mut Effort,
    pub rng: &'a mut Rng,
    /// Counts the method's turns, from 1.
    pub number: usize,
    pub spent: usize,
    /// The value of `spent` at which `spend` gives up.
    pub limit: usize,
}

impl Turn<'_> {
    /// For a task that is worth finishing: gives up only when the whole search is over.
    pub fn pay(&mut self, work: usize) -> Result<(), GaveUp> {
        self.spent += work;
        self.effort.pay(work)
    }

    /// Gives up at the turn's limit too.
    pub fn spend(&mut self, work: usize) -> Result<(), GaveUp> {
        self.pay(work)?;
        (self.spent < self.limit).then_some(()).ok_or(GaveUp)
    }
}

/// The size of a method's nth turn, from Luby's sequence: 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ...
/// Nobody knows the best size, and this gives each an equal share of the work.
pub fn luby(mut n: usize) -> usize {
    while !(n + 1).is_power_of_two() {
        n -= (1 << n.ilog2()) - 1;
    }
    n.div_ceil(2)
}

/// A random size that is at least k with probability 1/k.
pub fn mostly_small(rng: &mut Rng) -> usize {
    const LARGEST: usize = 1 << 16;
    LARGEST / rng.range(1..=LARGEST)
}
