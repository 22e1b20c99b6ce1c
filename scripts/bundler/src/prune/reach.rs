//! The search from the roots.

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem;

use super::refusals::is_written_out;
use super::rules::{self, Condition, Rule, Rules};
use super::{Kept, Unused};
use crate::load::ENTRY;
use crate::resolve::{Conditional, Kind, Program, References, ScopeId, UnitId};

pub struct Reach<'a> {
    program: &'a Program,
    rules: &'a Rules,
    unused: &'a Unused,
    kept: Kept,
    /// Each with the unit that leads to it.
    pending: VecDeque<(UnitId, Option<UnitId>)>,
    waiting: Vec<Rule>,
    called: Calls<'a>,
    /// Types and traits that may take another's place under a `cfg`, and so get its calls.
    substitutes: HashSet<UnitId>,
    /// The calls in each scope that holds kept code.
    called_in: HashMap<ScopeId, Calls<'a>>,
    followed: HashSet<UnitId>,
}

/// The names of the methods and constants that kept code uses.
struct Calls<'a> {
    all: HashSet<&'a str>,
    /// Those in code that the compiler's report does not speak for.
    unseen: HashSet<&'a str>,
}

impl<'a> Calls<'a> {
    fn new() -> Self {
        Self {
            // `write!` calls this method on whatever it is given.
            all: HashSet::from(["write_fmt"]),
            unseen: HashSet::new(),
        }
    }

    fn add(&mut self, references: &References<'a>, is_unseen: bool) {
        self.all.extend(&references.members);
        if is_unseen {
            self.unseen.extend(&references.members);
        }
    }
}

impl<'a> Reach<'a> {
    pub fn new(program: &'a Program, rules: &'a Rules, unused: &'a Unused) -> Self {
        Self {
            program,
            rules,
            unused,
            kept: Kept {
                stays: vec![false; program.units.len()],
                causes: vec![None; program.units.len()],
                code: Vec::new(),
            },
            pending: VecDeque::new(),
            waiting: rules.all.clone(),
            called: Calls::new(),
            substitutes: HashSet::new(),
            called_in: HashMap::new(),
            followed: HashSet::new(),
        }
    }

    pub fn search(mut self, roots: &[UnitId]) -> Kept {
        let program = self.program;
        let roots = roots.iter().chain([&program.roots[ENTRY].unit]);
        self.pending.extend(roots.map(|&root| (root, None)));
        while !self.pending.is_empty() {
            while let Some((unit, cause)) = self.pending.pop_front() {
                self.keep(unit, cause);
            }
            self.apply_rules();
        }
        // The imports and modules inside a macro stay in its text, even where they are not compiled.
        for (id, unit) in program.units.iter().enumerate() {
            for &local in &unit.mentions.locals {
                self.kept.stays[local] = self.kept.has(id) && !is_written_out(program, local);
            }
        }
        self.kept
    }

    fn need(&mut self, cause: UnitId, units: impl IntoIterator<Item = UnitId>) {
        let new = units.into_iter().filter(|&unit| !self.kept.has(unit));
        self.pending.extend(new.map(|unit| (unit, Some(cause))));
    }

    fn keep(&mut self, id: UnitId, cause: Option<UnitId>) {
        let program = self.program;
        let unit = &program.units[id];
        if self.kept.has(id) || is_written_out(program, id) {
            return;
        }
        (self.kept.stays[id], self.kept.causes[id]) = (true, cause);
        self.need(id, unit.parent);
        if let Some(origin) = unit.origin {
            self.need(id, origin.piece.into_iter().chain([origin.call]));
        }
        self.need(id, self.rules.declarations(id));
        match &unit.kind {
            Kind::Rule { .. } | Kind::Piece => {}
            Kind::Module(_) => self.kept.code.push(id),
            Kind::Macro(_) if program.crate_of(id) == ENTRY => self.need(id, unit.children.clone()),
            Kind::Macro(_) => {}
            Kind::Call { needs } => self.keep_macro_of(id, needs),
            Kind::Import(import) => {
                self.need(id, import.meaning.needs());
                if unit.cfg == Conditional::Wholly {
                    self.substitutes.extend(import.meaning.units());
                }
            }
            _ => self.follow(id),
        }
    }

    fn keep_macro_of(&mut self, id: UnitId, needs: &[UnitId]) {
        let (program, unused) = (self.program, self.unused);
        // Only a call in the macro's own crate knows which pieces it comes from.
        for &rule in needs
            .iter()
            .filter(|&&it| program.crate_of(it) != program.crate_of(id))
        {
            if matches!(program.units[rule].kind, Kind::Rule { .. }) {
                self.need(id, program.pieces_in(rule));
            }
        }
        // Which rule matches is for the compiler to say.
        let macros = needs.iter().filter(|&&it| program.is_macro(it));
        let rules = macros.flat_map(|&it| &program.units[it].children);
        let may_match = rules.filter(|it| !unused.certain.contains(it));
        self.need(id, may_match.chain(needs).copied());
    }

