//! Follows paths through modules, imports and globs.

use std::collections::{BTreeSet, HashSet};

use super::program::*;
use crate::load::{Dependency, Form, ENTRY};

impl Program {
    /// What `path` may stand for when it is written in `scope`.
    pub fn lookup(&self, path: &Path, scope: ScopeId, namespace: Namespace) -> Meaning {
        Lookup::new(self, scope, None).path(path, namespace)
    }

    /// The crate that `path` starts with, unless something in `scope` has the same name.
    pub fn crate_at_head(
        &self,
        path: &Path,
        scope: ScopeId,
        import: Option<UnitId>,
    ) -> Option<&Dependency> {
        Lookup::new(self, scope, import).crate_at_head(path)
    }

    /// What `name` stands for by path in `scope`, without crates and textual macros.
    pub fn local(&self, name: &str, scope: ScopeId, namespace: Namespace) -> Meaning {
        Lookup::new(self, scope, None).local(name, namespace)
    }

    /// Every binding whose name `scope` can use, with the globs that bring it there.
    pub fn visible_in(&self, scope: ScopeId) -> Vec<(UnitId, Vec<UnitId>)> {
        let mut visible = Vec::new();
        let mut seen = HashSet::from([scope]);
        let mut pending = vec![(scope, scope, Vec::new())];
        while let Some((source, importer, globs)) = pending.pop() {
            let sees = |binding: &&Binding| self.can_see(importer, source, binding.visibility);
            let names = self.scopes[source].names.values().flatten();
            visible.extend(
                names
                    .filter(sees)
                    .map(|binding| (binding.unit, globs.clone())),
            );
            for glob in self.scopes[source].globs.iter().filter(sees) {
                visible.push((glob.unit, globs.clone()));
                let modules = self
                    .import(glob.unit)
                    .into_iter()
                    .flat_map(|it| it.meaning.units());
                for module in modules.filter_map(|unit| self.module_scope(unit)) {
                    if seen.insert(module) {
                        pending.push((module, source, [&globs[..], &[glob.unit]].concat()));
                    }
                }
            }
        }
        visible
    }

    /// Resolves all imports. They depend on each other, so this repeats until nothing changes.
    pub(super) fn resolve_imports(&mut self) {
        // A round settles at least one more link of every chain of imports.
        for _ in 0..self.units.len() {
            let mut changed = false;
            for unit in 0..self.units.len() {
                let Some(import) = self.import(unit) else {
                    continue;
                };
                let lookup = Lookup::new(self, self.units[unit].scope, Some(unit));
                let meaning = lookup.path(&import.path, import.namespace());
                if let Kind::Import(import) = &mut self.units[unit].kind {
                    changed |= import.meaning != meaning;
                    import.meaning = meaning;
                }
            }
            if !changed {
                break;
            }
        }
    }

    fn is_unread(&self, scope: ScopeId) -> bool {
        matches!(
            self.crates[self.scopes[scope].krate].form,
            Form::Unread | Form::System
        )
    }

    /// Whether the solution only imports `name`, as a stand-in for what the judge declares.
    fn is_left_to_judge(&self, name: &str, scope: ScopeId) -> bool {
        let mut bindings = self.scopes[scope].names.get(name).into_iter().flatten();
        scope == self.roots[ENTRY].scope
            && self.supplied.iter().any(|it| it == name)
            && bindings.all(|it| self.import(it.unit).is_some())
    }

    fn can_see(&self, viewer: ScopeId, owner: ScopeId, visibility: Visibility) -> bool {
        match visibility {
            Visibility::Public => true,
            Visibility::Crate => self.scopes[viewer].krate == self.scopes[owner].krate,
            Visibility::Private => self.scopes_around(viewer).any(|scope| scope == owner),
        }
    }

    fn fits(&self, target: Target, namespace: Namespace) -> bool {
        let Target::Unit(unit) = target else {
            return true;
        };
        match self.units[unit].kind {
            _ if namespace == Namespace::Any => true,
            Kind::Module(_) => namespace == Namespace::Prefix,
            Kind::Macro(_) | Kind::ProcMacro => namespace == Namespace::Macro,
            Kind::Value | Kind::Linked => namespace == Namespace::Plain,
            _ => namespace != Namespace::Macro,
        }
    }
}

struct Lookup<'a> {
    program: &'a Program,
    scope: ScopeId,
    /// The import being resolved, which must not find itself.
    import: Option<UnitId>,
}

impl<'a> Lookup<'a> {
    fn new(program: &'a Program, scope: ScopeId, import: Option<UnitId>) -> Self {
        Self {
            program,
            scope,
            import,
        }
    }

    fn path(&self, path: &Path, namespace: Namespace) -> Meaning {
        let last = path.segments.len() - 1;
        let namespace_at = |i| {
            if i == last {
                namespace
            } else {
                Namespace::Prefix
            }
        };
        let mut meaning = self.head(path, namespace_at(0));
        for (i, name) in path.segments.iter().enumerate().skip(1) {
            for target in std::mem::take(&mut meaning.targets) {
                let module = match target {
                    Target::Unit(unit) => {
                        self.program.module_scope(unit).map(|scope| (unit, scope))
                    }
                    _ => None,
                };
                // After a type or trait come its members, which are kept by name.
                let Some((module, scope)) = module else {
                    meaning.targets.insert(target);
                    continue;
                };
                meaning.via.insert(module);
                meaning.merge(self.in_module(scope, name, namespace_at(i)));
            }
        }
        meaning
    }

