//! The source against std's splitting and parsing, however the text is saved and arrives.

use common::{Cells, Input, Int, Rng};
use proconio::{input, read_value, source::Source};
use std::io::{self, Cursor, Read};

/// Hands out its bytes in pieces of random size, as a pipe may.
struct Pieces(Cursor<Vec<u8>>, Rng, usize);

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = buffer.len().min(self.1.range(1..=self.2));
        self.0.read(&mut buffer[..size])
    }
}

#[test]
fn tokens_and_line_numbers_survive_any_encoding_and_any_pieces() {
    let mut rng = Rng::new(1);
    for round in 0..3000 {
        let line_end = *rng.pick(&["\n", "\r\n", "\r", "\u{2028}"]);
        let marked = round % 3 > 0 || rng.below(2) == 0;
        let mut text = String::from(if marked { "\u{feff}x" } else { "x" });
        let (mut tokens, mut line) = (vec![(1, "x".to_string())], 1);
        for _ in 0..rng.below(60) {
            for _ in 0..*rng.pick(&[1, 1, 1, 3]) {
                let gap = *rng.pick(&[" ", "\u{200b} ", "\t", "\u{a0}", "\u{3000}", line_end]);
                line += usize::from(gap == line_end);
                text += gap;
            }
            let letters = &['!', '7', '~', 'ș', '파', '🐴'][..rng.range(3..=6)];
            let token: String = (0..rng.range(1..=40)).map(|_| rng.pick(letters)).collect();
            text += &token;
            tokens.push((line, token));
        }
        text += *rng.pick(&["", "\n", "\x1a", "\r\n\x1a\r\n"]);
        let bytes = match round % 3 {
            0 => text.into_bytes(),
            1 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        let largest = *rng.pick(&[1, 7, 100, 10_000]);
        let mut source = Input::new(Pieces(Cursor::new(bytes), Rng::new(round), largest));
        for (line, token) in tokens {
            assert_eq!(source.next_token(), Some(&*token));
            assert_eq!(source.line_number(), line);
        }
        assert!(source.is_empty());
    }
}

#[test]
fn a_control_character_is_refused_whatever_precedes_it() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/control-character.in");
    for text in ["a\x01", "ș\x01", "a\u{9f}", "ș\u{9f}", "\x1b[32m1"] {
        std::fs::write(path, text).unwrap();
        let cause = common::read_text(path).unwrap_err();
        assert!(cause.contains("not text") && cause.contains("control character"));
    }
}

#[test]
fn integers_of_every_length_are_exact() {
    let mut rng = Rng::new(2);
    let random = (0..20_000).map(|_| i128::from(rng.next_u64() as i64) >> rng.below(64));
    let numbers: Vec<i128> = random.chain([i128::MIN, i128::MAX]).collect();
    let text: Vec<String> = numbers.iter().map(i128::to_string).collect();
    let mut source = Input::new(Cursor::new(
        text.join(" ") + " +5 -0 000000000000000000000007",
    ));
    for number in numbers.into_iter().chain([5, 0, 7]) {
        assert_eq!(
            read_value!(from &mut source, with Int(i128::MIN..=i128::MAX)),
            number
        );
    }
}

#[test]
fn cells_may_share_a_line_or_each_have_one() {
    for text in [
        "011 100",
        "0\n1\n1\n1\n0\n0",
        "0, 1, 1,\n\n1, 0, 0\n",
        "011100",
    ] {
        input! { from Input::new(text.as_bytes()), grid: with Cells(2, 3, "01") }
        assert_eq!(grid.cells(), b"011100");
    }
}

#[test]
fn raw_lines_keep_spaces_and_blank_rows() {
    for (seed, end) in (0..300).zip(["\n", "\r\n", "\r"].iter().cycle()) {
        let text = ["", "2 ", " # ", "", "7  Jane Doe ", "8", "last"].join(end);
        let mut source = Input::new(Pieces(Cursor::new(text.into()), Rng::new(seed), 5));
        for (number, line) in [
            (None, ""),
            (Some(2), " # "),
            (None, ""),
            (Some(7), " Jane Doe "),
            (Some(8), "last"),
        ] {
            assert_eq!(number.map(|_| read_value!(from &mut source, u8)), number);
            assert_eq!(source.raw_line().as_deref(), Some(line));
        }
        assert_eq!(source.raw_line(), None);
    }
}

#[test]
fn junk_that_is_never_read_does_no_harm() {
    input! { from Input::new(&b"7\n\0\xff"[..]), n: usize }
    assert_eq!(n, 7);
}

#[test]
#[should_panic(expected = "failed to parse")]
fn plain_types_panic_as_in_proconio() {
    read_value!(from Input::new("x".as_bytes()), usize);
}
