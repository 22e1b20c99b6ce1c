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
/// It takes eight bytes at a time. The last step has `count` digits: shifting them to the far end
/// of the word drops what follows them, and gives them leading zeros.
#[inline(always)]
pub fn leading_integer(text: &[u8]) -> Option<(i64, usize)> {
    const POWERS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let sign = usize::from(text[0] == b'-');
    let mut value = 0;
    for at in [sign, sign + 8, sign + 16] {
        let (digits, others) = eight_digits(&text[at..at + 8]);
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

/// Eight bytes as digits in one word, the first lowest, and a word that marks the first non-digit.
///
/// The xor turns a digit into 0 to 9, and any other byte into 10 or more. With 6 added, those
/// reach 16, which shows in the byte's upper four bits.
#[inline(always)]
pub fn eight_digits(bytes: &[u8]) -> (u64, u64) {
    const ONES: u64 = u64::MAX / 255;
    let x = u64::from_le_bytes(bytes.try_into().unwrap()) ^ (0x30 * ONES);
    (x, (x | x.wrapping_add(6 * ONES)) & (0xf0 * ONES))
}

/// Joins eight digits, a byte each, into numbers of two digits, then of four, then of eight.
/// One multiplication adds ten times each digit to its neighbour, and the mask keeps those sums.
#[inline(always)]
pub fn join(x: u64) -> u64 {
    let x = (x.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let x = (x.wrapping_mul((100 << 16) + 1) >> 16) & 0xffff_0000_ffff;
    x.wrapping_mul((10_000 << 32) + 1) >> 32
}
