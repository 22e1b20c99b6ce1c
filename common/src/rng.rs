//! Seeded random numbers (SplitMix64), for generators and randomised searches.

use std::ops::RangeInclusive;

/// The same seed gives the same numbers on every machine. Each draw is O(1).
///
/// ```
/// let mut rng = common::Rng::new(1);
/// assert!(rng.below(6) < 6);
/// assert!((1..=6).contains(&rng.range(1..=6)));
/// assert!(b"ab".contains(rng.pick(b"ab")));
///
/// let mut cards = [1, 2, 3, 4, 5, 6, 7, 8];
/// rng.shuffle(&mut cards);
/// assert!(cards.windows(2).any(|pair| pair[0] > pair[1]));
/// assert_eq!(common::Rng::new(0).next_u64(), 0xe220_a839_7b1d_cdaf);
/// ```
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    /// A number in `0..n`. Panics if `n` is 0.
    #[inline]
    pub fn below(&mut self, n: usize) -> usize {
        assert!(n > 0, "empty range");
        ((u128::from(self.next_u64()) * n as u128) >> 64) as usize
    }

    /// A number in `range`. Panics if it is empty or holds every `usize`.
    pub fn range(&mut self, range: RangeInclusive<usize>) -> usize {
        assert!(!range.is_empty(), "empty range");
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// One of `items`. Panics if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Puts `items` in a random order. O(n).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for i in 1..items.len() {
            items.swap(i, self.below(i + 1));
        }
    }
}
