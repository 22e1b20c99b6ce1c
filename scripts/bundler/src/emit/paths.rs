//! Says how a path must start once every crate is a module of one file.

use crate::load::{CrateId, Dependency, Form, ENTRY};
use crate::resolve::{Kind, Namespace, Path, Program, ScopeId, Start, Unit, UnitId};

pub struct Paths<'a> {
    program: &'a Program,
    /// The module that each crate becomes.
    modules: Vec<String>,
    /// Whether paths are to lead to the real crates instead.
    links: bool,
}

/// Where a path is written.
#[derive(Clone, Copy)]
pub struct Site {
    pub unit: UnitId,
    pub scope: ScopeId,
}

impl Site {
    /// In `unit`, outside its blocks.
    pub fn of(program: &Program, unit: UnitId) -> Self {
        let scope = program.units[unit].scope;
        Self { unit, scope }
    }
}

impl<'a> Paths<'a> {
    pub fn new(program: &'a Program, links: bool) -> Self {
        let root = program.roots[ENTRY].scope;
        let mut modules = vec![String::new()];
        for krate in &program.crates[1..] {
            let mut name = krate.name.clone();
            // No path leads to such a crate, so its name is free.
            if krate.form != Form::Source {
                name += "_unread";
            }
            while modules.contains(&name)
                || program.local(&name, root, Namespace::Prefix).is_known()
            {
                name += "_crate";
            }
            modules.push(name);
        }
        Self {
            program,
            modules,
            links,
        }
    }

    pub fn module(&self, krate: CrateId) -> &str {
        &self.modules[krate]
    }

    pub fn root(&self, krate: CrateId) -> String {
        match krate {
            ENTRY => "crate".to_owned(),
            _ if self.links => format!("::{}", self.program.crates[krate].name),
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
        // `use super as name` is not allowed.
        let goes_on = path.segments.get(1).is_some_and(|it| it != "self");
        let nearby = self.root_from_nearby(site).filter(|_| goes_on);
        (krate != ENTRY && !means_caller)
            .then(|| nearby.map_or_else(|| self.root(krate), String::from))
    }

    /// A short name for the root of the crate that `site` is in. There is none inside a macro
    /// between items, which may put its code anywhere.
    pub fn root_from_nearby(&self, site: Site) -> Option<&'static str> {
        let may_move =
            |it: &Unit| matches!(it.kind, Kind::Macro(_) | Kind::Call { .. } | Kind::Opaque);
        if self.program.units_around(site.unit).any(may_move) {
            return None;
        }
        ["self", "super"]
            .get(self.program.modules_around(site.scope).count() - 1)
            .copied()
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
                let is_in_reach = !self.links
                    && path.start == Start::Relative
                    && self.modules[other] == *name
                    && program.modules_around(site.scope).next() == Some(program.roots[ENTRY].unit)
                    && self.macro_around(site).is_none();
                (!is_in_reach).then(|| self.root(other))
            }
        }
    }

    /// A macro needs a path if it is exported, and so renamed, or if one of the solution's hides it.
    fn bare_macro(&self, path: &Path, site: Site) -> Option<String> {
        let program = self.program;
        let (name, krate) = (&path.segments[0], program.scopes[site.scope].krate);
        if program
            .macro_in_sight(name, krate, path.head.start)
            .is_some()
        {
            return self.exported_in_sight(path, site);
        }
        let is_hidden = krate != ENTRY && self.leaks_from_entry(name);
        let is_imported = program.local(name, site.scope, Namespace::Macro).is_known();
        if is_imported && !is_hidden && self.macro_around(site).is_none() {
            return None;
        }
        let meaning = program.lookup(path, site.scope, Namespace::Macro);
        let exported = meaning.units().find_map(|unit| self.exported_path(unit));
        let needs_self = is_hidden && is_imported && !self.is_in_exported_macro(site);
        exported.or_else(|| needs_self.then(|| format!("self::{name}")))
    }

    /// Whether a library calls a standard macro here that one of the solution's would hide.
    pub fn is_hidden_std_macro(&self, path: &Path, site: Site) -> bool {
        let krate = self.program.scopes[site.scope].krate;
        matches!(&path.segments[..], [name] if krate != ENTRY
            && self.leaks_from_entry(name)
            && self.program.macro_in_sight(name, krate, path.head.start).is_none()
            && self.bare_macro(path, site).is_none())
    }

    /// The macros of the solution's root are in sight of the libraries, which follow it.
    fn leaks_from_entry(&self, name: &str) -> bool {
        let end = self.program.crates[ENTRY].source.text.len();
        self.program.macro_in_sight(name, ENTRY, end).is_some()
    }

    fn exported_in_sight(&self, path: &Path, site: Site) -> Option<String> {
        let krate = self.program.scopes[site.scope].krate;
        let found = self
            .program
            .macro_in_sight(&path.segments[0], krate, path.head.start)?;
        self.exported_path(found.unit)
    }

    fn exported_path(&self, unit: UnitId) -> Option<String> {
        let krate = self.program.crate_of(unit);
        match &self.program.units[unit].kind {
            Kind::Macro(Some(export)) if krate != ENTRY => {
                let name = &self.program.source_of(unit).text[export.name.clone()];
                Some(format!("{}::{name}", self.root(krate)))
            }
            _ => None,
        }
    }

    pub fn is_in_exported_macro(&self, site: Site) -> bool {
        matches!(self.macro_around(site), Some(Kind::Macro(Some(_))))
    }

    fn macro_around(&self, site: Site) -> Option<&Kind> {
        let mut kinds = self.program.units_around(site.unit).map(|it| &it.kind);
        kinds.find(|kind| matches!(kind, Kind::Macro(_)))
    }
}
