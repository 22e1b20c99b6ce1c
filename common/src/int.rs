//! A checked integer for `input!`. Where a plain type panics, it [`refuse`](crate::refuse)s the
//! input and names the line.

use crate::error::expected;
use crate::fast::join;
use proconio::source::{RuntimeReadable, Source};
use std::fmt::Display;
use std::io::BufRead;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// An integer within a range, of any primitive type. O(digits).
///
/// ```
/// use common::{Input, Int};
/// let source = Input::new("12 -3".as_bytes());
/// proconio::input! { from source, n: with Int(1..=100_usize), x: with Int(-5..=5) }
/// assert_eq!((n, x), (12, -3));
/// ```
#[derive(Clone, Debug)]
pub struct Int<T>(pub RangeInclusive<T>);

impl<T: FromStr + TryFrom<i64> + PartialOrd + Display> RuntimeReadable for Int<T> {
    type Output = T;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        let (min, max) = self.0.into_inner();
        let token = source.next_token();
        let value = token.and_then(|token| match short_integer(token.as_bytes()) {
            Some(value) => T::try_from(value).ok(),
            None => token.parse().ok(),
        });
        match value {
            Some(value) if min <= value && value <= max => value,
            _ => expected(format!("an integer from {min} to {max}"), token),
        }
    }
}

/// Parses up to 18 digits, which cannot overflow, taking eight at a time where it can, as
/// `fast.rs` does.
#[inline(always)]
fn short_integer(token: &[u8]) -> Option<i64> {
    let negative = *token.first()? == b'-';
    let mut digits = &token[usize::from(negative)..];
    if !(1..=18).contains(&digits.len()) {
        return None;
    }
    let mut value = 0;
    while let Some(eight) = digits.get(..8) {
        let x = u64::from_le_bytes(eight.try_into().ok()?) ^ 0x3030_3030_3030_3030;
        if (x | x.wrapping_add(0x0606_0606_0606_0606)) & 0xf0f0_f0f0_f0f0_f0f0 != 0 {
            return None;
        }
        value = value * 100_000_000 + join(x) as i64;
        digits = &digits[8..];
    }
    for &digit in digits {
        value = value * 10 + i64::from(char::from(digit).to_digit(10)?);
    }
    Some(if negative { -value } else { value })
}
