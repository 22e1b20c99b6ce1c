//! Code that is used without being named. The rules all err on the side of keeping:
//!
//! - A trait's `impl` stays once the types and the trait in its header do.
//! - A method stays once its type or trait does and any code calls a method of that name.
//! - A method in the `impl` of a bundled trait stays with the trait's own. In other `impl`s all
//!   stay: dropping an override would compile, and change what the program does.
//! - A trait in scope stays once code there calls a method that it has.
//! - What a macro call declares stays once the call and the text that it comes from do.
//! - A call that is not expanded stays once a type or trait of its crate that it names does.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::load::ENTRY;
use crate::resolve::{Kind, Namespace, Path, Program, ScopeId, Subject, Target, UnitId};

/// Units that stay, without being named, once all the conditions hold.
#[derive(Clone)]
pub struct Rule {
    pub units: Vec<UnitId>,
    pub conditions: Vec<Condition>,
}

#[derive(Clone)]
pub enum Condition {
    AnyKept(Vec<UnitId>),
    /// A member without a name always counts as called.
    Called(UnitId),
    AnyCalledIn(ScopeId, Vec<UnitId>),
}

impl Condition {
    pub fn kept_units(&self) -> impl DoubleEndedIterator<Item = UnitId> + '_ {
        match self {
            Self::AnyKept(units) => units.iter().copied(),
            _ => [].iter().copied(),
        }
    }
}

#[derive(Default)]
pub struct Rules {
    pub all: Vec<Rule>,
    /// For each `impl`, when it can apply.
    requirements: HashMap<UnitId, Vec<Condition>>,
    /// For each method in the `impl` of a bundled trait, the trait's own.
    declarations: HashMap<UnitId, Vec<UnitId>>,
}

impl Rules {
    pub fn new(program: &Program) -> Self {
        let mut rules = Self::default();
        for (id, unit) in program.units.iter().enumerate() {
            rules.add_for(program, id);
            if let Some(origin) = unit.origin {
                let sources = [origin.piece, unit.parent, Some(origin.call)];
                rules.add(id, sources.into_iter().flatten().map(kept).collect());
            }
        }
        rules
    }

    /// The bundled types and traits in the header of an `impl`.
    pub fn subjects(&self, block: UnitId) -> impl Iterator<Item = UnitId> + '_ {
        let conditions = self.requirements.get(&block).into_iter().flatten();
        conditions.flat_map(Condition::kept_units)
    }

    pub fn declarations(&self, member: UnitId) -> impl Iterator<Item = UnitId> + '_ {
        let own = self.declarations.get(&member);
        own.into_iter().flatten().copied()
    }

    fn add(&mut self, unit: UnitId, conditions: Vec<Condition>) {
        let units = vec![unit];
        self.all.push(Rule { units, conditions });
    }

    fn add_for(&mut self, program: &Program, id: UnitId) {
        let unit = &program.units[id];
        let root = kept(program.roots[program.crate_of(id)].unit);
        match &unit.kind {
            Kind::Linked => self.add(id, vec![root]),
            Kind::Trait => {
                for member in members(program, id) {
                    // The solution's own traits stay as they are written.
                    let called =
                        (program.crate_of(id) != ENTRY).then_some(Condition::Called(member));
                    self.add(member, called.into_iter().chain([kept(id)]).collect());
                }
            }
            Kind::InherentImpl(subjects) => {
                let applies = requirements(program, id, subjects);
                for member in members(program, id) {
                    self.add(
                        member,
                        [&[root.clone(), Condition::Called(member)], &applies[..]].concat(),
                    );
                }
                self.requirements.insert(id, applies);
            }
            Kind::TraitImpl(path, subjects) => {
                let applies = requirements(program, id, subjects);
                self.add(id, [&[root], &applies[..]].concat());
                self.requirements.insert(id, applies);
                self.add_overrides(program, id, path);
            }
            // It is refused, if its module is reached.
            Kind::Opaque if is_include(program, id) => {
                self.add(id, unit.parent.map(kept).into_iter().collect());
            }
            Kind::Opaque => self.add(id, vec![Condition::AnyKept(anchors(program, id))]),
            Kind::Value if unit.mentions.has_impl => {
                self.add(id, vec![Condition::AnyKept(anchors(program, id))]);
            }
            _ => {}
        }
    }

    fn add_overrides(&mut self, program: &Program, block: UnitId, of: &Path) {
        let meaning = program.lookup(of, program.units[block].scope, Namespace::Plain);
        let is_trait = |&it: &UnitId| matches!(program.units[it].kind, Kind::Trait);
        let is_bundled =
            !meaning.targets.contains(&Target::Outside) && meaning.declarers().next().is_none();
        for member in members(program, block) {
            let name = &program.units[member].name;
            let own = meaning
                .units()
                .filter(is_trait)
                .flat_map(|it| members(program, it));
            let own: Vec<_> = own
                .filter(|&it| name.is_some() && program.units[it].name == *name)
                .collect();
            let mut conditions = vec![kept(block)];
            if is_bundled && !own.is_empty() {
                conditions.push(Condition::AnyKept(own.clone()));
            }
            self.add(member, conditions);
            self.declarations.insert(member, own);
        }
    }
}

