//! Stage 1: asks cargo which crates a solution uses, and reads each into one text.

mod attributes;
mod cargo;
mod cfg;
mod credit;
mod flatten;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::{Package, PackageId, Target};
use proc_macro2::{TokenStream, TokenTree};

pub use self::cargo::JudgeCrates;
use self::cargo::Packages;
pub use self::credit::Credit;
use crate::text::Source;
use crate::{tokens, Entry, Judge};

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

/// What building a crate takes besides rustc.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    Plain,
    Script,
    ProcMacro,
}

#[derive(Clone)]
pub enum Dependency {
    Bundled(CrateId),
    /// The judge has it, under this name.
    Provided(String),
}

pub struct Crate {
    pub name: String,
    pub role: Role,
    pub build: Build,
    pub source: Source,
    /// By the names that this crate's code uses.
    pub dependencies: BTreeMap<String, Dependency>,
    pub credit: Option<Credit>,
}

pub fn load(manifest: &Path, entry: &Entry, judge: &Judge) -> Result<(Vec<Crate>, JudgeCrates)> {
    let packages = Packages::query(manifest, entry)?;
    let mut loader = Loader {
        packages: &packages,
        judge,
        crates: Vec::new(),
        libraries: HashMap::new(),
    };
    loader.add(packages.root()?, packages.entry_target()?, Role::Entry)?;
    Ok((loader.crates, packages.judge_crates(judge)))
}

struct Loader<'a> {
    packages: &'a Packages,
    judge: &'a Judge,
    crates: Vec<Crate>,
    libraries: HashMap<&'a PackageId, CrateId>,
}

impl<'a> Loader<'a> {
    fn add(&mut self, package: &'a Package, target: &Target, role: Role) -> Result<CrateId> {
        let krate = self.read(package, target, role)?;
        let mut candidates = self.packages.dependencies(package, role == Role::Entry);
        if let (Role::Entry, Some(library)) = (role, cargo::library(package)) {
            candidates.push((&library.name, package));
        }
        // A dependency that the code never names is not read, so it cannot be in the way.
        let mut named = HashSet::new();
        if krate.build == Build::Plain {
            collect_crate_names(krate.source.tokens.clone(), false, &mut named);
        }
        let id = self.crates.len();
        self.crates.push(krate);
        for (name, package) in candidates {
            if named.contains(name) {
                let dependency = self.dependency(package)?;
                let dependencies = &mut self.crates[id].dependencies;
                dependencies.insert(name.to_owned(), dependency);
            }
        }
        Ok(id)
    }

    fn dependency(&mut self, package: &'a Package) -> Result<Dependency> {
        let library = cargo::library(package)
            .with_context(|| format!("{} has no Rust library", package.name))?;
        if cargo::has(self.judge, package) {
            return Ok(Dependency::Provided(library.name.clone()));
        }
        if let Some(&id) = self.libraries.get(&package.id) {
            return Ok(Dependency::Bundled(id));
        }
        let role = match package.source {
            Some(_) => Role::ThirdParty,
            None if package.id == self.packages.root()?.id => Role::OwnLibrary,
            None => Role::PathCrate,
        };
        self.libraries.insert(&package.id, self.crates.len());
        self.add(package, library, role).map(Dependency::Bundled)
    }

    fn read(&self, package: &Package, target: &Target, role: Role) -> Result<Crate> {
        let root_file = target.src_path.as_std_path();
        let features = self.packages.features(package).cloned().unwrap_or_default();
        let (build, text) = if target.is_proc_macro() {
            // The names of its macros are all in the first file.
            (Build::ProcMacro, flatten::read(root_file)?)
        } else if package.targets.iter().any(Target::is_custom_build) {
            (Build::Script, String::new())
        } else {
            (Build::Plain, flatten::flatten(root_file, role, &features)?)
        };
        Ok(Crate {
            name: target.name.replace('-', "_"),
            role,
            build,
            source: Source::lex(text)?,
            dependencies: BTreeMap::new(),
            credit: (role == Role::ThirdParty).then(|| Credit::of(package, root_file)),
        })
    }
}

/// Collects the words that could name a crate: those before `::` and those in imports.
fn collect_crate_names(stream: TokenStream, mut in_import: bool, names: &mut HashSet<String>) {
    let tokens = tokens::list(stream);
    for (i, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Ident(word) if word == "use" || word == "extern" => in_import = true,
            TokenTree::Ident(word) if in_import || tokens::starts_with(&tokens[i + 1..], "::") => {
                names.insert(word.to_string());
            }
            TokenTree::Punct(punct) if punct.as_char() == ';' => in_import = false,
            TokenTree::Group(group) => collect_crate_names(group.stream(), in_import, names),
            _ => {}
        }
    }
}
