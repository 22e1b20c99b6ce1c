//! Folds parts that are written alike into rows, and rows into boards, as each bracket or line ends.
//!
//! ```text
//!   vec![ vec![ 'A' , 'B' ] , vec![ 'C' , 'D' ] ] , "AC"
//!   vec![ vec!    AB        , vec!    CD        ] , "AC"
//!   vec!              AB/CD                       , "AC"
//! ```
//!
//! A list that has anything else in it stays as it is, so no cell is ever dropped.

use super::names::label_end;
use super::part::{board, Kind, Part, EMPTY_INDEX, OTHER_INDEX, SEPARATORS};
use super::scan::{scan, Comments};
use crate::input::fail;

const MAX_PARTS: usize = 5_000_000;
/// A function whose name has one of these only builds or copies a value, as `listOf` does...
const TYPES: &str =
    "array byte char clone copy into list map owned parse seq split _str string vec";
/// ...unless it has one of these too, as `substring` does.
const CHANGES: &str = "upper lower sub rev repeat";
const REMEMBERED_NAMES: usize = 8;

pub struct Folded<'a> {
    pub parts: Vec<Part<'a>>,
    /// If not, the text has no comment, and folds the same whether comments are read or skipped.
    pub has_skipped: bool,
}

#[derive(Default)]
struct Folder<'a> {
    parts: Vec<Part<'a>>,
    /// Where the brackets stand that are still open.
    opened: Vec<usize>,
    line_start: usize,
    /// Whether the first names that were met are types. A large board may repeat one for each cell.
    types: Vec<(String, bool)>,
}

pub fn parts(text: &str, comments: Comments) -> Folded<'_> {
    let mut folder = Folder::default();
    let has_skipped = scan(text, comments, |part| folder.take(part));
    let parts = folder.parts;
    Folded { parts, has_skipped }
}

impl<'a> Folder<'a> {
    fn take(&mut self, part: Part<'a>) {
        if self.is_wrapped(&part) {
            self.parts.pop();
        }
        let follows = |test: fn(&Part) -> bool| self.parts.last().is_some_and(test);
        let is_method = part.is_bare() && part.text.starts_with('.') && follows(|last| last.quoted);
        if self.parts.len() >= MAX_PARTS {
            part.fail(&format!("at most {MAX_PARTS} pieces of text"));
        } else if part.text.starts_with("[[") && follows(|last| last.is_sign("(:")) {
            return self.parts.extend(parts_in_string(&part));
        } else if is_method && is_type(&part.text, &mut self.types) {
            return;
        } else if part.is_sign("([{") {
            self.opened.push(self.parts.len());
        } else if part.is_sign(")]}") && self.close(&part).is_some() {
            return;
        } else if part.is_sign("\n") && self.opened.is_empty() {
            self.end_line();
            self.line_start = self.parts.len() + 1;
        }
        self.parts.push(part);
    }

    /// Whether the line end before `next` only wraps code: beside `=` in a block, or among arguments.
    fn is_wrapped(&self, next: &Part) -> bool {
        let ([.., last, end], Some(&open)) = (&self.parts[..], self.opened.last()) else {
            return false;
        };
        let is_beside = |before, after| last.is_sign(before) || next.is_sign(after);
        let is_argument = || self.parts[open].is_sign("(") && is_beside("(,", "),");
        end.is_sign("\n") && (is_beside("=", "=") || is_argument())
    }

    /// Folds all from the last open bracket on, if it can.
    fn close(&mut self, closing: &Part) -> Option<()> {
        let open = self.opened.pop()?;
        let (bracket, inside) = (&self.parts[open], &self.parts[open + 1..]);
        let name = self.parts[..open].last().filter(|part| part.is_bare());
        let name = name.map_or("", |part| &part.text);
        let (is_round, is_square) = (bracket.is_sign("("), bracket.is_sign("["));
        let is_call = is_round && !name.is_empty() && name != "word";
        let is_pair = (is_round, is_square) == (closing.is_sign(")"), closing.is_sign("]"));
        if !is_pair || (is_call && !is_type(name, &mut self.types)) {
            return None;
        }
        let is_index = is_square && name.ends_with(|c: char| c.is_alphanumeric() || c == ']');
        let index = || Some(index(bracket, inside));
        let is_variable = |part: &Part| part.is_bare() && part.text.starts_with(char::is_lowercase);
        let inside = match inside {
            [_, comma] if is_call && comma.is_sign(",") => &inside[..1],
            _ => inside,
        };
        let folded = match inside {
            // What is left of `"AB".to_string()` and `"AB".split("")`.
            _ if is_round && inside.iter().all(|part| part.text.is_empty()) => None,
            // `char[]`, `b[0]`, `[Character]` and `List[List[str]]`
            [] => index(),
            [one] if is_index && one.kind == Kind::Item => index(),
            [one] if is_square && one.is_bare() && !one.spelled => index(),
            [_, last] if is_square && last.is_index() => index(),
            [one] if is_square && one.quoted && !one.spelled && one.text.contains('\n') => {
                one.fail("one letter for each cell")
            }
            // `np.array([…])`, `list("AB")` and `String::from("A")` only wrap a value.
            [one] if is_call && (one.kind == Kind::Board || is_variable(one)) => Some(one.clone()),
            [one] if !is_square && one.kind == Kind::Item && !one.spelled => Some(one.clone()),
            [one] if is_call && (name.contains("String") || name.contains("string")) => {
                Some(one.clone())
            }
            _ => Some(list(inside)?),
        };
        self.parts.truncate(open - usize::from(is_call));
        self.parts.extend(folded);
        Some(())
    }

