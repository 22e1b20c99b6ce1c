//! Files for a judge that has its own `main`, and puts its code around the submission.

use std::collections::BTreeMap;

use anyhow::{bail, ensure, Result};

use crate::entry::{named, Roots};
use crate::load::{Dependency, ENTRY};
use crate::prune::Kept;
use crate::resolve::{Kind, Namespace, Program, UnitId};
use crate::text::{Edits, Source};
use crate::tokens::{range_of, Attribute};
use crate::Judge;

/// The one method that a judge's types come with.
const CONSTRUCTOR: &str = "new";

/// Starts from the methods that the judge may call: those of the type that it names, or, where
/// the task is to design a type, those of any type in the entry point's root.
pub fn roots(judge: &Judge, program: &Program) -> Result<Roots> {
    let all_named = |names: &[String]| -> Vec<_> {
        names.iter().flat_map(|name| named(program, name)).collect()
    };
    let called = all_named(judge.calls.as_slice());
    let mut supplied = all_named(&judge.supplies);
    supplied.retain(|unit| !called.contains(unit) || !has_fields(program, *unit));
    let (mut of_called, mut of_others) = (Vec::new(), Vec::new());
    for id in program.units_of(ENTRY) {
        let unit = &program.units[id];
        let Kind::InherentImpl(subjects) = &unit.kind else {
            continue;
        };
        let is_for = |types: &[UnitId]| {
            let mut meanings = subjects
                .iter()
                .map(|it| program.lookup(&it.path, unit.scope, Namespace::Plain));
            meanings.any(|meaning| meaning.units().any(|unit| types.contains(&unit)))
        };
        let is_constructor = |it: &UnitId| program.units[*it].name.as_deref() == Some(CONSTRUCTOR);
        if is_for(&called) {
            of_called.extend(&unit.children);
        } else if is_for(&supplied) {
            supplied.extend(unit.children.iter().copied().filter(is_constructor));
            supplied.extend(unit.children.iter().all(is_constructor).then_some(id));
        } else if unit.scope == program.roots[ENTRY].scope {
            of_others.extend(&unit.children);
        }
    }
    let units = if of_called.is_empty() {
        of_others
    } else {
        of_called
    };
    ensure!(
        !units.is_empty(),
        "{0} has its own `main`, and this program has no `impl` for it to call: \
         write one here or in examples/{1}_{0}.rs",
        judge.name,
        program.crates[ENTRY].name,
    );
    Ok(Roots {
        needed: units.clone(),
        units,
        supplied,
    })
}

fn text_of(program: &Program, unit: UnitId) -> &str {
    &program.crates[ENTRY].source.text[program.units[unit].range.clone()]
}

/// With fields, the type that the judge calls is the submission's to declare.
fn has_fields(program: &Program, unit: UnitId) -> bool {
    !syn::parse_str::<syn::ItemStruct>(text_of(program, unit)).is_ok_and(|it| it.fields.is_empty())
}

/// The judge's side: what makes the file a program.
pub fn stand_in(judge: &Judge, program: &Program, roots: &Roots) -> Result<String> {
    let known: BTreeMap<String, String> = toml::from_str(include_str!("stand_ins.toml"))?;
    let mut items = Vec::new();
    for name in &judge.supplies {
        let declared = named(program, name);
        if let Some(item) = known.get(name) {
            items.push(item.clone());
        } else if judge.calls.as_ref() == Some(name) {
            if declared.iter().all(|it| roots.supplied.contains(it)) {
                items.push(format!("pub struct {name};"));
            }
        } else {
            // Only the solution tells what this one looks like.
            items.extend(declared.iter().map(|&it| text_of(program, it).to_owned()));
            for &member in &roots.supplied {
                if is_method_of(program, member, name) {
                    items.push(format!("impl {name} {{ {} }}", text_of(program, member)));
                }
            }
        }
    }
    Ok(items.into_iter().map(|item| item + "\n").collect())
}

fn is_method_of(program: &Program, member: UnitId, name: &str) -> bool {
    match program.units[member]
        .parent
        .map(|it| &program.units[it].kind)
    {
        Some(Kind::InherentImpl(types)) => types.iter().any(|it| it.path.segments == [name]),
        _ => false,
    }
}

/// A path to a library's stand-in for one of the judge's types would bundle a second such type.
pub fn refuse_copied_types(judge: &Judge, program: &Program, kept: &Kept) -> Result<()> {
    let units = program.units_of(ENTRY).filter(|&it| kept.has(it));
    for mention in units.flat_map(|it| &program.units[it].mentions.paths) {
        let segments = &mention.path.segments;
        let is_library = matches!(
            program.crate_at_head(&mention.path, mention.scope, None),
            Some(Dependency::Bundled(_))
        );
        let is_type = |it: &String| {
            judge.supplies.contains(it)
                && judge.calls.as_ref() != Some(it)
                && it.starts_with(char::is_uppercase)
        };
        if let (true, Some(last)) = (is_library, segments.iter().position(is_type)) {
            let (path, name) = (segments[..=last].join("::"), &segments[last]);
            bail!(
                "{} has its own `{name}`: put `use {path};` at the top, and write just `{name}`",
                judge.name
            );
        }
    }
    Ok(())
}

/// Only the top of a file can have `//!` and `#![…]`. The first becomes a plain comment, and an
/// `allow` moves to the items with code.
pub fn fit_below_other_code(code: &str) -> Result<String> {
    let source = Source::lex(code.to_owned())?;
    let syntax = source.parse()?;
    let (mut edits, mut allowed) = (Edits::default(), String::new());
    for attribute in Attribute::all(&syntax.attrs) {
        let (text, start) = (&code[attribute.range.clone()], attribute.range.start);
        if text.starts_with('/') {
            // Without a space, `//!!` or `//!/` would be a doc comment again.
            let needs_space = text[3..].starts_with(['!', '/', '*']);
            edits.replace(start + 2..start + 3, if needs_space { " " } else { "" });
            continue;
        }
        if attribute.name() == "allow" {
            allowed += &format!("{}\n", text.replacen('!', "", 1));
        }
        edits.remove(&source, attribute.range);
    }
    for item in &syntax.items {
        if let syn::Item::Fn(_) | syn::Item::Impl(_) | syn::Item::Mod(_) | syn::Item::Trait(_) =
            item
        {
            edits.insert(range_of(item).start, &allowed);
        }
    }
    Ok(edits.apply(code))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_only_the_top_of_a_file_may_have_is_changed() {
        let code = "//! a\n//!! b\n/*!* c */\n#![allow(d)]\nfn e() {}\n";
        let expected = "// a\n// ! b\n/* * c */\n#[allow(d)]\nfn e() {}\n";
        assert_eq!(fit_below_other_code(code).unwrap(), expected);
    }
}
