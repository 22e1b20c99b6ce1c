//! Rewrites a `use` or `extern crate` that loses names, or whose crate has become a module.

use std::collections::BTreeSet;
use std::ops::Range;

use super::paths::{Paths, Site};
use super::{Emitter, Purpose};
use crate::load::{Dependency, ENTRY};
use crate::resolve::{ImportForm, ImportStatement, Program, Start, UnitId};
use crate::text::Edits;
use crate::Edition;

impl Emitter<'_> {
    pub(super) fn rewrite_import(&self, statement: &ImportStatement, edits: &mut Edits) {
        let Self { program, paths, .. } = self;
        let source = &program.crates[statement.krate].source;
        let imports = statement.imports.iter().filter(|&&unit| self.has(unit));
        let leaves: Vec<_> = imports
            .filter_map(|&unit| Leaf::new(unit, program, paths))
            .collect();
        if leaves.is_empty() {
            edits.remove_item(source, statement.range.clone());
            return;
        }
        let body = statement.body.clone();
        // A macro that is not exported cannot be re-exported.
        if self.purpose == Purpose::Probe && source.text[..body.start].ends_with("pub ") {
            edits.insert(body.start - 1, "(crate)");
        }
        let as_tree = || format!("use {};", tree(&leaves.iter().collect::<Vec<_>>(), 0));
        match &statement.form {
            ImportForm::ExternCrate {
                macro_use,
                dependency,
            } => {
                let is_bundled = matches!(dependency, Dependency::Bundled(_));
                if let Some(range) = macro_use
                    .clone()
                    .filter(|_| is_bundled || statement.krate != ENTRY)
                {
                    edits.remove(source, range);
                }
                match dependency {
                    Dependency::Bundled(_) => edits.replace(body, as_tree()),
                    Dependency::Provided(name) => {
                        edits.replace(body, format!("extern crate {name}{};", leaves[0].rename))
                    }
                }
            }
            ImportForm::Use => {
                if leaves.len() < statement.imports.len()
                    || leaves.iter().any(|leaf| leaf.is_renamed_crate)
                {
                    return edits.replace(body, as_tree());
                }
                // Small edits keep the statement's layout.
                for leaf in leaves {
                    if let Some(head) = leaf.new_head {
                        edits.replace(leaf.old_head, head);
                    }
                }
            }
        }
    }

    /// The `#[macro_use] extern crate` lines for the judge's crates, which only the root may have.
    pub(super) fn hoisted_macro_crates(&self) -> String {
        let program = self.program;
        let mut lines = BTreeSet::new();
        for statement in &program.statements {
            let ImportForm::ExternCrate {
                macro_use: Some(_),
                dependency: Dependency::Provided(name),
            } = &statement.form
            else {
                continue;
            };
            let stays_in_root = statement.krate == ENTRY && self.has(statement.imports[0]);
            if self.has(program.roots[statement.krate].unit) && !stays_in_root && name != "std" {
                lines.insert(format!("\n#[macro_use]\nextern crate {name} as _;\n"));
            }
        }
        String::from_iter(lines)
    }
}

/// One imported name, as it is to be written.
struct Leaf {
    segments: Vec<String>,
    /// ` as name`, or nothing.
    rename: String,
    old_head: Range<usize>,
    new_head: Option<String>,
    /// Whether it imports a crate whose module has another name.
    is_renamed_crate: bool,
}

impl Leaf {
    fn new(unit: UnitId, program: &Program, paths: &Paths) -> Option<Self> {
        let import = program.import(unit)?;
        let path = &import.path;
        let new_head = paths.head(path, import.namespace(), Site::of(program, unit));
        let escape = |name: &String| escape(name, program.crates[program.crate_of(unit)].edition);
        let mut segments: Vec<_> = path.segments.iter().map(escape).collect();
        let old_name = last_name(&segments).to_owned();
        match (&new_head, path.start) {
            (Some(head), _) => segments[0] = head.clone(),
            (None, Start::Global) => segments[0].insert_str(0, "::"),
            (None, _) => {}
        }
        let rename = match program.units[unit].name.as_ref().map(escape) {
            Some(name) if name != last_name(&segments) => format!(" as {name}"),
            _ => String::new(),
        };
        let is_renamed_crate = old_name != last_name(&segments);
        if import.is_glob {
            segments.push("*".to_owned());
        }
        Some(Self {
            segments,
            rename,
            old_head: path.head.clone(),
            new_head,
            is_renamed_crate,
        })
    }
}

/// The name that importing `segments` binds.
fn last_name(segments: &[String]) -> &str {
    let last = segments.iter().rfind(|segment| *segment != "self");
    last.and_then(|last| last.rsplit("::").next())
        .unwrap_or("self")
}

fn escape(name: &str, edition: Edition) -> String {
    let is_keyword = match name {
        "_" | "crate" | "self" | "super" => false,
        "gen" => edition >= Edition::E2024,
        _ => syn::parse_str::<syn::Ident>(name).is_err(),
    };
    format!("{}{name}", if is_keyword { "r#" } else { "" })
}

/// Writes `leaves`, which share their first `depth` segments, as one tree.
fn tree(leaves: &[&Leaf], depth: usize) -> String {
    let goes_on = |leaf: &Leaf| leaf.segments.len() > depth + 1;
    let share_module =
        |a: &&Leaf, b: &&Leaf| goes_on(a) && goes_on(b) && a.segments[depth] == b.segments[depth];
    let branch = |branch: &[&Leaf]| {
        let name = &branch[0].segments[depth];
        if goes_on(branch[0]) {
            format!("{name}::{}", tree(branch, depth + 1))
        } else {
            format!("{name}{}", branch[0].rename)
        }
    };
    let branches: Vec<_> = leaves.chunk_by(share_module).map(branch).collect();
    match &branches[..] {
        [only] if goes_on(leaves[0]) || leaves[0].segments[depth] != "self" => only.clone(),
        _ => format!("{{{}}}", branches.join(", ")),
    }
}
