//! Prints code without comments and with as little white space as keeps its tokens apart.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// After this many bytes, a line ends where a space is due. That way its end takes no room.
const LINE_WIDTH: usize = 80;

/// The pairs of symbols that are, or begin, a longer token.
const PAIRS: &str = "!= ## %= && &= *= */ += -= -> .. .= /* // /= :: <- << <= == => >= >> ^= |= ||";

pub fn compact(tokens: TokenStream) -> String {
    let mut printer = Printer::default();
    printer.stream(tokens);
    printer.text
}

#[derive(Default)]
struct Printer {
    text: String,
    line_start: usize,
    previous: Option<TokenTree>,
}

impl Printer {
    fn stream(&mut self, tokens: TokenStream) {
        for token in tokens {
            if let TokenTree::Group(group) = &token {
                let (open, close) = match group.delimiter() {
                    Delimiter::Parenthesis => ("(", ")"),
                    Delimiter::Bracket => ("[", "]"),
                    Delimiter::Brace => ("{", "}"),
                    Delimiter::None => (" ", " "),
                };
                self.text += open;
                self.previous = None;
                self.stream(group.stream());
                self.text += close;
            } else {
                let next = token.to_string();
                if self.would_merge(&token, &next) {
                    self.separate();
                }
                self.text += &next;
            }
            self.previous = Some(token);
        }
    }

    fn separate(&mut self) {
        if self.text.len() - self.line_start < LINE_WIDTH {
            self.text.push(' ');
        } else {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
    }

    fn would_merge(&self, token: &TokenTree, next: &str) -> bool {
        let is_word = !matches!(token, TokenTree::Punct(_));
        match &self.previous {
            Some(TokenTree::Ident(_)) => is_word || next.starts_with(['#', '\'']),
            // `1 .max(2)` and `1. ..2.` need their spaces; `0..n` and `pair.0.len()` had none.
            Some(TokenTree::Literal(literal)) => {
                let was_apart = literal.span().byte_range().end < token.span().byte_range().start;
                let is_number = literal
                    .to_string()
                    .starts_with(|c: char| c.is_ascii_digit());
                is_word || next == "#" || (is_number && next == "." && was_apart)
            }
            Some(TokenTree::Punct(punct)) if punct.spacing() == Spacing::Alone => {
                let pair = format!("{punct}{next}");
                pair.starts_with("#\"") || PAIRS.split(' ').any(|known| known == pair)
            }
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_stay_only_between_tokens_that_would_merge() {
        for (code, expected) in [
            ("let a = f(b, c) + 1; // sum", "let a=f(b,c)+1;"),
            ("x < -y && a & &b / *c", "x< -y&&a& &b/ *c"),
            ("1. ..2.; 1 .max(0..n); t.0.1", "1. ..2.;1 .max(0..n);t.0.1"),
            ("a: ::b<c<d> > = e", "a: ::b<c<d> > =e"),
            ("break 'a; &'a mut b; b \"x\"", "break 'a;&'a mut b;b \"x\""),
            ("f(r#\"a  // b\"#, 1 as u8)", "f(r#\"a  // b\"#,1 as u8)"),
        ] {
            assert_eq!(compact(code.parse().unwrap()), expected);
        }
    }

    #[test]
    fn line_ends_take_the_place_of_spaces() {
        let code = "let a=1;".repeat(25);
        let compacted = compact(code.parse().unwrap());
        assert_eq!(compacted.lines().count(), 3);
        assert_eq!(compacted.replace('\n', " "), code);
    }
}
