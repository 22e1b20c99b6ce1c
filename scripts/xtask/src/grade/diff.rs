//! Shows where two outputs part: the first token that differs, then a short diff.

use crate::project::Compare;
use crate::text::{visible, BAD, FAINT, GOOD};
use anstyle::Style;
use similar::{capture_diff_slices, Algorithm, DiffTag};
use std::fmt;

const CONTEXT_LINES: usize = 2;
const WINDOW_LINES: usize = 40;
const MAX_CHANGES: usize = 3;
const MAX_RUN: usize = 5;
const WIDTH: usize = 100;

pub struct Difference {
    line: usize,
    /// The byte at which the differing token starts, in the expected and the actual line.
    column: [usize; 2],
    before: Vec<Vec<u8>>,
    /// The lines from `line` on, up to `WINDOW_LINES` of them.
    expected: Vec<Vec<u8>>,
    actual: Vec<Vec<u8>>,
}

impl Difference {
    /// `gaps` say where the white space before the differing token starts, in the expected and the
    /// actual text.
    pub fn at(texts: [&[u8]; 2], gaps: [usize; 2], compare: Compare) -> Self {
        let texts = texts.map(<[u8]>::trim_ascii_end);
        let is_break = |&byte: &u8| byte == b'\n';
        let breaks = [0, 1].map(|side| {
            let gap = texts[side][gaps[side]..]
                .iter()
                .take_while(|byte| byte.is_ascii_whitespace());
            let has_ended = gaps[side] == texts[side].len();
            (!has_ended).then(|| gap.filter(|byte| is_break(byte)).count())
        });
        // The line breaks that both texts have there are no part of the difference.
        let shared_breaks = breaks.into_iter().flatten().min().unwrap_or(0);
        let separators = [0, 1].map(|side| texts[side].get(gaps[side]));
        let separators_differ = matches!(
            separators,
            [Some(b' '), Some(b'\t')] | [Some(b'\t'), Some(b' ')]
        );
        let [expected, actual] = [0, 1].map(|side| {
            let (text, gap) = (texts[side], gaps[side]);
            let start = text[..gap]
                .iter()
                .rposition(is_break)
                .map_or(0, |at| at + 1);
            // Where white space does not count, neither does any of this gap.
            let skipped = breaks[side]
                .filter(|_| compare == Compare::Tokens)
                .unwrap_or(shared_breaks);
            let mut lines = text[start..].split_inclusive(is_break);
            let passed: usize = lines.by_ref().take(skipped).map(<[u8]>::len).sum();
            let window = lines
                .take(WINDOW_LINES)
                .map(|line| line.trim_ascii_end().to_vec());
            let window: Vec<_> = window.collect();
            let line = window.first().map_or(&[][..], Vec::as_slice);
            let mut column = if skipped > 0 {
                0
            } else {
                (gap - start).min(line.len())
            };
            column += match compare {
                Compare::Tokens => spaces(&line[column..]),
                // One space or tab after an earlier token is no surplus, if both texts have it.
                Compare::Lines => {
                    usize::from(column > 0 && column < line.len() && !separators_differ)
                }
            };
            (&text[..start + passed], column, window)
        });
        let before = actual.0.split_inclusive(is_break).rev().take(CONTEXT_LINES);
        let mut before: Vec<_> = before.map(|line| line.trim_ascii_end().to_vec()).collect();
        before.reverse();
        Self {
            line: 1 + expected.0.split_inclusive(is_break).count(),
            column: [expected.1, actual.1],
            before,
            expected: expected.2,
            actual: actual.2,
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.expected.first().map_or(&[][..], Vec::as_slice);
        let earlier = line[..self.column[0]].split(u8::is_ascii_whitespace);
        let index = 1 + earlier.filter(|token| !token.is_empty()).count();
        let (wanted, found) = (
            token(&self.expected, self.column[0]),
            token(&self.actual, self.column[1]),
        );
        let shared = wanted.iter().zip(found).take_while(|(a, b)| a == b).count();
        let describe = |lines: &[Vec<u8>], token: &[u8]| match (lines, token) {
            ([], _) => "the end of the output".into(),
            (_, []) => "the end of the line".into(),
            _ => format!("\"{}\"", clip(token, shared, WIDTH / 2)),
        };
        let (wanted, found) = (
            describe(&self.expected, wanted),
            describe(&self.actual, found),
        );
        writeln!(
            f,
            "line {}, token {index}: expected {wanted}, found {found}",
            self.line
        )?;
        writeln!(f, "{FAINT}diff (- expected, + found):{FAINT:#}")?;

        let [left, right] = self.column.map(|column| column + shared);
        show(f, ' ', Style::new(), &self.before, right)?;
        let mut changes = 0;
        for op in capture_diff_slices(Algorithm::Myers, &self.expected, &self.actual) {
            let (tag, old, new) = op.as_tag_tuple();
            // Where a window ends, the lines that it cut off would pass for a change.
            if changes == MAX_CHANGES || old.start.max(new.start) > WINDOW_LINES / 2 {
                return writeln!(f, "  …");
            } else if tag == DiffTag::Equal {
                show(f, ' ', Style::new(), &self.actual[new], right)?;
            } else {
                show(f, '-', GOOD, &self.expected[old], left)?;
                show(f, '+', BAD, &self.actual[new], right)?;
                changes += 1;
            }
        }
        Ok(())
    }
}

/// The token at `column` of the first line, with any surplus white space before it.
fn token(lines: &[Vec<u8>], column: usize) -> &[u8] {
    let rest = lines.first().map_or(&[][..], |line| &line[column..]);
    let token = rest[spaces(rest)..]
        .iter()
        .take_while(|b| !b.is_ascii_whitespace());
    &rest[..spaces(rest) + token.count()]
}

/// How much white space `text` starts with.
fn spaces(text: &[u8]) -> usize {
    text.len() - text.trim_ascii_start().len()
}

fn show(
    f: &mut fmt::Formatter,
    sign: char,
    style: Style,
    lines: &[Vec<u8>],
    focus: usize,
) -> fmt::Result {
    for line in lines.iter().take(MAX_RUN) {
        let text = match &line[..] {
            [] => "(blank line)".into(),
            _ => clip(line, focus, WIDTH).replace(' ', "·"),
        };
        writeln!(f, "{style}{sign} {text}{style:#}")?;
    }
    if lines.len() > MAX_RUN {
        writeln!(f, "{style}{sign} …{style:#}")?;
    }
    Ok(())
}

/// About `width` bytes around `focus`, in whole characters.
fn clip(bytes: &[u8], focus: usize, width: usize) -> String {
    let inside_character = |at: &usize| bytes.get(*at).is_some_and(|b| b & 0xc0 == 0x80);
    let boundary = |at: usize| (at..at + 4).find(|at| !inside_character(at)).unwrap_or(at);
    let start = focus
        .saturating_sub(width / 2)
        .min(bytes.len().saturating_sub(width));
    let start = if start == 0 { 0 } else { boundary(start) };
    let end = boundary((start + width).min(bytes.len()));
    let dots = |cut| if cut { "…" } else { "" };
    format!(
        "{}{}{}",
        dots(start > 0),
        visible(&bytes[start..end]),
        dots(end < bytes.len())
    )
}
