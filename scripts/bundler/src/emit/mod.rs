//! Stage 4: writes the kept units as one file, the solution first and each library as a module.

mod compact;
mod imports;
mod paths;

use std::collections::BTreeSet;

use anyhow::Result;

use self::compact::compact;
use self::paths::{Paths, Site};
use crate::load::{CrateId, Credit, Role, ENTRY};
use crate::prune::Kept;
use crate::resolve::{Kind, Mention, Namespace, Program, UnitId};
use crate::text::{Edits, Source};

/// The last line of every bundle.
pub const SIGNATURE: &str = "// Written by `cargo xtask bundle`.\n";

/// Leaves out the `supplied` units, and compacts the crates of role `compact_from` and later.
pub fn emit(
    program: &Program,
    kept: &Kept,
    supplied: &[UnitId],
    compact_from: Role,
) -> Result<String> {
    Emitter::new(program, kept).file(supplied, compact_from)
}

/// The whole program, but with other people's macros not exported, which lets rustc report their
/// unused rules. Returns it with the name that each of those macros has there.
pub fn probe(program: &Program, kept: &Kept) -> Result<(String, Vec<(String, UnitId)>)> {
    let mut emitter = Emitter::new(program, kept);
    let is_probed = |&id: &UnitId| {
        let (unit, krate) = (&program.units[id], program.crate_of(id));
        matches!(unit.kind, Kind::Macro(Some(_)))
            && program.crates[krate].role == Role::ThirdParty
            && unit.scope == program.roots[krate].scope
    };
    emitter.unexported = (0..program.units.len()).filter(is_probed).collect();
    let macros = emitter
        .unexported
        .iter()
        .map(|&unit| (emitter.unique_name(unit), unit));
    Ok((emitter.file(&[], Role::ThirdParty)?, macros.collect()))
}

struct Emitter<'a> {
    program: &'a Program,
    kept: &'a Kept,
    paths: Paths<'a>,
    unexported: Vec<UnitId>,
}

impl<'a> Emitter<'a> {
    fn new(program: &'a Program, kept: &'a Kept) -> Self {
        Self {
            program,
            kept,
            paths: Paths::new(program),
            unexported: Vec::new(),
        }
    }

    fn file(&self, supplied: &[UnitId], compact_from: Role) -> Result<String> {
        let Self { program, kept, .. } = self;
        let mut file = self.code(ENTRY, supplied);
        if !supplied.is_empty() {
            file = without_crate_docs(&file);
        }
        file += &self.restored_macros();
        file += &imports::hoisted_macro_crates(program, kept);
        let mut libraries: Vec<_> = (1..program.crates.len()).collect();
        libraries.retain(|&krate| kept.has(program.roots[krate].unit));
        libraries.sort_by_key(|&krate| program.crates[krate].role);
        let mut credits = Vec::new();
        for id in libraries {
            let krate = &program.crates[id];
            let mut code = self.code(id, &[]);
            if krate.role >= compact_from {
                code = compact(Source::lex(code)?.tokens) + "\n";
            }
            file.push('\n');
            if let Some(credit) = &krate.credit {
                file += &credit_comment(credit, &credits);
                credits.push(credit);
            }
            let name = self.paths.module(id);
            file += &format!("#[allow(warnings)]\npub mod {name} {{\n{code}}} // mod {name}\n");
        }
        Ok(file + "\n" + SIGNATURE)
    }

    /// What stays of one crate.
    fn code(&self, krate: CrateId, omitted: &[UnitId]) -> String {
        let program = self.program;
        let source = &program.crates[krate].source;
        let mut edits = Edits::default();
        let mut exports = BTreeSet::new();
        for id in (0..program.units.len()).filter(|&id| program.crate_of(id) == krate) {
            let unit = &program.units[id];
            if self.kept.has(id) && !omitted.contains(&id) {
                self.rewrite_paths(id, &mut edits);
                exports.extend(self.rename_export(id, &mut edits));
            } else if !matches!(unit.kind, Kind::Import(_)) {
                edits.remove_item(source, unit.range.clone());
            }
        }
        for statement in program.statements.iter().filter(|it| it.krate == krate) {
            imports::rewrite(statement, program, self.kept, &self.paths, &mut edits);
        }
        let code = edits.apply(&source.text);
        format!("{}\n{}", code.trim_end(), String::from_iter(exports))
    }

