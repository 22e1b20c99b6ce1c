//! What has to change about macros once their crates share a file.

use std::collections::BTreeSet;

use super::paths::Site;
use super::{Emitter, Purpose};
use crate::load::{Dependency, ENTRY};
use crate::resolve::{Kind, Namespace, Path, UnitId};
use crate::text::Edits;

/// The import that gives an exported macro its old name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Export {
    /// The statement up to its `::`.
    start: String,
    rename: String,
}

pub fn export_statements(mut exports: Vec<Export>) -> String {
    exports.sort();
    let statement = |alike: &[Export]| {
        let renames: Vec<_> = alike.iter().map(|it| it.rename.as_str()).collect();
        match renames[..] {
            [only] => format!("{}::{only};\n", alike[0].start),
            _ => format!(
                "{}::{{\n    {}\n}};\n",
                alike[0].start,
                renames.join(",\n    ")
            ),
        }
    };
    exports
        .chunk_by(|a, b| a.start == b.start)
        .map(statement)
        .collect()
}

impl Emitter<'_> {
    /// `#[macro_export]` puts a macro in the file's root, where a library's name could clash. So
    /// it gets a unique one, and this returns the import that restores the old name in the module.
    pub(super) fn rename_export(&self, id: UnitId, edits: &mut Edits) -> Option<Export> {
        let program = self.program;
        let (unit, krate) = (&program.units[id], program.crate_of(id));
        let (Kind::Macro(Some(export)), false) = (&unit.kind, krate == ENTRY) else {
            return None;
        };
        let text = &program.source_of(id).text;
        // With a leading underscore, rustc would not report its unused rules.
        let unique = format!("{}__{}", self.paths.module(krate), unit.name.as_ref()?);
        edits.replace(export.name.clone(), &unique);
        let conditions = export.cfg_attributes.iter();
        let conditions: String = conditions
            .map(|it| format!("{}\n", &text[it.clone()]))
            .collect();
        let name = &text[export.name.clone()];
        let rename = format!("{unique} as {name}");
        if self.purpose != Purpose::Probe {
            edits.replace(export.attribute.clone(), "#[macro_export]");
            let start = format!("{conditions}pub use crate");
            return Some(Export { start, rename });
        }
        // Nor would it for an exported macro, so imports hand this one up from module to module.
        edits.replace(export.attribute.clone(), "");
        let mut path = unique.clone();
        for around in program.units_around(id).filter(|it| it.parent.is_some()) {
            if let (Kind::Module(_), Some(module)) = (&around.kind, &around.name) {
                path = format!("self::r#{module}::{unique}");
            }
            edits.insert(
                around.range.end,
                format!(" {conditions}pub(crate) use {path};"),
            );
        }
        let start = format!("{conditions}pub(crate) use self");
        Some(Export { start, rename })
    }

    /// A macro that is imported but never called still needs a rule.
    pub(super) fn keep_one_rule(&self, id: UnitId, edits: &mut Edits) {
        let unit = &self.program.units[id];
        if matches!(unit.kind, Kind::Macro(_)) && !unit.children.iter().any(|&it| self.has(it)) {
            let source = self.program.source_of(id);
            let first = unit.children.first().map(|&it| &self.program.units[it]);
            if let Some(opening) = first.and_then(|it| source.previous_end(it.range.start)) {
                edits.insert(opening, " () => {}");
            }
        }
    }

    /// A crate's name that a macro takes as an argument cannot be made a path. For each that the
    /// expanded unit `id` uses, this gives the end of its module, and the import to put there.
    pub(super) fn crates_named_by_argument(&self, id: UnitId) -> Vec<(usize, String)> {
        let program = self.program;
        let unit = &program.units[id];
        let text = &program.source_of(id).text;
        let import = program.import(id);
        let mentions = unit.mentions.paths.iter().map(|it| &it.path);
        let paths = mentions
            .filter(|it| it.segments.len() > 1)
            .chain(import.map(|it| &it.path));
        let is_argument = |path: &&Path| {
            !path.head.is_empty() && !text[path.head.end..].trim_start().starts_with("::")
        };
        let line = |path: &Path| {
            let &Dependency::Bundled(other) =
                program.crate_at_head(path, unit.scope, import.map(|_| id))?
            else {
                return None;
            };
            let module = &program.units[program.modules_around(unit.scope).next()?];
            let end = module.range.end - usize::from(module.parent.is_some());
            let line = format!("use {} as {};\n", self.paths.root(other), path.segments[0]);
            (module.origin.is_none() && unit.name.as_ref() != path.segments.first())
                .then_some((end, line))
        };
        paths.filter(is_argument).filter_map(line).collect()
    }

    /// Gives the libraries back the standard macros that the solution has redefined.
    pub(super) fn restored_macros(&self) -> String {
        let mut names = BTreeSet::new();
        for (unit, code) in self.program.units.iter().enumerate() {
            if !self.has(unit) || code.origin.is_some() {
                continue;
            }
            for mention in &code.mentions.paths {
                let (path, scope) = (&mention.path, mention.scope);
                if mention.namespace == Namespace::Macro
                    && self.paths.is_hidden_std_macro(path, Site { unit, scope })
                {
                    names.insert(&path.segments[0]);
                }
            }
        }
        let restore = |name| {
            format!(
                "\n// The libraries below mean the standard `{name}!`.\n#[allow(unused_macros)]\n\
                 macro_rules! {name} {{ ($($all:tt)*) => {{ ::std::{name}! {{ $($all)* }} }} }}\n"
            )
        };
        names.into_iter().map(restore).collect()
    }
}