    /// Outside brackets a line of letters is a list, after any label and without a table's borders.
    fn end_line(&mut self) -> Option<()> {
        let start = self.line_start + label_end(&self.parts[self.line_start..]);
        let line = &self.parts[start..];
        let is_cell = |part: &Part| !part.is_sign(SEPARATORS);
        let cells = &line[line.iter().position(is_cell)?..=line.iter().rposition(is_cell)?];
        let is_letter = |part: &Part| part.kind == Kind::Item && part.spelled;
        let is_list = cells.len() > 1 && cells.iter().all(|part| is_letter(part) || !is_cell(part));
        let row = is_list.then(|| list(cells))??;
        self.parts.truncate(start);
        self.parts.push(row);
        Some(())
    }
}

/// `[2]` for a number, `[]` for an empty list, and `[.]` for anything else.
fn index(bracket: &Part, inside: &[Part]) -> Part<'static> {
    let text = match inside.last() {
        Some(last) if last.name().parse::<u32>().is_ok() => format!("[{}]", last.name()),
        Some(last) if last.text != EMPTY_INDEX => OTHER_INDEX.into(),
        _ => EMPTY_INDEX.into(),
    };
    let spelled = false;
    Part {
        spelled,
        ..bracket.with(Kind::Item, text)
    }
}

/// Code may keep a board as text, as in `parse("[['A']]")`.
fn parts_in_string(string: &Part) -> Vec<Part<'static>> {
    let (text, line) = (format!("{}\n", string.text), string.line);
    let mut inside = parts(&text, Comments::Read).parts;
    inside.pop();
    let own = |part: Part| Part {
        line,
        ..part.with(part.kind, part.text.to_string())
    };
    inside.into_iter().map(own).collect()
}

fn is_type(name: &str, known: &mut Vec<(String, bool)>) -> bool {
    if let Some(&(_, is_type)) = known.iter().find(|(other, _)| other == name) {
        return is_type;
    }
    let lower = name.to_lowercase();
    let has_one = |list: &str| list.split(' ').any(|word| lower.contains(word));
    let is_type = (has_one(TYPES) || name == ".of") && !has_one(CHANGES);
    if known.len() < REMEMBERED_NAMES {
        known.push((name.into(), is_type));
    }
    is_type
}

/// Its members must be written alike, with the same separator or none between them.
fn list(parts: &[Part]) -> Option<Part<'static>> {
    // Among strings or lists, bare items that lead up to one are names: `vec!`, `new char[]`.
    let has_names = parts.iter().any(|part| !part.is_gap() && !part.is_bare());
    let is_code = |c: char| c.is_alphabetic() || "[&%\\.".contains(c);
    let is_name = |part: &Part| part.text.starts_with(is_code) && !part.text.contains(['+', '*']);
    let mut members = Vec::<&Part>::new();
    let (mut gap, mut usual_gap, mut awaits_member) = (None, None, false);
    for part in parts.iter().filter(|part| !part.is_sign("\n")) {
        if part.is_sign(SEPARATORS) && !awaits_member && gap.is_none() && !members.is_empty() {
            gap = Some(part.text.as_bytes()[0]);
        } else if has_names && part.is_bare() && is_name(part) {
            awaits_member = true;
        } else if part.kind == Kind::Sign {
            return None;
        } else if members.is_empty()
            || (part.is_like(members[0]) && *usual_gap.get_or_insert(gap) == gap)
        {
            members.push(part);
            (gap, awaits_member) = (None, false);
        } else {
            return None;
        }
    }
    (!awaits_member).then(|| join(&members))?
}

/// Letters make a row. Rows or strings of one width make a board.
fn join(members: &[&Part]) -> Option<Part<'static>> {
    let first = *members.first()?;
    if first.kind == Kind::Item && first.spelled {
        let texts = members.iter().map(|part| &*part.text);
        return Some(first.with(Kind::Row, texts.collect()));
    }
    let width = first.width();
    match (first.kind, members.iter().find(|row| row.width() != width)) {
        (Kind::Row, Some(odd)) if first.quoted => {
            fail(&(odd.width(), odd.line), &format!("a row of {width} cells"))
        }
        // Only `["AB"]` may be a row as well as a board.
        (Kind::Board, _) if first.spelled || first.text.contains('\n') => None,
        // `[예제 입력]` is a heading.
        _ if first.is_bare() && !first.text.contains(|c: char| c.is_ascii()) => None,
        (_, Some(_)) => None,
        _ => Some(board(members)),
    }
}
