//! Asks the compiler what only types and macro expansion can tell.

use std::path::PathBuf;

use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;

use crate::{Compiler, Edition};

pub struct Linter {
    pub compiler: Compiler,
    /// The judge's crates, built by that compiler.
    pub libraries: Vec<(String, PathBuf)>,
}

pub struct Report {
    pub compiles: bool,
    diagnostics: Vec<Diagnostic>,
}

impl Linter {
    /// Checks `program` with `lints` on, without building it.
    pub fn check(&self, program: &str, edition: Edition, lints: &[&str]) -> Result<Report> {
        let mut flags = vec![
            "--emit=metadata",
            "-O",
            "--cap-lints=allow",
            "--error-format=json",
        ];
        flags.extend(lints.iter().flat_map(|lint| ["--force-warn", lint]));
        let folder = tempfile::tempdir()?;
        let output = self
            .compiler
            .run(program, edition, &self.libraries, folder.path(), &flags)?;
        let messages = String::from_utf8_lossy(&output.stderr);
        let diagnostics = messages
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok());
        Ok(Report {
            compiles: output.status.success(),
            diagnostics: diagnostics.collect(),
        })
    }
}

impl Report {
    pub fn findings<'a>(&'a self, lints: &'a [&str]) -> impl Iterator<Item = &'a Diagnostic> {
        let is_wanted = |it: &&Diagnostic| {
            it.code
                .as_ref()
                .is_some_and(|code| lints.contains(&code.code.as_str()))
        };
        self.diagnostics.iter().filter(is_wanted)
    }
}
