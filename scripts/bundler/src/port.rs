//! Makes code of an earlier edition valid in edition 2024 as well.
//!
//! Whether a pattern is still allowed depends on types, which only the compiler knows. So this
//! applies the compiler's own suggestions, as `cargo fix --edition` does.

use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticSpan};

use crate::emit::{File, Section};
use crate::lint::{Linter, Report};
use crate::text::Edits;
use crate::{Edition, Release};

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
const STATIC_MUT: [&str; 1] = ["static_mut_refs"];

pub struct Porter<'a> {
    pub linter: Linter<'a>,
    /// What has to follow a file to make it a program.
    pub stand_in: &'a str,
    /// The judge's.
    pub rustc: Release,
}

#[derive(Default)]
pub struct Fixes {
    pub edits: Edits,
    /// Whether rustc accepted all of the file on the way.
    pub compiled_whole: bool,
}

impl Porter<'_> {
    /// Errors in the code are left for the verification to report.
    pub fn fixes(&self, file: &File) -> Result<Fixes> {
        let code = &file.text;
        let is_new = |section: &Section| section.edition == Edition::E2024;
        if file.sections.iter().all(is_new) {
            return Ok(Fixes::default());
        }
        // The lints run in edition 2021, which may not be able to read the newer crates.
        let mut older = format!("{code}{}", self.stand_in);
        for section in file.sections.iter().filter(|it| is_new(it)) {
            older.replace_range(section.range.clone(), &" ".repeat(section.range.len()));
        }
        if is_new(&file.sections[0]) && self.stand_in.is_empty() {
            older += "fn main() {}";
        }
        let fixable = [&PORTABLE[..], &RECENT].concat();
        let all = [&fixable[..], &STATIC_MUT].concat();
        let report = self.linter.check(&older, Edition::E2021, &all)?;
        let mut lints = &PORTABLE[..];
        if self.rustc >= RECENT_SINCE && report.findings(&RECENT).next().is_some() {
            let portable = fixed(code, &report, lints).apply(code) + self.stand_in;
            if !self.linter.check(&portable, Edition::E2024, &[])?.compiles {
                lints = &fixable;
            }
        }
        Ok(Fixes {
            edits: fixed(code, &report, lints),
            compiled_whole: report.compiles && !file.has_edition_2024(),
        })
    }
}

fn fixed(code: &str, report: &Report, lints: &[&str]) -> Edits {
    let mut edits = Edits::default();
    if report.findings(&STATIC_MUT).next().is_some() {
        edits.insert(0, format!("#![allow(unknown_lints, {})]\n", STATIC_MUT[0]));
    }
    let spans = report.findings(lints).flat_map(suggestion);
    let mut fixes: Vec<_> = spans.filter_map(fix).collect();
    // Code in a macro is reported once for each call.
    fixes.sort();
    fixes.dedup();
    for (start, end, mut text) in fixes.into_iter().filter(|&(_, end, _)| end <= code.len()) {
        // In compacted code, a fix can land right after a keyword.
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        if code[..start].ends_with(is_word) && text.starts_with(is_word) {
            text.insert(0, ' ');
        }
        edits.replace(start..end, text);
    }
    edits
}

/// The parts of the first suggestion. Further ones are alternatives to it.
fn suggestion(finding: &Diagnostic) -> &[DiagnosticSpan] {
    let mut notes = finding.children.iter().map(|child| &child.spans[..]);
    let suggests = |span: &DiagnosticSpan| span.suggested_replacement.is_some();
    notes
        .find(|spans| spans.iter().any(suggests))
        .unwrap_or_default()
}

/// Where a replacement starts and ends, and its text.
fn fix(span: &DiagnosticSpan) -> Option<(usize, usize, String)> {
    // Raw lifetimes are too recent, and nothing outside can depend on a lifetime's name.
    let text = span
        .suggested_replacement
        .as_ref()?
        .replace("'r#gen", "'gen_");
    let is_complete = span.suggestion_applicability != Some(Applicability::HasPlaceholders);
    let (start, end) = (span.byte_start as usize, span.byte_end as usize);
    (is_complete && span.file_name == "bundle.rs").then_some((start, end, text))
}
