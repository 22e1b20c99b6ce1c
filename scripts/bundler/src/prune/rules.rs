//! Code that is used without being named. The rules all err on the side of keeping:
//!
//! - A trait's `impl` stays, whole, once the types and the trait in its header do.
//! - A method stays once its type or trait does and any code calls a method of that name.
//! - A trait in scope stays once any code calls a method that it has.
//! - A macro call between items stays once a type or trait of its crate that it names does.

use std::collections::{BTreeSet, HashSet};

use crate::resolve::{Kind, Namespace, Program, ScopeId, Subject, Target, UnitId};

/// Units that stay, without being named, once all the conditions hold.
pub struct Rule<'a> {
    pub units: Vec<UnitId>,
    pub conditions: Vec<Condition<'a>>,
}

pub enum Condition<'a> {
    AnyKept(Vec<UnitId>),
    AnyCalled(&'a [String]),
}

pub fn for_unit(program: &Program, id: UnitId) -> Option<Rule<'_>> {
    let unit = &program.units[id];
    let root = program.roots[program.crate_of(id)].unit;
    let mut conditions = vec![Condition::AnyKept(vec![root])];
    match &unit.kind {
        Kind::Linked => {}
        Kind::TraitImpl(subjects) => conditions.extend(requirements(program, id, subjects)),
        Kind::Member => {
            let owner = unit.parent?;
            match &program.units[owner].kind {
                Kind::InherentImpl(subjects) => {
                    conditions.extend(requirements(program, id, subjects))
                }
                _ => conditions.push(Condition::AnyKept(vec![owner])),
            }
            if unit.name.is_some() {
                conditions.push(Condition::AnyCalled(unit.name.as_slice()));
            }
        }
        Kind::Opaque => conditions.push(Condition::AnyKept(anchors(program, id))),
        Kind::Value if unit.mentions.has_impl => {
            conditions.push(Condition::AnyKept(anchors(program, id)))
        }
        _ => return None,
    }
    let units = vec![id];
    Some(Rule { units, conditions })
}

/// The conditions under which an `impl` for `subjects`, written in `owner`, can apply.
fn requirements<'a>(
    program: &'a Program,
    owner: UnitId,
    subjects: &'a [Subject],
) -> Vec<Condition<'a>> {
    let is_nominal = |&unit: &UnitId| {
        matches!(
            program.units[unit].kind,
            Kind::Type { .. } | Kind::Trait { .. }
        )
    };
    let mut conditions = Vec::new();
    let mut aliases = HashSet::new();
    let mut pending: Vec<_> = subjects.iter().map(|subject| (subject, owner)).collect();
    while let Some((subject, owner)) = pending.pop() {
        let meaning = program.lookup(&subject.path, program.units[owner].scope, Namespace::Plain);
        let units: Vec<_> = meaning.units().collect();
        match units[..] {
            [] => pending.extend(subject.arguments.iter().map(|argument| (argument, owner))),
            _ if meaning.targets.contains(&Target::Outside) => {}
            // The arguments of a bundled type or trait may be inferred, and so never named.
            _ if units.iter().all(is_nominal) => {
                conditions.push(Condition::AnyKept(
                    meaning.declarers().chain(units).collect(),
                ));
            }
            [alias] if aliases.insert(alias) => {
                if let Kind::Alias(subjects) = &program.units[alias].kind {
                    pending.extend(subjects.iter().map(|subject| (subject, alias)));
                }
            }
            _ => {}
        }
    }
    conditions
}

/// The units that an `impl` inside opaque code could be for. By the orphan rule, one of them is a
/// type or trait of the same crate.
fn anchors(program: &Program, opaque: UnitId) -> Vec<UnitId> {
    let mut anchors = Vec::new();
    let mut seen = HashSet::from([opaque]);
    let mut pending = vec![opaque];
    while let Some(code) = pending.pop() {
        let meaning = program.references(code).meaning;
        for unit in meaning.units().chain(meaning.declarers()) {
            if program.crate_of(unit) != program.crate_of(opaque) || !seen.insert(unit) {
                continue;
            }
            match &program.units[unit].kind {
                Kind::Type { .. } | Kind::Trait { .. } | Kind::Opaque => anchors.push(unit),
                Kind::Alias(_) => pending.push(unit),
                _ => {}
            }
        }
    }
    anchors
}

/// A trait only has to be in scope to be used, so each one there gets a rule.
pub fn for_traits_in(program: &Program, scope: ScopeId) -> Vec<Rule<'_>> {
    let mut rules = Vec::new();
    for (unit, globs) in program.visible_in(scope) {
        let itself = BTreeSet::from([Target::Unit(unit)]);
        for &target in program
            .import(unit)
            .map_or(&itself, |import| &import.meaning.targets)
        {
            if let Some(conditions) = trait_conditions(program, unit, target) {
                let units = [&globs[..], &[unit]].concat();
                rules.push(Rule { units, conditions });
            }
        }
    }
    rules
}

/// When `binding`, which stands for `target`, is needed as a trait, or `None` if it cannot be one.
fn trait_conditions(
    program: &Program,
    binding: UnitId,
    target: Target,
) -> Option<Vec<Condition<'_>>> {
    let is_glob = program.import(binding).is_some_and(|import| import.is_glob);
    let is_needed = match target {
        Target::DeclaredBy(_) if is_glob => true,
        Target::Unit(unit) | Target::DeclaredBy(unit) => match &program.units[unit].kind {
            Kind::Trait { members } => {
                return Some(
                    members
                        .as_deref()
                        .map(Condition::AnyCalled)
                        .into_iter()
                        .collect(),
                )
            }
            Kind::Opaque => may_bring_trait(program, unit),
            _ => false,
        },
        // Such code cannot be read, but no trait there has a name in lower case.
        Target::Outside | Target::Unknown => !is_lowercase_import(program, binding),
    };
    is_needed.then(Vec::new)
}

fn may_bring_trait(program: &Program, opaque: UnitId) -> bool {
    let mut declarations = program.declarations(opaque);
    declarations.any(|it| it.keyword == "trait" || it.keyword == "use")
}

fn is_lowercase_import(program: &Program, unit: UnitId) -> bool {
    let named = program.import(unit).filter(|import| !import.is_glob);
    let name = named.and_then(|import| import.path.segments.last());
    name.is_some_and(|name| name.starts_with(char::is_lowercase))
}
