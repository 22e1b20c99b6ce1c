//! Where a bundle starts.

use std::fmt;

use crate::load::ENTRY;
use crate::resolve::{Namespace, Program, UnitId};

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
    /// Only those that the judge runs, for a file that is too large.
    pub needed: Vec<UnitId>,
    /// What the judge has its own version of, and so is left out even if it is used.
    pub supplied: Vec<UnitId>,
}

impl Roots {
    /// All of it, used or not.
    pub fn of_program(program: &Program) -> Self {
        let main = program.local("main", program.roots[ENTRY].scope, Namespace::Plain);
        Self {
            units: program.units_of(ENTRY).collect(),
            needed: main.needs().collect(),
            supplied: Vec::new(),
        }
    }
}

/// The items that `name` stands for in the entry point's root.
pub fn named(program: &Program, name: &str) -> Vec<UnitId> {
    let meaning = program.local(name, program.roots[ENTRY].scope, Namespace::Plain);
    meaning.units().collect()
}
