//! Finds the rustc that is closest to a judge's, and runs it on one file.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fmt, fs};

use anyhow::{ensure, Context, Result};

use crate::cargo::Libraries;
use crate::{Edition, Judge, Release};

/// How much time the compiler spends on speed. The program means the same either way.
#[derive(Clone, Copy, Debug)]
pub enum Optimisation {
    None,
    /// As on a judge.
    Full,
}

impl Optimisation {
    pub(crate) fn flag(self) -> &'static str {
        match self {
            // `-O` turns these off too, and the overflow checks with them.
            Self::None => "-Cdebug-assertions=off",
            Self::Full => "-O",
        }
    }
}

/// An installed rustc.
#[derive(Clone, Debug)]
pub struct Compiler {
    program: PathBuf,
    version: String,
    host: String,
    pub release: Release,
}

impl Compiler {
    /// The one that cargo uses.
    pub fn current() -> Result<Self> {
        Self::at(env::var_os("RUSTC").unwrap_or("rustc".into()))
    }

    /// For each of the judge's editions, the judge's version if it is installed and has that
    /// edition, and otherwise the current one.
    pub fn for_judge(judge: &Judge) -> Result<Vec<(Self, Edition)>> {
        let current = Self::current()?;
        let own = Self::installed(judge.rustc)?;
        let choose = |&edition: &Edition| {
            let own = own
                .as_ref()
                .filter(|own| own.release >= edition.first_release());
            (own.unwrap_or(&current).clone(), edition)
        };
        Ok(judge.editions.iter().map(choose).collect())
    }

    /// The one that a variable such as `RUSTC_1_73` names, or else a toolchain of rustup.
    fn installed(release: Release) -> Result<Option<Self>> {
        let variable = format!("RUSTC_{}_{}", release.major, release.minor);
        let Some(program) = env::var_os(&variable).filter(|value| !value.is_empty()) else {
            return rustup_toolchain(release).map(Self::at).transpose();
        };
        let compiler = Self::at(program).with_context(|| format!("{variable} is wrong"))?;
        ensure!(compiler.release == release, "{variable} names {compiler}");
        Ok(Some(compiler))
    }

    fn at(program: OsString) -> Result<Self> {
        let mut program = PathBuf::from(program);
        if program.components().count() > 1 {
            program = path::absolute(program)?;
        } else if let Some(real) = behind_proxy(&program) {
            program = real;
        }
        let output = Command::new(&program).arg("-vV").output();
        let output = output.with_context(|| format!("cannot run {}", program.display()))?;
        let report = String::from_utf8_lossy(&output.stdout);
        let field = |name| report.lines().find_map(|line| line.strip_prefix(name));
        let describe = || {
            let version = field("release: ")?;
            Some(Self {
                program: program.clone(),
                version: version.to_owned(),
                host: field("host: ")?.to_owned(),
                release: Release::parse(version)?,
            })
        };
        describe().with_context(|| format!("{} is not a working rustc", program.display()))
    }

    /// The program to run.
    pub fn path(&self) -> &Path {
        &self.program
    }

    pub(crate) fn host(&self) -> &str {
        &self.host
    }

    /// The lints that are errors unless the code allows them.
    pub(crate) fn denied_lints(&self) -> Result<Vec<String>> {
        let output = Command::new(&self.program).arg("-Whelp").output()?;
        let table = String::from_utf8_lossy(&output.stdout);
        let denied = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
            [name, "deny", ..] => Some(name.replace('-', "_")),
            _ => None,
        };
        Ok(table.lines().filter_map(denied).collect())
    }

    /// Compiles `code` as `bundle.rs` in `folder`, where it can see no crates but `libraries`.
    pub(crate) fn run(
        &self,
        code: &str,
        edition: Edition,
        libraries: &Libraries,
        folder: &Path,
        flags: &[&str],
    ) -> Result<Output> {
        fs::write(folder.join("bundle.rs"), code)?;
        let mut command = Command::new(&self.program);
        command.current_dir(folder).arg("bundle.rs");
        command.arg(format!("--edition={edition}")).args(flags);
        for (name, file) in &libraries.files {
            command.arg(format!("--extern={name}={}", file.display()));
        }
        for folder in &libraries.folders {
            command.arg(format!("-Ldependency={}", folder.display()));
        }
        // `env!` must not find what `cargo xtask` has set, since a judge sets none of it.
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("CARGO_") && name != "CARGO_HOME" {
                command.env_remove(name);
            }
        }
        command
            .output()
            .with_context(|| format!("cannot run {self}"))
    }
}

impl fmt::Display for Compiler {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "rustc {}", self.version)
    }
}

/// Rustup's `rustc` picks a toolchain by the folder that it runs in, and the checks run in several.
fn behind_proxy(program: &Path) -> Option<PathBuf> {
    let output = Command::new(program).arg("--print=sysroot").output().ok()?;
    let sysroot = Path::new(str::from_utf8(&output.stdout).ok()?.trim_end());
    let real = sysroot.join(format!("bin/rustc{EXE_SUFFIX}"));
    (real.is_absolute() && real.is_file()).then_some(real)
}

/// The start of rustc's `report`. One cause can make thousands of lines.
pub fn first_errors(report: &str) -> String {
    const ERRORS: usize = 3;
    const LINES: usize = 20;
    const COLUMNS: usize = 200;
    let (report, _summary) = report
        .split_once("\nerror: aborting due to")
        .unwrap_or((report, ""));
    let lines: Vec<_> = report.lines().collect();
    let errors: Vec<_> = lines
        .chunk_by(|_, next| !next.starts_with("error"))
        .collect();
    let mut text = String::new();
    for line in errors
        .iter()
        .take(ERRORS)
        .flat_map(|error| error.iter().take(LINES))
    {
        text.extend(line.chars().take(COLUMNS).chain(['\n']));
    }
    text.truncate(text.trim_end().len());
    if errors.len() > ERRORS {
        text += &format!("\n\nand {} more", errors.len() - ERRORS);
    }
    text
}

fn rustup_toolchain(release: Release) -> Option<OsString> {
    let rustup = |arguments: &[&str]| {
        let output = Command::new("rustup").args(arguments).output().ok()?;
        String::from_utf8(output.stdout)
            .ok()
            .filter(|_| output.status.success())
    };
    let toolchains = rustup(&["toolchain", "list"])?;
    let mut names = toolchains.split_whitespace();
    let name = names.rfind(|name| Release::parse(name) == Some(release))?;
    let program = rustup(&["which", "--toolchain", name, "rustc"])?;
    Some(program.trim().into())
}
