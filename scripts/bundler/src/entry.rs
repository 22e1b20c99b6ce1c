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

    pub fn main(program: &Program) -> Self {
        let main = program.local("main", program.roots[ENTRY].scope, Namespace::Plain);
        Self::program(main.needs().collect())
    }

    fn program(units: Vec<UnitId>) -> Self {
        let supplied = Vec::new();
        Self { units, supplied }
    }

    /// The methods that a judge with its own `main` may call: those of the types that it supplies,
    /// or, where the task is to design a type, those of any type in the entry point's root.
    pub fn called_by(judge: &Judge, program: &Program) -> Result<Self> {
        let supplied: Vec<_> = judge
            .supplies
            .iter()
            .flat_map(|name| named(program, name))
            .collect();
        let is_designed = !supplied.iter().any(|&unit| is_type(program, unit));
        let is_called = |&unit: &UnitId| {
            let owner = &program.units[program.units[unit].parent.unwrap_or(unit)];
            let Kind::InherentImpl(subjects) = &owner.kind else {
                return false;
            };
            let mut types = subjects
                .iter()
                .map(|it| program.lookup(&it.path, owner.scope, Namespace::Plain));
            types.any(|it| it.units().any(|unit| supplied.contains(&unit)))
                || (is_designed && owner.scope == program.roots[ENTRY].scope)
        };
        let units: Vec<_> = entry_units(program).filter(is_called).collect();
        ensure!(
            !units.is_empty(),
            "{0} supplies {1}, and this program has no `impl` for it to call: \
             write one in examples/{2}_{0}.rs",
            judge.name,
            judge.supplies.join(" and "),
            program.crates[ENTRY].name,
        );
        Ok(Self { units, supplied })
    }

    /// What stands in for the judge's side: its types as the entry point declares them, and a
    /// `main` that does nothing.
    pub fn stand_in(&self, program: &Program) -> String {
        if self.supplied.is_empty() {
            return String::new();
        }
        let text = &program.crates[ENTRY].source.text;
        let types = self.supplied.iter().filter(|&&unit| is_type(program, unit));
        let mut lines: Vec<_> = types
            .map(|&unit| &text[program.units[unit].range.clone()])
            .collect();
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

fn is_type(program: &Program, unit: UnitId) -> bool {
    matches!(program.units[unit].kind, Kind::Type { .. })
}
