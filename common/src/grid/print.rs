//! How `outln!` writes a grid. A large table of numbers can cost more to print than to compute, so
//! its usual cells have a faster way than other integers.

use crate::print::DIGITS;
use crate::{Grid, Output, Print};
use std::any::Any;

/// A line for each row. Characters are packed, as in a maze, and other cells are spaced.
impl<T: Print + 'static> Print for Grid<T> {
    fn print(&self, out: &mut Output) {
        for row in 0..self.rows {
            if row > 0 {
                out.line(());
            }
            let mut rest = self.row(row);
            while let [cell, others @ ..] = rest {
                cell.print(out);
                let printed = print_short_numbers(others, out) + print_chars(others, out);
                rest = &others[printed..];
            }
        }
    }
}

/// Prints cells while they are characters, with no spaces, and returns how many.
fn print_chars<T: 'static>(cells: &[T], out: &mut Output) -> usize {
    let as_char = |cell: &T| (cell as &dyn Any).downcast_ref::<char>().copied();
    let mut count = 0;
    for c in cells.iter().map_while(as_char) {
        out.len += c.encode_utf8(out.room()).len();
        count += 1;
    }
    count
}

/// The cell, if it is a number of up to seven digits. The compiler keeps only the test for `T`.
#[inline(always)]
fn short_number<T: 'static>(cell: &T) -> Option<usize> {
    let cell: &dyn Any = cell;
    let number = None
        .or_else(|| cell.downcast_ref::<u32>().map(|&n| n as usize))
        .or_else(|| cell.downcast_ref::<i32>().map(|&n| n as usize))
        .or_else(|| cell.downcast_ref::<usize>().copied());
    number.filter(|&n| n < 10_000_000)
}

/// Prints cells while they are short numbers and the buffer has room, and returns how many.
/// Seven digits and the space before them are eight bytes, which are copied in one step.
fn print_short_numbers<T: 'static>(cells: &[T], out: &mut Output) -> usize {
    const SPACE_AND_ZEROS: u64 = u64::from_le_bytes(*b" 0000000");
    let text = out.room();
    let (mut len, mut count) = (0, 0);
    for cell in cells {
        let (Some(n), Some(place)) = (short_number(cell), text.get_mut(len..len + 8)) else {
            break;
        };
        let digits = u64::from(DIGITS[n / 10_000]) | (u64::from(DIGITS[n % 10_000]) << 32);
        if n >= 1_000_000 {
            place.copy_from_slice(&(digits | SPACE_AND_ZEROS).to_le_bytes());
            len += 8;
        } else {
            // Drop the leading zeros but one, which turns into the space.
            let dropped = (digits | (1 << 56)).trailing_zeros() as usize / 8 - 1;
            place.copy_from_slice(&((digits >> (8 * dropped)) | SPACE_AND_ZEROS).to_le_bytes());
            len += 8 - dropped;
        }
        count += 1;
    }
    out.len += len;
    count
}
