//! A program as its units, and the scopes that name them.

use std::collections::{BTreeMap, HashMap};
use std::iter::successors;
use std::ops::Range;
use std::rc::Rc;

use proc_macro2::TokenTree;

use super::calls::Call;
pub use super::names::*;
pub use super::unit::*;
use crate::expand::Rule;
use crate::load::{Crate, CrateId, Dependency};
use crate::text::Source;

/// An index into [`Program::units`].
pub type UnitId = usize;
/// An index into [`Program::scopes`].
pub type ScopeId = usize;

#[derive(Default)]
pub struct Program {
    pub crates: Vec<Crate>,
    /// The root module of each crate.
    pub roots: Vec<Root>,
    pub units: Vec<Unit>,
    pub scopes: Vec<Scope>,
    pub statements: Vec<ImportStatement>,
    /// The names that the judge declares in the file's root.
    pub supplied: Vec<String>,
    pub(super) textual_macros: HashMap<String, Vec<TextualMacro>>,
    pub(super) attribute_uses: Vec<AttributeUse>,
    pub(super) definitions: HashMap<UnitId, Rc<Definition>>,
    pub(super) calls: Vec<Call>,
    /// By crate, start and end.
    pub(super) pieces: BTreeMap<(CrateId, usize, usize), UnitId>,
}

/// A macro's rules, and the unit of each.
pub struct Definition {
    pub rules: Vec<Rule>,
    pub units: Vec<UnitId>,
}

pub struct Root {
    pub unit: UnitId,
    pub scope: ScopeId,
    /// The crates named by `#[macro_use] extern crate`.
    pub macro_crates: Vec<CrateId>,
}

/// A `use` or an `extern crate`.
pub struct ImportStatement {
    pub krate: CrateId,
    pub range: Range<usize>,
    /// From the keyword to the semicolon.
    pub body: Range<usize>,
    pub form: ImportForm,
    pub imports: Vec<UnitId>,
}

pub enum ImportForm {
    Use,
    ExternCrate {
        dependency: Dependency,
        macro_use: Option<Range<usize>>,
    },
}

/// A `macro_rules!`, which is visible by position rather than by path.
pub struct TextualMacro {
    pub krate: CrateId,
    /// The macro, or the unit that it is declared in.
    pub unit: UnitId,
    pub visible: Range<usize>,
}

/// An attribute that is a bare path, and so may be one of proconio's.
pub struct AttributeUse {
    pub path: Path,
    pub scope: ScopeId,
    pub range: Range<usize>,
    /// The predicate of a `cfg_attr` around it.
    pub condition: Option<Range<usize>>,
    pub item: Vec<TokenTree>,
}

pub struct Scope {
    pub krate: CrateId,
    pub parent: Option<ScopeId>,
    /// The module that this is the scope of, or `None` for a block.
    pub module: Option<UnitId>,
    pub names: HashMap<String, Vec<Binding>>,
    pub globs: Vec<Binding>,
}

#[derive(Clone, Copy)]
pub struct Binding {
    pub unit: UnitId,
    pub visibility: Visibility,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    Private,
    Crate,
    Public,
}

impl Program {
    pub fn crate_of(&self, unit: UnitId) -> CrateId {
        self.scopes[self.units[unit].scope].krate
    }

