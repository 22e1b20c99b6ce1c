//! Writes the kept units as one file, the solution first and each library as a module.

mod compact;
mod imports;
mod macros;
mod paths;
mod style;

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;

use self::paths::{Paths, Site};
pub use self::style::{Looks, Style};
use crate::load::{CrateId, ENTRY};
use crate::prune::Kept;
use crate::resolve::{Kind, Program, UnitId};
use crate::text::{Edits, Moves};
use crate::Edition;

pub struct File {
    pub text: String,
    pub sections: Vec<Section>,
}

/// The part of a file that one crate has become.
pub struct Section {
    krate: CrateId,
    pub edition: Edition,
    pub range: Range<usize>,
    /// Where its code starts, and how that differs from the crate's text before any style.
    code: (usize, Moves),
}

impl File {
    pub fn has_edition_2024(&self) -> bool {
        self.sections.iter().any(|it| it.edition == Edition::E2024)
    }

    /// Where the byte at `offset` in the text of `krate` is in a probe.
    pub fn offset_of(&self, krate: CrateId, offset: usize) -> Option<usize> {
        let (start, moves) = &self.sections.iter().find(|it| it.krate == krate)?.code;
        Some(start + moves.new_offset(offset)?)
    }
}

/// Writes the `kept` units, without the `omitted` ones. The libraries get the `allowed` lints off.
pub fn emit(
    program: &Program,
    kept: &Kept,
    omitted: &[UnitId],
    looks: Looks,
    allowed: &[String],
) -> Result<File> {
    let written = written(program, kept, omitted);
    Emitter::new(program, written, Purpose::Submission).file(looks, allowed)
}

/// The same program with nothing exported, so that rustc reports all that is unused in its libraries.
pub fn probe(program: &Program, kept: &Kept, omitted: &[UnitId]) -> Result<File> {
    let written = written(program, kept, omitted);
    Emitter::new(program, written, Purpose::Probe).file(Looks::AS_WRITTEN, &[])
}

/// The part of the entry point that [`emit`] leaves out. It names the real libraries, not the
/// file's modules.
pub fn remainder(program: &Program, kept: &Kept, omitted: &[UnitId]) -> String {
    let mut rest: Vec<_> = written(program, kept, omitted)
        .iter()
        .map(|it| !it)
        .collect();
    // A unit comes after its parent.
    for (id, unit) in program.units.iter().enumerate().rev() {
        if let (true, Some(parent)) = (rest[id], unit.parent) {
            rest[parent] = true;
        }
    }
    Emitter::new(program, rest, Purpose::Remainder)
        .code(ENTRY)
        .0
}

fn written(program: &Program, kept: &Kept, omitted: &[UnitId]) -> Vec<bool> {
    let mut written = Vec::<bool>::new();
    for (id, unit) in program.units.iter().enumerate() {
        written.push(
            kept.has(id) && !omitted.contains(&id) && unit.parent.is_none_or(|it| written[it]),
        );
    }
    written
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Submission,
    Probe,
    Remainder,
}

struct Emitter<'a> {
    program: &'a Program,
    written: Vec<bool>,
    purpose: Purpose,
    paths: Paths<'a>,
}

impl<'a> Emitter<'a> {
    fn new(program: &'a Program, written: Vec<bool>, purpose: Purpose) -> Self {
        let paths = Paths::new(program, purpose == Purpose::Remainder);
        Self {
            program,
            written,
            purpose,
            paths,
        }
    }

    fn has(&self, unit: UnitId) -> bool {
        self.written[unit]
    }

