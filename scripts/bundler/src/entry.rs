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

/// All the units of the entry point's crate, used or not.
pub fn everything(program: &Program) -> Vec<UnitId> {
    let units = 0..program.units.len();
    units
        .filter(|&unit| program.crate_of(unit) == ENTRY)
        .collect()
}

/// The units that `names` stand for in the entry point's root.
pub fn named<S: AsRef<str>>(program: &Program, names: &[S]) -> Vec<UnitId> {
    let root = program.roots[ENTRY].scope;
    let mut units = Vec::new();
    for name in names {
        let meaning = program.local(name.as_ref(), root, Namespace::Plain);
        units.extend(meaning.units().chain(meaning.via.iter().copied()));
    }
    units
}

/// The methods that a judge with its own `main` may call: those of the types that it supplies,
/// or, where the task is to design a type, those of any type in the entry point's root.
pub fn called_by(judge: &Judge, program: &Program) -> Result<Vec<UnitId>> {
    let is_type = |&unit: &UnitId| matches!(program.units[unit].kind, Kind::Type { .. });
    let supplied: Vec<_> = named(program, &judge.supplies)
        .into_iter()
        .filter(is_type)
        .collect();
    let is_called = |&unit: &UnitId| {
        let owner = program.units[unit]
            .parent
            .map(|owner| &program.units[owner]);
        let Some((Kind::InherentImpl(subjects), scope)) = owner.map(|it| (&it.kind, it.scope))
        else {
            return false;
        };
        let types = subjects
            .iter()
            .map(|it| program.lookup(&it.path, scope, Namespace::Plain));
        match supplied[..] {
            [] => scope == program.roots[ENTRY].scope,
            _ => types
                .into_iter()
                .any(|it| it.units().any(|unit| supplied.contains(&unit))),
        }
    };
    let methods: Vec<_> = everything(program).into_iter().filter(is_called).collect();
    ensure!(
        !methods.is_empty(),
        "{0} supplies {1}, and this program has no `impl` for it to call: put one in examples/{2}_{0}.rs",
        judge.name,
        judge.supplies.join(" and "),
        program.crates[ENTRY].name,
    );
    Ok(methods)
}
