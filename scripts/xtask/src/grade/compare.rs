//! Compares two outputs line by line. White space at the end of a line or of the output does not
//! count; everything else does.

use super::diff::{Difference, CONTEXT_LINES, WINDOW_LINES};
use crate::text;
use anyhow::Result;
use itertools::{EitherOrBoth::Both, Itertools};
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

pub fn files(expected: &Path, actual: &Path, tolerance: Option<f64>) -> Result<Option<Difference>> {
    Ok(compare(
        text::open(expected)?,
        BufReader::new(File::open(actual)?),
        tolerance,
    )?)
}

fn compare(
    expected: impl BufRead,
    actual: impl BufRead,
    tolerance: Option<f64>,
) -> io::Result<Option<Difference>> {
    let (mut expected, mut actual) = (lines(expected), lines(actual));
    let mut before = VecDeque::new();
    for line in 1.. {
        let (wanted, found) = (expected.next().transpose()?, actual.next().transpose()?);
        if wanted.is_none() && found.is_none() {
            break;
        }
        let (a, b) = (
            wanted.as_deref().unwrap_or_default(),
            found.as_deref().unwrap_or_default(),
        );
        if let Some(column) = first_difference(a, b, tolerance) {
            let (expected, actual) = (window(wanted, expected)?, window(found, actual)?);
            return Ok(Some(Difference {
                line,
                column,
                before: before.into(),
                expected,
                actual,
            }));
        }
        if before.len() == CONTEXT_LINES {
            before.pop_front();
        }
        before.push_back(found.unwrap_or_default());
    }
    Ok(None)
}

fn lines(text: impl BufRead) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    text.split(b'\n').map_ok(|mut line| {
        line.truncate(line.trim_ascii_end().len());
        line
    })
}

fn window(
    first: Option<Vec<u8>>,
    rest: impl Iterator<Item = io::Result<Vec<u8>>>,
) -> io::Result<Vec<Vec<u8>>> {
    first
        .map(Ok)
        .into_iter()
        .chain(rest)
        .take(WINDOW_LINES)
        .collect()
}

/// Where in each line the first field that differs starts.
fn first_difference(expected: &[u8], actual: &[u8], tolerance: Option<f64>) -> Option<[usize; 2]> {
    if expected == actual {
        return None;
    }
    let mut at = [0, 0];
    let space = |&b: &u8| b == b' ';
    for pair in expected.split(space).zip_longest(actual.split(space)) {
        match pair {
            Both(a, b) if a == b || tolerance.is_some_and(|tolerance| close(a, b, tolerance)) => {
                at = [at[0] + a.len() + 1, at[1] + b.len() + 1];
            }
            _ => return Some([at[0].min(expected.len()), at[1].min(actual.len())]),
        }
    }
    None
}

/// Within the absolute or the relative error. Two whole numbers must be equal, however large.
fn close(expected: &[u8], actual: &[u8], tolerance: f64) -> bool {
    let number = |token| {
        str::from_utf8(token)
            .ok()?
            .parse::<f64>()
            .ok()
            .filter(|x| x.is_finite())
    };
    let decimal = expected.iter().chain(actual).any(|b| b".eE".contains(b));
    match (number(expected), number(actual)) {
        (Some(a), Some(b)) => decimal && (a - b).abs() <= tolerance * a.abs().max(1.0),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(expected: &str, actual: &str, tolerance: Option<f64>) -> Option<String> {
        let difference = compare(expected.as_bytes(), actual.as_bytes(), tolerance).unwrap()?;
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
    }

    #[test]
    fn the_first_difference_is_named() {
        let headline = |a, b| {
            shown(a, b, None)
                .unwrap()
                .lines()
                .next()
                .unwrap()
                .to_owned()
        };
        assert_eq!(
            headline("a\nb c d", "a\nb x d"),
            r#"line 2, token 2: expected "c", found "x""#
        );
        assert_eq!(
            headline("a b", "a\nb"),
            r#"line 1, token 2: expected "b", found the end of the line"#
        );
        assert_eq!(
            headline("a\nb", "a"),
            r#"line 2, token 1: expected "b", found the end of the output"#
        );
        assert_eq!(
            headline("a b", "a  b"),
            r#"line 1, token 2: expected "b", found " b""#
        );
        assert_eq!(
            headline("a", "a\u{a0}\x1b"),
            r#"line 1, token 1: expected "a", found "a\u{a0}\u{1b}""#
        );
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