    /// Keeps what the code of `id` refers to.
    fn follow(&mut self, id: UnitId) {
        let (program, unused) = (self.program, self.unused);
        let mut references = program.references_through(id, &|it| !unused.certain.contains(&it));
        // A call that a `cfg` hides here may need another rule on the judge.
        if is_conditional(program, &references) {
            references = program.references(id);
        }
        let is_unseen = is_conditional(program, &references) || self.may_be_dead(id);
        self.called.add(&references, is_unseen);
        self.called.unseen.extend(&references.overrides);
        if program.units[id].cfg == Conditional::Wholly {
            self.substitutes.extend(references.meaning.units());
        }
        self.need(id, references.meaning.needs());
        self.enter(program.units[id].scope)
            .add(&references, is_unseen);
        for &code in &references.code {
            for &local in &program.units[code].mentions.locals {
                self.need(id, [local]);
                self.enter(program.units[local].scope)
                    .add(&references, is_unseen);
            }
            if self.followed.insert(code) {
                self.kept.code.push(code);
                if code != id {
                    self.need(id, program.pieces_in(code).chain([code]));
                }
            }
        }
    }

    /// Whether the compiler may have ignored the calls in `id`, which must compile all the same.
    fn may_be_dead(&self, id: UnitId) -> bool {
        let program = self.program;
        let is_unreported = |id: UnitId| {
            let unit = &program.units[id];
            match &unit.name {
                Some(name) => name.starts_with('_') || unit.name_range.is_empty(),
                None => matches!(unit.kind, Kind::Opaque | Kind::Member),
            }
        };
        let owner = program.units[id].parent;
        let owner = owner.filter(|&it| program.module_scope(it).is_none());
        let subjects = owner.into_iter().flat_map(|it| self.rules.subjects(it));
        let mut involved = subjects
            .chain(self.rules.declarations(id))
            .chain(owner)
            .chain([id]);
        involved.any(|it| {
            self.unused.possible.contains(&it)
                || (is_unreported(it) && program.crate_of(it) != ENTRY)
        })
    }

    fn is_called(&self, member: UnitId, calls: &Calls) -> bool {
        let unit = &self.program.units[member];
        let (Some(name), Some(owner)) = (unit.name.as_deref(), unit.parent) else {
            return true;
        };
        let is_dead = || {
            let Unused { certain, possible } = self.unused;
            let is_substitute = |it: UnitId| self.substitutes.contains(&it);
            (certain.contains(&member) || certain.contains(&owner))
                && !is_substitute(owner)
                && !self
                    .rules
                    .subjects(owner)
                    .any(|it| is_substitute(it) || possible.contains(&it))
        };
        calls.unseen.contains(name) || (calls.all.contains(name) && !is_dead())
    }

    fn enter(&mut self, scope: ScopeId) -> &mut Calls<'a> {
        self.called_in.entry(scope).or_insert_with(|| {
            self.waiting
                .extend(rules::for_traits_in(self.program, scope));
            Calls::new()
        })
    }

    fn holds(&self, condition: &Condition) -> bool {
        match condition {
            Condition::AnyKept(units) => units.iter().any(|&unit| self.kept.has(unit)),
            Condition::Called(member) => self.is_called(*member, &self.called),
            Condition::AnyCalledIn(scope, members) => members
                .iter()
                .any(|&it| self.is_called(it, &self.called_in[scope])),
        }
    }

    fn apply_rules(&mut self) {
        let waiting = mem::take(&mut self.waiting);
        let is_ready = |rule: &Rule| rule.conditions.iter().all(|it| self.holds(it));
        let ready: Vec<_>;
        (ready, self.waiting) = waiting.into_iter().partition(is_ready);
        for rule in ready {
            let mut triggers = rule.conditions.iter().flat_map(Condition::kept_units);
            let cause = triggers.rfind(|&it| self.kept.has(it));
            self.pending
                .extend(rule.units.into_iter().map(|unit| (unit, cause)));
        }
    }
}

/// Whether a `cfg` that the judge decides bears on the code, or on which macros it calls.
fn is_conditional(program: &Program, references: &References) -> bool {
    let imports_macro = |unit: &&UnitId| {
        let import = program.import(**unit);
        import.is_some_and(|it| it.meaning.units().any(|it| program.is_macro(it)))
    };
    let imports = references.meaning.via.iter().filter(imports_macro);
    let mut units = references.code.iter().chain(imports);
    units.any(|&it| program.units[it].cfg != Conditional::No)
}
