//! Says how a path must start once every crate is a module of one file.

use crate::load::{CrateId, Dependency, ENTRY};
use crate::resolve::{
    Kind, Namespace, Path, Program, ScopeId, Start, Target, TextualMacro, UnitId,
};

pub struct Paths<'a> {
    program: &'a Program,
    /// The module that each crate becomes.
    modules: Vec<String>,
}

/// Where a path is written.
#[derive(Clone, Copy)]
pub struct Site {
    pub unit: UnitId,
    pub scope: ScopeId,
}

impl<'a> Paths<'a> {
    pub fn new(program: &'a Program) -> Self {
        let root = program.roots[ENTRY].scope;
        let mut modules = vec![String::new()];
        for krate in &program.crates[1..] {
            let mut name = krate.name.clone();
            while modules.contains(&name)
                || program.local(&name, root, Namespace::Prefix).is_known()
            {
                name += "_crate";
            }
            modules.push(name);
        }
        Self { program, modules }
    }

    pub fn module(&self, krate: CrateId) -> &str {
        &self.modules[krate]
    }

    pub fn root(&self, krate: CrateId) -> String {
        match krate {
            ENTRY => "crate".to_owned(),
            _ => format!("crate::{}", self.modules[krate]),
        }
    }

    /// What replaces the first segment of `path`, if anything has to.
    pub fn head(&self, path: &Path, namespace: Namespace, site: Site) -> Option<String> {
        let is_import = self.program.import(site.unit).is_some();
        let is_single = path.segments.len() == 1 && namespace != Namespace::Prefix;
        match path.start {
            Start::MacroCrate | Start::Relative if path.segments[0] == "crate" => {
                self.own_root(path, namespace, site)
            }
            Start::Relative if is_single && namespace == Namespace::Macro => {
                self.bare_macro(path, site)
            }
            _ if is_single && is_import => self
                .other_crate(path, site)
                .or_else(|| self.exported_in_sight(path, site)),
            _ if is_single => None,
            _ => self.other_crate(path, site),
        }
    }

    fn own_root(&self, path: &Path, namespace: Namespace, site: Site) -> Option<String> {
        let krate = self.program.scopes[site.scope].krate;
        // In a macro that other crates call, plain `crate` can mean the caller's.
        let means_caller = path.start == Start::Relative
            && self.is_in_exported_macro(site)
            && self
                .program
                .lookup(path, site.scope, namespace)
                .targets
                .is_empty();
        (krate != ENTRY && !means_caller).then(|| self.root(krate))
    }

    fn other_crate(&self, path: &Path, site: Site) -> Option<String> {
        let program = self.program;
        let name = &path.segments[0];
        let import = program.import(site.unit).map(|_| site.unit);
        match program.crate_at_head(path, site.scope, import)? {
            Dependency::Provided(real_name) => {
                (real_name != name).then(|| format!("::{real_name}"))
            }
            &Dependency::Bundled(other) => {
                // The modules are in the file's root, so there they need no `crate::`.
                let is_in_reach = path.start == Start::Relative
                    && self.modules[other] == *name
                    && program.modules_around(site.scope).next() == Some(program.roots[ENTRY].unit)
                    && self.macro_around(site).is_none();
                (!is_in_reach).then(|| self.root(other))
            }
        }
    }

    /// Exported macros are renamed, and the solution's own macros come into sight of the libraries
    /// below them. Both need a path where a bare name did before.
    fn bare_macro(&self, path: &Path, site: Site) -> Option<String> {
        let program = self.program;
        let (name, krate) = (&path.segments[0], program.scopes[site.scope].krate);
        if self.in_sight(name, krate, path.head.start).is_some() {
            return self.exported_in_sight(path, site);
        }
        let entry_end = program.crates[ENTRY].source.text.len();
        let is_captured = krate != ENTRY && self.in_sight(name, ENTRY, entry_end).is_some();
        let imported = program.local(name, site.scope, Namespace::Macro);
        let keeps_meaning = self.macro_around(site).is_none() && !is_captured;
        if imported.is_known() && keeps_meaning {
            return None;
        }
        let meaning = program.lookup(path, site.scope, Namespace::Macro);
        if let Some(exported) = meaning.units().find_map(|unit| self.exported_path(unit)) {
            return Some(exported);
        }
        let is_std = meaning
            .targets
            .iter()
            .all(|&target| target == Target::Unknown);
        match (is_captured, imported.is_known()) {
            (true, true) => Some(format!("self::{name}")),
            (true, false) if is_std => Some(format!("::std::{name}")),
            _ => None,
        }
    }

    fn exported_in_sight(&self, path: &Path, site: Site) -> Option<String> {
        let krate = self.program.scopes[site.scope].krate;
        self.exported_path(
            self.in_sight(&path.segments[0], krate, path.head.start)?
                .unit,
        )
    }

    fn in_sight(&self, name: &str, krate: CrateId, offset: usize) -> Option<&TextualMacro> {
        let macros = self.program.textual_macros.iter();
        macros
            .filter(|it| it.krate == krate && it.name == name)
            .filter(|it| it.visible.start <= offset && offset <= it.visible.end)
            .max_by_key(|it| it.visible.start)
    }

    fn exported_path(&self, unit: UnitId) -> Option<String> {
        let krate = self.program.crate_of(unit);
        let unit = &self.program.units[unit];
        let is_renamed = krate != ENTRY && matches!(unit.kind, Kind::Macro(Some(_)));
        let name = unit.name.as_ref().filter(|_| is_renamed)?;
        Some(format!("{}::{name}", self.root(krate)))
    }

    pub fn is_in_exported_macro(&self, site: Site) -> bool {
        matches!(self.macro_around(site), Some(Kind::Macro(Some(_))))
    }

    fn macro_around(&self, site: Site) -> Option<&Kind> {
        let units = &self.program.units;
        let around = std::iter::successors(Some(site.unit), |&unit| units[unit].parent);
        around
            .map(|unit| &units[unit].kind)
            .find(|kind| matches!(kind, Kind::Macro(_)))
    }
}
