//! Compares an output with the expected one. White space at the end of a line or of the output
//! never counts; the settings may forgive more.

use super::diff::Difference;
use super::report::{Ruling, Verdict};
use crate::files;
use crate::project::{Compare, Protocol, Settings};
use anyhow::Result;
use itertools::Itertools;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

/// Bytes that are compared at once.
const BLOCK: usize = 1 << 16;
/// testlib's allowance for rounding, so that an error of just the tolerance is within it.
const SLACK: f64 = 1e-15;
const USUAL_TOLERANCES: [f64; 3] = [1e-9, 1e-6, 1e-4];

#[derive(Clone, Copy, Default)]
pub struct Rules {
    compare: Compare,
    ignore_case: bool,
    tolerance: Option<f64>,
    /// Kattis applies a tolerance to whole numbers too.
    protocol: Protocol,
}

pub fn rule(expected: &Path, actual: &Path, rules: Rules) -> Result<Ruling> {
    // Most right outputs are identical, and then nothing needs to be split or kept.
    if identical(expected, actual)? {
        return Ok(Ruling::ACCEPTED);
    }
    let (expected, actual) = (files::read(expected)?, files::read(actual)?);
    let Some(difference) = rules.difference(&expected, &actual) else {
        return Ok(Ruling::ACCEPTED);
    };
    let mut ruling = Ruling::new(Verdict::WrongAnswer, difference.to_string());
    if let Some(settings) = rules.advice(&expected, &actual) {
        ruling.add(format!("If the judge allows this, set {settings}."));
    }
    Ok(ruling)
}

fn identical(a: &Path, b: &Path) -> io::Result<bool> {
    let open = |path| File::open(path).map(|file| BufReader::with_capacity(BLOCK, file));
    let (mut a, mut b) = (open(a)?, open(b)?);
    loop {
        let block = a.fill_buf()?;
        let (length, same) = (block.len(), block == b.fill_buf()?);
        if length == 0 || !same {
            return Ok(same);
        }
        a.consume(length);
        b.consume(length);
    }
}

impl Rules {
    pub fn of(settings: &Settings) -> Self {
        Self {
            compare: settings.compare,
            ignore_case: settings.ignore_case,
            tolerance: settings.tolerance,
            protocol: settings.protocol,
        }
    }

    pub fn difference(self, expected: &[u8], actual: &[u8]) -> Option<Difference> {
        let gaps = self.first_difference(expected, actual)?;
        Some(Difference::at([expected, actual], gaps, self.compare))
    }

    /// Where the texts part: in each, the start of the white space before a token.
    fn first_difference(self, expected: &[u8], actual: &[u8]) -> Option<[usize; 2]> {
        let mut at = [shared_start(expected, actual); 2];
        loop {
            let (gap, token) = next_token(&expected[at[0]..]);
            let (found_gap, found) = next_token(&actual[at[1]..]);
            if token.is_empty() && found.is_empty() {
                return None;
            }
            if !self.same_gap(gap, found_gap) || !self.same_token(token, found) {
                return Some(at);
            }
            at[0] += gap.len() + token.len();
            at[1] += found_gap.len() + found.len();
        }
    }

    fn same_gap(self, a: &[u8], b: &[u8]) -> bool {
        // What stands before a line break does not count.
        let shape = |gap| {
            let mut lines = <[u8]>::rsplit(gap, |&byte| byte == b'\n');
            (lines.next(), lines.count())
        };
        self.compare == Compare::Tokens || a == b || shape(a) == shape(b)
    }

    fn same_token(self, expected: &[u8], actual: &[u8]) -> bool {
        expected == actual
            || (self.ignore_case && expected.eq_ignore_ascii_case(actual))
            || self.is_close(expected, actual).unwrap_or(false)
    }