    /// Gives the libraries back the standard macros that the solution has redefined.
    fn restored_macros(&self) -> String {
        let mut names = BTreeSet::new();
        for unit in (0..self.program.units.len()).filter(|&unit| self.kept.has(unit)) {
            for Mention {
                path,
                scope,
                namespace,
            } in &self.program.units[unit].mentions.paths
            {
                let site = Site {
                    unit,
                    scope: *scope,
                };
                if *namespace == Namespace::Macro && self.paths.is_hidden_std_macro(path, site) {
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

    fn rewrite_paths(&self, unit: UnitId, edits: &mut Edits) {
        let mentions = &self.program.units[unit].mentions;
        for mention in &mentions.paths {
            let scope = mention.scope;
            if let Some(head) =
                self.paths
                    .head(&mention.path, mention.namespace, Site { unit, scope })
            {
                edits.replace(mention.path.head.clone(), head);
            }
        }
        // A `pub(crate)` method that the solution could see might win over the one that it calls.
        let (krate, scope) = (self.program.crate_of(unit), self.program.units[unit].scope);
        if krate != ENTRY && !self.paths.is_in_exported_macro(Site { unit, scope }) {
            for word in &mentions.crate_visibilities {
                edits.replace(word.clone(), format!("in {}", self.paths.root(krate)));
            }
        }
    }

    /// `#[macro_export]` puts a macro in the file's root, where a library's name could clash. So
    /// it gets a unique one, and this returns the import that restores the old name in the module.
    fn rename_export(&self, id: UnitId, edits: &mut Edits) -> Option<String> {
        let (unit, krate) = (&self.program.units[id], self.program.crate_of(id));
        let (Kind::Macro(Some(export)), false) = (&unit.kind, krate == ENTRY) else {
            return None;
        };
        let text = &self.program.crates[krate].source.text;
        let unique = self.unique_name(id);
        let (attribute, import) = if self.unexported.contains(&id) {
            ("", "pub(crate) use ")
        } else {
            ("#[macro_export]", "pub use crate::")
        };
        edits.replace(export.attribute.clone(), attribute);
        edits.replace(export.name.clone(), &unique);
        let conditions = export.cfg_attributes.iter();
        let conditions: String = conditions
            .map(|range| format!("{}\n", &text[range.clone()]))
            .collect();
        let name = &text[export.name.clone()];
        Some(format!("{conditions}{import}{unique} as {name};\n"))
    }

    fn unique_name(&self, unit: UnitId) -> String {
        let name = self.program.units[unit].name.as_deref().unwrap_or_default();
        let module = self.paths.module(self.program.crate_of(unit));
        // With a leading underscore, rustc would not report its unused rules.
        format!("{module}__{name}")
    }
}

/// Makes an opening `//!` a plain comment, which is valid below the judge's own code too.
fn without_crate_docs(code: &str) -> String {
    let is_header = |line: &&str| line.starts_with("//") || line.trim().is_empty();
    let lines = code.split_inclusive('\n').take_while(is_header);
    let (header, rest) = code.split_at(lines.map(str::len).sum());
    header.replace("//!", "//") + rest
}

fn credit_comment(credit: &Credit, earlier: &[&Credit]) -> String {
    let same = earlier.iter().find(|other| other.notice == credit.notice);
    let notice = match same.and_then(|other| other.title.split(',').next()) {
        Some(other) if !credit.notice.is_empty() => {
            format!("Its licence notice is the same as that of {other}, above.")
        }
        _ => credit.notice.clone(),
    };
    let text = format!(
        "{}\nCut down to what this program uses.\n{notice}",
        credit.title
    );
    let lines = text
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.is_empty());
    lines.map(|line| format!("// {line}\n")).collect()
}
