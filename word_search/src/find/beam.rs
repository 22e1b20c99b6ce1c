//! Beam search for a cheap walk: spells some letters, and keeps only the best few partial walks at
//! each. A walk pays a toll on a cell that is in use, and a little for each free cell beside it.
//!
//! ```text
//!   o o o . .      o . . . .      Both walks have six cells. The left one touches fewer free
//!   o o o . .      o o o o .      cells, and leaves more ways to go on, so it costs less.
//!   . . . . .      . . . o .
//! ```
//!
//! Costs only steer the search. Every walk is on candidates that touch, so it spells its letters.

use super::{waste::waste, *};
use std::{iter, mem, rc::Rc};

/// What a cell costs that another part of the word is on, and one that the walk itself is on.
/// A free cell beside a step costs 1.
const FIRST_TOLL: u32 = 24;
const OWN_TOLL: u32 = 120;
/// Of more cells for the first letter, only a sample is tried.
const MAX_STARTS: usize = 1024;
const FOOTPRINT_BITS_PER_LETTER: usize = 32;
const STEP_WORK: usize = 45;
const WASTE_WORK: usize = 30;
const LEVEL_WORK: usize = 60;
/// The passes over a set for each letter of a walk that has a goal.
const REACH_PASSES: usize = 4;

/// The last step of a partial walk.
#[derive(Clone, Copy, Default)]
struct Step {
    cost: u32,
    /// Equal for walks over the same cells.
    hash: u32,
    cell: Cell,
    /// The place of the step before it in `Beam::steps`.
    parent: usize,
    /// Whether the walk has touched a wall or another part of the word. Kept only when careful.
    has_touched: bool,
}

/// A partial walk's own cells, as bits. So that a copy is cheap, they wrap around after a power of
/// two. Cells that far apart are mistaken for each other, which only makes a step look dearer.
type Footprint = [u64];

/// The word of a footprint that has `cell`, and the bit.
fn place_in(footprint: &Footprint, cell: Cell) -> (usize, u64) {
    ((cell / 64) & (footprint.len() - 1), 1 << (cell % 64))
}

fn is_in(footprint: &Footprint, cell: Cell) -> bool {
    let (word, bit) = place_in(footprint, cell);
    footprint[word] & bit != 0
}

pub struct Beam<'a> {
    pub cands: &'a Candidates<'a>,
    /// How often other parts of the word are on each cell. One that is not usable has 1.
    pub visits: Vec<u32>,
    /// What a cell costs for each of those visits.
    pub tolls: Vec<u32>,
    /// The steps of the walks that were kept, letter after letter.
    steps: Vec<Step>,
    /// Whether a step also pays for its [`waste()`].
    pub is_careful: bool,
    /// Makes ties fall differently each time.
    salt: u64,
    /// The cells that a kept walk ends on. All false between calls of `keep_best`.
    is_head: Vec<bool>,
}

impl<'a> Beam<'a> {
    pub fn new(cands: &'a Candidates) -> Self {
        let area = cands.area();
        let is_unusable = |cell| u32::from(!cands.usable.contains(cell));
        Self {
            cands,
            visits: (0..area).map(is_unusable).collect(),
            tolls: vec![FIRST_TOLL; area],
            steps: Vec::new(),
            is_careful: false,
            salt: 0,
            is_head: vec![false; area],
        }
    }

    /// Cells for `indices`, the last one first. The walk begins beside `from` and ends beside
    /// `to`, where those are given. `None` if all the partial walks got stuck.
    pub fn route(
        &mut self,
        indices: &[usize],
        [from, to]: [Option<Cell>; 2],
        width: usize,
        turn: &mut Turn,
    ) -> Result<Option<Path>, GaveUp> {
        let mut reach = self.reach(indices, to, turn)?;
        self.salt = turn.rng.next_u64();
        self.steps = vec![Step::default()];
        self.steps[0].cell = from.unwrap_or(0);
        let bits = (FOOTPRINT_BITS_PER_LETTER * indices.len()).min(self.visits.len());
        let words = (bits / 64).next_power_of_two();
        // The walks end in `steps[level..]`, and these are their footprints.
        let (mut level, mut footprints) = (0, vec![Rc::new(vec![0; words])]);
        let mut offers = Vec::new();
        for &index in indices {
            let allowed = reach.pop();
            let allowed = allowed.as_ref().unwrap_or(self.cands.set(index));
            for (parent, own) in (level..).zip(&footprints) {
                self.offer_steps(parent, own, allowed, &mut offers, turn)?;
            }
            turn.pay(LEVEL_WORK + (STEP_WORK + words / 16) * offers.len())?;
            let parents = mem::replace(&mut level, self.steps.len());
            self.keep_best(&mut offers, width);

            // Walks share their parent's footprint, so one is copied only where a walk forks.
            let kept = &self.steps[level..];
            let inherit = |step: &Step| Rc::clone(&footprints[step.parent - parents]);
            footprints = kept.iter().map(inherit).collect();
            for (step, own) in iter::zip(kept, &mut footprints) {
                let (word, bit) = place_in(own, step.cell);
                Rc::make_mut(own)[word] |= bit;
            }
        }
        let best = self.steps.get(level);
        let back = iter::successors(best, |step| self.steps.get(step.parent));
        Ok(best.map(|_| back.take(indices.len()).map(|step| step.cell).collect()))
    }

