//! How `outln!` writes each kind of value. Integers avoid `fmt`, which would cost most of the time.

use crate::Output;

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
    /// Writes the value, and a space after it.
    fn print(&self, out: &mut Output);
}

/// The four digits of each number below 10,000, a byte each, with the first in the lowest byte.
/// An entry is that of `n / 10` moved one place up front, with the last digit of `n` behind it.
static DIGITS: [u32; 10_000] = {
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

/// Writes `n`, which is below `GROUP`. Only a number's `first` group drops its leading zeros.
#[inline(always)]
fn group(n: u64, first: bool, text: &mut Vec<u8>) {
    let four = |n: u64| u64::from(DIGITS[n as usize]);
    let digits = four(n / 10_000) | (four(n % 10_000) << 32);
    let zeros = usize::from(first) * (digits | (1 << 56)).trailing_zeros() as usize / 8;
    text.extend(((digits | 0x3030_3030_3030_3030) >> (8 * zeros)).to_le_bytes());
    text.truncate(text.len() - zeros);
}

#[inline(always)]
fn natural(n: u128, text: &mut Vec<u8>) {
    let Ok(n) = u64::try_from(n) else {
        return huge(n, text);
    };
    if n >= GROUP * GROUP {
        group(n / GROUP / GROUP, true, text);
    }
    if n >= GROUP {
        group(n / GROUP % GROUP, n < GROUP * GROUP, text);
    }
    group(n % GROUP, n < GROUP, text);
}

fn huge(n: u128, text: &mut Vec<u8>) {
    natural(n / GROUP as u128, text);
    group((n % GROUP as u128) as u64, false, text);
}

/// Implements `Print` for each type, with the same body.
macro_rules! printable {
    ($($type:ty),* => |$value:ident, $out:ident| $body:expr) => {$(
        impl Print for $type {
            #[inline(always)]
            fn print(&self, $out: &mut Output) {
                let $value = self;
                $body;
                $out.buffer.push(b' ');
            }
        }
    )*};
}

// A minus is always written, and then taken back: a branch on a random sign would cost more.
printable!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize => |n, out| {
    out.make_room();
    let (size, text) = (n.abs_diff(0), &mut out.buffer);
    text.push(b'-');
    text.truncate(text.len() - usize::from(*n >= Default::default()));
    natural(size as _, text)
});
printable!(str, String => |text, out| out.write_bytes(text.as_bytes()));
printable!(f32, f64, char, bool => |value, out| write!(out, "{value}"));

/// Implements `Print` for each type, item by item.
macro_rules! sequence {
    ($($type:ty $(where $size:ident)?),*) => {$(
        impl<T: Print $(, const $size: usize)?> Print for $type {
            fn print(&self, out: &mut Output) {
                self.iter().for_each(|item| item.print(out));
            }
        }
    )*};
}

sequence!([T], Vec<T>, [T; N] where N);

impl<T: Print + ?Sized> Print for &T {
    #[inline(always)]
    fn print(&self, out: &mut Output) {
        T::print(self, out);
    }
}

impl<T: Print + ?Sized> Print for &mut T {
    fn print(&self, out: &mut Output) {
        T::print(self, out);
    }
}

/// Implements `Print` for the tuple of these types, and for every shorter one.
macro_rules! tuples {
    ($($first:ident $($rest:ident)*)?) => {
        #[allow(non_snake_case, unused_variables)]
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
