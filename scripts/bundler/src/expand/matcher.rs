//! Matches a call's arguments against one pattern.

use std::collections::HashMap;
use std::ops::Range;

use proc_macro2::TokenTree::{self, Ident, Literal};
use proc_macro2::{Delimiter, Group, TokenStream};
use syn::parse::{ParseStream, Parser};

use super::syntax::{spelling, token_length, Node, Repetition};
use crate::tokens;

pub type Captures = HashMap<String, Capture>;

pub enum Capture {
    One(Vec<TokenTree>),
    /// One for each round of a repetition.
    Many(Vec<Capture>),
}

pub struct Matcher<'a> {
    tokens: &'a [TokenTree],
    next: usize,
    captures: Captures,
    /// Where each round of the first repetition is.
    rounds: Option<Vec<Range<usize>>>,
}

impl<'a> Matcher<'a> {
    pub fn run(pattern: &[Node], tokens: &'a [TokenTree]) -> Option<(Captures, Vec<Range<usize>>)> {
        let whole = Self::prefix(pattern, tokens, 0).filter(|it| it.next == tokens.len())?;
        Some((whole.captures, whole.rounds.unwrap_or_default()))
    }

    /// Matches `pattern` from `tokens[next]` on, as far as it goes.
    fn prefix(pattern: &[Node], tokens: &'a [TokenTree], next: usize) -> Option<Self> {
        let mut matcher = Self {
            tokens,
            next,
            captures: Captures::new(),
            rounds: None,
        };
        pattern.iter().try_for_each(|node| matcher.node(node))?;
        Some(matcher)
    }

    fn node(&mut self, node: &Node) -> Option<()> {
        let rest = &self.tokens[self.next..];
        match node {
            Node::Token(token) => self.next += literal_length(token, rest)?,
            Node::Group(expected, body) => {
                let group = tokens::group(rest.first()?, expected.delimiter())?;
                let (captures, _) = Matcher::run(body, &tokens::list(group.stream()))?;
                self.captures.extend(captures);
                self.next += 1;
            }
            Node::Variable { name, fragment, .. } => {
                let found = &rest[..fragment_length(fragment, rest)?];
                self.next += found.len();
                let capture = Capture::One(sealed(fragment, found));
                self.captures.insert(name.clone(), capture);
            }
            Node::Repetition(repetition) => self.repetition(repetition)?,
        }
        Some(())
    }

    /// Takes as many rounds as match. Rustc refuses the patterns where that is not the only way.
    fn repetition(&mut self, repetition: &Repetition) -> Option<()> {
        let (mut rounds, mut found) = (Vec::new(), Vec::new());
        while rounds.is_empty() || repetition.operator != '?' {
            let mut start = self.next;
            if !rounds.is_empty() && !repetition.separator.is_empty() {
                match literal_length(&repetition.separator, &self.tokens[start..]) {
                    Some(length) => start += length,
                    None => break,
                }
            }
            match Self::prefix(&repetition.body, self.tokens, start) {
                Some(round) if round.next > start => {
                    self.next = round.next;
                    rounds.push(start..round.next);
                    found.push(round.captures);
                }
                _ => break,
            }
        }
        for (name, _) in repetition.body.iter().flat_map(Node::variables) {
            let each = found.iter_mut().filter_map(|round| round.remove(name));
            self.captures
                .insert(name.to_owned(), Capture::Many(each.collect()));
        }
        let is_enough = repetition.operator != '+' || !rounds.is_empty();
        self.rounds.get_or_insert(rounds);
        is_enough.then_some(())
    }
}

fn literal_length(expected: &[TokenTree], tokens: &[TokenTree]) -> Option<usize> {
    let found = &tokens[..token_length(tokens)];
    let is_same = !matches!(found, [TokenTree::Group(_)]) && spelling(found) == spelling(expected);
    is_same.then_some(found.len())
}

/// Another macro cannot take a type or an expression apart again, so it becomes one token.
fn sealed(fragment: &str, found: &[TokenTree]) -> Vec<TokenTree> {
    let is_sealed = matches!(found, [only] if tokens::group(only, Delimiter::None).is_some());
    if is_sealed || found.is_empty() || ["tt", "ident", "lifetime"].contains(&fragment) {
        return found.to_vec();
    }
    vec![Group::new(Delimiter::None, found.iter().cloned().collect()).into()]
}

fn fragment_length(fragment: &str, tokens: &[TokenTree]) -> Option<usize> {
    let parse: fn(ParseStream) -> syn::Result<()> = match (fragment, tokens) {
        ("vis", _) => |input| input.parse::<syn::Visibility>().map(drop),
        (_, []) => return None,
        ("tt", _) => return Some(token_length(tokens)),
        ("ident", [Ident(name), ..]) => return (name != "_").then_some(1),
        ("lifetime", _) => |input| input.parse::<syn::Lifetime>().map(drop),
        ("literal", [Literal(_), ..]) => return Some(1),
        ("literal", _) => |input| input.parse::<syn::Lit>().map(drop),
        ("ty", _) => |input| input.parse::<syn::Type>().map(drop),
        ("path", _) => |input| input.parse::<syn::TypePath>().map(drop),
        ("expr" | "expr_2021", _) => |input| input.parse::<syn::Expr>().map(drop),
        ("pat", _) => |input| syn::Pat::parse_multi_with_leading_vert(input).map(drop),
        ("pat_param", _) => |input| syn::Pat::parse_single(input).map(drop),
        ("block", _) => |input| input.parse::<syn::Block>().map(drop),
        ("item", _) => |input| input.parse::<syn::Item>().map(drop),
        ("meta", _) => |input| input.parse::<syn::Meta>().map(drop),
        // This leaves `stmt`, and so a call that stays unexpanded.
        _ => return None,
    };
    // Nothing goes past a semicolon, and parsing copies all that it is given.
    let semicolon = tokens.iter().position(|it| tokens::is_symbol(it, ';'));
    let tokens = &tokens[..semicolon.map_or(tokens.len(), |i| i + 1)];
    let count_rest = |input: ParseStream| {
        parse(input)?;
        Ok(input.parse::<TokenStream>()?.into_iter().count())
    };
    let rest = count_rest.parse2(tokens.iter().cloned().collect()).ok()?;
    tokens.len().checked_sub(rest)
}
