//! Small questions about tokens. Macros hide code from `syn`, so much of the work is done on them.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use quote::ToTokens;

pub fn list(tokens: TokenStream) -> Vec<TokenTree> {
    tokens.into_iter().collect()
}

/// Like [`list`], without the invisible groups that hold a macro's arguments in its expansion.
pub fn unsealed(tokens: TokenStream) -> Vec<TokenTree> {
    let open = |token| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => unsealed(group.stream()),
        TokenTree::Group(group) => {
            let inner = unsealed(group.stream()).into_iter().collect();
            let mut opened = Group::new(group.delimiter(), inner);
            opened.set_span(group.span());
            vec![opened.into()]
        }
        _ => vec![token],
    };
    tokens.into_iter().flat_map(open).collect()
}

/// Whether the group `tokens[i]` is a macro's arguments or pattern, where every token may count.
pub fn is_macro_input(tokens: &[TokenTree], i: usize) -> bool {
    let is_called =
        ends_with(&tokens[..i], "!") && matches!(tokens[..i], [.., TokenTree::Ident(_), _]);
    is_called || starts_with(&tokens[i + 1..], "=>")
}

/// The bytes from the first token to the last.
pub fn range(tokens: &[TokenTree]) -> Range<usize> {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => first.span().byte_range().start..last.span().byte_range().end,
        _ => 0..0,
    }
}

pub fn range_of(node: &impl ToTokens) -> Range<usize> {
    range(&list(node.to_token_stream()))
}

/// Whether `tokens` start with the operator `symbols`, such as `::`.
pub fn starts_with(tokens: &[TokenTree], symbols: &str) -> bool {
    symbols.chars().enumerate().all(|(i, symbol)| {
        let is_last = i + 1 == symbols.len();
        matches!(tokens.get(i), Some(TokenTree::Punct(punct))
            if punct.as_char() == symbol && (is_last || punct.spacing() == Spacing::Joint))
    })
}

pub fn ends_with(tokens: &[TokenTree], symbols: &str) -> bool {
    let start = tokens.len().checked_sub(symbols.len());
    start.is_some_and(|start| starts_with(&tokens[start..], symbols))
}

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

pub fn is_any_word(token: &TokenTree, words: &[&str]) -> bool {
    words.iter().any(|word| is_word(token, word))
}

pub fn is_symbol(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == symbol)
}

pub fn group(token: &TokenTree, delimiter: Delimiter) -> Option<&Group> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group),
        _ => None,
    }
}

pub fn string(token: &TokenTree) -> Option<String> {
    let literal = syn::parse2::<syn::LitStr>(token.clone().into());
    literal.ok().map(|literal| literal.value())
}

pub fn split_at_commas(tokens: &[TokenTree]) -> impl Iterator<Item = &[TokenTree]> {
    let parts = tokens.split(|token| is_symbol(token, ','));
    parts.filter(|part| !part.is_empty())
}

/// `#[name arguments]`, `#![name arguments]` or a doc comment.
pub struct Attribute {
    pub is_inner: bool,
    pub content: Vec<TokenTree>,
    pub range: Range<usize>,
}

impl Attribute {
    /// The attribute that `tokens` start with.
    pub fn at(tokens: &[TokenTree]) -> Option<Self> {
        let rest = starts_with(tokens, "#").then(|| &tokens[1..])?;
        let is_inner = starts_with(rest, "!");
        let brackets = group(rest.get(usize::from(is_inner))?, Delimiter::Bracket)?;
        Some(Self {
            is_inner,
            content: unsealed(brackets.stream()),
            range: range(&tokens[..2 + usize::from(is_inner)]),
        })
    }

    pub fn all(attributes: &[syn::Attribute]) -> impl Iterator<Item = Self> + '_ {
        attributes
            .iter()
            .filter_map(|it| Self::at(&list(it.to_token_stream())))
    }

    /// All the attributes that `tokens` start with.
    pub fn leading(mut tokens: &[TokenTree]) -> Vec<Self> {
        let next = || {
            let attribute = Self::at(tokens)?;
            tokens = &tokens[attribute.token_count()..];
            Some(attribute)
        };
        std::iter::from_fn(next).collect()
    }

    pub fn token_count(&self) -> usize {
        2 + usize::from(self.is_inner)
    }

    pub fn name(&self) -> String {
        let first = self.content.first();
        first.map(ToString::to_string).unwrap_or_default()
    }

    /// The tokens between the parentheses after the name.
    pub fn arguments(&self) -> Vec<TokenTree> {
        match self.content.get(1) {
            Some(TokenTree::Group(group)) => list(group.stream()),
            _ => Vec::new(),
        }
    }

    /// The predicate of a `cfg_attr`, and the attributes that it stands for.
    pub fn conditional(&self) -> Option<(Vec<TokenTree>, Vec<Self>)> {
        let arguments = (self.name() == "cfg_attr").then(|| self.arguments())?;
        let mut parts = split_at_commas(&arguments);
        let attribute = |content: &[TokenTree]| Self {
            is_inner: self.is_inner,
            content: content.to_vec(),
            range: range(content),
        };
        Some((parts.next()?.to_vec(), parts.map(attribute).collect()))
    }
}