    /// Within the absolute or the relative error. Two whole numbers must be equal, however large.
    fn is_close(self, expected: &[u8], actual: &[u8]) -> Option<bool> {
        let tolerance = self.tolerance? + SLACK;
        let number = |token| {
            str::from_utf8(token)
                .ok()?
                .parse::<f64>()
                .ok()
                .filter(|x| x.is_finite())
        };
        let (a, b) = (number(expected)?, number(actual)?);
        let is_decimal = expected
            .iter()
            .chain(actual)
            .any(|byte| b".eE".contains(byte));
        Some(match is_decimal || self.protocol == Protocol::Kattis {
            true => (a - b).abs() <= tolerance * a.abs().max(1.0),
            false => a == 0.0 && b == 0.0,
        })
    }

    /// The fewest changes of settings that would accept `actual`.
    fn advice(self, expected: &[u8], actual: &[u8]) -> Option<String> {
        let accepts = |rules: &Self| rules.first_difference(expected, actual).is_none();
        let looser = USUAL_TOLERANCES
            .map(Some)
            .into_iter()
            .filter(|&usual| usual > self.tolerance);
        let tolerances = [self.tolerance].into_iter().chain(looser);
        let lenient = Self {
            compare: Compare::Tokens,
            ignore_case: true,
            ..self
        };
        let mut needed = tolerances
            .map(|tolerance| Self {
                tolerance,
                ..lenient
            })
            .find(accepts)?;
        if accepts(&Self {
            compare: self.compare,
            ..needed
        }) {
            needed.compare = self.compare;
        }
        if accepts(&Self {
            ignore_case: self.ignore_case,
            ..needed
        }) {
            needed.ignore_case = self.ignore_case;
        }
        let tolerance = needed
            .tolerance
            .filter(|_| needed.tolerance != self.tolerance);
        let changes = [
            (needed.compare != self.compare).then(|| "`compare = \"tokens\"`".into()),
            (needed.ignore_case != self.ignore_case).then(|| "`ignore-case = true`".into()),
            tolerance.map(|tolerance| format!("`tolerance = {tolerance:e}`")),
        ];
        Some(changes.into_iter().flatten().join(" and "))
    }
}

/// The end of a token up to which both texts are identical, found a block at a time.
fn shared_start(a: &[u8], b: &[u8]) -> usize {
    let blocks = a.chunks_exact(BLOCK).zip(b.chunks_exact(BLOCK));
    let shared = &a[..BLOCK * blocks.take_while(|(a, b)| a == b).count()];
    let last_space = shared.iter().rposition(u8::is_ascii_whitespace);
    shared[..last_space.unwrap_or(0)].trim_ascii_end().len()
}

