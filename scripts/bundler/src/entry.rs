//! Where a bundle starts: at `main`, or at the code that a judge's own `main` calls.

use std::fmt;

use anyhow::{ensure, Result};

use crate::load::ENTRY;
use crate::resolve::{Kind, Namespace, Program, UnitId};
use crate::Judge;

/// The target of a package that a bundle is made from.
#[derive(Clone, Debug)]
pub enum Entry {
    Binary(String),
    Example(String),
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Binary(name) => write!(f, "binary {name}"),
            Self::Example(name) => write!(f, "example {name}"),
        }
    }
}

/// The part of the entry point's crate that a file starts from.
pub struct Roots {
    pub units: Vec<UnitId>,
    /// What the judge has its own version of, and so is left out even if it is used.
    pub supplied: Vec<UnitId>,
}

impl Roots {
    /// All of it, used or not.
    pub fn everything(program: &Program) -> Self {
        Self::program(entry_units(program).collect())
    }

    /// All that the judge can take.
    pub fn usual(judge: &Judge, program: &Program) -> Result<Self> {
        if judge.takes_program() {
            return Ok(Self::everything(program));
        }
        Self::called_by(judge, program)
    }

    /// Only what the judge runs.
    pub fn needed(judge: &Judge, program: &Program) -> Result<Self> {
        if judge.takes_program() {
            let main = program.local("main", program.roots[ENTRY].scope, Namespace::Plain);
            return Ok(Self::program(main.needs().collect()));
        }
        Self::called_by(judge, program)
    }

    fn program(units: Vec<UnitId>) -> Self {
        let supplied = Vec::new();
        Self { units, supplied }
    }

    /// The methods that a judge with its own `main` may call: those of the type that it names, or,
    /// where the task is to design a type, those of any type in the entry point's root.
    fn called_by(judge: &Judge, program: &Program) -> Result<Self> {
        let all_named =
            |names: &[String]| names.iter().flat_map(|name| named(program, name)).collect();
        let called: Vec<_> = all_named(judge.calls.as_slice());
        let mut supplied: Vec<_> = all_named(&judge.supplies);
        let mut blocks = Vec::new();
        for unit in entry_units(program) {
            let Kind::InherentImpl(subjects) = &program.units[unit].kind else {
                continue;
            };
            let scope = program.units[unit].scope;
            let is_for = |types: &[UnitId]| {
                let mut meanings = subjects
                    .iter()
                    .map(|it| program.lookup(&it.path, scope, Namespace::Plain));
                meanings.any(|meaning| meaning.units().any(|unit| types.contains(&unit)))
            };
            if is_for(&supplied) && !is_for(&called) {
                supplied.push(unit);
            } else if is_for(&called) || (called.is_empty() && scope == program.roots[ENTRY].scope)
            {
                blocks.push(Some(unit));
            }
        }
        let is_called = |&unit: &UnitId| blocks.contains(&program.units[unit].parent);
        let units: Vec<_> = entry_units(program).filter(is_called).collect();
        ensure!(
            !units.is_empty(),
            "{0} has its own `main`, and this program has no `impl` for it to call: \
             write one in examples/{1}_{0}.rs",
            judge.name,
            program.crates[ENTRY].name,
        );
        Ok(Self { units, supplied })
    }

    /// What stands in for the judge's side: its items as the entry point declares them, and a
    /// `main` that does nothing.
    pub fn stand_in(&self, program: &Program) -> String {
        if self.supplied.is_empty() {
            return String::new();
        }
        let text = &program.crates[ENTRY].source.text;
        let units = self.supplied.iter().map(|&unit| &program.units[unit]);
        let others = units.filter(|unit| unit.name.as_deref() != Some("main"));
        let mut lines: Vec<_> = others.map(|unit| &text[unit.range.clone()]).collect();
        lines.push("fn main() {}\n");
        lines.join("\n")
    }
}

fn entry_units(program: &Program) -> impl Iterator<Item = UnitId> + '_ {
    (0..program.units.len()).filter(|&unit| program.crate_of(unit) == ENTRY)
}

/// The items that `name` stands for in the entry point's root.
fn named(program: &Program, name: &str) -> Vec<UnitId> {
    let meaning = program.local(name, program.roots[ENTRY].scope, Namespace::Plain);
    meaning.units().collect()
}
