//! Work is counted, never timed, so the same input always gives the same run.

use common::Rng;

/// The work of one method, in units of about one step of backtracking.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub attempts: usize,
    pub spent: usize,
    /// The value of `spent` at which the current attempt gives up.
    pub limit: usize,
}

impl Effort {
    /// Returns whether the attempt may go on.
    pub fn spend(&mut self, work: usize) -> bool {
        self.spent += work;
        self.spent < self.limit
    }

    /// The size of the current attempt, from Luby's sequence: 1 1 2 1 1 2 4 ...
    pub fn scale(&self) -> usize {
        let mut n = self.attempts;
        while !(n + 1).is_power_of_two() {
            n -= (1 << n.ilog2()) - 1;
        }
        n.div_ceil(2)
    }
}

/// A random size that is at least k with probability 1/k.
pub fn mostly_small(rng: &mut Rng) -> usize {
    65536 / rng.range(1..=65536)
}
