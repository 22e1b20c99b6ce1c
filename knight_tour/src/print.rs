//! Prints the steps. On a large board this costs more than finding them, so it avoids `write!`.

use common::{Grid, Output};

/// The four digits of each number below 10,000, a byte each, the first digit lowest.
static DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 1;
    while n < 10_000 {
        table[n] = (table[n / 10] >> 8) | ((n as u32 % 10) << 24);
        n += 1;
    }
    table
};

const BATCH: usize = 256;

pub fn board(steps: &Grid<u32>, out: &mut Output) {
    let mut text = [0; 11 * BATCH];
    for row in 0..steps.rows() {
        let mut batches = steps.row(row).chunks(BATCH).peekable();
        while let Some(batch) = batches.next() {
            let len = numbers(batch, &mut text);
            if batches.peek().is_none() {
                text[len - 1] = b'\n';
            }
            out.write_bytes(&text[..len]);
        }
    }
}

/// Writes each number with a space after it, and returns the length of the text.
fn numbers(batch: &[u32], text: &mut [u8; 11 * BATCH]) -> usize {
    let mut len = 0;
    let mut put = |word: u64, skip: usize, end: usize| {
        text[len..len + 8].copy_from_slice(&((word | ASCII) >> (8 * skip)).to_le_bytes());
        len += end - skip;
    };
    // The last digit is never a leading zero.
    let zeros = |word: u64| (word | (1 << 48)).trailing_zeros() as usize / 8;
    for &n in batch {
        match n {
            1_000_000..=9_999_999 => put(digits(n), 0, 8),
            0..=999_999 => put(digits(n), zeros(digits(n)), 8),
            _ => {
                let head = digits(n / 10_000_000);
                put(head, zeros(head), 7);
                put(digits(n % 10_000_000), 0, 8);
            }
        }
    }
    len
}

/// Turns seven digits into characters, and the byte after them into a space.
const ASCII: u64 = u64::from_le_bytes(*b"0000000 ");

/// The seven digits of a number below ten million, laid out as in `DIGITS`.
fn digits(n: u32) -> u64 {
    let (high, low) = (DIGITS[(n / 10_000) as usize], DIGITS[(n % 10_000) as usize]);
    u64::from(high >> 8) | (u64::from(low) << 24)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_every_length_are_right() {
        let edges = (1..10).flat_map(|power| [0, 1].map(|less| 10_u32.pow(power) - less));
        let mut text = [0; 11 * BATCH];
        for n in (0..20_000).chain(edges).chain([12_345_678, u32::MAX]) {
            let len = numbers(&[n; BATCH], &mut text);
            assert_eq!(&text[..len], format!("{n} ").repeat(BATCH).as_bytes());
        }
    }
}
