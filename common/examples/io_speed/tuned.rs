//! The baseline: A + B as it is tuned by hand. It trusts its input, so it checks no digit, no
//! overflow and no end, and it takes one separator between numbers. Eight digits a step come in
//! and four go out, in blocks of 64 KiB. An index is a `u16`, so it needs no bounds check either.

use std::fs::File;
use std::io::{Read, Write};

const BLOCK: usize = 64 << 10;
/// More than any line of the input or the output.
const MARGIN: usize = 64;
const ZEROS: u64 = u64::from_le_bytes(*b"00000000");

type Buffer = [u8; BLOCK + MARGIN];

#[inline(always)]
fn read(text: &Buffer, at: &mut usize) -> i64 {
    let negative = text[*at as u16 as usize] == b'-';
    *at += usize::from(negative);
    let mut value = 0;
    loop {
        let word = u64::from_le_bytes(text[*at as u16 as usize..][..8].try_into().unwrap());
        // A digit has this bit, and white space has not.
        let spaces = !word & 0x1010_1010_1010_1010;
        if spaces != 0 {
            const POWERS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
            let count = spaces.trailing_zeros() as usize / 8;
            *at += count + 1;
            let value = (value * POWERS[count] + join((word << 8) << (56 - 8 * count))) as i64;
            return if negative { -value } else { value };
        }
        value = value * 100_000_000 + join(word);
        *at += 8;
    }
}

#[inline(always)]
fn join(word: u64) -> u64 {
    let x = (word & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(2561) >> 8;
    let x = (x & 0x00ff_00ff_00ff_00ff).wrapping_mul(6_553_601) >> 16;
    (x & 0x0000_ffff_0000_ffff).wrapping_mul(42_949_672_960_001) >> 32
}

#[inline(always)]
fn write(n: i64, table: &[u32; 10_000], text: &mut Buffer, at: &mut usize) {
    text[*at as u16 as usize] = b'-';
    *at += usize::from(n < 0);
    let mut put = |n: u64, first: bool| {
        let digits =
            u64::from(table[n as usize / 10_000]) | (u64::from(table[n as usize % 10_000]) << 32);
        let skip = usize::from(first) * ((digits | (1 << 56)).trailing_zeros() as usize / 8);
        let bytes = ((digits | ZEROS) >> (8 * skip)).to_le_bytes();
        text[*at as u16 as usize..][..8].copy_from_slice(&bytes);
        *at += 8 - skip;
    };
    const E8: u64 = 100_000_000;
    match n.unsigned_abs() {
        n if n < E8 => put(n, true),
        n if n < E8 * E8 => {
            put(n / E8, true);
            put(n % E8, false);
        }
        n => {
            put(n / E8 / E8, true);
            put(n / E8 % E8, false);
            put(n % E8, false);
        }
    }
    text[*at as u16 as usize] = b'\n';
    *at += 1;
}

pub fn many_a_plus_b(mut input: File, mut output: File) {
    let mut table = [0; 10_000];
    for n in 1..10_000 {
        table[n] = (table[n / 10] >> 8) | ((n as u32 % 10) << 24);
    }
    let (mut text, mut at) = ([0; BLOCK + MARGIN], 0);
    let (mut answers, mut len) = ([0; BLOCK + MARGIN], 0);
    let mut end = input.read(&mut text[..BLOCK]).unwrap();
    for _ in 0..read(&text, &mut at) {
        if at + MARGIN > end {
            text.copy_within(at..end, 0);
            (at, end) = (0, end - at);
            end += input.read(&mut text[end..BLOCK]).unwrap();
        }
        let sum = read(&text, &mut at) + read(&text, &mut at);
        write(sum, &table, &mut answers, &mut len);
        if len + MARGIN > BLOCK {
            output.write_all(&answers[..len]).unwrap();
            len = 0;
        }
    }
    output.write_all(&answers[..len]).unwrap();
}