fn kept(unit: UnitId) -> Condition {
    Condition::AnyKept(vec![unit])
}

fn members(program: &Program, block: UnitId) -> impl Iterator<Item = UnitId> + '_ {
    let children = program.units[block].children.iter().copied();
    children.filter(|&it| matches!(program.units[it].kind, Kind::Member | Kind::AssociatedType))
}

fn is_include(program: &Program, opaque: UnitId) -> bool {
    let mut mentions = program.units[opaque].mentions.paths.iter();
    mentions.any(|it| it.namespace == Namespace::Macro && it.path.segments == ["include"])
}

/// The conditions under which an `impl` for `subjects`, written in `owner`, can apply.
fn requirements(program: &Program, owner: UnitId, subjects: &[Subject]) -> Vec<Condition> {
    let is_nominal =
        |&unit: &UnitId| matches!(program.units[unit].kind, Kind::Type { .. } | Kind::Trait);
    let mut conditions = Vec::new();
    let mut aliases = HashSet::new();
    let mut pending: Vec<_> = subjects.iter().map(|subject| (subject, owner)).collect();
    while let Some((subject, owner)) = pending.pop() {
        let meaning = program.lookup(&subject.path, program.units[owner].scope, Namespace::Plain);
        let units: Vec<_> = meaning.units().collect();
        match units[..] {
            [] if !meaning.targets.is_empty()
                && meaning.unread().count() == meaning.targets.len() =>
            {
                conditions.push(Condition::AnyKept(meaning.unread().collect()));
            }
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
                Kind::Type { .. } | Kind::Trait | Kind::Opaque => anchors.push(unit),
                Kind::Alias(_) => pending.push(unit),
                _ => {}
            }
        }
    }
    anchors
}

/// A trait only has to be in scope to be used, so each one there gets a rule.
pub fn for_traits_in(program: &Program, scope: ScopeId) -> Vec<Rule> {
    let mut rules = Vec::new();
    for (unit, globs) in program.visible_in(scope) {
        let itself = BTreeSet::from([Target::Unit(unit)]);
        for &target in program
            .import(unit)
            .map_or(&itself, |import| &import.meaning.targets)
        {
            if let Some(conditions) = trait_conditions(program, scope, unit, target) {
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
    scope: ScopeId,
    binding: UnitId,
    target: Target,
) -> Option<Vec<Condition>> {
    let is_glob = program.import(binding).is_some_and(|import| import.is_glob);
    let is_needed = match target {
        Target::DeclaredBy(_) if is_glob => true,
        Target::Unit(unit) | Target::DeclaredBy(unit) => match &program.units[unit].kind {
            Kind::Trait => {
                let is_value = |&it: &UnitId| matches!(program.units[it].kind, Kind::Member);
                let values = members(program, unit).filter(is_value).collect();
                return Some(vec![Condition::AnyCalledIn(scope, values)]);
            }
            Kind::Opaque => may_bring_trait(program, unit),
            _ => false,
        },
        // Such code cannot be read, but no trait there has a name in lower case.
        Target::Outside | Target::Unread(_) | Target::Unknown => {
            !is_lowercase_import(program, binding)
        }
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
