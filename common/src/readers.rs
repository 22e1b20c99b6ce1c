//! Checked readers for `input!`. Where a plain type panics, they [`refuse`](crate::refuse) the
//! input and name the line.

use crate::error::{expected, refuse_at, LINE};
use crate::Grid;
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

/// Parses up to 18 digits, which cannot overflow, taking eight at a time where it can.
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
        // Join neighbours into numbers of two digits, then four, then eight.
        let x = (x.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let x = (x.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
        value = value * 100_000_000 + (x.wrapping_mul(10_000 << 32 | 1) >> 32) as i64;
        digits = &digits[8..];
    }
    for &digit in digits {
        value = value * 10 + i64::from(char::from(digit).to_digit(10)?);
    }
    Some(if negative { -value } else { value })
}

/// `Cells(rows, cols, alphabet)` is a grid of bytes from an ASCII alphabet: packed, spaced or
/// separated by commas. O(rows · cols · alphabet), and memory only for the cells that arrive.
///
/// A line holds whole rows, unless every cell has a line of its own; so a ragged grid is refused.
///
/// ```
/// use common::{Cells, Input};
/// let source = Input::new("0 1 0\n110\n0,0,1".as_bytes());
/// proconio::input! { from source, room: with Cells(3, 3, "01") }
/// assert_eq!(room.cells(), b"010110001");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Cells<'a>(pub usize, pub usize, pub &'a str);

impl RuntimeReadable for Cells<'_> {
    type Output = Grid<u8>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Grid<u8> {
        let Self(rows, cols, alphabet) = self;
        let size = rows.saturating_mul(cols);
        let ragged = |line, found: usize| -> ! {
            refuse_at(
                line,
                format!("expected a row of {cols} cells, found {found}"),
            )
        };
        let mut cells = Vec::new();
        // The line being read, the number of cells before it, and the number of lines so far.
        let (mut line, mut before, mut lines) = (0, 0, 0);
        while cells.len() < size {
            let token = source.next_token();
            if LINE.get() != line {
                if cells.len() % cols != 0 && cells.len() != lines {
                    ragged(line, cells.len() - before);
                }
                (line, before, lines) = (LINE.get(), cells.len(), lines + 1);
            }
            let token = token.unwrap_or_else(|| not_a_cell(alphabet, None));
            for c in token.chars() {
                if c.is_ascii() && alphabet.bytes().any(|b| b == c as u8) {
                    cells.push(c as u8);
                } else if c != ',' {
                    not_a_cell(alphabet, Some(&c.to_string()));
                }
            }
        }
        if cells.len() > size {
            ragged(line, cells.len() - before);
        }
        Grid::from_vec(rows, cols, cells)
    }
}

fn not_a_cell(alphabet: &str, found: Option<&str>) -> ! {
    match *alphabet.as_bytes() {
        [a, b] => expected(format!("{} or {}", a as char, b as char), found),
        _ => expected(format!("one of {alphabet:?}"), found),
    }
}
