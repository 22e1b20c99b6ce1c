//! The names that code mentions, and what they may stand for.

use std::collections::BTreeSet;
use std::ops::Range;

use syn::ext::IdentExt;

use super::program::{ScopeId, UnitId};

#[derive(Clone)]
pub struct Path {
    pub start: Start,
    pub segments: Vec<String>,
    /// The first segment, with its `::` or `$`.
    pub head: Range<usize>,
}

impl From<&syn::Path> for Path {
    fn from(path: &syn::Path) -> Self {
        let segments = path.segments.iter().map(|it| it.ident.unraw().to_string());
        Self {
            start: path
                .leading_colon
                .map_or(Start::Relative, |_| Start::Global),
            segments: segments.collect(),
            head: path.segments[0].ident.span().byte_range(),
        }
    }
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
    /// The methods that an `impl` inside it may define, and that their traits must so keep.
    pub overrides: Vec<String>,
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
    /// In the crate with this root, which has not been read.
    Unread(UnitId),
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

    /// The roots of the unread crates that it is in.
    pub fn unread(&self) -> impl Iterator<Item = UnitId> + '_ {
        self.targets.iter().filter_map(|target| match target {
            Target::Unread(root) => Some(*root),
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
