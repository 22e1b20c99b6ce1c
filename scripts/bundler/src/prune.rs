//! Stage 3: decides which units stay.
//!
//! A unit stays if code that stays names it. Some are used without being named, and have rules of
//! their own, which all err on the side of keeping:
//!
//! - A trait's `impl` stays, whole, once the types and the trait in its header do.
//! - A method stays once its type or trait does and any code calls a method of that name.
//! - A trait in scope stays once any code calls a method that it has.
//! - A macro call between items stays once a type or trait of its crate that it names does.

use std::collections::{BTreeSet, HashSet};

use anyhow::{bail, Result};

use crate::load::{Build, ENTRY};
use crate::resolve::{Kind, Meaning, Namespace, Program, ScopeId, Subject, Target, UnitId};

/// For each unit, whether it stays.
pub struct Kept(Vec<bool>);

impl Kept {
    pub fn has(&self, unit: UnitId) -> bool {
        self.0[unit]
    }
}

/// Keeps `roots` and all that they reach.
pub fn prune(program: &Program, roots: Vec<UnitId>) -> Result<Kept> {
    let mut reach = Reach {
        program,
        kept: Kept(vec![false; program.units.len()]),
        pending: roots,
        // `write!` calls this method on whatever it is given.
        members: HashSet::from(["write_fmt"]),
        entered: HashSet::new(),
        waiting: (0..program.units.len())
            .filter_map(|unit| rule(program, unit))
            .collect(),
    };
    reach.pending.push(program.roots[ENTRY].unit);
    while !reach.pending.is_empty() {
        while let Some(unit) = reach.pending.pop() {
            reach.keep(unit)?;
        }
        reach.apply_rules();
    }
    Ok(reach.kept)
}

/// Units that stay, without being named, once all the conditions hold.
struct Rule<'a> {
    units: Vec<UnitId>,
    conditions: Vec<Condition<'a>>,
}

enum Condition<'a> {
    AnyKept(Vec<UnitId>),
    AnyCalled(&'a [String]),
}

struct Reach<'a> {
    program: &'a Program,
    kept: Kept,
    pending: Vec<UnitId>,
    /// The names of the methods and associated items that kept code uses.
    members: HashSet<&'a str>,
    /// The scopes that hold kept code.
    entered: HashSet<ScopeId>,
    waiting: Vec<Rule<'a>>,
}

impl<'a> Reach<'a> {
    fn keep(&mut self, id: UnitId) -> Result<()> {
        let program = self.program;
        let unit = &program.units[id];
        if self.kept.has(id) || is_written_out(program, id) {
            return Ok(());
        }
        refuse_unbundleable(program, id)?;
        self.kept.0[id] = true;
        self.pending.extend(unit.parent);
        self.pending.extend(&unit.mentions.locals);
        for &local in &unit.mentions.locals {
            self.enter(program.units[local].scope);
        }
        match &unit.kind {
            Kind::Module(_) => {}
            Kind::Import(import) => self.follow(&import.meaning),
            _ => {
                self.enter(unit.scope);
                let references = program.references(id);
                self.follow(&references.meaning);
                self.members.extend(references.members);
            }
        }
        Ok(())
    }

    fn follow(&mut self, meaning: &Meaning) {
        self.pending.extend(&meaning.via);
        self.pending.extend(meaning.units());
    }

    /// A trait only has to be in scope to be used, so each one there gets a rule.
    fn enter(&mut self, scope: ScopeId) {
        let program = self.program;
        if !self.entered.insert(scope) {
            return;
        }
        for (unit, globs) in program.visible_in(scope) {
            let import = program.import(unit);
            let itself = BTreeSet::from([Target::Unit(unit)]);
            for &target in import.map_or(&itself, |import| &import.meaning.targets) {
                let conditions = match target {
                    Target::Unit(target) => match &program.units[target].kind {
                        Kind::Trait {
                            members: Some(members),
                        } => vec![Condition::AnyCalled(members)],
                        Kind::Trait { members: None } => Vec::new(),
                        Kind::Opaque if may_bring_trait(program, target) => Vec::new(),
                        _ => continue,
                    },
                    // What is outside cannot be read, but no trait has a name in lower case.
                    _ if is_lowercase_import(program, unit) => continue,
                    _ => Vec::new(),
                };
                let units = [&globs[..], &[unit]].concat();
                self.waiting.push(Rule { units, conditions });
            }
        }
    }

    fn apply_rules(&mut self) {
        let holds = |condition: &Condition| match condition {
            Condition::AnyKept(units) => units.iter().any(|&unit| self.kept.has(unit)),
            Condition::AnyCalled(names) => {
                names.iter().any(|it| self.members.contains(it.as_str()))
            }
        };
        let ready = self
            .waiting
            .extract_if(.., |rule| rule.conditions.iter().all(holds));
        self.pending.extend(ready.flat_map(|rule| rule.units));
    }
}

fn rule(program: &Program, id: UnitId) -> Option<Rule<'_>> {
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
    let is_opaque = |&unit: &UnitId| matches!(program.units[unit].kind, Kind::Opaque);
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
                let macro_calls = meaning.via.iter().copied().filter(is_opaque);
                conditions.push(Condition::AnyKept(macro_calls.chain(units).collect()));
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
        for unit in meaning.units().chain(meaning.via.iter().copied()) {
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

fn may_bring_trait(program: &Program, opaque: UnitId) -> bool {
    let mut declarations = program.declarations(opaque);
    declarations.any(|it| it.keyword == "trait" || it.keyword == "use")
}

fn is_lowercase_import(program: &Program, unit: UnitId) -> bool {
    let named = program.import(unit).filter(|import| !import.is_glob);
    let name = named.and_then(|import| import.path.segments.last());
    name.is_some_and(|name| name.starts_with(char::is_lowercase))
}

/// Whether `unit` is, or only leads to, the procedural macros that have been written out.
fn is_written_out(program: &Program, unit: UnitId) -> bool {
    match &program.units[unit].kind {
        Kind::ProcMacro => program.expansion(unit).is_some(),
        Kind::Import(import) => {
            let mut targets = import.meaning.units().peekable();
            targets.peek().is_some() && targets.all(|target| is_written_out(program, target))
        }
        _ => program.crates[program.crate_of(unit)].build == Build::ProcMacro,
    }
}

fn refuse_unbundleable(program: &Program, id: UnitId) -> Result<()> {
    let (unit, krate) = (&program.units[id], &program.crates[program.crate_of(id)]);
    let name = &krate.name;
    match (krate.build, &unit.name) {
        (Build::Script, _) => bail!("cannot bundle {name}: it has a build script (build.rs)"),
        (Build::ProcMacro, Some(called)) => {
            bail!("cannot bundle `{called}`: it is a procedural macro, from {name}")
        }
        _ => {}
    }
    let calls = unit
        .mentions
        .paths
        .iter()
        .filter(|it| it.namespace == Namespace::Macro);
    for call in calls {
        let is_builtin = || {
            program
                .lookup(&call.path, call.scope, call.namespace)
                .units()
                .next()
                .is_none()
        };
        match call.path.segments.last().map(String::as_str) {
            Some("include") if is_builtin() => bail!("cannot bundle `include!` in {name}: use a module"),
            Some(called @ ("include_str" | "include_bytes")) if is_builtin() => bail!(
                "cannot bundle `{called}!` in {name}: its argument must be a literal that names a readable file"
            ),
            _ => {}
        }
    }
    Ok(())
}
