//! The shapes and the fast path of `input!`, against proconio on its own source.

use common::{Input, Int, Rng};
use proconio::marker::{self, Bytes, Chars, Isize1, Usize1};
use proconio::source::line::LineSource;
use proconio::source::Source;
use std::io::Cursor;
use std::panic::catch_unwind;

/// `input!` without `from`, but on this text in place of stdin. Spaces follow it, since the fast
/// path needs 32 bytes in hand.
macro_rules! input_on {
    ($text:expr, $($fields:tt)*) => {
        let source = &mut Input::new(Cursor::new(format!("{}{:40}", $text, "")));
        assert!(!source.is_empty());
        common::input! { @source [] $($fields)* }
    };
}

#[proconio::derive_readable]
#[derive(Debug, PartialEq)]
struct Edge(Usize1, i64);

#[test]
fn all_of_the_syntax_of_proconio_works() {
    type Cost = i64;
    macro_rules! both {
        ($text:expr, $values:expr, $($fields:tt)*) => {
            let ours = { input_on!($text, $($fields)*); $values };
            proconio::input! { from LineSource::from($text), $($fields)* }
            assert_eq!(ours, $values);
        };
    }
    both!("2 -1 5", { a.reverse(); (n, a) }, n: usize, mut a: [Cost; n],);
    both!("1 2 3 4 5", (a, b, from), _: u8, (a, b): (Usize1, Isize1), from: (u8, u8,));
    both!("2 1 7 0 1 2 3 4", (a, b), a: [[u8]], b: [[i128; 1 + 1]; a.len()]);
    both!("ș파 ab c 1.5", (a, b, c), a: Chars, b: [Bytes; 1], c: (char, (f64,), ()));
    both!("1 2 3 4", (a, b, c), a: marker::Usize1, b: [marker::Usize1; 2], c: std::num::NonZeroU8);
    both!("3 -4 1 2 x", (e, t), e: Edge, t: ([u8; 2], std::string::String));
    both!("7 8 9", { b += 1; (a, b, c) }, a: with Int(1..=9), mut b: with Int(a..=9), c: u8);
}

#[test]
fn integers_of_every_length_between_any_white_space() {
    let mut rng = Rng::new(4);
    let random = (0..50_000).map(|_| rng.next_u64() as i64 >> rng.below(64));
    let numbers: Vec<i64> = random.chain([i64::MIN, i64::MAX]).collect();
    let gaps = [" ", " ", "\n", "\r\n", " \t\n\n"];
    let text = numbers.iter().map(|n| format!("{n}{}", rng.pick(&gaps)));
    input_on!(text.collect::<String>(), read: [i64; numbers.len()]);
    assert!(read == numbers);
}

#[test]
fn a_token_is_a_number_exactly_where_proconio_takes_it() {
    let limits = [7, 8, 15, 16, 31, 32, 63, 64].map(|bits| 1_i128 << bits);
    let near = limits.iter().flat_map(|&n| [n - 1, n, -n, -n - 1]);
    let mut tokens: Vec<String> = near.map(|n| n.to_string()).collect();
    tokens.extend(
        "0 -0 -00 +5 - + --1 1- 1.0 1e3 1,2 0x1 ５"
            .split(' ')
            .map(String::from),
    );
    for len in 0..34 {
        tokens.extend(["9", "/", ":", "ș"].map(|end| "9".repeat(len) + end));
        tokens.push("0".repeat(len) + "7");
    }
    macro_rules! check {
        ($($type:ident)*) => {$(
            for token in &tokens {
                let ours = catch_unwind(|| {
                    input_on!(token, n: $type);
                    n
                });
                let theirs = catch_unwind(|| {
                    proconio::read_value!(from LineSource::from(&token[..]), $type)
                });
                assert_eq!(ours.ok(), theirs.ok(), "{token} as {}", stringify!($type));
            }
        )*};
    }
    check!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize Usize1 Isize1);
}
