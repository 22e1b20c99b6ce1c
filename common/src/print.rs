//! How `outln!` writes each kind of value. Integers avoid `fmt`, which would cost most of the time.

use super::Output;
use std::mem::replace;

/// A value that [`outln!`](crate::outln) takes: an integer, a float, text, a character, a `bool`,
/// a [`Grid`](crate::Grid), or a slice, array, vector or tuple of these. O(length of the text).
///
/// For any other `Display`, pass `x.to_string()` or `format!("{x:.9}")`. A type of your own can
/// also print as its parts do:
///
/// ```
/// use common::{outln, Output, Print};
/// struct Point(i64, i64);
/// impl Print for Point {
///     fn print(&self, out: &mut Output) {
///         (self.0, self.1).print(out);
///     }
/// }
/// outln!([Point(1, 2), Point(3, 4)]); // 1 2 3 4
/// ```
pub trait Print {
    /// Writes the value, after a space unless it is the first on its line.
    fn print(&self, out: &mut Output);
}

/// The four digits of each number below 10,000, a byte each, with the first in the lowest byte.
/// An entry is that of `n / 10` moved one place up front, with the last digit of `n` behind it.
pub static DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 1;
    while n < 10_000 {
        table[n] = (table[n / 10] >> 8) | ((n as u32 % 10) << 24);
        n += 1;
    }
    table
};

/// Numbers are written in groups of eight digits, since eight bytes are copied in one step.
const GROUP: u64 = 100_000_000;

/// Writes `n`, which is below `GROUP`, at `at`, and returns where it ends. Only a number's `first`
/// group drops its leading zeros.
#[inline(always)]
fn group(n: u64, first: bool, text: &mut [u8], at: usize) -> usize {
    let four = |n| DIGITS[n as usize] as u64;
    let digits = four(n / 10_000) | (four(n % 10_000) << 32);
    let zeros = first as usize * (digits | (1 << 56)).trailing_zeros() as usize / 8;
    let bytes = (digits | 0x3030_3030_3030_3030) >> (8 * zeros);
    text[at..at + 8].copy_from_slice(&bytes.to_le_bytes());
    at + 8 - zeros
}

/// Writes `n` at `at`, and returns where it ends.
#[inline(always)]
fn natural(n: u128, text: &mut [u8], mut at: usize) -> usize {
    let Ok(n) = u64::try_from(n) else {
        return huge(n, text, at);
    };
    if n < GROUP {
        return group(n, true, text, at);
    }
    let high = n / GROUP;
    if high < GROUP {
        at = group(high, true, text, at);
    } else {
        at = group(high / GROUP, true, text, at);
        at = group(high % GROUP, false, text, at);
    }
    group(n % GROUP, false, text, at)
}

/// As `natural`, for the rare number past `u64`, where division is slow.
fn huge(n: u128, text: &mut [u8], at: usize) -> usize {
    let at = natural(n / GROUP as u128, text, at);
    group((n % GROUP as u128) as u64, false, text, at)
}

/// The minus is always written, and kept only if it is needed: a processor guesses at branches,
/// and would often guess a random sign wrong.
macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Print for $type {
            #[inline(always)]
            fn print(&self, out: &mut Output) {
                let gap = replace(&mut out.gap, 1);
                let text = &mut out.room()[..48];
                text[0] = b' ';
                text[gap] = b'-';
                out.len += natural(self.abs_diff(0) as _, text, gap + (*self < 0 as _) as usize);
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Print for str {
    fn print(&self, out: &mut Output) {
        if replace(&mut out.gap, 1) > 0 {
            out.byte(b' ');
        }
        for byte in self.bytes() {
            out.byte(byte);
        }
    }
}

/// These print as with `{}`.
macro_rules! displayed {
    ($($type:ty)*) => {$(
        impl Print for $type {
            fn print(&self, out: &mut Output) {
                str::print(&self.to_string(), out);
            }
        }
    )*};
}

displayed!(f32 f64 char bool String);

/// Each item is a value of its own, so a list that is empty leaves no stray space.
macro_rules! sequence {
    ($($type:ty $(where $size:ident)?),*) => {$(
        impl<T: Print $(, const $size: usize)?> Print for $type {
            fn print(&self, out: &mut Output) {
                for item in self {
                    item.print(out);
                }
            }
        }
    )*};
}

sequence!([T], Vec<T>, [T; N] where N);

macro_rules! references {
    ($($type:ty),*) => {$(
        impl<T: Print + ?Sized> Print for $type {
            #[inline(always)]
            fn print(&self, out: &mut Output) {
                T::print(self, out);
            }
        }
    )*};
}

references!(&T, &mut T);

/// Implements `Print` for the tuple of these types, and for every shorter one.
macro_rules! tuples {
    ($($first:ident $($rest:ident)*)?) => {
        #[allow(non_snake_case, unused)]
        impl<$($first: Print, $($rest: Print),*)?> Print for ($($first, $($rest),*)?) {
            #[inline(always)]
            fn print(&self, out: &mut Output) {
                $(let ($first, $($rest),*) = self;
                $first.print(out);
                $($rest.print(out);)*)?
            }
        }
        $(tuples!($($rest)*);)?
    };
}

tuples!(A B C D E F G H I J K L);
