//! Reads bare rows in the middle of talk, as a statement, a result panel or a chat has them.
//!
//! Such a *block* of letters stands out if a size counts its rows, or if its letters are spaced, and
//! less well if its rows only have one width. Anything in the talk that has its case may be the word.
//!
//! ```text
//!   Sample Input            Is ABD in this one?           Please try
//!   2 2                     A B                           AB
//!   AB                      C D                           CD
//!   CD                      I get a wrong answer.         Word: ABD
//!   ABD
//! ```

use super::cells::{distinct_cells, has_other_case, lacks_any_of};
use super::signs::{has_signs, has_words};
use super::{lists, text::says, List};
use crate::input::{puzzle, unspaced, Puzzle, Size, Text};

const SEPARATORS: &[char] = &[' ', '\t', ',', '|'];
/// Judges print these around a sample, in either case.
const CAPTIONS: [&str; 6] = ["input", "output", "true", "false", "yes", "no"];
/// People type these above a board, in either case.
const HEADINGS: [&str; 4] = ["board", "grid", "matrix", "input"];
/// A longer input is data rather than talk, and is not worth reading twice.
const MAX_LINES: usize = 1000;

/// There is none if the lines are plain rows and a word, or if anything is in doubt.
pub fn puzzle_in(lines: &[Text]) -> Option<Puzzle> {
    // Two lines hold no talk, and the first may be a list of four million cells.
    let may_have_talk = (3..=MAX_LINES).contains(&lines.len());
    let lines = may_have_talk.then_some(lines)?;
    in_talk(lines).or_else(|| between_labels(lines))
}

fn in_talk(lines: &[Text]) -> Option<Puzzle> {
    let (last, but_last) = lines.split_last()?;
    let marked = (but_last.iter()).position(|line| size_of(line).is_some() || is_spaced(line));
    let plain_width = unspaced(&lines[0]).0.len();
    let is_plain = (but_last.iter()).all(|line| unspaced(line).0.len() == plain_width);
    // In `A B`, `C D`, `AC`, `YES` the word is as wide as a row, but is not spaced like one.
    let ends_unspaced = but_last.last().is_some_and(|line| is_letters(&line.0));
    let has_trailer = marked == Some(0) && ends_unspaced && lacks_any_of(but_last, &last.0);
    if is_plain && !has_trailer {
        return None;
    }
    let first = marked.or_else(|| (0..but_last.len()).find(|&at| even_rows(&lines[at..]) > 1))?;
    let (above, rest) = lines.split_at(first);

    let size = size_of(&rest[0]);
    let rest = &rest[usize::from(size.is_some())..];
    let found_rows = match marked {
        Some(_) => rest.iter().take_while(|line| is_spaced(line)).count(),
        None => even_rows(rest),
    };
    let (height, width) = size.unwrap_or((found_rows, joined(&rest[0]).len()));
    let rows = joined_rows(rest.get(..height)?);
    let letters = distinct_cells(&rows);
    let is_ascii = rows.iter().all(|row| row.0.is_ascii());
    let is_block = (size.is_some() || height > 1) && is_ascii && is_letters(&letters);

    let block = is_block.then_some(Block { letters, width })?;
    let talk = [above, &rest[height..]].concat();
    let may_begin_above = size.is_none() && above.last().is_some_and(|line| block.may_have(line));
    if may_begin_above || talk.iter().any(|line| block.goes_on_in(line)) {
        return None;
    }
    let word = block.word_in(&talk, rest.get(height))?;
    let is_sure = marked.is_some() || block.is_sure_by_width(&rows, &talk, &word.0);
    is_sure.then(|| puzzle(rows, word, size))
}

/// `grid` above `a b c d` has a row's case and width. But it is not spaced like one.
fn between_labels(lines: &[Text]) -> Option<Puzzle> {
    let (last, above) = lines.split_last()?;
    let has_heading = is_one_of(&above[0].0, &HEADINGS);
    let has_word_label = above.last()?.0.eq_ignore_ascii_case("word");
    let rows = &above[usize::from(has_heading)..above.len() - usize::from(has_word_label)];
    if rows.len() == above.len() || !rows.iter().all(is_spaced) {
        return None;
    }
    let (rows, word) = (joined_rows(rows), unspaced(last));
    let (letters, width) = (distinct_cells(&rows), rows.first()?.0.len());
    let may_be_row = is_spaced(last) && word.0.len() == width && !has_word_label;
    let is_word = Block { letters, width }.may_be_word(&word.0) && !has_words(last);
    (is_word && !may_be_row).then(|| puzzle(rows, word, None))
}

struct Block {
    /// Those of its cells, once each.
    letters: String,
    width: usize,
}

impl Block {
    /// Whether the `text` is only letters, in a case that the block has.
    fn is_like(&self, text: &str) -> bool {
        is_letters(text) && !has_other_case(text, &self.letters)
    }

    fn may_be_word(&self, text: &str) -> bool {
        self.is_like(text) && !is_caption(text)
    }

    fn may_have(&self, row: &Text) -> bool {
        joined(row).len() == self.width && self.is_like(&letters_in(&row.0))
    }

    /// A row with a slip, a label or other cells would be lost in the talk. So would a second block.
    fn goes_on_in(&self, line: &Text) -> bool {
        let is_cell = |token: &&str| token.len() == 1 && self.is_like(token);
        let is_as_wide = joined(line).len() == self.width;
        let enough = if is_as_wide { 1 } else { 2 };
        let has_cells = (tokens(line).windows(enough)).any(|run| run.iter().all(is_cell));
        has_cells || size_of(line).is_some() || is_spaced(line)
    }