    /// For each index, the last one first, the candidates from which a walk can end beside `goal`.
    fn reach(
        &self,
        indices: &[usize],
        goal: Option<Cell>,
        turn: &mut Turn,
    ) -> Result<Vec<CellSet>, GaveUp> {
        let mut reach = Vec::from_iter(goal.map(|goal| CellSet::of(self.visits.len(), [goal])));
        for &index in indices.iter().rev() {
            let Some(after) = reach.last() else { break };
            turn.pay(self.cands.pass_work(REACH_PASSES))?;
            let beside = after.neighbours(self.cands.board);
            reach.push(beside.within(self.cands.set(index)));
        }
        Ok(reach)
    }

    /// Every way to go on from `steps[parent]` but straight back. From cell 0, which is off the
    /// board, a walk may begin anywhere.
    fn offer_steps(
        &self,
        parent: usize,
        own: &Footprint,
        allowed: &CellSet,
        offers: &mut Vec<Step>,
        turn: &mut Turn,
    ) -> Result<(), GaveUp> {
        let last = self.steps[parent];
        let step_to = |cell| Step {
            cost: last.cost + self.cost(own, cell),
            hash: last.hash ^ Rng::new(self.salt ^ cell as u64).next_u64() as u32,
            cell,
            parent,
            ..last
        };
        if last.cell == 0 {
            let mut starts: Vec<Cell> = allowed.iter().collect();
            turn.rng.shuffle(&mut starts);
            offers.extend(starts.iter().copied().take(MAX_STARTS).map(step_to));
            return turn.pay(4 * starts.len());
        }
        let board = self.cands.board;
        for cell in board.neighbours(last.cell) {
            if allowed.contains(cell) & (cell != self.steps[last.parent].cell) {
                let mut step = step_to(cell);
                if self.is_careful {
                    turn.pay(WASTE_WORK)?;
                    step.has_touched |= board.exits(cell, |next| self.visits[next] > 0) > 0;
                    // The first touch looks like a cut, but the free cells meet round the start.
                    if step.has_touched == last.has_touched {
                        step.cost += waste(board, last.cell, cell, |next| self.is_free(own, next));
                    }
                }
                offers.push(step);
            }
        }
        Ok(())
    }

    fn is_free(&self, own: &Footprint, cell: Cell) -> bool {
        (self.visits[cell] == 0) & !is_in(own, cell)
    }

    fn cost(&self, own: &Footprint, cell: Cell) -> u32 {
        let exits = self.cands.board.exits(cell, |next| self.is_free(own, next));
        exits as u32 + self.visits[cell] * self.tolls[cell] + u32::from(is_in(own, cell)) * OWN_TOLL
    }

    /// Moves the best offer for each cell to `steps`, and then the others, while there is room. The
    /// best overall would be variants of one walk, and would all get stuck together. A walk that is
    /// far behind gets no such favour.
    fn keep_best(&mut self, offers: &mut Vec<Step>, width: usize) {
        let key =
            |step: &Step| u64::from(step.cost) << 32 | u64::from(step.hash ^ step.cell as u32);
        offers.sort_unstable_by_key(key);
        offers.dedup_by_key(|step| key(step));
        let level = self.steps.len();
        let lowest = offers.first().map_or(0, |step| step.cost);
        offers.retain(|&step| {
            let is_beaten = step.cost > lowest + OWN_TOLL / 2
                || mem::replace(&mut self.is_head[step.cell], true);
            self.steps.extend((!is_beaten).then_some(step));
            is_beaten
        });
        for step in &self.steps[level..] {
            self.is_head[step.cell] = false;
        }
        self.steps.append(offers);
        self.steps.truncate(level + width);
    }
}
