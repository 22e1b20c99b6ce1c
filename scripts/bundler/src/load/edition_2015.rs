//! In edition 2015, the path of a `use` and a path with a leading `::` start at the crate's root.

use proc_macro2::TokenStream;
use proc_macro2::TokenTree::{Group, Ident};
use syn::visit::{self, Visit};

use crate::text::{Edits, Source};
use crate::tokens;

/// The starts of a path that mean the same in every edition.
const ANCHORS: [&str; 5] = ["core", "crate", "self", "std", "super"];

/// Makes those paths start with `crate`.
pub fn anchor_paths(source: &Source, syntax: &syn::File, edits: &mut Edits) {
    anchor_imports(source.tokens.clone(), edits);
    let text = &source.text;
    GlobalPaths { text, edits }.visit_file(syntax);
}

fn anchor_imports(stream: TokenStream, edits: &mut Edits) {
    let tokens = tokens::list(stream);
    for (i, token) in tokens.iter().enumerate() {
        if let Group(group) = token {
            anchor_imports(group.stream(), edits);
        } else if tokens::is_word(token, "use") {
            let colons = 2 * usize::from(tokens::starts_with(&tokens[i + 1..], "::"));
            match tokens.get(i + 1 + colons) {
                Some(Ident(head)) if ANCHORS.iter().any(|it| head == it) => {}
                Some(head @ (Ident(_) | Group(_))) => {
                    let gap = token.span().byte_range().end..head.span().byte_range().start;
                    edits.replace(gap, " crate::");
                }
                _ => {}
            }
        }
    }
}

struct GlobalPaths<'a> {
    text: &'a str,
    edits: &'a mut Edits,
}

impl Visit<'_> for GlobalPaths<'_> {
    fn visit_path(&mut self, path: &syn::Path) {
        if let Some(colons) = path.leading_colon {
            let start = tokens::range_of(&colons).start;
            // In `<T>::name` the path goes on from the type.
            let is_member = self.text[..start].ends_with('>');
            if !is_member && !ANCHORS.iter().any(|it| path.segments[0].ident == it) {
                self.edits.insert(start, "crate");
            }
        }
        visit::visit_path(self, path);
    }
}
