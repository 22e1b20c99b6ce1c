//! Conditional compilation. What cargo decides is settled here, because one file has no features
//! of its own. The platform and `debug_assertions` are left to the judge's compiler.

use std::collections::BTreeSet;

use proc_macro2::TokenTree::{self, Group, Ident};

use crate::text::Edits;
use crate::tokens::{self, Attribute};

/// The flag that sets the judge's code apart from the code for the user's own machine.
pub const ON_JUDGE: &str = "ONLINE_JUDGE";

/// The names that rustc sets, besides those that start with `target_`.
const SET_BY_RUSTC: [&str; 7] = [
    "debug_assertions",
    "overflow_checks",
    "panic",
    "true",
    "ub_checks",
    "unix",
    "windows",
];

/// What is known to hold in one crate.
#[derive(Clone, Default)]
pub struct Cfg {
    /// Its features and its build script's flags, as `name` or `name="value"`.
    pub set: BTreeSet<String>,
    /// Whether nobody sets other flags. A solution may test for those of a particular judge.
    pub is_complete: bool,
}

impl Cfg {
    /// Whether a `cfg` predicate holds, or `None` if that depends on the judge.
    pub fn decide(&self, predicate: &[TokenTree]) -> Option<bool> {
        match predicate {
            [Ident(name)] => self.decide_flag(&name.to_string(), None),
            [Ident(name), _, value] => {
                self.decide_flag(&name.to_string(), Some(tokens::string(value)?))
            }
            [Ident(operator), Group(operands)] => {
                let operands = tokens::list(operands.stream());
                let values: Vec<_> = tokens::split_at_commas(&operands)
                    .map(|operand| self.decide(operand))
                    .collect();
                let decisive = match operator.to_string().as_str() {
                    "not" => return values.first()?.map(|value| !value),
                    "all" => false,
                    "any" => true,
                    _ => return None,
                };
                if values.contains(&Some(decisive)) {
                    return Some(decisive);
                }
                (!values.contains(&None)).then_some(!decisive)
            }
            _ => None,
        }
    }

    fn decide_flag(&self, name: &str, value: Option<String>) -> Option<bool> {
        let flag = value.map_or(name.to_owned(), |value| format!("{name}={value:?}"));
        match name {
            _ if name == ON_JUDGE || self.set.contains(&flag) => Some(true),
            "feature" | "test" | "doc" | "doctest" => Some(false),
            _ if name.starts_with("target_") || SET_BY_RUSTC.contains(&name) => None,
            _ => self.is_complete.then_some(false),
        }
    }

    /// Whether `attribute`, in settled code, is a `cfg` that the judge decides.
    pub fn leaves_open(attribute: &Attribute) -> bool {
        attribute.name() == "cfg" && Self::default().decide(&attribute.arguments()).is_none()
    }

    /// Whether `attribute` keeps its item out of the program.
    pub fn excludes(&self, attribute: &Attribute) -> bool {
        match attribute.name().as_str() {
            "cfg" => self.decide(&attribute.arguments()) == Some(false),
            "test" | "bench" => true,
            _ => false,
        }
    }

    /// Replaces each known flag in a predicate that has to stay by a constant.
    pub fn settle(&self, predicate: &[TokenTree], edits: &mut Edits) {
        for part in tokens::split_at_commas(predicate) {
            match (part, self.decide(part)) {
                ([_, Group(operands)], _) => self.settle(&tokens::list(operands.stream()), edits),
                (_, Some(true)) => edits.replace(tokens::range(part), "all()"),
                (_, Some(false)) => edits.replace(tokens::range(part), "any()"),
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_known_is_decided() {
        let cfg = Cfg {
            set: [r#"feature="on""#, "probed"].map(String::from).into(),
            is_complete: false,
        };
        for (predicate, expected) in [
            (r#"all(feature = "on", not(test),)"#, Some(true)),
            (r#"all(feature = "off", unix)"#, Some(false)),
            (r#"any(feature = "on", unix)"#, Some(true)),
            (r#"any(feature = "off", unix)"#, None),
            ("not(debug_assertions)", None),
            ("not(ONLINE_JUDGE)", Some(false)),
            ("probed", Some(true)),
            ("a_judges_own", None),
            ("any()", Some(false)),
        ] {
            let tokens = tokens::list(predicate.parse().unwrap());
            assert_eq!(cfg.decide(&tokens), expected, "{predicate}");
        }
    }
}
