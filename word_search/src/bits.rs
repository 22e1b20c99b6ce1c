//! A set of small numbers, one bit each.

#[derive(Clone, Default)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn new(max: usize) -> Self {
        Self(vec![0; max / 64 + 1])
    }

    pub fn contains(&self, n: usize) -> bool {
        self.0[n / 64] >> (n % 64) & 1 == 1
    }

    pub fn toggle(&mut self, n: usize) {
        self.0[n / 64] ^= 1 << (n % 64);
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    pub fn combine(&mut self, other: &Self, op: impl Fn(u64, u64) -> u64) {
        for (mine, &theirs) in self.0.iter_mut().zip(&other.0) {
            *mine = op(*mine, theirs);
        }
    }

    /// Adds `offset` to every member that stays in range.
    pub fn shifted(&self, offset: isize) -> Self {
        let (words, bits) = (offset.div_euclid(64), offset.rem_euclid(64));
        let at = |i: isize| self.0.get((i - words) as usize).unwrap_or(&0);
        let shifted = |i| at(i) << bits | at(i - 1) >> 1 >> (63 - bits);
        Self((0..self.0.len() as isize).map(shifted).collect())
    }
}