    /// Width alone would take a heading or the word for a row, and a row with a slip for talk.
    fn is_sure_by_width(&self, rows: &[Text], talk: &[Text], word: &str) -> bool {
        let is_other = |text: &&str| *text != word && !is_caption(text);
        let mut other_lines = talk.iter().map(content).filter(is_other);
        let mut other_tokens = talk.iter().flat_map(tokens).filter(is_other);
        // A row may have run into other text, as in `CDWord: AB`.
        let has_inner_capital = |text: &str| text.chars().skip(1).any(char::is_uppercase);
        let marks_word = |line: &str| line == word || (line.contains(word) && says(line, "word"));
        has_one_case(&self.letters)
            && rows.iter().all(|row| is_other(&row.0.as_str()))
            && !other_lines.any(has_one_case)
            && !other_tokens.any(|text| self.is_like(&letters_in(text)) || has_inner_capital(text))
            && talk.iter().map(content).any(marks_word)
    }

    /// The best mark is a name that says `word`, then standing alone `below`, quotes and capitals.
    fn word_in(&self, talk: &[Text], below: Option<&Text>) -> Option<Text> {
        let may_be_word = |text: &&str| self.may_be_word(text);
        let all = talk.iter().flat_map(tokens).filter(may_be_word);
        let all = Vec::from_iter(all.filter(|text| !["a", "A", "I"].contains(text)));
        let is_only = |word: &str| all.iter().all(|&text| text == word);

        let lists = lists(talk.to_vec());
        let texts = |mark: fn(&&List) -> bool| lists.iter().filter(mark).flat_map(List::texts);
        let quoted = || texts(|list| list.quoted).filter(may_be_word);
        let capitals = || (all.iter().copied()).filter(|text| !text.contains(char::is_lowercase));
        let alone = below.map(content).filter(may_be_word);
        let is_heading = |text| talk.iter().any(|line| line.0.trim_end_matches(':') == text);
        let shouted = (capitals().next()).filter(|&text| text.len() > 1 && !is_heading(text));
        let mut marked = texts(|list| list.named).chain(alone).chain(quoted());
        let word = marked.next().or(shouted.filter(|text| is_only(text)))?;

        // The weaker the evidence for the word, the less it takes to doubt it.
        let lacking = |text: &str| text.matches(|c| !self.letters.contains(c)).count();
        let is_rival = |text: &str| text != word && lacking(text) == 0;
        let is_well_marked = alone == Some(word) || lists.iter().any(|l| l.named && l.quoted);
        let may_lack = if is_well_marked { word.len() / 2 } else { 0 };
        let lone_lines = talk.iter().map(content).filter(may_be_word);
        let is_doubted = lacking(word) > may_lack
            || lone_lines.chain(quoted()).chain(capitals()).any(is_rival)
            || ((!is_well_marked || lacking(word) > 0) && all.iter().copied().any(is_rival))
            || (below.is_some_and(|line| self.may_have(line)) && !is_only(word))
            || lists.iter().any(|list| contradicts(list, word));
        let (_, line) = talk.iter().find(|line| line.0.contains(word))?;
        (may_be_word(&word) && !is_doubted).then(|| (word.into(), *line))
    }
}

/// Whether a list shows that the `word` is only part of one, or that there is another case.
fn contradicts(list: &List, word: &str) -> bool {
    let text = &list.rows[0].0;
    let is_other_word = text != word && (list.named || (list.quoted && text.contains(word)));
    is_other_word || list.is_operand || list.is_quoted_board()
}

fn is_letters(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic())
}

fn letters_in(text: &str) -> String {
    text.replace(|c: char| !c.is_alphabetic(), "")
}

fn has_one_case(text: &str) -> bool {
    is_letters(text) && text.contains(char::is_uppercase) != text.contains(char::is_lowercase)
}

pub fn is_caption(text: &str) -> bool {
    is_one_of(text, &CAPTIONS)
}

fn is_one_of(text: &str, labels: &[&str]) -> bool {
    labels.iter().any(|label| text.eq_ignore_ascii_case(label))
}

/// How many of the `lines` are as wide as the first, unless that is a heading or code.
fn even_rows(lines: &[Text]) -> usize {
    let first = &lines[0];
    if has_signs(first) || has_words(first) || first.0.eq_ignore_ascii_case("input") {
        return 0;
    }
    let width = joined(first).len();
    let is_as_wide = |line: &&Text| joined(line).len() == width;
    lines.iter().take_while(is_as_wide).count()
}

fn size_of(line: &Text) -> Size {
    let (r, c) = content(line).split_once([' ', '\t'])?;
    r.parse().ok().zip(c.trim().parse().ok())
}

/// As in `A B C`, `A,B,C` and `| A | B | C |`.
fn is_spaced(line: &Text) -> bool {
    let is_letter = |part: &str| part.trim().len() == 1 && is_letters(part.trim());
    let row = content(line).trim_matches(SEPARATORS);
    let parts = |separator| row.split(separator).filter(|part| !part.is_empty());
    row.len() > 1 && SEPARATORS.iter().any(|&s| parts(s).all(is_letter))
}

fn tokens(line: &Text) -> Vec<&str> {
    let parts = line.0.split(|c: char| !c.is_alphanumeric());
    Vec::from_iter(parts.filter(|part| !part.is_empty()))
}

fn joined_rows(lines: &[Text]) -> Vec<Text> {
    Vec::from_iter(lines.iter().map(|row| (joined(row), row.1)))
}

fn joined(line: &Text) -> String {
    content(line).replace(SEPARATORS, "")
}

/// A mail quotes its lines with `>`.
fn content(line: &Text) -> &str {
    line.0.trim_start_matches(['>', ' '])
}
