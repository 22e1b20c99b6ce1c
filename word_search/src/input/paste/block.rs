//! Reads bare rows in the middle of talk, as a statement, a result panel or a chat has them.
//!
//! Such a *block* of letters stands out if a size counts its rows, or if its letters are spaced.
//! Anything in the talk that has the block's case may be the word.
//!
//! ```text
//!   Sample Input            Is ABD in this one?
//!   2 2                     A B
//!   AB                      C D
//!   CD                      I get a wrong answer.
//!   ABD
//! ```

use super::cells::{distinct_cells, has_other_case, lacks_any_of};
use super::{lists, List};
use crate::input::{puzzle, unspaced, Puzzle, Size, Text};

const SEPARATORS: &[char] = &[' ', '\t', ',', '|'];
/// Judges print these around a sample, in either case.
const LABELS: [&str; 6] = ["input", "output", "true", "false", "yes", "no"];
/// A longer input is data rather than talk, and is not worth reading twice.
const MAX_LINES: usize = 1000;

/// There is none if the lines are plain rows and a word, or if anything is in doubt.
pub fn puzzle_in(lines: &[Text]) -> Option<Puzzle> {
    // Two lines hold no talk, and the first may be a list of four million cells.
    let may_have_talk = (3..=MAX_LINES).contains(&lines.len());
    let (last, but_last) = lines.split_last().filter(|_| may_have_talk)?;
    let first = (but_last.iter()).position(|line| size_of(line).is_some() || is_spaced(line))?;
    let plain_width = unspaced(&lines[0]).0.len();
    let is_plain = (but_last.iter()).all(|line| unspaced(line).0.len() == plain_width);
    // In `A B`, `C D`, `AC`, `YES` the word is as wide as a row, but is not spaced like one.
    let ends_unspaced = first == 0 && but_last.last().is_some_and(|line| is_letters(&line.0));
    let has_trailer = ends_unspaced && lacks_any_of(but_last, &last.0);
    let (above, rest) = (!is_plain || has_trailer).then(|| lines.split_at(first))?;

    let size = size_of(&rest[0]);
    let rest = &rest[usize::from(size.is_some())..];
    let spaced_rows = rest.iter().take_while(|line| is_spaced(line)).count();
    let (height, width) = size.unwrap_or((spaced_rows, joined(&rest[0]).len()));
    let rows = Vec::from_iter(rest.get(..height)?.iter().map(|row| (joined(row), row.1)));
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
    Some(puzzle(rows, word, size))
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

    fn may_have(&self, row: &Text) -> bool {
        let letters = row.0.replace(|c: char| !c.is_alphabetic(), "");
        joined(row).len() == self.width && self.is_like(&letters)
    }

    /// A row with a slip, a label or other cells would be lost in the talk. So would a second block.
    fn goes_on_in(&self, line: &Text) -> bool {
        let is_cell = |token: &&str| token.len() == 1 && self.is_like(token);
        let is_as_wide = joined(line).len() == self.width;
        let enough = if is_as_wide { 1 } else { 2 };
        size_of(line).is_some() || (tokens(line).windows(enough)).any(|run| run.iter().all(is_cell))
    }

    /// The best mark is a name that says `word`, then standing alone `below`, quotes and capitals.
    fn word_in(&self, talk: &[Text], below: Option<&Text>) -> Option<Text> {
        let is_label = |text: &str| LABELS.contains(&text.to_lowercase().as_str());
        let may_be_word = |text: &&str| self.is_like(text) && !is_label(text);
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

fn joined(line: &Text) -> String {
    content(line).replace(SEPARATORS, "")
}

/// A mail quotes its lines with `>`.
fn content(line: &Text) -> &str {
    line.0.trim_start_matches(['>', ' '])
}
