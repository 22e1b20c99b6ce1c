//! Where no calls decide, each board takes the best marked word between it and the next board.

use super::cells::Cells;
use super::names::{is_named_word, names};
use super::part::{follows, is_caption, Kind, Part, SEPARATORS};
use super::Case;
use std::ops::Range;

pub const NO_PUNCTUATION: &str = "a word without a sentence's punctuation";
const IN_ITS_LETTERS: &str = "a word in the letters of its board";
const A_WORD: &str = "a word for each board, in quotes or on a line of its own";

/// From the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    /// `Is AB there?`
    Capitals,
    /// `Is the word AB there?`
    Introduced,
    /// `AB` or `target: AB`, as a whole line.
    Alone,
    /// `Is "AB" there?`
    Quoted,
    /// `target = "AB"`, `exist(b, "AB")`
    Labelled,
    /// `word = AB`, or `AB` right below the board.
    Placed,
    /// `[["A","B"]], "AB"`
    Next,
    /// `word = "AB"`, `the word "AB"`
    Named,
}

/// The search for one board's word.
struct Search<'a> {
    parts: &'a [Part<'a>],
    board: usize,
    cells: Cells,
}

pub fn marked(parts: &[Part], boards: &[usize]) -> Vec<Case> {
    // The sections are the text before the first board, between two, and after the last.
    let ends = [&[0], boards, &[parts.len()]].concat();
    let section = |i: usize| ends[i]..ends[i + 1];
    let has_word = |i| section(i).any(|at| parts[at].is_string() && is_named_word(parts, at));
    let words_lead = has_word(0) && !has_word(boards.len());
    let mut cases = Vec::new();
    for (i, &board) in boards.iter().enumerate() {
        let cells = Cells::of([&*parts[board].text]);
        let search = Search {
            parts,
            board,
            cells,
        };
        let words = search.words(match boards {
            [_] => 0..parts.len(),
            _ if words_lead => section(i),
            _ => section(i + 1),
        });
        cases.extend(words.into_iter().map(|word| Case { board, word }));
    }
    cases
}

