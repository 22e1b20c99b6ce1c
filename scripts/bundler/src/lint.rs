//! Asks the compiler what only types and macro expansion can tell.

use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;

use crate::cargo::{Imported, Libraries};
use crate::{Compiler, Edition};

pub struct Linter<'a> {
    pub compiler: &'a Compiler,
    libraries: Libraries,
}

pub struct Report {
    pub compiles: bool,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Linter<'a> {
    pub fn new(compiler: &'a Compiler, imported: &Imported) -> Result<Self> {
        let libraries = imported.build(compiler)?;
        Ok(Self {
            compiler,
            libraries,
        })
    }

    /// Checks `program` with `lints` on, without building it.
    pub fn check(&self, program: &str, edition: Edition, lints: &[&str]) -> Result<Report> {
        let mut flags = vec!["--cap-lints=allow"];
        flags.extend(lints.iter().flat_map(|lint| ["--force-warn", lint]));
        self.run(program, edition, flags)
    }

    /// Reports unused macro rules, and dead code in the modules that warn of it. All other code counts
    /// as used.
    pub fn find_unused(&self, program: &str, edition: Edition) -> Result<Report> {
        let flags = [
            "--cap-lints=warn",
            "-Aunused",
            "--force-warn=unused_macro_rules",
        ];
        self.run(program, edition, flags.into())
    }

    fn run(&self, program: &str, edition: Edition, mut flags: Vec<&str>) -> Result<Report> {
        flags.extend([
            "--emit=metadata",
            "-O",
            "--error-format=json",
            "--json=diagnostic-short",
        ]);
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
    /// Some lints report under an error's number, but a note always names them.
    pub fn has_lint(&self, lint: &str) -> bool {
        let mut notes = self.diagnostics.iter().flat_map(|it| &it.children);
        notes.any(|note| note.message.contains(&format!("({lint})]`")))
    }

    pub fn findings<'a>(&'a self, lints: &'a [&str]) -> impl Iterator<Item = &'a Diagnostic> {
        let is_wanted = |it: &&Diagnostic| {
            it.code
                .as_ref()
                .is_some_and(|code| lints.contains(&code.code.as_str()))
        };
        self.diagnostics.iter().filter(is_wanted)
    }
}