    fn file(&self, looks: Looks, allowed: &[String]) -> Result<File> {
        let allowed: String = allowed.iter().map(|lint| format!(", {lint}")).collect();
        let program = self.program;
        let mut crates: Vec<_> = (0..program.crates.len()).collect();
        crates.retain(|&krate| self.has(program.roots[krate].unit));
        crates.sort_by_key(|&krate| program.crates[krate].role);
        let (mut text, mut sections, mut credits) = (String::new(), Vec::new(), Vec::new());
        for id in crates {
            let (krate, start) = (&program.crates[id], text.len());
            let (code, moves) = self.code(id);
            let code = looks.of(krate.role).apply(code)?;
            let name = self.paths.module(id);
            let opening = match self.purpose {
                _ if id == ENTRY => String::new(),
                Purpose::Probe => format!("#[warn(warnings, dead_code)]\nmod {name} {{\n"),
                _ => format!("#[allow(warnings{allowed})]\npub mod {name} {{\n"),
            };
            let closing = match id {
                ENTRY => self.restored_macros() + &self.hoisted_macro_crates(),
                _ => "}\n".to_owned(),
            };
            if id != ENTRY {
                text.push('\n');
            }
            if let Some(credit) = krate.credit.as_ref().filter(|_| self.has_code(id)) {
                text += &credit.comment(&credits);
                credits.push(credit);
            }
            text += &opening;
            let code_start = text.len();
            text += &(code + &closing);
            sections.push(Section {
                krate: id,
                edition: krate.edition,
                range: start..text.len(),
                code: (code_start, moves),
            });
        }
        Ok(File { text, sections })
    }

    /// Whether more than names is left of `krate`.
    fn has_code(&self, krate: CrateId) -> bool {
        let is_name = |id: UnitId| {
            matches!(
                self.program.units[id].kind,
                Kind::Module(_) | Kind::Import(_)
            )
        };
        self.program
            .units_of(krate)
            .any(|id| self.has(id) && !is_name(id))
    }

    /// What stays of one crate.
    fn code(&self, krate: CrateId) -> (String, Moves) {
        let program = self.program;
        let source = &program.crates[krate].source;
        let mut edits = Edits::default();
        let (mut exports, mut crate_imports) = (Vec::new(), BTreeSet::new());
        for id in program.units_of(krate) {
            let unit = &program.units[id];
            match (self.has(id), unit.origin) {
                (true, None) => {
                    self.rewrite_paths(id, &mut edits);
                    self.keep_one_rule(id, &mut edits);
                    exports.extend(self.rename_export(id, &mut edits));
                }
                (true, Some(_)) => crate_imports.extend(self.crates_named_by_argument(id)),
                (false, None) if !matches!(unit.kind, Kind::Import(_)) => {
                    edits.remove_item(source, unit.range.clone());
                }
                (false, _) => {}
            }
        }
        for (offset, line) in crate_imports {
            edits.insert(offset, line);
        }
        for statement in program.statements.iter().filter(|it| it.krate == krate) {
            self.rewrite_import(statement, &mut edits);
        }
        let (code, moves) = edits.apply_tracked(&source.text);
        let exports = macros::export_statements(exports);
        (format!("{}\n{exports}", code.trim_end()), moves)
    }

    fn rewrite_paths(&self, unit: UnitId, edits: &mut Edits) {
        let mentions = &self.program.units[unit].mentions;
        for mention in &mentions.paths {
            let (path, scope) = (&mention.path, mention.scope);
            if let Some(head) = self
                .paths
                .head(path, mention.namespace, Site { unit, scope })
            {
                edits.replace(path.head.clone(), head);
            }
        }
        // A `pub(crate)` method that the solution could see might win over the one that it calls.
        let (krate, site) = (self.program.crate_of(unit), Site::of(self.program, unit));
        if krate != ENTRY && !self.paths.is_in_exported_macro(site) {
            let mut locals = mentions.locals.iter();
            let has_module = locals.any(|&it| self.program.module_scope(it).is_some());
            let reach = match self.paths.root_from_nearby(site) {
                Some(nearby) if !has_module => nearby.to_owned(),
                _ => format!("in {}", self.paths.root(krate)),
            };
            for word in &mentions.crate_visibilities {
                edits.replace(word.clone(), &reach);
            }
        }
    }
}
