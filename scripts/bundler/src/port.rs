//! Makes code of an earlier edition valid in edition 2024 as well.
//!
//! Whether a pattern is still allowed depends on types, which only the compiler knows. So this
//! applies the compiler's own suggestions, as `cargo fix --edition` does.

use std::path::PathBuf;

use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, Diagnostic};

use crate::text::Edits;
use crate::{Compiler, Edition, Judge, Release};

/// The lints whose fixes every compiler accepts.
const PORTABLE: [&str; 4] = [
    "boxed_slice_into_iter",
    "deprecated_safe_2024",
    "keyword_idents_2024",
    "rust_2024_incompatible_pat",
];

/// The lints whose fixes are syntax of Rust 1.82, and so are made only where they are needed.
const RECENT: [&str; 3] = [
    "impl_trait_overcaptures",
    "missing_unsafe_on_extern",
    "unsafe_attr_outside_unsafe",
];
const RECENT_SINCE: Release = Release {
    major: 1,
    minor: 82,
};

/// An error in edition 2024 that has no mechanical fix, but can be allowed.
const STATIC_MUT: &str = "static_mut_refs";

pub struct Porter<'a> {
    pub judge: &'a Judge,
    pub compiler: &'a Compiler,
    pub libraries: &'a [(String, PathBuf)],
}

impl Porter<'_> {
    /// Ports `code`, which is a program once `stand_in` follows it. Errors in the code are left
    /// for the verification to report.
    pub fn port(&self, code: &str, stand_in: &str) -> Result<String> {
        let folder = tempfile::tempdir()?;
        let check = |code: &str, edition, flags: &[&str]| {
            let flags = [&["--emit=metadata", "-O", "--cap-lints=allow"], flags].concat();
            let program = format!("{code}{stand_in}");
            self.compiler
                .run(&program, edition, self.libraries, folder.path(), &flags)
        };
        let mut flags = vec!["--error-format=json"];
        for lint in PORTABLE.into_iter().chain(RECENT).chain([STATIC_MUT]) {
            flags.extend(["--force-warn", lint]);
        }
        let report = check(code, Edition::E2021, &flags)?.stderr;
        let diagnostics: Vec<Diagnostic> = String::from_utf8_lossy(&report)
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .collect();
        let portable = fixed(code, &diagnostics, &PORTABLE);
        let recent = fixed(code, &diagnostics, &[&PORTABLE[..], &RECENT].concat());
        let needs_recent = recent != portable
            && self.judge.rustc >= RECENT_SINCE
            && self.judge.editions.contains(&Edition::E2024)
            && !check(&portable, Edition::E2024, &[])?.status.success();
        Ok(if needs_recent { recent } else { portable })
    }
}

fn fixed(code: &str, diagnostics: &[Diagnostic], lints: &[&str]) -> String {
    let mut edits = Edits::default();
    if diagnostics.iter().any(|it| lint(it) == STATIC_MUT) {
        edits.insert(0, format!("#![allow(unknown_lints, {STATIC_MUT})]\n"));
    }
    let relevant = diagnostics.iter().filter(|it| lints.contains(&lint(it)));
    let mut fixes = Vec::new();
    for diagnostic in relevant {
        // Further suggestions are alternatives to the first.
        let mut suggestions = diagnostic.children.iter().map(|child| &child.spans);
        let spans =
            suggestions.find(|spans| spans.iter().any(|it| it.suggested_replacement.is_some()));
        for span in spans.into_iter().flatten() {
            let (start, end) = (span.byte_start as usize, span.byte_end as usize);
            let is_complete = span.suggestion_applicability != Some(Applicability::HasPlaceholders);
            if is_complete && span.file_name == "bundle.rs" && end <= code.len() {
                fixes.extend(
                    span.suggested_replacement
                        .as_ref()
                        .map(|text| (start, end, text)),
                );
            }
        }
    }
    // Code in a macro is reported once for each call.
    fixes.sort();
    fixes.dedup();
    for (start, end, text) in fixes {
        // Raw lifetimes are too recent, and nothing outside can depend on a lifetime's name.
        let text = &text.replace("'r#gen", "'gen_");
        // In compacted code, a fix can land right after a keyword.
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let merges = code[..start].ends_with(is_word) && text.starts_with(is_word);
        edits.replace(
            start..end,
            if merges {
                format!(" {text}")
            } else {
                text.clone()
            },
        );
    }
    edits.apply(code)
}

fn lint(diagnostic: &Diagnostic) -> &str {
    diagnostic.code.as_ref().map_or("", |code| &code.code)
}
