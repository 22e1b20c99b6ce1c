//! The fast path of `input!`: plain integers, parsed straight from the input's bytes.
//!
//! It takes only the usual case. Any other token, wrong and overflowing ones included, is left
//! where it is for proconio, so values and panics are exactly proconio's.

use super::input::{is_space, Input};
use proconio::source::Readable;

/// Reads a `T`, whose value is the token less `first`: 1 for `Usize1`, and 0 for a plain integer.
#[inline(always)]
pub fn integer<T: Readable>(source: &mut Input, first: i64) -> T::Output
where
    T::Output: TryFrom<i64>,
{
    if let Some((value, len)) = source.arrived().and_then(leading_integer) {
        if let Ok(value) = (value - first).try_into() {
            source.at += len;
            return value;
        }
    }
    T::read(source)
}

/// The value and the length of the token at the start of `text`, if it is a plain `i64` and 32
/// bytes are there to look at. `-0` is not plain, since unsigned types refuse it.
///
/// It takes eight bytes at a time, as one word with the first in its lowest byte. The xor turns a
/// digit into 0 to 9, and any other byte into 10 or more. With 6 added those reach 16, so `others`
/// shows the first of them. The last word has `count` digits: shifting them to its far end drops
/// what follows them, and gives them leading zeros. Nineteen digits fit a `u64`; if they are too
/// much for an `i64`, `size` comes out negative.
#[inline(always)]
fn leading_integer(text: &[u8]) -> Option<(i64, usize)> {
    const ONES: u64 = u64::MAX / 255;
    const POWERS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let text = text.get(..32)?;
    let sign = usize::from(text[0] == b'-');
    let mut value = 0;
    for at in [sign, sign + 8, sign + 16] {
        let digits = u64::from_le_bytes(text[at..at + 8].try_into().ok()?) ^ (48 * ONES);
        let others = (digits | digits.wrapping_add(6 * ONES)) & (0xf0 * ONES);
        if others != 0 {
            let count = others.trailing_zeros() as usize / 8;
            let len = at + count;
            if len > sign + 19 || !is_space(text[len]) {
                break;
            }
            let size = (value * POWERS[count] + join((digits << 8) << (56 - 8 * count))) as i64;
            return (size >= sign as i64).then(|| (size * (1 - 2 * sign as i64), len));
        }
        value = u64::wrapping_mul(value, 100_000_000).wrapping_add(join(digits));
    }
    None
}

/// Joins eight digits, a byte each, into numbers of two digits, then of four, then of eight.
/// One multiplication adds ten times each digit to its neighbour, and the mask keeps those sums.
#[inline]
pub fn join(x: u64) -> u64 {
    let x = (x.wrapping_mul((10 << 8) + 1) >> 8) & 0xff_00ff_00ff_00ff;
    let x = (x.wrapping_mul((100 << 16) + 1) >> 16) & 0xffff_0000_ffff;
    x.wrapping_mul((10_000 << 32) + 1) >> 32
}