    fn head(&self, path: &Path, namespace: Namespace) -> Meaning {
        let program = self.program;
        let krate = program.scopes[self.scope].krate;
        let root = |krate: usize| Meaning::of(Target::Unit(program.roots[krate].unit));
        let name = path.segments[0].as_str();
        let mut meaning = match name {
            _ if path.start == Start::Global => Meaning::default(),
            "crate" => return root(krate),
            "self" | "super" => return self.in_module(self.scope, name, namespace),
            _ => self.local(name, namespace),
        };
        if matches!(namespace, Namespace::Macro | Namespace::Any) && path.start != Start::Global {
            // Order is ignored: a macro's rules can name a macro that is declared after them.
            let units = program.textual_macros(name, krate).map(|it| it.unit);
            let shared =
                |&unit: &UnitId| matches!(program.units[unit].kind, Kind::Macro(_) | Kind::Opaque);
            meaning
                .targets
                .extend(units.filter(shared).map(Target::Unit));
            for &other in &program.roots[krate].macro_crates {
                meaning.merge(self.declared(program.roots[other].scope, name, Namespace::Macro));
            }
        }
        if namespace == Namespace::Prefix || self.import.is_some() {
            match self.crate_at_head(path) {
                Some(&Dependency::Bundled(other)) => meaning.merge(root(other)),
                _ if meaning.is_known() => {}
                _ => meaning.merge(Meaning::of(Target::Outside)),
            }
        }
        meaning
    }

    fn crate_at_head(&self, path: &Path) -> Option<&'a Dependency> {
        let krate = &self.program.crates[self.program.scopes[self.scope].krate];
        let name = &path.segments[0];
        let dependency = krate.dependencies.get(name)?;
        let is_hidden =
            path.start != Start::Global && self.local(name, Namespace::Prefix).is_known();
        (!is_hidden).then_some(dependency)
    }

    /// Looks in the blocks around the path, and in their module.
    fn local(&self, name: &str, namespace: Namespace) -> Meaning {
        let mut meaning = Meaning::default();
        for scope in self.program.scopes_around(self.scope) {
            meaning.merge(self.declared(scope, name, namespace));
            if self.program.scopes[scope].module.is_some() {
                break;
            }
        }
        meaning
    }

    fn in_module(&self, scope: ScopeId, name: &str, namespace: Namespace) -> Meaning {
        let mut modules = self.program.modules_around(scope).map(Target::Unit);
        match name {
            "self" => Meaning::of(modules.next().unwrap_or(Target::Unknown)),
            "super" => Meaning::of(modules.nth(1).unwrap_or(Target::Unknown)),
            _ => self.declared(scope, name, namespace),
        }
    }

    fn declared(&self, scope: ScopeId, name: &str, namespace: Namespace) -> Meaning {
        self.search(scope, scope, name, namespace, &mut Vec::new())
    }

    /// Looks among the bindings of `scope` that `viewer` can see, then through its globs.
    fn search(
        &self,
        scope: ScopeId,
        viewer: ScopeId,
        name: &str,
        namespace: Namespace,
        seen: &mut Vec<(ScopeId, ScopeId)>,
    ) -> Meaning {
        let program = self.program;
        let mut meaning = Meaning::default();
        if seen.contains(&(scope, viewer)) {
            return meaning;
        }
        seen.push((scope, viewer));
        let krate = program.scopes[scope].krate;
        if program.is_unread(scope) {
            let root = program.roots[krate].unit;
            meaning.via.insert(root);
            meaning.targets.insert(Target::Unread(root));
            return meaning;
        }
        if program.is_left_to_judge(name, scope) {
            return Meaning::of(Target::Outside);
        }
        let usable = |binding: &&Binding| {
            Some(binding.unit) != self.import && program.can_see(viewer, scope, binding.visibility)
        };
        let mut add_via = |unit, mut found: Meaning| {
            found
                .targets
                .retain(|&target| program.fits(target, namespace));
            if !found.targets.is_empty() {
                found.via.extend(unit);
                meaning.merge(found);
            }
        };
        let bindings = program.scopes[scope].names.get(name).into_iter().flatten();
        for &Binding { unit, .. } in bindings.filter(usable) {
            match &program.units[unit].kind {
                Kind::Import(import) => {
                    let (targets, via) = (import.meaning.targets.clone(), BTreeSet::new());
                    add_via(Some(unit), Meaning { targets, via });
                }
                Kind::Opaque => add_via(None, Meaning::of(Target::DeclaredBy(unit))),
                _ => add_via(None, Meaning::of(Target::Unit(unit))),
            }
        }
        // A binding hides a glob's name only in its own namespace and under its own `cfg`.
        for glob in program.scopes[scope].globs.iter().filter(usable) {
            for &source in program
                .import(glob.unit)
                .into_iter()
                .flat_map(|it| &it.meaning.targets)
            {
                let kind = match source {
                    Target::Unit(unit) => Some(&program.units[unit].kind),
                    _ => None,
                };
                let found = match kind {
                    Some(&Kind::Module(inner)) if !program.is_unread(inner) => {
                        self.search(inner, scope, name, namespace, seen)
                    }
                    Some(Kind::Type { variants }) if !variants.iter().any(|it| it == name) => {
                        continue
                    }
                    None if matches!(source, Target::DeclaredBy(_)) => Meaning::of(source),
                    _ => Meaning::of(Target::Unknown),
                };
                add_via(Some(glob.unit), found);
            }
        }
        meaning
    }
}
