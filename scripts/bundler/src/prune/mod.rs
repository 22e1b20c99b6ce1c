//! Stage 3: decides which units stay.
//!
//! A unit stays if code that stays names it, or if one of the [`rules`] asks for it.

mod macro_rules;
mod refusals;
mod rules;

use std::collections::HashSet;

use anyhow::Result;

pub use self::macro_rules::drop_unused_rules;
use self::refusals::{is_written_out, refuse_unbundleable};
use self::rules::{Condition, Rule};
use crate::load::ENTRY;
use crate::resolve::{Kind, Program, ScopeId, UnitId};

/// For each unit, whether it stays.
pub struct Kept(Vec<bool>);

impl Kept {
    pub fn has(&self, unit: UnitId) -> bool {
        self.0[unit]
    }
}

/// Keeps `roots` and all that they reach.
pub fn prune(program: &Program, roots: &[UnitId]) -> Result<Kept> {
    let mut reach = Reach {
        program,
        kept: Kept(vec![false; program.units.len()]),
        pending: roots.to_vec(),
        // `write!` calls this method on whatever it is given.
        members: HashSet::from(["write_fmt"]),
        entered: HashSet::new(),
        waiting: (0..program.units.len())
            .filter_map(|unit| rules::for_unit(program, unit))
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
            Kind::Import(import) => self.pending.extend(import.meaning.needs()),
            _ => {
                self.enter(unit.scope);
                let references = program.references(id);
                self.pending.extend(references.meaning.needs());
                self.members.extend(references.members);
            }
        }
        Ok(())
    }

    fn enter(&mut self, scope: ScopeId) {
        if self.entered.insert(scope) {
            self.waiting
                .extend(rules::for_traits_in(self.program, scope));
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
