//! A checked integer for `input!`. Where a plain type panics, it [`refuse`](crate::refuse)s the
//! input and names the line.

use crate::error::expected;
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

impl<T: FromStr + PartialOrd + Display> RuntimeReadable for Int<T> {
    type Output = T;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        let (min, max) = self.0.into_inner();
        let token = source.next_token();
        match token.and_then(|token| token.parse().ok()) {
            Some(value) if min <= value && value <= max => value,
            _ => expected(format!("an integer from {min} to {max}"), token),
        }
    }
}
