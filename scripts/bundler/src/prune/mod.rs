//! Decides which units stay.
//!
//! A unit stays if code that stays names it, or if one of the [`rules`] asks for it. Names alone
//! keep too much, so a second pass leaves out what the compiler has found [`Unused`].

mod reach;
mod refusals;
mod rules;

use std::collections::HashSet;

use self::reach::Reach;
pub use self::refusals::refuse_unbundleable;
use self::rules::Rules;
use crate::load::{CrateId, ENTRY};
use crate::resolve::{Program, UnitId};

/// The units that stay.
pub struct Kept {
    stays: Vec<bool>,
    /// For each unit that is no root, the one that led to it.
    causes: Vec<Option<UnitId>>,
    /// The units whose code is compiled. A macro's rule can stay without being one.
    code: Vec<UnitId>,
}

impl Kept {
    pub fn has(&self, unit: UnitId) -> bool {
        self.stays[unit]
    }

    pub fn libraries<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = CrateId> + 'a {
        (0..program.crates.len()).filter(|&it| it != ENTRY && self.has(program.roots[it].unit))
    }
}

/// The compiler's report on the units that stayed in the first pass.
#[derive(Default)]
pub struct Unused {
    pub certain: HashSet<UnitId>,
    /// Those, and the units of a template that is unused in only some of its calls.
    pub possible: HashSet<UnitId>,
}

pub struct Pruner<'a> {
    program: &'a Program,
    rules: Rules,
}

impl<'a> Pruner<'a> {
    pub fn new(program: &'a Program) -> Self {
        let rules = Rules::new(program);
        Self { program, rules }
    }

    /// Keeps `roots` and all that they reach.
    pub fn prune(&self, roots: &[UnitId], unused: &Unused) -> Kept {
        Reach::new(self.program, &self.rules, unused).search(roots)
    }
}
