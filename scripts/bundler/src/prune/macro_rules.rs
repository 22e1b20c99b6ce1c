//! Drops the rules of other people's macros that no call matches, so that pruning can then drop
//! what only they reach. It takes a run of the compiler, since only expansion tells which match.

use std::collections::{HashMap, HashSet};
use std::iter::successors;
use std::ops::Range;

use anyhow::Result;
use proc_macro2::TokenStream;
use proc_macro2::TokenTree::{Group, Ident};

use super::prune;
use crate::emit::probe;
use crate::entry::Roots;
use crate::lint::Linter;
use crate::resolve::{resolve, Program, UnitId};
use crate::text::{Edits, Source};
use crate::tokens::{self, Attribute};
use crate::Edition;

const LINT: [&str; 1] = ["unused_macro_rules"];

pub fn drop_unused_rules(mut program: Program, linter: &Linter) -> Result<Program> {
    let kept = prune(&program, &Roots::everything(&program).units)?;
    let (text, macros) = probe(&program, &kept)?;
    // A call that a `cfg` hides here might need another rule on the judge.
    let hides_call = |unit: UnitId| {
        let code = program.references(unit).code;
        macros.iter().any(|(_, called)| code.contains(called))
            && code.iter().any(|&unit| is_conditional(&program, unit))
    };
    if (0..program.units.len()).any(|unit| kept.has(unit) && hides_call(unit)) {
        return Ok(program);
    }
    let report = linter.check(&text, Edition::E2021, &LINT)?;
    if !report.compiles {
        return Ok(program);
    }
    let spans = report.findings(&LINT).flat_map(|finding| &finding.spans);
    let unused: HashSet<_> = spans.map(|span| span.byte_start as usize).collect();
    let probed = definitions(Source::lex(text)?.tokens);

    for id in 0..program.crates.len() {
        let source = &program.crates[id].source;
        let original = definitions(source.tokens.clone());
        let mut edits = Edits::default();
        for (name, unit) in macros
            .iter()
            .filter(|(_, unit)| program.crate_of(*unit) == id)
        {
            let own_name = program.units[*unit].name.as_ref();
            // Two macros of one name cannot be told apart.
            let (Some([before]), Some([after])) = (
                own_name
                    .and_then(|name| original.get(name))
                    .map(Vec::as_slice),
                probed.get(name).map(Vec::as_slice),
            ) else {
                continue;
            };
            for (rule, probed_rule) in before.iter().zip(after) {
                if unused.contains(&probed_rule.start) {
                    edits.replace(rule.clone(), "");
                }
            }
        }
        program.crates[id].source = Source::lex(edits.apply(&source.text))?;
    }
    resolve(program.crates)
}

/// Whether `unit` has a `cfg` in it, or is in a module or `impl` that has one.
fn is_conditional(program: &Program, unit: UnitId) -> bool {
    let text = &program.crates[program.crate_of(unit)].source.text;
    let text_of = |unit: UnitId| &text[program.units[unit].range.clone()];
    let has_cfg = |owner: UnitId| {
        let tokens = tokens::list(text_of(owner).parse().unwrap_or_default());
        let attributes = Attribute::leading(&tokens);
        attributes.iter().any(|it| it.name() == "cfg") || text_of(owner).contains("#![cfg(")
    };
    let mut owners = successors(program.units[unit].parent, |&it| program.units[it].parent);
    text_of(unit).contains("#[cfg") || owners.any(has_cfg)
}

/// For each name, the ranges of the rules of every macro that has it.
fn definitions(code: TokenStream) -> HashMap<String, Vec<Vec<Range<usize>>>> {
    let mut found = HashMap::<_, Vec<_>>::new();
    let mut pending = vec![code];
    while let Some(stream) = pending.pop() {
        let tokens = tokens::list(stream);
        for i in 0..tokens.len() {
            match &tokens[i..] {
                [Ident(word), _, Ident(name), Group(body), ..] if word == "macro_rules" => {
                    // A rule is a pattern, `=`, `>`, a template and a semicolon.
                    let rules = tokens::list(body.stream())
                        .chunks(5)
                        .map(tokens::range)
                        .collect();
                    found.entry(name.to_string()).or_default().push(rules);
                }
                [Group(group), ..] => pending.push(group.stream()),
                _ => {}
            }
        }
    }
    found
}
