//! Finds boards and words in text with punctuation, whatever language it was copied from.
//!
//! Names are dropped: what stands before `=`, `:` or an opening bracket. The rest is gathered from
//! the inside out. Letters in brackets or on one line make a row, and rows make a board.
//!
//! ```text
//!   let board = vec![vec!['A', 'B'], vec!['C', 'D']]; let word = "AB".to_string();
//!                   [    [ A    B ]      [ C    D ]]              AB
//!                   [       row             row    ]              AB
//!                               board                             AB
//! ```

use super::{check_width, is_space, puzzle, Puzzle, Reading, Text, MAX_SIDE};
use common::Grid;
use std::{iter, str::Chars};

/// No answer is printed until all the input is known to be good, so all of it is held.
const MAX_ITEMS: usize = 1_000_000;

enum Item {
    Open,
    Bare(Text),
    Quoted(Text),
    Row(Text),
    Board(Grid<u8>),
}
use Item::{Bare, Board, Open, Quoted, Row};

/// The ASCII sign for one that a chat program or a Chinese page has in its place.
fn straighten(c: char) -> char {
    match c {
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' | '‚' => '\'',
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    }
}

pub fn is_sign(c: char) -> bool {
    !c.is_ascii_alphanumeric() && "\"'`[]{}(),;|=:".contains(straighten(c))
}

/// Whether a line has spaces, other than between single letters.
pub fn has_words(line: &str) -> bool {
    line.contains(is_space) && line.split(is_space).any(|part| part.chars().count() > 1)
}

/// Whether a line has signs among words, begins with text in quotes, or opens a list of
/// lists or of such text.
pub fn is_code(line: &str) -> bool {
    let opens = |pair: &[u8]| b"[{".contains(&pair[0]) && b"[{\"'".contains(&pair[1]);
    let is_quoted = |quote| line.starts_with(quote) && line[1..].contains(quote);
    has_words(line) && line.contains(is_sign)
        || ['"', '\''].into_iter().any(is_quoted)
        || line.as_bytes().windows(2).any(opens)
}

/// The one word on a line.
pub(super) fn word(line: Text) -> Reading<Vec<u8>> {
    match &gather([line.clone()].into_iter())?[..] {
        [Bare(word) | Quoted(word) | Row(word)] => word.bytes(),
        _ => line.expected("one word"),
    }
}

pub(super) fn puzzles(lines: impl Iterator<Item = Text>) -> Reading<Vec<Puzzle>> {
    let mut last = 0;
    let items = gather(lines.inspect(|line| last = line.line))?;
    if items.iter().any(|item| matches!(item, Row(_) | Board(_))) {
        pair_up(items, last)
    } else {
        Ok(vec![from_lines(&items, last)?])
    }
}

/// Without brackets, each line is a row, and the last is the word.
fn from_lines(items: &[Item], last: usize) -> Reading<Puzzle> {
    let [rows @ .., _, Bare(word) | Quoted(word)] = items else {
        return Err(format!(
            "line {last}: expected the word, found the end of the input"
        ));
    };
    for (nth, pair) in items.windows(2).enumerate() {
        match pair {
            [Bare(a), Bare(b)] if a.line == b.line => return a.expected("one letter"),
            [Bare(_), Quoted(b)] if nth < rows.len() => return b.expected("the word to come last"),
            _ => {}
        }
    }
    puzzle(board_of(&items[..=rows.len()])?, word.bytes()?, word)
}

/// Gives each board its word: the text in quotes beside it, or else the only text there.
fn pair_up(items: Vec<Item>, last: usize) -> Reading<Vec<Puzzle>> {
    // `texts[i]` is what stands before `boards[i]`, and the last what follows them all.
    let (mut boards, mut texts) = (Vec::new(), vec![Vec::new()]);
    let mut items = items.into_iter().peekable();
    while let Some(item) = items.next() {
        match item {
            Board(board) => boards.push(board),
            Row(_) => {
                let more = iter::from_fn(|| items.next_if(|item| matches!(item, Row(_))));
                boards.push(board_of(&Vec::from_iter(iter::once(item).chain(more)))?);
            }
            _ => texts[boards.len()].push(item),
        }
        texts.resize_with(boards.len() + 1, Vec::new);
    }

    // Words follow their boards, unless one in quotes comes first.
    let is_quoted = |item: &&Item| matches!(item, Quoted(_));
    let words_follow = !texts[0].iter().any(|item| is_quoted(&item));
    let unpaired = texts.remove(if words_follow { 0 } else { boards.len() });
    if let Some(extra) = unpaired.iter().find(is_quoted).and_then(Item::text) {
        return extra.expected("one word for each board");
    }
    let pair = |(board, texts): (_, Vec<Item>)| {
        let mut words: Vec<&Text> = texts
            .iter()
            .filter(is_quoted)
            .flat_map(Item::text)
            .collect();
        if words.is_empty() {
            words.extend(texts.iter().flat_map(Item::text));
        }
        match words[..] {
            [] => Err(format!("line {last}: expected a word for each board")),
            [word] => puzzle(board, word.bytes()?, word),
            [_, other, ..] => other.expected("one word for each board, in quotes"),
        }
    };
    boards.into_iter().zip(texts).map(pair).collect()
}

