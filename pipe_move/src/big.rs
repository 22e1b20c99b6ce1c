//! A natural number of any size that can only be added to. Addition is O(digits).

use itertools::Itertools;
use std::fmt;
use std::ops::AddAssign;

const BITS: u32 = 62;
const MASK: u64 = (1 << BITS) - 1;

/// Digits in base 2⁶², lowest first. A digit may be a little over 2⁶², since a `u64` has two bits
/// to spare: an addition passes each carry on by one place only, and leaves the rest for the next
/// addition. So no digit waits for all those before it, and the processor adds several at once.
#[derive(Clone, Default)]
pub struct Big(Vec<u64>);

impl Big {
    pub fn one() -> Self {
        Self(vec![1])
    }

    /// Becomes zero, and keeps its memory.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl AddAssign<&Big> for Big {
    fn add_assign(&mut self, other: &Big) {
        if self.0.len() < other.0.len() {
            self.0.resize(other.0.len(), 0);
        }
        let mut carry = 0;
        for (digit, &extra) in self.0.iter_mut().zip(&other.0) {
            // This never wraps; saying so spares the loop an overflow check.
            let sum = digit.wrapping_add(extra);
            *digit = (sum & MASK).wrapping_add(carry);
            carry = sum >> BITS;
        }
        match self.0.get_mut(other.0.len()) {
            Some(digit) => *digit += carry,
            None if carry > 0 => self.0.push(carry),
            None => {}
        }
    }
}

/// Converts to base 10¹⁸ by Horner's rule, in O(digits²).
impl fmt::Display for Big {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const BASE: u128 = 10_u128.pow(18);
        let mut groups = Vec::new();
        for &digit in self.0.iter().rev() {
            let mut carry = u128::from(digit);
            for group in &mut groups {
                carry += *group << BITS;
                (carry, *group) = (carry / BASE, carry % BASE);
            }
            while carry > 0 {
                groups.push(carry % BASE);
                carry /= BASE;
            }
        }
        let top = groups.pop().unwrap_or(0);
        write!(f, "{top}{:018}", groups.iter().rev().format(""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resting_carry_is_printed() {
        let mut x = Big(vec![MASK; 3]);
        x += &Big::one();
        let two_to_the_186 = "98079714615416886934934209737619787751599303819750539264";
        assert_eq!(x.to_string(), two_to_the_186);
    }

    #[test]
    fn fibonacci_numbers_agree_with_u128() {
        let (mut a, mut b) = (Big::default(), Big::one());
        let (mut x, mut y) = (0_u128, 1_u128);
        for _ in 0..184 {
            assert_eq!(a.to_string(), x.to_string());
            a += &b;
            std::mem::swap(&mut a, &mut b);
            (x, y) = (y, x + y);
        }
    }
}
