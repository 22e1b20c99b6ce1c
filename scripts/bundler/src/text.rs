//! Source text and changes to it. Every stage edits text by byte range instead of printing a
//! syntax tree, which is how comments and layout survive.

use std::cmp::Reverse;
use std::ops::Range;

use proc_macro2::{Span, TokenStream, TokenTree};

/// Rust source, with its tokens.
pub struct Source {
    pub text: String,
    pub tokens: TokenStream,
    /// Of each token and bracket, in order. Turning a span into bytes is slow, so few ever are.
    spans: Vec<Span>,
}

impl Source {
    pub fn lex(text: String) -> syn::Result<Self> {
        fn collect(tokens: TokenStream, spans: &mut Vec<Span>) {
            for token in tokens {
                if let TokenTree::Group(group) = &token {
                    spans.push(group.span_open());
                    collect(group.stream(), spans);
                }
                spans.push(token.span());
            }
        }
        let tokens: TokenStream = text.parse()?;
        let mut spans = Vec::new();
        collect(tokens.clone(), &mut spans);
        Ok(Self {
            text,
            tokens,
            spans,
        })
    }

    pub fn parse(&self) -> syn::Result<syn::File> {
        syn::parse2(self.tokens.clone())
    }

    /// Where the last token or opening bracket before `offset` ends.
    pub fn previous_end(&self, offset: usize) -> Option<usize> {
        let previous = self.spans[..self.count_before(offset)].last()?;
        Some(previous.byte_range().end)
    }

    /// Widens `range` to the comma after it, if there is one.
    pub fn with_comma(&self, range: Range<usize>) -> Range<usize> {
        let next = self.spans.get(self.count_before(range.end));
        match next.map(Span::byte_range) {
            Some(next) if self.text[next.clone()] == *"," => range.start..next.end,
            _ => range,
        }
    }

    fn count_before(&self, offset: usize) -> usize {
        self.spans
            .partition_point(|it| it.byte_range().end <= offset)
    }

    /// Widens `range` to whole lines, if nothing but a comment shares them.
    fn whole_lines(&self, range: &Range<usize>) -> Option<Range<usize>> {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let after = self.text[range.end..].split_inclusive('\n').next();
        let after = after.unwrap_or_default();
        let starts_line = before.is_empty() || before.ends_with('\n');
        let ends_line = after.trim().is_empty() || is_plain_comment(after);
        (starts_line && ends_line).then(|| before.len()..range.end + after.len())
    }

    /// Where the comment lines directly above the line at `start` begin.
    fn comments_above(&self, start: usize) -> usize {
        let previous = self.previous_end(start);
        let gap = &self.text[previous.unwrap_or(0)..start];
        if gap.contains("/*") {
            return start;
        }
        // The gap's first line is the rest of the line that the previous token is on.
        let lines: Vec<_> = gap
            .split_inclusive('\n')
            .skip(previous.map_or(0, |_| 1))
            .collect();
        let comments = lines.iter().rev().take_while(|line| is_plain_comment(line));
        start - comments.map(|line| line.len()).sum::<usize>()
    }
}

fn is_plain_comment(line: &str) -> bool {
    let comment = line.trim_start().strip_prefix("//");
    comment.is_some_and(|rest| !rest.starts_with(['/', '!']) || rest.starts_with("//"))
}

enum Change {
    Replace(String),
    RemoveLines,
}

/// Changes to one text. A change inside a larger one is ignored.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, Change)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, Change::Replace(text.into())));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// Removes `range`, and its lines if that empties them.
    pub fn remove(&mut self, source: &Source, range: Range<usize>) {
        match source.whole_lines(&range) {
            Some(lines) => self.0.push((lines, Change::RemoveLines)),
            None => self.replace(range, ""),
        }
    }

    /// Removes an item or a statement with the comments that belong to it.
    pub fn remove_item(&mut self, source: &Source, range: Range<usize>) {
        match source.whole_lines(&range) {
            Some(Range { start, end }) => {
                let lines = source.comments_above(start)..end;
                self.0.push((lines, Change::RemoveLines));
            }
            None => self.replace(range, ""),
        }
    }

    pub fn apply(self, text: &str) -> String {
        self.apply_tracked(text).0
    }

    /// Also tells where the unchanged text has gone.
    pub fn apply_tracked(mut self, text: &str) -> (String, Moves) {
        self.0
            .sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
        let (mut edited, mut moves) = (String::new(), Vec::new());
        let mut copied = 0;
        for (range, change) in self.0 {
            if range.start < copied {
                continue;
            }
            moves.push((copied..range.start, edited.len()));
            edited += &text[copied..range.start];
            copied = range.end;
            match change {
                Change::Replace(new) => edited += &new,
                Change::RemoveLines => copied += close_gap(&mut edited, &text[copied..]),
            }
        }
        moves.push((copied..text.len(), edited.len()));
        (edited + &text[copied..], Moves(moves))
    }
}

/// The parts of a text that edits have left alone, each with its new start.
pub struct Moves(Vec<(Range<usize>, usize)>);

impl Moves {
    pub fn new_offset(&self, old: usize) -> Option<usize> {
        let (part, start) = self
            .0
            .get(self.0.partition_point(|(part, _)| part.end <= old))?;
        Some(start + old.checked_sub(part.start)?)
    }
}

/// Drops the blank line that a removal leaves over, from the end of `before`, or from the start
/// of `after` by returning its length.
fn close_gap(before: &mut String, after: &str) -> usize {
    let opens = before.is_empty() || before.ends_with("\n\n") || before.ends_with("{\n");
    let closes = after.is_empty() || after.trim_start_matches([' ', '\t']).starts_with('}');
    if closes && before.ends_with("\n\n") {
        before.pop();
    }
    usize::from(opens && after.starts_with('\n'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn without(text: &str, items: &[&str]) -> String {
        let source = Source::lex(text.to_owned()).unwrap();
        let mut edits = Edits::default();
        for item in items {
            let start = text.find(item).unwrap();
            edits.remove_item(&source, start..start + item.len());
        }
        edits.apply(text)
    }

    #[test]
    fn an_item_takes_its_own_comments_and_blank_line() {
        let text = "fn a() {} // a\n// b\nfn b() {} // b\n\n// part\n\nfn c() {}\n\nfn d() {}\n";
        let rest = without(text, &["fn b() {}", "fn c() {}", "fn d() {}"]);
        assert_eq!(rest, "fn a() {} // a\n\n// part\n");
    }

    #[test]
    fn text_that_looks_like_a_comment_stays() {
        for before in ["const A: &str = \"\n// text\";\n", "/*\n// text */\n"] {
            let text = format!("{before}fn b() {{}}\n");
            assert_eq!(without(&text, &["fn b() {}"]), before);
        }
    }
}
