//! A program as the units that can be kept or dropped, and the scopes that name them.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use proc_macro2::TokenTree;

use crate::load::{Crate, CrateId, Dependency};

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
    pub textual_macros: Vec<TextualMacro>,
    pub attribute_uses: Vec<AttributeUse>,
}

pub struct Root {
    pub unit: UnitId,
    pub scope: ScopeId,
    /// The crates named by `#[macro_use] extern crate`.
    pub macro_crates: Vec<CrateId>,
}

/// An item, a method or one name of a `use`.
pub struct Unit {
    pub kind: Kind,
    pub name: Option<String>,
    /// The scope that it is declared in.
    pub scope: ScopeId,
    /// The module, trait, `impl` or function around it.
    pub parent: Option<UnitId>,
    pub range: Range<usize>,
    pub mentions: Mentions,
}

pub enum Kind {
    Module(ScopeId),
    /// A function, constant or static.
    Value,
    /// A value that the linker or the runtime finds, such as a global allocator.
    Linked,
    Type {
        variants: Vec<String>,
    },
    Alias(Vec<Subject>),
    /// `members` are its methods and constants, or `None` if macros declare some.
    Trait {
        members: Option<Vec<String>>,
    },
    /// Kept whole: dropping an override would compile, and change what the program does.
    TraitImpl(Vec<Subject>),
    InherentImpl(Vec<Subject>),
    /// An item of an inherent `impl`, or a trait's method with a default.
    Member,
    Macro(Option<Export>),
    ProcMacro,
    /// Code that may declare anything: a macro call, an `extern` block or `const _`.
    Opaque,
    Import(Import),
}

/// A type or trait in the header of an `impl`, with its generic arguments.
pub struct Subject {
    pub path: Path,
    pub arguments: Vec<Subject>,
}

/// The parts of a `#[macro_export]` macro that change when its crate becomes a module.
pub struct Export {
    pub attribute: Range<usize>,
    pub name: Range<usize>,
    pub cfg_attributes: Vec<Range<usize>>,
}

pub struct Import {
    pub path: Path,
    pub is_glob: bool,
    pub meaning: Meaning,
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
    pub name: String,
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

#[derive(Clone)]
pub struct Path {
    pub start: Start,
    pub segments: Vec<String>,
    /// The first segment, with its `::` or `$`.
    pub head: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Relative,
    /// `::name`
    Global,
    /// `$crate`
    MacroCrate,
}

/// Which items a name can stand for where it is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Namespace {
    /// Before `::`: a module, type or trait.
    Prefix,
    /// A value, type or trait.
    Plain,
    Macro,
    /// In an import, or among a macro's tokens.
    Any,
}

pub struct Mention {
    pub path: Path,
    pub scope: ScopeId,
    pub namespace: Namespace,
}

/// Everything in a unit's code that may refer to another unit.
#[derive(Default)]
pub struct Mentions {
    pub paths: Vec<Mention>,
    /// Methods and associated items, whose type only the compiler knows.
    pub members: Vec<String>,
    /// The imports and modules inside its blocks.
    pub locals: Vec<UnitId>,
    /// The word `crate` in each `pub(crate)`.
    pub crate_visibilities: Vec<Range<usize>>,
    /// The items that it declares outside functions and `impl`s, if it is or calls a macro.
    pub declarations: Vec<Declaration>,
    /// A `mod name;` among a macro's tokens, whose file has not been loaded.
    pub unread_module: Option<String>,
    /// Whether it holds an `impl` block, which applies everywhere even from inside a function.
    pub has_impl: bool,
    /// Whether it builds a path or method call from a macro's argument, as in `$list.$method()`.
    pub splices_names: bool,
}

pub struct Declaration {
    pub keyword: String,
    /// `None` if a macro's argument gives the name.
    pub name: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Unit(UnitId),
    /// In `std`, or in a crate that the judge has.
    Outside,
    /// Possibly something that this opaque unit declares.
    DeclaredBy(UnitId),
    /// Possibly something that a glob imports from code that has not been read.
    Unknown,
}

/// All that a path may stand for. With `cfg` and macros there can be several answers.
#[derive(Clone, Default, PartialEq)]
pub struct Meaning {
    pub targets: BTreeSet<Target>,
    /// The imports and modules that lead there.
    pub via: BTreeSet<UnitId>,
}

impl Meaning {
    pub fn of(target: Target) -> Self {
        Self {
            targets: BTreeSet::from([target]),
            via: BTreeSet::new(),
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.targets.extend(other.targets);
        self.via.extend(other.via);
    }

    pub fn units(&self) -> impl Iterator<Item = UnitId> + '_ {
        self.targets.iter().filter_map(|target| match target {
            Target::Unit(unit) => Some(*unit),
            _ => None,
        })
    }

    /// The opaque units that may declare it.
    pub fn declarers(&self) -> impl Iterator<Item = UnitId> + '_ {
        self.targets.iter().filter_map(|target| match target {
            Target::DeclaredBy(unit) => Some(*unit),
            _ => None,
        })
    }

    /// Every unit that must stay for the path to keep its meaning.
    pub fn needs(&self) -> impl Iterator<Item = UnitId> + '_ {
        self.units()
            .chain(self.declarers())
            .chain(self.via.iter().copied())
    }

    /// Whether the name is sure to exist.
    pub fn is_known(&self) -> bool {
        let is_certain = |target: &Target| matches!(target, Target::Unit(_) | Target::Outside);
        self.targets.iter().any(is_certain)
    }
}

impl Program {
    pub fn crate_of(&self, unit: UnitId) -> CrateId {
        self.scopes[self.units[unit].scope].krate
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
    pub fn ancestors(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> + '_ {
        std::iter::successors(Some(scope), |&scope| self.scopes[scope].parent)
    }

    /// The modules that `scope` is in, innermost first.
    pub fn modules_around(&self, scope: ScopeId) -> impl Iterator<Item = UnitId> + '_ {
        self.ancestors(scope)
            .filter_map(|scope| self.scopes[scope].module)
    }

    pub(super) fn add_unit(
        &mut self,
        kind: Kind,
        name: Option<String>,
        at: Place,
        range: Range<usize>,
    ) -> UnitId {
        self.units.push(Unit {
            kind,
            name,
            scope: at.scope,
            parent: at.parent,
            range,
            mentions: Mentions::default(),
        });
        self.units.len() - 1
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
        let parent = Some(unit);
        (unit, Place { scope, parent })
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

/// Where a new unit goes.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub scope: ScopeId,
    pub parent: Option<UnitId>,
}
