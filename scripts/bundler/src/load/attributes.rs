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
        let name = attribute.name();
        let arguments = attribute.arguments();
        let mut parts = tokens::split_at_commas(&arguments);
        let holds = parts.next().and_then(|first| self.cfg.decide(first));
        let is_library = self.role != Role::Entry;
        let is_needless = match name.as_str() {
            "cfg" => holds == Some(true),
            "cfg_attr" if holds == Some(false) => true,
            "doc" => self.drops_doc(attribute),
            // Its module allows all warnings.
            "allow" | "expect" => self.role > Role::OwnLibrary && only_warnings(&arguments),
            "deny" | "forbid" | "warn" if self.role > Role::OwnLibrary => true,
            "must_use" | "deprecated" => self.role == Role::ThirdParty,
            // It would count as a macro, and macros that it "generates" cannot be imported.
            "rustfmt" => is_library,
            // `no_std` and its like mean nothing on a module.
            _ => on_crate && is_library,
        };
        if is_needless {
            edits.remove(self.source, attribute.range.clone());
        } else if name == "cfg_attr" && holds == Some(true) {
            let bang = if attribute.is_inner { "!" } else { "" };
            let text = |part| format!("#{bang}[{}]", &self.source.text[tokens::range(part)]);
            let unconditional: Vec<_> = parts.map(text).collect();
            edits.replace(attribute.range.clone(), unconditional.join(" "));
        } else if on_crate && (name == "deny" || name == "forbid") {
            // The solution's lints would now apply to its dependencies too.
            edits.replace(tokens::range(&attribute.content[..1]), "warn");
        }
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