impl Search<'_> {
    fn words(&self, mut section: Range<usize>) -> Vec<usize> {
        let parts = self.parts;
        let marked = Vec::from_iter(section.clone().filter_map(|at| Some((self.mark(at)?, at))));
        let Some(&(best, last)) = marked.iter().max() else {
            let line = parts[self.board].line;
            common::refuse(format!("line {line}: expected {A_WORD}"))
        };
        // If `word = ab` does not suit the board, a bare `FAILED` must not stand in for it.
        let is_meant = |at| {
            let is_named = || follows(parts, at, "=:") && is_named_word(parts, at);
            self.is_twin(at, last) || (best < Mark::Quoted && is_named())
        };
        if let Some(at) = section.find(|&at| is_meant(at) && self.mark(at).is_none()) {
            parts[at].fail(IN_ITS_LETTERS);
        }
        let mut words = Vec::<usize>::new();
        for (mark, at) in marked {
            let (part, previous) = (&parts[at], words.last().copied());
            if previous.is_some_and(|word| parts[word].text == part.text) {
                continue;
            }
            let is_odd = match mark == best {
                true => {
                    previous.is_some_and(|word| best < Mark::Labelled || !self.is_series(word, at))
                }
                false => part.text != parts[last].text && self.is_rival((mark, at), (best, last)),
            };
            if is_odd {
                part.fail("one word for each board, as in word = \"AB\"");
            } else if mark == best {
                self.refuse_talk(mark, at);
                words.push(at);
            }
        }
        words
    }

    fn mark(&self, at: usize) -> Option<Mark> {
        let (parts, part) = (self.parts, &self.parts[at]);
        let is_text = part.kind == Kind::Item || (part.kind == Kind::Row && !part.quoted);
        let after = parts
            .get(at + 1)
            .filter(|after| is_text && !after.is_sign("="))?;
        let is_next = at > self.board && parts[self.board + 1..at].iter().rev().all(Part::is_gap);
        let suits = !part.text.is_empty() && !is_caption(&part.text) && self.cells.suit(&part.text);
        let (follows, is_named) = (
            |signs| follows(parts, at, signs),
            || is_named_word(parts, at),
        );
        if part.quoted {
            // A function may print or change its first argument.
            let is_argument = follows("(") && !self.is_board(parts.get(at + 2)?);
            return match () {
                _ if is_named() => Some(Mark::Named),
                _ if is_next => Some(Mark::Next),
                _ if !suits || is_argument => None,
                _ if follows("=:,") => Some(Mark::Labelled),
                _ => Some(Mark::Quoted),
            };
        }
        let ends_line = is_line_end(parts[at + 1..].iter());
        let is_value = is_line_end(parts[..at].iter().rev()) || follows("=:");
        // A log parts its fields with spaces: `word=AB got=false`.
        let is_field = follows("=") && after.is_bare() && parts[at + 2].is_sign("=");
        let is_whole = is_field || (after.is_gap() && follows("=:\n"));
        let is_capitals = !part.spelled && part.text.chars().all(char::is_uppercase);
        match () {
            _ if !suits => None,
            _ if ends_line && is_next => Some(Mark::Placed),
            _ if is_whole && is_named() => Some(Mark::Placed),
            _ if ends_line && (is_value || is_named()) => Some(Mark::Alone),
            _ if is_capitals && is_named() => Some(Mark::Introduced),
            _ => is_capitals.then_some(Mark::Capitals),
        }
    }

    fn is_board(&self, part: &Part) -> bool {
        part.kind == Kind::Board || names(self.parts, self.board).contains(&part.name())
    }

    /// Whether the part `at` is written and labelled as the `word` is, so that it cannot be left out.
    fn is_twin(&self, at: usize, word: usize) -> bool {
        let parts = self.parts;
        let label = |at: usize| {
            let name = &parts[at.checked_sub(2)?];
            let has_label = name.is_bare() && follows(parts, at, "=:,");
            has_label.then(|| (name.stem(), &parts[at - 1].text))
        };
        parts[at].is_like(&parts[word]) && label(at).is_some_and(|own| Some(own) == label(word))
    }

    /// A board may have several words, if they have one label and no other line between them.
    fn is_series(&self, first: usize, second: usize) -> bool {
        let label = |at: usize| self.parts[at.saturating_sub(2)].stem();
        let lines = self.parts[first..second].split(|part| part.is_sign("\n"));
        label(first) == label(second) && lines.filter(|line| !line.is_empty()).count() <= 2
    }

    /// Whether worse marked text may be a word too. The worse the word's mark, the less it takes.
    fn is_rival(&self, (mark, at): (Mark, usize), (best, word): (Mark, usize)) -> bool {
        let (parts, text) = (self.parts, &self.parts[at].text);
        let is_listed = at == word + 2 && follows(parts, at, ",");
        let is_passed = mark == Mark::Labelled && parts[at + 1].is_sign(")");
        let is_plausible = match best {
            // Spaced letters may be a short row.
            _ if parts[word].kind == Kind::Row => true,
            Mark::Named => {
                mark == Mark::Next || (mark == Mark::Labelled && self.cells.invite(text))
            }
            Mark::Next => parts[at].quoted && parts[at].line == parts[word].line,
            // Only above the case may other capitals be a heading, such as `CS 201`.
            Mark::Introduced if at > word.min(self.board) => true,
            Mark::Placed | Mark::Labelled if !parts[at].quoted => self.cells.have_all(text),
            _ => self.cells.have_half(text),
        };
        is_listed || is_passed || (is_plausible && text.len() > 1)
    }

    /// If the word was not copied, other text must not stand in for it.
    fn refuse_talk(&self, mark: Mark, at: usize) {
        let word = &self.parts[at];
        let is_literal = mark == Mark::Next || follows(self.parts, at, "=:\n");
        if mark < Mark::Labelled && !self.cells.have_half(&word.text) {
            word.fail(A_WORD);
        } else if !is_literal && !self.cells.have_symbols(&word.text) {
            word.fail(NO_PUNCTUATION);
        } else if !word.quoted && self.is_cut(at) {
            word.fail("a word in quotes, as the sign beside it may be part of it");
        }
    }

    /// As in `DON'T`, and in `1+2=3` on a board of digits.
    fn is_cut(&self, at: usize) -> bool {
        let parts = self.parts;
        let is_symbol_cell = |c: char| !c.is_alphabetic() && self.cells.have(c);
        let has_label = at > 1 && follows(parts, at, "=:") && !is_named_word(parts, at);
        let is_label_cells = has_label && parts[at - 2].text.contains(is_symbol_cell);
        is_label_cells || follows(parts, at, "'") || parts[at + 1].is_sign("'")
    }
}

/// A table's borders may come first.
fn is_line_end<'a>(mut parts: impl Iterator<Item = &'a Part<'a>>) -> bool {
    parts
        .find(|part| !part.is_sign(SEPARATORS))
        .map_or(true, |part| part.is_sign("\n"))
}
