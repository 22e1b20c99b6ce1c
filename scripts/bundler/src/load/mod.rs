//! Asks cargo which crates a solution uses, and reads each into one text.

mod attributes;
mod cfg;
mod credit;
mod edition_2015;
mod flatten;
mod loader;
mod packages;

use std::collections::BTreeMap;

pub use self::cfg::Cfg;
pub use self::credit::Credit;
pub use self::loader::Loader;
pub use self::packages::Packages;
use crate::text::Source;
use crate::Edition;

/// An index into the loaded crates.
pub type CrateId = usize;

/// The crate with the entry point.
pub const ENTRY: CrateId = 0;

/// Whose code a crate is, in the order of the bundle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Entry,
    /// The library in the entry point's package.
    OwnLibrary,
    PathCrate,
    ThirdParty,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A crate is read only once the solution reaches it, so that the others cost no time.
    Unread,
    Source,
    ProcMacro,
    /// It works on some operating systems only, or links to code that is not Rust.
    System,
}

#[derive(Clone)]
pub enum Dependency {
    Bundled(CrateId),
    /// The judge has it, under this name.
    Provided(String),
}

pub struct Crate {
    pub name: String,
    /// Its name in a manifest.
    pub package: String,
    pub role: Role,
    pub form: Form,
    pub edition: Edition,
    pub source: Source,
    /// By the names that this crate's code uses.
    pub dependencies: BTreeMap<String, Dependency>,
    pub credit: Option<Credit>,
}

impl Crate {
    /// The dependencies that the judge does not have.
    pub fn libraries(&self) -> impl Iterator<Item = CrateId> + '_ {
        self.dependencies.values().filter_map(|it| match it {
            Dependency::Bundled(id) => Some(*id),
            Dependency::Provided(_) => None,
        })
    }
}