/// The white space that `text` starts with, and the token after it.
fn next_token(text: &[u8]) -> (&[u8], &[u8]) {
    let (gap, rest) = text.split_at(text.len() - text.trim_ascii_start().len());
    let length = rest.iter().position(u8::is_ascii_whitespace);
    (gap, &rest[..length.unwrap_or(rest.len())])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(expected: &str, actual: &str, tolerance: Option<f64>) -> Option<String> {
        let rules = Rules {
            tolerance,
            ..Rules::default()
        };
        let difference = rules.difference(expected.as_bytes(), actual.as_bytes())?;
        Some(anstream::adapter::strip_str(&difference.to_string()).to_string())
    }

    #[test]
    fn only_trailing_white_space_is_forgiven() {
        for same in ["1 2\n3", "1 2 \r\n3\r\n", "1 2\t\n3\n\n \n"] {
            assert_eq!(shown("1 2\n3\n", same, None), None);
            assert_eq!(shown(same, "1 2\n3\n", None), None);
        }
        for other in [
            "1 2 3",
            "1\n2\n3",
            "\n1 2\n3",
            "1 2\n\n3",
            " 1 2\n3",
            "1  2\n3",
            "1 2",
            "1 2\n3\n\n4",
            "",
        ] {
            assert!(shown("1 2\n3\n", other, None).is_some(), "{other:?}");
            assert!(shown(other, "1 2\n3\n", None).is_some(), "{other:?}");
        }
    }

    #[test]
    fn the_tolerance_is_for_decimals() {
        let same = |a, b| shown(a, b, Some(1e-6)).is_none();
        assert!(
            same("0.5 x", "0.5000009 x") && same("3", "3.0000001") && same("1e9", "1000000900")
        );
        assert!(!same("0.5", "0.500002") && !same("0.5", "NaN") && !same("inf", "1.0"));
        assert!(!same("1000000007", "1000000008") && !same("0.5", "0.5 0.5"));
        assert!(shown("0.5", "0.50", None).is_some());
        assert!(same("0 0.5", "-0 0.500001") && same("-0.0", "0") && same("1000", "1000.001"));
        assert!(!same("0.5", "0.5000010001") && !same("1", "-1"));
    }

    #[test]
    fn a_setting_that_would_accept_is_named() {
        let advice = |a: &str, b: &str| Rules::default().advice(a.as_bytes(), b.as_bytes());
        assert_eq!(
            advice("1 2\n3", " 1\t2  3").unwrap(),
            "`compare = \"tokens\"`"
        );
        assert_eq!(advice("YES", "Yes").unwrap(), "`ignore-case = true`");
        assert_eq!(advice("0.5", "0.5000001").unwrap(), "`tolerance = 1e-6`");
        assert_eq!(
            advice("NO 0.5", "no\n0.50").unwrap(),
            "`compare = \"tokens\"` and `ignore-case = true` and `tolerance = 1e-9`"
        );
        for (a, b) in [("1 2", "12"), ("0.5", "0.6"), ("É", "é"), ("1", "1 1")] {
            assert_eq!(advice(a, b), None, "{a} {b}");
        }
    }

    #[test]
    fn a_difference_is_found_on_either_side_of_a_block() {
        for length in BLOCK - 3..BLOCK + 3 {
            let start = "\n".repeat(length % 2) + &"1\n".repeat(length / 2);
            let text = |end| format!("{start}{end}");
            assert_eq!(shown(&text("0.5 7"), &text("0.50 7 \n"), Some(1e-6)), None);
            assert!(shown(&text("10 7"), &text("10  7"), None).is_some());
            assert!(shown(&text("100.0"), &text("100.0e1"), Some(1e-6)).is_some());
        }
    }

    #[test]
    fn the_first_difference_is_named() {
        use Compare::{Lines, Tokens};
        #[rustfmt::skip]
        let cases = [
            (Lines, "a\nb c d", "a\nb x d", r#"line 2, token 2: expected "c", found "x""#),
            (Lines, "a b", "a\nb", r#"line 1, token 2: expected "b", found the end of the line"#),
            (Lines, "a\nb", "a", r#"line 2, token 1: expected "b", found the end of the output"#),
            (Lines, "a b", "a  b", r#"line 1, token 2: expected "b", found " b""#),
            (Lines, "a", "a\u{a0}\x1b", r#"line 1, token 1: expected "a", found "a\u{a0}\u{1b}""#),
            (Lines, "a\tb\tc\td", "a\tb\tx\td", r#"line 1, token 3: expected "c", found "x""#),
            (Lines, "a b", "a\tb", r#"line 1, token 2: expected " b", found "\tb""#),
            (Tokens, "a\nb\nc", "a b x", r#"line 3, token 1: expected "c", found "x""#),
            (Tokens, "a  b", "a \n\n x", r#"line 1, token 2: expected "b", found "x""#),
            (Tokens, "a\nb", "a", r#"line 2, token 1: expected "b", found the end of the output"#),
        ];
        for (compare, expected, actual, headline) in cases {
            let rules = Rules {
                compare,
                ..Rules::default()
            };
            let difference = rules.difference(expected.as_bytes(), actual.as_bytes());
            assert_eq!(
                difference.unwrap().to_string().lines().next(),
                Some(headline)
            );
        }
    }

    #[test]
    fn a_diff_is_bounded_and_shows_the_place() {
        let wide = |last| format!("{}{last}\n", "7 ".repeat(5000)).repeat(500);
        let text = shown(&wide("right"), &wide("wrong"), None).unwrap();
        assert!(text.len() < 4000, "{} bytes", text.len());
        assert!(
            text.contains("token 5001") && text.contains("7·right") && text.contains("7·wrong")
        );

        let long = |last| format!("{}{last}", "a".repeat(5000));
        let text = shown(&long("right"), &long("wrong"), None).unwrap();
        assert!(text.len() < 1000 && text.contains("aright") && text.contains("awrong"));
    }
}
