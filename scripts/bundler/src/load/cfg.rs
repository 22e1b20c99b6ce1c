//! Conditional compilation. Features and tests are settled here, because one file has no features
//! of its own. The platform and `debug_assertions` are left to the judge's compiler.

use std::collections::BTreeSet;

use proc_macro2::TokenTree::{self, Group, Ident};

use crate::text::Edits;
use crate::tokens::{self, Attribute};

/// The flag that sets the judge's code apart from the code for the user's own machine.
pub const ON_JUDGE: &str = "ONLINE_JUDGE";

/// The features that are on in one crate.
#[derive(Clone, Default)]
pub struct Features(pub BTreeSet<String>);

impl Features {
    /// Whether a `cfg` predicate holds, or `None` if that depends on the judge.
    pub fn decide(&self, predicate: &[TokenTree]) -> Option<bool> {
        match predicate {
            [Ident(name)] if name == "test" || name == "doc" || name == "doctest" => Some(false),
            [Ident(name)] if name == ON_JUDGE => Some(true),
            [Ident(key), _, value] if key == "feature" => {
                Some(self.0.contains(&tokens::string(value)?))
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

    /// Whether `attribute` keeps its item out of the program.
    pub fn excludes(&self, attribute: &Attribute) -> bool {
        match attribute.name().as_str() {
            "cfg" => self.decide(&attribute.arguments()) == Some(false),
            "test" | "bench" => true,
            _ => false,
        }
    }

    /// Replaces each feature test in a predicate that has to stay by a constant.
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
        let features = Features(BTreeSet::from(["on".to_owned()]));
        for (predicate, expected) in [
            (r#"all(feature = "on", not(test),)"#, Some(true)),
            (r#"all(feature = "off", unix)"#, Some(false)),
            (r#"any(feature = "on", unix)"#, Some(true)),
            (r#"any(feature = "off", unix)"#, None),
            ("not(debug_assertions)", None),
            ("not(ONLINE_JUDGE)", Some(false)),
            ("any()", Some(false)),
        ] {
            let tokens = tokens::list(predicate.parse().unwrap());
            assert_eq!(features.decide(&tokens), expected, "{predicate}");
        }
    }
}
