//! One random change to a run: cut it in two, and let the loose ends wander until they meet again.
//!
//! A loose end that steps on a free cell takes it. One that steps on its own half joins it there,
//! and the cell after the joint comes loose instead (Pósa's rotation):
//!
//! ```text
//!   1 2 3      6 steps on 1      1 6 5
//!   6 5 4                        2 3 4
//! ```
//!
//! One that steps on the other half takes that half's tail. The order of a run's cells does not
//! matter to its letters, so the result still spells the run, or a shorter one.

use super::*;

/// The places that are tried for a cut beside a free cell.
const CUT_TRIES: usize = 64;
/// The steps of wandering for each cell that a change hopes to gain or win back.
const STEPS_PER_CELL: usize = 16;
/// An end gives up a cell once in this many steps.
const RETREAT_ODDS: usize = 128;
const CHANGE_WORK: usize = 700;
const STEP_WORK: usize = 52;
const WAYS_WORK: usize = 10;

/// A run that may be too short yet, between the nearest cells of the pieces beside it.
pub struct Run<'a> {
    pub cands: &'a Candidates<'a>,
    pub span: &'a Span,
    pub before: Option<Cell>,
    pub after: Option<Cell>,
}

/// A run that has been cut. Each half goes from its fixed end, which is `before` or `after` if
/// there is one, to its loose end. A half is empty if the cut was at an end of the path.
type Halves = [Path; 2];

impl Run<'_> {
    /// Makes one change, and undoes it unless the run ends up in one piece and no shorter.
    /// Returns the cells gained.
    pub fn rework(
        &self,
        cells: &mut Path,
        taken: &mut [bool],
        turn: &mut Turn,
    ) -> Result<usize, GaveUp> {
        let old_len = cells.len();
        turn.spend(CHANGE_WORK + old_len)?;
        let (left, right) = cells.split_at(self.choose_cut(cells, taken, turn.rng));
        let mut halves = [
            self.before.iter().chain(left).copied().collect(),
            self.after
                .iter()
                .chain(right.iter().rev())
                .copied()
                .collect(),
        ];
        let has_met = self.wander(&mut halves, taken, turn)?;

        let left = &halves[0][usize::from(self.before.is_some())..];
        let right = &halves[1][usize::from(self.after.is_some())..];
        let new_cells = left.iter().chain(right.iter().rev());
        if has_met {
            cells.clear();
            cells.extend(new_cells);
        } else {
            new_cells.for_each(|&cell| taken[cell] = false);
            cells.iter().for_each(|&cell| taken[cell] = true);
        }
        Ok(cells.len() - old_len)
    }

    /// The neighbours of `cell` that have the run's letter.
    fn ways(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let around = self.cands.board.neighbours(cell).into_iter();
        around.filter(|&next| self.cands.suits(self.span, next))
    }

    /// The cells of a half since its last fork.
    fn corridor(&self, half: &[Cell]) -> usize {
        let is_narrow = |&&cell: &&Cell| self.ways(cell).count() < 3;
        half.iter().rev().take_while(is_narrow).count()
    }

    /// At an end of the run, or on either side of a cell that has a free neighbour.
    fn choose_cut(&self, cells: &[Cell], taken: &[bool], rng: &mut Rng) -> usize {
        let mut at = 0;
        for _ in 0..CUT_TRIES {
            at = rng.below(cells.len());
            if self.ways(cells[at]).any(|next| !taken[next]) {
                break;
            }
        }
        *rng.pick(&[0, cells.len(), at, at, at + 1, at + 1])
    }

    /// A random neighbour of the loose end, other than the one it came from if possible. Of two
    /// draws, a free cell wins, and then the one nearer to `goal`.
    fn choose_step(
        &self,
        half: &[Cell],
        goal: Option<&Cell>,
        taken: &[bool],
        rng: &mut Rng,
    ) -> Cell {
        let (end, came_from) = (half[half.len() - 1], half[half.len().saturating_sub(2)]);
        let (mut choices, mut count) = (self.cands.board.neighbours(end), 0);
        for cell in self.ways(end).filter(|&cell| cell != came_from) {
            choices[count] = cell;
            count += 1;
        }
        let choices = &choices[..if count == 0 { 4 } else { count }];
        let (first, second) = (*rng.pick(choices), *rng.pick(choices));
        let distance = |cell| goal.map(|&goal| self.cands.board.squared_distance(cell, goal));
        match !taken[first] || taken[second] && distance(first) < distance(second) {
            true => first,
            false => second,
        }
    }

    /// Returns whether the halves have become a run again, at least as long as before.
    fn wander(
        &self,
        halves: &mut Halves,
        taken: &mut [bool],
        turn: &mut Turn,
    ) -> Result<bool, GaveUp> {
        let board = self.cands.board;
        let old_len = halves[0].len() + halves[1].len();
        let full_len = self.span.len() + self.before.iter().chain(&self.after).count();
        // Giving up some cells first lets an end out of a dead end.
        let mut retreat = (mostly_small(turn.rng) - 1).min(old_len);
        let steps = STEPS_PER_CELL * (mostly_small(turn.rng) + retreat).min(full_len);
        for step in 1..=steps {
            let [left, right] = halves;
            let moves_left = right.is_empty() || !left.is_empty() && turn.rng.below(2) == 0;
            let (own, other) = if moves_left {
                (left, right)
            } else {
                (right, left)
            };

            let keep = own.len().saturating_sub(retreat).max(1);
            own.drain(keep..).for_each(|cell| taken[cell] = false);
            retreat = usize::from(turn.rng.below(RETREAT_ODDS) == 0);

            // With a gain in hand, or with half the steps gone, the ends make for each other.
            let is_homing = own.len() + other.len() >= old_len + 2 || 2 * step > steps;
            let goal = other.last().filter(|_| is_homing);
            let next = self.choose_step(own, goal, taken, turn.rng);
            if taken[next] {
                turn.pay(join(own, other, next))?;
                // An end that comes loose in a corridor can only step back on the joint. Backing
                // up to a fork pays if the word is this one run, so that nothing holds it in place.
                if self.span.len() == self.cands.len() {
                    retreat += self.corridor(own);
                    turn.pay(WAYS_WORK * retreat)?;
                }
            } else if self.cands.suits(self.span, next) && own.len() + other.len() < full_len {
                taken[next] = true;
                own.push(next);
            }
            turn.pay(STEP_WORK)?;

            let len = own.len() + other.len();
            let is_whole = match other.last() {
                Some(end) => board.neighbours(own[own.len() - 1]).contains(end),
                // A run with a free end is always whole, so let it wander for a while.
                None => 2 * step >= steps || len == full_len,
            };
            // The ends are side by side at first, which is no change yet.
            if is_whole && (len > old_len || len == old_len && step > 2) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Joins the loose end of `own` to `next`, if either half has it. Returns the cells searched.
fn join(own: &mut Path, other: &mut Path, next: Cell) -> usize {
    let longest = own.len().max(other.len());
    // `next` is usually near a loose end, so both halves are searched from there.
    for back in 1..=longest {
        if back <= own.len() && own[own.len() - back] == next {
            let after_joint = own.len() - back + 1;
            own[after_joint..].reverse();
            return back;
        }
        if back < other.len() && other[other.len() - back] == next {
            own.extend(other.drain(other.len() - back..));
            return back;
        }
    }
    longest
}
