//! A unit is the smallest part of a crate that can be kept or dropped.

use std::ops::Range;

use super::names::{Meaning, Mentions, Namespace, Path};
use super::program::{ScopeId, UnitId};
use crate::load::Cfg;
use crate::tokens::Attribute;

/// An item, a method or one name of a `use`.
pub struct Unit {
    pub kind: Kind,
    pub name: Option<String>,
    /// The scope that it is declared in.
    pub scope: ScopeId,
    /// The module, trait, `impl` or function around it.
    pub parent: Option<UnitId>,
    pub children: Vec<UnitId>,
    /// Its text, unless it has an `origin`.
    pub range: Range<usize>,
    /// Where its name is written. Empty if that is not in its crate.
    pub name_range: Range<usize>,
    pub origin: Option<Origin>,
    pub cfg: Conditional,
    pub mentions: Mentions,
}

/// The macro call that declares a unit.
#[derive(Clone, Copy)]
pub struct Origin {
    pub call: UnitId,
    pub rule: UnitId,
    /// The text whose removal takes the unit out of the call. Without one it stays with the call.
    pub piece: Option<UnitId>,
    /// The number of calls around that one.
    pub depth: usize,
    /// Whether it is in a module that the call passes on as it is written.
    pub is_written: bool,
}

/// How much of a unit depends on a `cfg` that is left to the judge.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Conditional {
    No,
    Partly,
    Wholly,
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
    Trait,
    TraitImpl(Path, Vec<Subject>),
    InherentImpl(Vec<Subject>),
    /// A method or constant of a trait or `impl`, or without a name a macro call there.
    Member,
    AssociatedType,
    Macro(Option<Export>),
    /// One rule of a macro. If it `rejects`, it is only there for its `compile_error!`.
    Rule {
        rejects: bool,
    },
    /// A macro call that has been expanded, with the macro and the imports that it takes.
    Call {
        needs: Vec<UnitId>,
    },
    /// A part of a macro's template or of a call's arguments, which declares units.
    Piece,
    ProcMacro,
    /// Code that may declare anything: a call that is not expanded, an `extern` block or `const _`.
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

impl Import {
    pub fn namespace(&self) -> Namespace {
        if self.is_glob {
            Namespace::Prefix
        } else {
            Namespace::Any
        }
    }
}

/// Where a new unit goes.
#[derive(Clone, Copy)]
pub struct Place {
    pub scope: ScopeId,
    pub parent: Option<UnitId>,
    pub origin: Option<Origin>,
    /// Where the macros declared here go out of sight.
    pub macros_end: usize,
    pub is_conditional: bool,
}

impl Place {
    pub fn new(scope: ScopeId, parent: Option<UnitId>, macros_end: usize) -> Self {
        Self {
            scope,
            parent,
            origin: None,
            macros_end,
            is_conditional: false,
        }
    }

    pub fn inside(self, parent: UnitId) -> Self {
        let parent = Some(parent);
        Self { parent, ..self }
    }

    pub fn expanded(self, origin: Origin) -> Self {
        let origin = Some(origin);
        Self { origin, ..self }
    }

    pub fn under(mut self, attributes: &[syn::Attribute]) -> Self {
        self.is_conditional |= Attribute::all(attributes).any(|it| Cfg::leaves_open(&it));
        self
    }
}
