//! Finds boards that no brackets hold: lines that are written alike and have rows of one width.
//!
//! ```text
//!   Sample Input        talk
//!   2 3                 the size, which may be left out
//!   A B C               ┐ a board               b.push(['A', 'B', 'C'])   ┐ a board
//!   D E F               ┘                       b.push(['D', 'E', 'F'])   ┘
//!   ABE                 written otherwise, so no row
//! ```

use super::names::{is_edit, is_named_word, label_end};
use super::part::{board, is_caption, Kind, Part};
use crate::input::{fail, size_in, Size};
use common::expected;
use std::collections::HashSet;

/// Its last part is the line end.
type Line<'a> = &'a [Part<'a>];

fn filled_lines<'a, 'b>(parts: &'b [Part<'a>]) -> Vec<&'b [Part<'a>]> {
    let lines = parts.split_inclusive(|part| part.is_sign("\n"));
    Vec::from_iter(lines.filter(|line| line.len() > 1))
}

pub fn stack<'a>(parts: &[Part<'a>]) -> Vec<Part<'a>> {
    let lines = filled_lines(parts);
    let starts_rows = |at: usize| size(lines[at]).is_some() || even_rows(&lines[at..]).len() > 1;
    let has_rows = (0..lines.len()).any(starts_rows);
    let is_heading = |part: &Part| part.is_sign("\n:=") || is_caption(part.name());
    let first = lines.iter().position(|line| !line.iter().all(is_heading));
    let (mut stacked, mut at, mut depth, mut word_line) = (Vec::new(), 0, 0, None);
    while let Some(&line) = lines.get(at) {
        let count = |signs| line.iter().filter(|part| part.is_sign(signs)).count();
        let is_in_list = count("[{") > count("]}") || (depth > 0 && !is_code(line));
        let size = size(line);
        let rows = match size {
            Some(size) => sized_rows(&lines[at + 1..], size),
            // The lines of a list that could not be folded are no board.
            None if is_in_list || Some(at) == word_line => Vec::new(),
            None if Some(at) == first => first_rows(&lines[at..], has_rows),
            None => Some(even_rows(&lines[at..]))
                .filter(|rows| rows.len() > 1)
                .unwrap_or_default(),
        };
        if !rows.is_empty() {
            stacked.extend(variable(line).into_iter().flatten());
            stacked.extend([board(&rows), line[line.len() - 1].clone()]);
            at += usize::from(size.is_some());
            let (own, below) = lines[at..].split_at(rows.len());
            refuse_disorder(own);
            if rows[0].quoted {
                refuse_other_use(own, below);
            }
            at += rows.len();
            word_line = size.map(|_| at);
        } else {
            depth = (depth + count("[{")).saturating_sub(count("]}"));
            stacked.extend_from_slice(line);
            at += 1;
        }
    }
    stacked
}

/// The boards that `stack` might have found. A row is one on its own only if its letters are spaced.
pub fn unstacked(parts: &[Part]) -> Vec<Part<'static>> {
    let (lines, mut at, mut boards) = (filled_lines(parts), 0, Vec::new());
    while at < lines.len() {
        let rows = even_rows(&lines[at..]);
        // `row,` above `col,` are arguments.
        let is_argument = |row: &Part| lines[at].len() > 2 && row.text.contains(char::is_lowercase);
        let is_enough = rows.len() > 1 || rows.first().is_some_and(|row| row.kind == Kind::Row);
        if is_enough && rows[0].kind != Kind::Board && !is_argument(rows[0]) {
            boards.push(board(&rows));
        }
        at += rows.len().max(1);
    }
    boards
}

/// `b =`, for a row that is given to `b`, as in `b[0] = …` and `b.push(…)`.
fn variable<'a>(line: &[Part<'a>]) -> Option<[Part<'a>; 2]> {
    let sign = line.iter().position(|part| part.is_sign("=("))?;
    let name = sign.checked_sub(2).filter(|&at| is_edit(&line[at + 1..]))?;
    Some([line[name].clone(), line[sign].with(Kind::Sign, "=".into())])
}

/// Rows with numbers, as in `Row 2:` and `b[2] =`, must count up.
fn refuse_disorder(lines: &[Line]) {
    let number = |line: Line| {
        let label = line[..label_end(line)].iter().rev();
        let mut runs = label.flat_map(|part| part.text.rsplit(|c: char| !c.is_ascii_digit()));
        runs.find_map(|run| run.parse::<u32>().ok())
    };
    for pair in lines.windows(2) {
        let numbers = number(pair[0]).zip(number(pair[1]));
        if numbers.is_some_and(|(above, below)| below.checked_sub(above) != Some(1)) {
            pair[1][0].fail("rows in the order of their numbers");
        }
    }
}

