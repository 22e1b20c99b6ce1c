//! Fills a template with what a pattern captured. Tokens keep their places in the source.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};

use super::matcher::{Capture, Captures};
use super::syntax::Node;

/// The crate that a macro is written in.
pub enum Home {
    Caller,
    /// Another one, which the caller knows by this name.
    Other(String),
}

pub fn fill(template: &[Node], captures: &Captures, home: &Home) -> Option<TokenStream> {
    let mut filler = Filler {
        captures,
        home,
        rounds: Vec::new(),
    };
    filler.stream(template)
}

struct Filler<'a> {
    captures: &'a Captures,
    home: &'a Home,
    /// The current round of each repetition, outermost first.
    rounds: Vec<usize>,
}

impl<'a> Filler<'a> {
    fn stream(&mut self, nodes: &[Node]) -> Option<TokenStream> {
        let mut filled = Vec::new();
        self.fill(nodes, &mut filled)?;
        Some(filled.into_iter().collect())
    }

    fn fill(&mut self, nodes: &[Node], filled: &mut Vec<TokenTree>) -> Option<()> {
        for node in nodes {
            match node {
                Node::Token(token) => self.copy(token, filled),
                Node::Group(written, body) => {
                    let mut group = Group::new(written.delimiter(), self.stream(body)?);
                    group.set_span(self.span(written.span()));
                    filled.push(group.into());
                }
                Node::Variable { name, written, .. } => match (self.capture(name), self.home) {
                    (Some(Capture::One(tokens)), _) => filled.extend_from_slice(tokens),
                    (Some(Capture::Many(_)), _) => return None,
                    (None, Home::Caller) if name == "crate" => self.copy(&written[1..], filled),
                    (None, Home::Other(home)) if name == "crate" => {
                        filled.push(Ident::new(home, Span::call_site()).into());
                    }
                    // It belongs to a macro that this one declares.
                    (None, _) => self.copy(written, filled),
                },
                Node::Repetition(repetition) => {
                    let count = |(name, _)| match self.capture(name)? {
                        Capture::Many(rounds) => Some(rounds.len()),
                        Capture::One(_) => None,
                    };
                    for round in 0..node.variables().into_iter().find_map(count)? {
                        if round > 0 {
                            self.copy(&repetition.separator, filled);
                        }
                        self.rounds.push(round);
                        self.fill(&repetition.body, filled)?;
                        self.rounds.pop();
                    }
                }
            }
        }
        Some(())
    }

    fn capture(&self, name: &str) -> Option<&'a Capture> {
        let descend = |capture: &'a Capture, &round: &usize| match capture {
            Capture::Many(rounds) => rounds.get(round),
            Capture::One(_) => Some(capture),
        };
        self.rounds
            .iter()
            .try_fold(self.captures.get(name)?, descend)
    }

    fn copy(&self, tokens: &[TokenTree], filled: &mut Vec<TokenTree>) {
        for mut token in tokens.iter().cloned() {
            token.set_span(self.span(token.span()));
            filled.push(token);
        }
    }

    /// A token of another crate has no place in the caller's text, and gets an empty span.
    fn span(&self, written: Span) -> Span {
        match self.home {
            Home::Caller => written,
            Home::Other(_) => Span::call_site(),
        }
    }
}
