//! Which attributes and doc comments a crate keeps when it becomes a module.

use proc_macro2::TokenTree;

use super::cfg::Cfg;
use super::Role;
use crate::text::{Edits, Source};
use crate::tokens::{self, Attribute};

pub struct AttributeRules<'a> {
    pub role: Role,
    pub cfg: &'a Cfg,
    pub source: &'a Source,
}

impl AttributeRules<'_> {
    /// Edits one attribute. `on_crate` tells whether it applies to the crate as a whole.
    pub fn apply(&self, attribute: &Attribute, on_crate: bool, edits: &mut Edits) {
        if self.is_needless(attribute, on_crate) {
            edits.remove(self.source, attribute.range.clone());
        } else if let Some((predicate, mut parts)) = attribute.conditional() {
            let Some(holds) = self.cfg.decide(&predicate) else {
                return;
            };
            parts.retain(|part| holds && !self.is_needless(part, on_crate));
            self.unwrap(attribute, &parts, edits);
        } else if on_crate && ["deny", "forbid"].contains(&attribute.name().as_str()) {
            // The solution's lints would now apply to its dependencies too.
            edits.replace(tokens::range(&attribute.content[..1]), "warn");
        }
    }

    fn is_needless(&self, attribute: &Attribute, on_crate: bool) -> bool {
        let is_library = self.role != Role::Entry;
        let arguments = attribute.arguments();
        match attribute.name().as_str() {
            "cfg" => {
                let predicate = tokens::split_at_commas(&arguments).next();
                predicate.and_then(|it| self.cfg.decide(it)) == Some(true)
            }
            "doc" => self.drops_doc(attribute),
            // Its module allows all warnings.
            "allow" | "expect" => self.role > Role::OwnLibrary && only_warnings(&arguments),
            "deny" | "forbid" | "warn" if self.role > Role::OwnLibrary => true,
            "must_use" | "deprecated" => self.role == Role::ThirdParty,
            // It would count as a macro, and macros that it "generates" cannot be imported.
            "rustfmt" => is_library,
            // `no_std` and its like mean nothing on a module.
            _ => on_crate && is_library,
        }
    }

    /// Turns a `cfg_attr` into `parts`. Only the text around them changes, so edits in them apply.
    fn unwrap(&self, attribute: &Attribute, parts: &[Attribute], edits: &mut Edits) {
        if parts.is_empty() {
            return edits.remove(self.source, attribute.range.clone());
        }
        let opening = if attribute.is_inner { "#![" } else { "#[" };
        let (mut end, mut closing) = (attribute.range.start, "");
        for part in parts {
            edits.replace(end..part.range.start, format!("{closing}{opening}"));
            (end, closing) = (part.range.end, "] ");
        }
        edits.replace(end..attribute.range.end, "]");
    }

    fn drops_doc(&self, attribute: &Attribute) -> bool {
        match &attribute.content[1..] {
            [_, TokenTree::Literal(_)] => self.role > Role::OwnLibrary,
            // Part of a macro's pattern or template.
            [_, rest @ ..] if tokens::starts_with(rest, "$") => false,
            _ => true,
        }
    }
}

fn only_warnings(lints: &[TokenTree]) -> bool {
    let families = [
        "clippy",
        "dead_code",
        "deprecated",
        "missing_doc",
        "non_",
        "unused",
    ];
    let is_warning = |name: String| families.iter().any(|it| name.starts_with(it));
    tokens::split_at_commas(lints).all(|lint| is_warning(lint[0].to_string()))
}