impl Item {
    fn text(&self) -> Option<&Text> {
        match self {
            Bare(text) | Quoted(text) | Row(text) => Some(text),
            Open | Board(_) => None,
        }
    }
}

fn board_of(rows: &[Item]) -> Reading<Grid<u8>> {
    let rows = rows.iter().flat_map(Item::text);
    rectangle(
        rows.map(|row| Ok((row.bytes()?, row.line)))
            .collect::<Reading<_>>()?,
    )
}

/// Each row comes with the number of its line.
pub fn rectangle(rows: Vec<(Vec<u8>, usize)>) -> Reading<Grid<u8>> {
    let cols = rows.first().map_or(0, |row| row.0.len());
    if !(1..=MAX_SIDE).contains(&cols) || rows.len() > MAX_SIDE {
        return Err(format!(
            "expected a board of 1 to {MAX_SIDE} cells each way"
        ));
    }
    let mut cells = Vec::new();
    for (row, line) in &rows {
        check_width(row, cols, *line)?;
        cells.extend(row);
    }
    Ok(Grid::from_vec(rows.len(), cols, cells))
}

/// The text of single letters, joined. `None` if the items are anything else.
fn joined(items: &[Item]) -> Option<Text> {
    let letter = |item: &Item| match item {
        Bare(one) | Quoted(one) if one.text.chars().count() == 1 => one.text.chars().next(),
        _ => None,
    };
    Some(Text {
        text: items.iter().map(letter).collect::<Option<_>>()?,
        line: items.last()?.text()?.line,
    })
}

fn gather(lines: impl Iterator<Item = Text>) -> Reading<Vec<Item>> {
    let mut stack = Stack::default();
    let mut last = 0;
    for line in lines {
        last = line.line;
        stack.add_line(&line)?;
    }
    match stack.depth {
        0 => Ok(stack.items),
        _ => Err(format!(
            "line {last}: expected a closing bracket, found the end of the input"
        )),
    }
}

#[derive(Default)]
struct Stack {
    items: Vec<Item>,
    /// The brackets that are open.
    depth: usize,
}

impl Stack {
    fn add_line(&mut self, whole: &Text) -> Reading<()> {
        let (line, mut rest) = (whole.line, whole.text.as_str());
        // The items from `line_start` are of this line, and those from `clause` follow its last comma.
        let (mut line_start, mut clause) = (self.items.len(), self.items.len());
        let mut previous = ' ';
        while let Some(first) = rest.chars().next() {
            let mut after = rest[first.len_utf8()..].chars();
            let sign = if is_sign(first) {
                straighten(first)
            } else {
                'a'
            };
            let here = || Text {
                text: rest.into(),
                line,
            };
            match sign {
                '"' | '\'' => {
                    let Some(text) = unquote(sign, &mut after) else {
                        return here().expected("text that ends with a quote");
                    };
                    self.items.push(Quoted(Text { text, line }));
                }
                '[' | '{' | '(' => {
                    self.drop_while(clause, |item| matches!(item, Bare(_)));
                    self.items.push(Open);
                    self.depth += 1;
                }
                ']' | '}' | ')' if self.depth > 0 => self.close(sign, line)?,
                ']' | '}' | ')' => return here().expected("no more closing brackets"),
                '=' | ':' => self.drop_label(clause, previous),
                ',' if previous == ',' => return here().expected("a letter before the comma"),
                ',' | ';' | '|' | '`' => clause = self.items.len(),
                _ if rest.starts_with("// ") => break,
                _ => {
                    let len = rest
                        .find(|c| is_sign(c) || is_space(c))
                        .unwrap_or(rest.len());
                    let text = rest[..len].to_string();
                    after = rest[len..].chars();
                    // The b of b'A' is no cell, and the answer in `Output: true` is no word.
                    let is_prefix = len == 1 && after.as_str().starts_with(['"', '\'']);
                    let is_answer =
                        previous == ':' && matches!(&*text.to_lowercase(), "true" | "false");
                    if !is_prefix && !is_answer && len > 0 {
                        self.items.push(Bare(Text { text, line }));
                    }
                }
            }
            if self.items.len() > MAX_ITEMS {
                return Err(format!("line {line}: the input has over {MAX_ITEMS} parts"));
            }
            line_start = line_start.min(self.items.len());
            clause = clause.min(self.items.len());
            previous = sign;
            rest = after.as_str().trim_start_matches(is_space);
        }
        let loose = &self.items[line_start..];
        if let Some(text) = joined(loose).filter(|_| self.depth == 0 && loose.len() > 1) {
            self.items.truncate(line_start);
            self.items.push(Bare(text));
        }
        Ok(())
    }

