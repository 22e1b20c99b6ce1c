//! How much of its looks a library keeps.

use std::ops::Range;

use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};

use super::compact::compact;
use crate::load::Role;
use crate::text::Source;
use crate::tokens::{self, Attribute};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    AsWritten,
    /// Without comments.
    Bare,
    /// Also without indentation and blank lines.
    Flush,
    /// With only the white space that keeps its tokens apart.
    Compact,
}

/// The style of each kind of library.
#[derive(Clone, Copy)]
pub struct Looks {
    own: Style,
    path: Style,
    third_party: Style,
}

impl Looks {
    pub const AS_WRITTEN: Self = Self::new(Style::AsWritten, Style::AsWritten, Style::AsWritten);

    pub const fn new(own: Style, path: Style, third_party: Style) -> Self {
        Self {
            own,
            path,
            third_party,
        }
    }

    pub fn of(self, role: Role) -> Style {
        match role {
            Role::Entry => Style::AsWritten,
            Role::OwnLibrary => self.own,
            Role::PathCrate => self.path,
            Role::ThirdParty => self.third_party,
        }
    }
}

impl Style {
    pub fn apply(self, code: String) -> Result<String> {
        if self == Self::AsWritten {
            return Ok(code);
        }
        let source = Source::lex(code)?;
        let mut parts = Vec::new();
        collect_code(source.tokens.clone(), false, &mut parts);
        let mut styled = String::new();
        let mut end = 0;
        for part in parts {
            let gap = &source.text[end..part.start];
            let next = &source.text[part.clone()];
            match gap.rsplit_once('\n') {
                _ if styled.is_empty() => {}
                None if gap.contains('/') => styled.push(' '),
                None => styled += gap,
                Some((lines, last)) if self == Self::Bare => {
                    let has_blank = lines.split('\n').skip(1).any(|it| it.trim().is_empty());
                    let is_apart = has_blank && !styled.ends_with('{') && next != "}";
                    styled += if is_apart { "\n\n" } else { "\n" };
                    styled += &last[..last.len() - last.trim_start().len()];
                }
                Some(_) => styled.push('\n'),
            }
            styled += next;
            end = part.end;
        }
        if self == Self::Compact {
            styled = compact(Source::lex(styled)?.tokens);
        }
        Ok(styled + "\n")
    }
}

/// Collects the bytes of each token, and of each doc comment that a macro's rule may require.
fn collect_code(stream: TokenStream, is_input: bool, parts: &mut Vec<Range<usize>>) {
    let tokens = tokens::list(stream);
    let mut i = 0;
    while let Some(token) = tokens.get(i) {
        // All the tokens of a doc comment have the span of the whole.
        let is_comment = |it: &Attribute| it.range == token.span().byte_range();
        if let Some(comment) = Attribute::at(&tokens[i..]).filter(is_comment) {
            i += comment.token_count();
            parts.extend(is_input.then_some(comment.range));
            continue;
        }
        if let TokenTree::Group(group) = token {
            parts.push(group.span_open().byte_range());
            collect_code(
                group.stream(),
                is_input || tokens::is_macro_input(&tokens, i),
                parts,
            );
            parts.push(group.span_close().byte_range());
        } else {
            parts.push(token.span().byte_range());
        }
        i += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_style_takes_more_away_but_leaves_text_and_macro_input_alone() {
        let code = "// a\n/// b\nfn f() {\n    // c\n\n    g(/* d */1); // e\n\n    m!(/// f\n    \"\n  // g\");\n}\n";
        for (style, expected) in [
            (
                Style::Bare,
                "fn f() {\n    g( 1);\n\n    m!(/// f\n    \"\n  // g\");\n}\n",
            ),
            (
                Style::Flush,
                "fn f() {\ng( 1);\nm!(/// f\n\"\n  // g\");\n}\n",
            ),
            (
                Style::Compact,
                "fn f(){g(1);m!(#[doc=\" f\"]\"\n  // g\");}\n",
            ),
        ] {
            assert_eq!(style.apply(code.to_owned()).unwrap(), expected);
        }
    }
}
