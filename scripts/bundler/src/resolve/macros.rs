//! Follows the macro calls that are not expanded: the rules of a called macro count as code at the
//! place of the call.

use std::collections::BTreeSet;

use super::program::*;

/// What a unit refers to, itself and through the macros that it calls.
#[derive(Default)]
pub struct References<'a> {
    pub meaning: Meaning,
    pub members: BTreeSet<&'a str>,
    pub overrides: BTreeSet<&'a str>,
    /// The unit and the rules of those macros.
    pub code: BTreeSet<UnitId>,
}

/// What a word among a macro's tokens is taken for.
#[derive(Clone, Copy, PartialEq)]
enum Words {
    /// A value or type. One that is named like a macro or module is a variable.
    AsWritten,
    /// Also a macro, module or method, since a rule builds a path or a call from an argument.
    Spliced,
}

impl Program {
    pub fn references(&self, unit: UnitId) -> References<'_> {
        self.references_through(unit, &|_| true)
    }

    /// Follows only the rules that `may_match`.
    pub fn references_through(
        &self,
        unit: UnitId,
        may_match: &dyn Fn(UnitId) -> bool,
    ) -> References<'_> {
        let references = self.collect_references(unit, Words::AsWritten, may_match);
        let mut code = references.code.iter().map(|&it| &self.units[it].mentions);
        if !code.any(|mentions| mentions.splices_names) {
            return references;
        }
        let mut references = self.collect_references(unit, Words::Spliced, may_match);
        let modules = references.meaning.units();
        let scopes: Vec<_> = modules.filter_map(|it| self.module_scope(it)).collect();
        let code: Vec<_> = references
            .code
            .iter()
            .map(|&it| &self.units[it].mentions)
            .collect();
        let defines_methods = code.iter().any(|it| it.has_impl)
            || matches!(self.units[unit].kind, Kind::Member if self.units[unit].name.is_none());
        let paths = code.iter().flat_map(|it| &it.paths);
        let words = paths.filter(|it| it.namespace == Namespace::Any);
        for word in words.filter_map(|it| it.path.segments.last()) {
            references.members.insert(word);
            if defines_methods {
                references.overrides.insert(word);
            }
            for &scope in &scopes {
                let found = self.local(word, scope, Namespace::Any);
                references.meaning.merge(found);
            }
        }
        references
    }

    fn collect_references(
        &self,
        unit: UnitId,
        words: Words,
        may_match: &dyn Fn(UnitId) -> bool,
    ) -> References<'_> {
        let needs_splice = |target: &Target| match *target {
            Target::Unit(unit) => self.is_macro(unit) || self.module_scope(unit).is_some(),
            _ => false,
        };
        let mut references = References::default();
        let mut seen = BTreeSet::from([(unit, None)]);
        let mut pending = vec![(unit, None)];
        while let Some((code, call_site)) = pending.pop() {
            let mentions = &self.units[code].mentions;
            references.code.insert(code);
            references
                .members
                .extend(mentions.members.iter().map(String::as_str));
            references
                .overrides
                .extend(mentions.overrides.iter().map(String::as_str));
            for mention in &mentions.paths {
                let mut meaning = self.meaning_at(mention, call_site);
                if mention.namespace == Namespace::Any && words == Words::AsWritten {
                    meaning.targets.retain(|target| !needs_splice(target));
                    if meaning.targets.is_empty() {
                        continue;
                    }
                }
                let called = meaning.units().filter(|&it| self.is_macro(it));
                let rules = called.flat_map(|it| &self.units[it].children);
                for &rule in rules.filter(|&&it| may_match(it)) {
                    let call = (rule, call_site.or(Some(mention.scope)));
                    pending.extend(seen.insert(call).then_some(call));
                }
                references.meaning.merge(meaning);
            }
            for import in mentions.locals.iter().filter_map(|&it| self.import(it)) {
                if let (Some(scope), Start::Relative) = (call_site, import.path.start) {
                    let meaning = self.lookup(&import.path, scope, Namespace::Any);
                    references.meaning.merge(meaning);
                }
            }
        }
        references
    }

    fn meaning_at(&self, mention: &Mention, call_site: Option<ScopeId>) -> Meaning {
        let &Mention {
            ref path,
            scope,
            namespace,
        } = mention;
        let mut meaning = self.lookup(path, scope, namespace);
        if let Some(call_site) = call_site.filter(|_| path.start != Start::MacroCrate) {
            meaning.merge(self.lookup(path, call_site, namespace));
            // From a module that the macro declares, `super` is the place of the call.
            if path.segments[0] == "super" {
                let mut path = path.clone();
                path.segments[0] = "self".to_owned();
                meaning.merge(self.lookup(&path, call_site, namespace));
            }
        }
        meaning
    }

    /// The items that a macro call, or other opaque code, may declare.
    pub fn declarations(&self, unit: UnitId) -> impl Iterator<Item = &Declaration> {
        let code = self.references(unit).code.into_iter();
        code.flat_map(|code| &self.units[code].mentions.declarations)
    }

    /// Binds every name that opaque code may declare to that code.
    pub(super) fn bind_declarations(&mut self) {
        for unit in 0..self.units.len() {
            if !matches!(self.units[unit].kind, Kind::Opaque) {
                continue;
            }
            let (krate, scope) = (self.crate_of(unit), self.units[unit].scope);
            let mut declared = BTreeSet::new();
            for declaration in self.declarations(unit) {
                let is_macro = declaration.keyword == "macro_rules";
                let names = self.possible_names(declaration, unit);
                declared.extend(names.into_iter().map(|name| (name.to_owned(), is_macro)));
            }
            for (name, is_macro) in declared {
                self.bind(scope, &name, unit, Visibility::Public);
                if is_macro {
                    let visible = self.offset_of(unit)..self.crates[krate].source.text.len();
                    self.add_textual_macro(name, unit, visible);
                }
            }
        }
    }

    fn possible_names<'a>(&'a self, declaration: &'a Declaration, call: UnitId) -> Vec<&'a str> {
        if declaration.keyword == "use" {
            let code = self.references(call).code.into_iter();
            let locals = code.flat_map(|code| &self.units[code].mentions.locals);
            return locals
                .filter_map(|&local| self.units[local].name.as_deref())
                .collect();
        }
        if let Some(name) = &declaration.name {
            return vec![name];
        }
        // Types are not named `a` or `i`, and taking them to be would keep the call for every
        // variable of that name.
        let is_type = ["struct", "enum", "trait", "type"].contains(&declaration.keyword.as_str());
        let is_variable = |word: &str| word.len() == 1 && word.starts_with(char::is_lowercase);
        let arguments = self.units[call].mentions.paths.iter();
        arguments
            .filter(|it| it.namespace == Namespace::Any && it.path.segments.len() == 1)
            .map(|it| it.path.segments[0].as_str())
            .filter(|word| !(is_type && is_variable(word)))
            .collect()
    }
}
