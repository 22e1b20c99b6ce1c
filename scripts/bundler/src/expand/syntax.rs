//! A macro's pattern or template, as a tree.

use std::ops::Range;

use proc_macro2::TokenTree::{self, Ident, Punct};
use proc_macro2::{Delimiter, Group, TokenStream};

use crate::tokens;

pub enum Node {
    /// One token as rustc counts them, so `=>` or `'a` is one.
    Token(Vec<TokenTree>),
    Group(Group, Vec<Node>),
    Variable {
        name: String,
        /// Such as `ty`. Empty in a template.
        fragment: String,
        written: Vec<TokenTree>,
    },
    Repetition(Repetition),
}

pub struct Repetition {
    pub body: Vec<Node>,
    pub separator: Vec<TokenTree>,
    /// `*`, `+` or `?`.
    pub operator: char,
    pub range: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Pattern,
    Template,
}

impl Node {
    /// The name and fragment of each variable in it.
    pub fn variables(&self) -> Vec<(&str, &str)> {
        match self {
            Self::Token(_) => Vec::new(),
            Self::Variable { name, fragment, .. } => vec![(name, fragment)],
            Self::Group(_, body) | Self::Repetition(Repetition { body, .. }) => {
                body.iter().flat_map(Self::variables).collect()
            }
        }
    }

    pub fn range(&self) -> Range<usize> {
        match self {
            Self::Token(written) | Self::Variable { written, .. } => tokens::range(written),
            Self::Group(group, _) => group.span().byte_range(),
            Self::Repetition(repetition) => repetition.range.clone(),
        }
    }

    pub fn is(&self, text: &str) -> bool {
        matches!(self, Self::Token(token) if spelling(token) == text)
    }
}

pub fn parse(stream: TokenStream, side: Side) -> Option<Vec<Node>> {
    let tokens = tokens::list(stream);
    let mut rest = &tokens[..];
    let mut nodes = Vec::new();
    while !rest.is_empty() {
        let (node, length) = parse_node(rest, side)?;
        nodes.push(node);
        rest = &rest[length..];
    }
    Some(nodes)
}

fn parse_node(tokens: &[TokenTree], side: Side) -> Option<(Node, usize)> {
    let is_dollar = tokens::starts_with(tokens, "$");
    Some(match tokens {
        [_, Ident(name), ..] if is_dollar => {
            let (fragment, length) = match side {
                Side::Pattern => (tokens.get(3)?.to_string(), 4),
                Side::Template => (String::new(), 2),
            };
            let variable = Node::Variable {
                name: name.to_string(),
                fragment,
                written: tokens[..length].to_vec(),
            };
            (variable, length)
        }
        [_, TokenTree::Group(body), after @ ..]
            if is_dollar && body.delimiter() == Delimiter::Parenthesis =>
        {
            let operator = |token: &TokenTree| match token {
                Punct(punct) => Some(punct.as_char()).filter(|&it| "*+?".contains(it)),
                _ => None,
            };
            let separator = match operator(after.first()?) {
                Some(_) => 0,
                None => token_length(after),
            };
            let length = separator + 3;
            let repetition = Repetition {
                body: parse(body.stream(), side)?,
                separator: after[..separator].to_vec(),
                operator: operator(after.get(separator)?)?,
                range: tokens::range(&tokens[..length]),
            };
            (Node::Repetition(repetition), length)
        }
        [TokenTree::Group(group), ..] => {
            (Node::Group(group.clone(), parse(group.stream(), side)?), 1)
        }
        _ => {
            let length = token_length(tokens);
            (Node::Token(tokens[..length].to_vec()), length)
        }
    })
}

/// How many of `tokens` make the first token as rustc counts them.
pub fn token_length(tokens: &[TokenTree]) -> usize {
    const OPERATORS: &str =
        "<<= >>= ... ..= != %= && &= *= += -= -> .. /= :: <- << <= == => >= >> ^= |= ||";
    match tokens {
        [] => 0,
        [Punct(quote), Ident(_), ..] if quote.as_char() == '\'' => 2,
        [Punct(_), Punct(_), ..] => OPERATORS
            .split(' ')
            .find(|operator| tokens::starts_with(tokens, operator))
            .map_or(1, str::len),
        _ => 1,
    }
}

pub fn spelling(token: &[TokenTree]) -> String {
    token.iter().map(ToString::to_string).collect()
}
