//! The fast path of `input!`: plain integers, parsed straight from the input's bytes.
//!
//! It takes only the usual case. Any other token, wrong and overflowing ones included, is left
//! where it is for proconio, so values and panics are exactly proconio's.

use crate::input::{is_space, Input};
use proconio::marker::{Isize1, Usize1};
use proconio::source::Readable;

/// A type that has the fast path. `FIRST` is subtracted from what is read.
pub trait Integer: Readable {
    const FIRST: i64 = 0;
}

macro_rules! integers {
    ($($type:ty)*) => { $(impl Integer for $type {})* };
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Integer for Usize1 {
    const FIRST: i64 = 1;
}

impl Integer for Isize1 {
    const FIRST: i64 = 1;
}

/// `Reader::<T>::read` is the fast path where `T` is an `Integer`, and otherwise `AnyType::read`:
/// Rust prefers a type's own function to a trait's.
pub struct Reader<T>(T);

pub trait AnyType<T: Readable> {
    #[inline(never)]
    fn read(source: &mut Input) -> T::Output {
        T::read(source)
    }
}

impl<T: Readable> AnyType<T> for Reader<T> {}

impl<T: Integer> Reader<T>
where
    T::Output: TryFrom<i64>,
{
    #[inline(always)]
    pub fn read(source: &mut Input) -> T::Output {
        let fast = source.integer(T::FIRST);
        fast.unwrap_or_else(|| <Self as AnyType<T>>::read(source))
    }
}

/// The value and the length of the token at the start of `text`, if it is a plain `i64`.
/// `-0` is not plain, since unsigned types refuse it.
///
/// It takes eight bytes at a time, as one `u64` with the first in its lowest byte. The xor turns
/// a digit into 0 to 9, and any other byte into more; adding 6 then shows in its upper four bits.
#[inline(always)]
pub fn leading_integer(text: &[u8]) -> Option<(i64, usize)> {
    const ONES: u64 = u64::MAX / 255;
    const POWERS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let sign = usize::from(text[0] == b'-');
    let mut value = 0;
    for at in [sign, sign + 8, sign + 16] {
        let digits = u64::from_le_bytes(text[at..at + 8].try_into().ok()?) ^ (0x30 * ONES);
        let others = (digits | digits.wrapping_add(6 * ONES)) & (0xf0 * ONES);
        if others != 0 {
            let count = others.trailing_zeros() as usize / 8;
            let len = at + count;
            if len > sign + 19 || !is_space(text[len]) {
                break;
            }
            let value = value * POWERS[count] + join((digits << 8) << (56 - 8 * count));
            let value = i64::try_from(value).ok().filter(|&n| n >= sign as i64)?;
            return Some((value * (1 - 2 * sign as i64), len));
        }
        value = u64::wrapping_mul(value, 100_000_000).wrapping_add(join(digits));
    }
    None
}

/// Joins eight digits, a byte each, into numbers of two digits, then of four, then of eight.
#[inline(always)]
fn join(x: u64) -> u64 {
    let x = (x.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let x = (x.wrapping_mul((100 << 16) + 1) >> 16) & 0xffff_0000_ffff;
    x.wrapping_mul((10_000 << 32) + 1) >> 32
}