    pub fn units_of(&self, krate: CrateId) -> impl Iterator<Item = UnitId> + '_ {
        (0..self.units.len()).filter(move |&unit| self.crate_of(unit) == krate)
    }

    /// The text of the whole crate that `unit` is in.
    pub fn source_of(&self, unit: UnitId) -> &Source {
        &self.crates[self.crate_of(unit)].source
    }

    /// `unit` and the units around it, innermost first.
    pub fn units_around(&self, unit: UnitId) -> impl Iterator<Item = &Unit> {
        successors(Some(&self.units[unit]), |it| Some(&self.units[it.parent?]))
    }

    pub fn is_macro(&self, unit: UnitId) -> bool {
        matches!(self.units[unit].kind, Kind::Macro(_))
    }

    pub fn import(&self, unit: UnitId) -> Option<&Import> {
        match &self.units[unit].kind {
            Kind::Import(import) => Some(import),
            _ => None,
        }
    }

    pub fn module_scope(&self, unit: UnitId) -> Option<ScopeId> {
        match self.units[unit].kind {
            Kind::Module(scope) => Some(scope),
            _ => None,
        }
    }

    /// `scope` and the scopes around it, innermost first.
    pub fn scopes_around(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> + '_ {
        successors(Some(scope), |&scope| self.scopes[scope].parent)
    }

    /// The modules that `scope` is in, innermost first.
    pub fn modules_around(&self, scope: ScopeId) -> impl Iterator<Item = UnitId> + '_ {
        self.scopes_around(scope)
            .filter_map(|scope| self.scopes[scope].module)
    }

    pub(super) fn add_unit(
        &mut self,
        kind: Kind,
        name: Option<String>,
        at: Place,
        range: Range<usize>,
    ) -> UnitId {
        let id = self.units.len();
        let mut around = at.parent.into_iter().chain(at.origin.map(|it| it.call));
        let is_conditional =
            at.is_conditional || around.any(|it| self.units[it].cfg == Conditional::Wholly);
        self.units.push(Unit {
            kind,
            name,
            scope: at.scope,
            parent: at.parent,
            children: Vec::new(),
            range,
            name_range: 0..0,
            origin: at.origin,
            cfg: if is_conditional {
                Conditional::Wholly
            } else {
                Conditional::No
            },
            mentions: Mentions::default(),
        });
        if let Some(parent) = at.parent {
            self.units[parent].children.push(id);
        }
        id
    }

    pub(super) fn add_textual_macro(&mut self, name: String, unit: UnitId, visible: Range<usize>) {
        let krate = self.crate_of(unit);
        let named = self.textual_macros.entry(name).or_default();
        named.push(TextualMacro {
            krate,
            unit,
            visible,
        });
    }

    pub(super) fn textual_macros(
        &self,
        name: &str,
        krate: CrateId,
    ) -> impl Iterator<Item = &TextualMacro> {
        let named = self.textual_macros.get(name).into_iter().flatten();
        named.filter(move |it| it.krate == krate)
    }

    /// The `macro_rules!` that `name` stands for at `offset` in the text of `krate`.
    pub fn macro_in_sight(
        &self,
        name: &str,
        krate: CrateId,
        offset: usize,
    ) -> Option<&TextualMacro> {
        self.textual_macros(name, krate)
            .filter(|it| it.visible.start <= offset && offset <= it.visible.end)
            .max_by_key(|it| it.visible.start)
    }

    pub(super) fn add_scope(&mut self, krate: CrateId, parent: Option<ScopeId>) -> ScopeId {
        self.scopes.push(Scope {
            krate,
            parent,
            module: None,
            names: HashMap::new(),
            globs: Vec::new(),
        });
        self.scopes.len() - 1
    }

    /// Adds a module, and returns it with the place of its items.
    pub(super) fn add_module(
        &mut self,
        name: Option<String>,
        at: Place,
        range: Range<usize>,
    ) -> (UnitId, Place) {
        let scope = self.add_scope(self.scopes[at.scope].krate, Some(at.scope));
        let unit = self.add_unit(Kind::Module(scope), name, at, range);
        self.scopes[scope].module = Some(unit);
        let inside = Place {
            scope,
            ..at.inside(unit)
        };
        (unit, inside)
    }

    pub(super) fn bind(
        &mut self,
        scope: ScopeId,
        name: &str,
        unit: UnitId,
        visibility: Visibility,
    ) {
        let bindings = self.scopes[scope].names.entry(name.to_owned());
        bindings.or_default().push(Binding { unit, visibility });
    }
}