    /// A label may end in sizes, as `board[3][4]` does, or be in quotes. `last` is its last sign.
    fn drop_label(&mut self, clause: usize, last: char) {
        match last {
            ']' => self.drop_while(clause, |item| matches!(item, Row(_) | Board(_))),
            '"' | '\'' => drop(self.items.pop()),
            _ => {}
        }
        self.drop_while(clause, |item| matches!(item, Bare(_)));
    }

    fn drop_while(&mut self, floor: usize, is_name: impl Fn(&Item) -> bool) {
        while self.items.len() > floor && self.items.last().is_some_and(&is_name) {
            self.items.pop();
        }
    }

    /// Replaces the innermost open bracket, and all that follows it, by what they stand for.
    fn close(&mut self, bracket: char, line: usize) -> Reading<()> {
        let open = self.items.iter().rposition(|item| matches!(item, Open));
        let mut inner = self.items.split_off(open.unwrap_or(0));
        inner.remove(0);
        self.depth -= 1;
        let count = |is: fn(&Item) -> bool| inner.iter().filter(|item| is(item)).count();
        let (bare, quoted) = (
            count(|i| matches!(i, Bare(_))),
            count(|i| matches!(i, Quoted(_))),
        );
        let rows = count(|item| matches!(item, Row(_)));
        let boards = inner.len() - bare - quoted - rows;
        let gathered = match (&inner[..], joined(&inner)) {
            ([], _) => return Ok(()),
            // As in String::from("AB") and word{"AB"}.
            ([Quoted(_)], _) if bracket == ')' || bracket == '}' && self.depth == 0 => {
                inner.remove(0)
            }
            (_, Some(row)) => Row(row),
            // The arguments of a call.
            _ if bracket == ')' && bare == inner.len() => return Ok(()),
            ([Bare(row) | Quoted(row)], _) => Row(row.clone()),
            _ if rows == inner.len() => Board(board_of(&inner)?),
            _ if bare == inner.len() || quoted == inner.len() => match board_of(&inner) {
                Err(_) if self.depth > 0 => {
                    return Err(format!("line {line}: expected one letter for each cell"))
                }
                board => Board(board?),
            },
            // A call or an object that holds both the board and the word.
            _ if bracket == ')' || boards > 0 && inner.len() > boards => {
                self.items.append(&mut inner);
                return Ok(());
            }
            _ => {
                return Err(format!(
                    "line {line}: expected a list of letters, or of rows"
                ))
            }
        };
        self.items.push(gathered);
        Ok(())
    }
}

/// The text up to the closing `quote`, with its escapes resolved as in JSON.
fn unquote(quote: char, rest: &mut Chars) -> Option<String> {
    let mut text = String::new();
    loop {
        text.push(match rest.next()? {
            c if straighten(c) == quote => return Some(text),
            '\\' => match rest.next()? {
                'u' => {
                    let digits: String = rest.take(4).collect();
                    char::from_u32(u32::from_str_radix(&digits, 16).ok()?)?
                }
                c @ ('\\' | '/' | '"' | '\'') => c,
                _ => return None,
            },
            c => c,
        });
    }
}