/// Rows with variables of their own are stacked as they stand, which `[r2, r1]` would undo.
fn refuse_other_use(own: &[Line], below: &[Line]) {
    let variables = Vec::from_iter(own.iter().filter_map(|line| bare_names(line).last()));
    let known = HashSet::<&str>::from_iter(variables.iter().copied());
    let before_next_board = (0..below.len()).take_while(|&at| even_rows(&below[at..]).len() < 2);
    let names = before_next_board.flat_map(|at| bare_names(below[at]));
    let mut uses = names.filter(|name| known.contains(name)).peekable();
    if known.len() > 1 && uses.peek().is_some() && !uses.eq(variables) {
        own[0][0].fail("rows that are each used once, in the order of their lines");
    }
}

fn bare_names<'a>(line: Line<'a>) -> impl Iterator<Item = &'a str> {
    let bare = line.iter().filter(|part| !part.quoted);
    let runs = bare.flat_map(|part| part.text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    runs.filter(|run| run.starts_with(char::is_alphabetic))
}

/// Rows that begin the text are read as in the plain form, so one may be enough.
fn first_rows<'a>(lines: &[Line<'a>], has_rows: bool) -> Vec<&'a Part<'a>> {
    let mut rows = even_rows(lines);
    if rows.len() == lines.len() {
        rows.pop(); // Nothing else can be the word.
    } else if rows.len() == 1 && (has_rows || is_code(lines[0])) {
        rows.clear(); // It is talk, or code that keeps a whole board in one string or list.
    }
    rows
}

fn size(line: Line) -> Size {
    let (r, c) = match line {
        [row, _] if row.kind == Kind::Row && row.text.len() == 2 => {
            (row.text.get(..1)?, &row.text[1..])
        }
        [r, c, _] => (&*r.text, &*c.text),
        _ => return None,
    };
    size_in(&format!("{r} {c}"), line[0].line)
}

fn sized_rows<'a>(lines: &[Line<'a>], (r, c): (usize, usize)) -> Vec<&'a Part<'a>> {
    let checked = |line: &Line<'a>| match row(line) {
        Some(row) if row.width() == c => row,
        Some(row) => fail(&(row.width(), row.line), &format!("a row of {c} cells")),
        None => line[0].fail(&format!("a row of {c} cells")),
    };
    let rows = lines
        .get(..r)
        .unwrap_or_else(|| expected(format!("{r} rows"), None));
    rows.iter().map(checked).collect()
}

fn even_rows<'a>(lines: &[Line<'a>]) -> Vec<&'a Part<'a>> {
    let first = row(lines[0]);
    let next_row = |line: &Line<'a>| {
        let (first, row) = (first?, row(line)?);
        let has_no_label = line[0].kind == Kind::Sign || line[0].text == row.text;
        let is_alike = row.is_like(first) && (has_no_label || line[0].stem() == lines[0][0].stem());
        (is_alike && row.width() == first.width() && !is_talk(row)).then_some(row)
    };
    let mut rows = Vec::<&Part>::new();
    for row in lines.iter().map_while(next_row) {
        // A blank line ends the board, unless its rows have them too.
        let last_line = rows.last().map_or(0, |last| last.line);
        if matches!(rows[..], [top, second, ..] if row.line - last_line > second.line - top.line) {
            break;
        }
        rows.push(row);
    }
    rows
}

/// A row of quoted letters may stand in code. Any other is alone in its line, or after a label.
fn row<'a>(line: Line<'a>) -> Option<&'a Part<'a>> {
    let has_list = line.iter().any(Part::is_quoted_row);
    let is_skipped = |part: &Part| part.is_gap() || (has_list && !part.quoted);
    let mut held = (label_end(line)..line.len()).filter(|&at| !is_skipped(&line[at]));
    let at = held
        .next()
        .filter(|&at| held.next().is_none() && !is_named_word(line, at))?;
    let is_one_cell = line[at].is_string() && line[at].spelled && is_code(line);
    Some(&line[at]).filter(|row| row.kind != Kind::Sign && !row.is_index() && !is_one_cell)
}

/// Whether a line has more than quoted text.
fn is_code(line: Line) -> bool {
    let is_other = |part: &Part| !part.quoted && !part.is_sign(",;\n");
    line.iter().any(|part| part.quoted) && line.iter().any(is_other)
}

fn is_talk(row: &Part) -> bool {
    let starts_large = row.text.len() > 2 && row.text.starts_with(char::is_uppercase);
    let is_capitalised = starts_large && row.text.chars().skip(1).all(char::is_lowercase);
    row.is_bare() && (is_caption(&row.text) || is_capitalised || !row.text.is_ascii())
}
