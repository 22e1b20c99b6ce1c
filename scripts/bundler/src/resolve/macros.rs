//! Follows macro calls without expanding them: all the rules of a called macro count as code at
//! the place of the call.

use std::collections::BTreeSet;

use super::program::*;

/// What a unit refers to, itself and through the macros that it calls.
#[derive(Default)]
pub struct References<'a> {
    pub meaning: Meaning,
    pub members: BTreeSet<&'a str>,
    /// The unit and those macros.
    pub code: BTreeSet<UnitId>,
}

impl Program {
    pub fn references(&self, unit: UnitId) -> References<'_> {
        let mut references = References::default();
        // A macro's tokens can make a method or a path of any word that they hold.
        let (mut words, mut modules) = (BTreeSet::new(), Meaning::default());
        let mut seen = BTreeSet::from([(unit, None)]);
        let mut pending = vec![(unit, None)];
        while let Some((code, call_site)) = pending.pop() {
            references.code.insert(code);
            let mentions = &self.units[code].mentions;
            references
                .members
                .extend(mentions.members.iter().map(String::as_str));
            for mention in &mentions.paths {
                let meaning =
                    self.meaning_at(&mention.path, mention.scope, call_site, mention.namespace);
                for target in meaning.units() {
                    let call = (target, call_site.or(Some(mention.scope)));
                    if matches!(self.units[target].kind, Kind::Macro(_)) && seen.insert(call) {
                        pending.push(call);
                    }
                }
                if mention.namespace == Namespace::Any {
                    words.extend(mention.path.segments.last().map(String::as_str));
                }
                // Most often this is a variable that is named like a module.
                let only_modules = meaning.units().all(|it| self.module_scope(it).is_some());
                if mention.namespace == Namespace::Any
                    && only_modules
                    && meaning.units().count() == meaning.targets.len()
                {
                    modules.merge(meaning);
                } else {
                    references.meaning.merge(meaning);
                }
            }
            for import in mentions
                .locals
                .iter()
                .filter_map(|&local| self.import(local))
            {
                if let (Some(scope), Start::Relative) = (call_site, import.path.start) {
                    references
                        .meaning
                        .merge(self.lookup(&import.path, scope, Namespace::Any));
                }
            }
        }
        let any_code = |test: fn(&Mentions) -> bool| {
            references
                .code
                .iter()
                .any(|&it| test(&self.units[it].mentions))
        };
        if any_code(|code| code.splices_names) {
            references.meaning.merge(modules);
            let scopes: Vec<_> = references
                .meaning
                .units()
                .filter_map(|it| self.module_scope(it))
                .collect();
            for scope in scopes {
                for word in &words {
                    references
                        .meaning
                        .merge(self.local(word, scope, Namespace::Any));
                }
            }
            references.members.extend(words);
        }
        references
    }

    fn meaning_at(
        &self,
        path: &Path,
        scope: ScopeId,
        call_site: Option<ScopeId>,
        namespace: Namespace,
    ) -> Meaning {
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
                    let visible =
                        self.units[unit].range.start..self.crates[krate].source.text.len();
                    self.textual_macros.push(TextualMacro {
                        krate,
                        name,
                        unit,
                        visible,
                    });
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
