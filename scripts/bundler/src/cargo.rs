//! Has cargo build what a bundle's checks need: libraries to link, and build scripts.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{ensure, Context, Result};
use cargo_metadata::{BuildScript, Message, PackageId};

use crate::Compiler;

/// Packages that a file imports instead of holding them.
#[derive(Clone)]
pub struct Imported {
    pub manifest: PathBuf,
    pub packages: BTreeSet<PackageId>,
    pub profile: Profile,
}

#[derive(Clone, Copy)]
pub enum Profile {
    Dev,
    /// As on a judge.
    Release,
}

/// Built libraries, as rustc is told about them.
#[derive(Default)]
pub struct Libraries {
    pub files: Vec<(String, PathBuf)>,
    /// Where their own dependencies are.
    pub folders: BTreeSet<PathBuf>,
}

impl Imported {
    pub fn build(&self, compiler: &Compiler) -> Result<Libraries> {
        let mut libraries = Libraries::default();
        if self.packages.is_empty() {
            return Ok(libraries);
        }
        let mut command = for_packages("build", &self.manifest, &self.packages, compiler);
        command.arg("--lib").arg(match self.profile {
            Profile::Dev => "--profile=dev",
            Profile::Release => "--release",
        });
        for message in Message::parse_stream(output(command)?.as_bytes()) {
            let Message::CompilerArtifact(built) = message? else {
                continue;
            };
            if built.target.is_custom_build() {
                continue;
            }
            let folders = built.filenames.iter().filter_map(|file| file.parent());
            libraries.folders.extend(folders.map(PathBuf::from));
            if self.packages.contains(&built.package_id) {
                let file = built.filenames.into_iter().next();
                let named = file.map(|file| (built.target.name, file.into()));
                libraries.files.extend(named);
            }
        }
        Ok(libraries)
    }
}

/// What the build script of `package` tells the compiler.
pub fn run_build_script(
    manifest: &Path,
    package: &PackageId,
    compiler: &Compiler,
) -> Result<BuildScript> {
    // The script runs first, so it does not matter whether the package then compiles.
    let mut command = for_packages("check", manifest, [package], compiler);
    let output = command.output().context("cannot run cargo")?;
    let ran = Message::parse_stream(&output.stdout[..]).find_map(|message| match message {
        Ok(Message::BuildScriptExecuted(script)) if script.package_id == *package => Some(script),
        _ => None,
    });
    ran.with_context(|| format!("cargo failed:\n{}", String::from_utf8_lossy(&output.stderr)))
}

fn for_packages<'a>(
    subcommand: &str,
    manifest: &Path,
    packages: impl IntoIterator<Item = &'a PackageId>,
    compiler: &Compiler,
) -> Command {
    let mut command = cargo(subcommand, manifest);
    // The checks run here, whatever target the user's settings name.
    command.args([
        "--message-format=json-render-diagnostics",
        "--target",
        compiler.host(),
    ]);
    for package in packages {
        command.args(["--package", &package.repr]);
    }
    command.env("RUSTC", compiler.path());
    command
}

pub fn cargo(subcommand: &str, manifest: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args([subcommand, "--quiet", "--color=never", "--manifest-path"]);
    command.arg(manifest);
    // Cargo looks for its configuration from here, whatever the manifest's path.
    command.current_dir(manifest.parent().unwrap_or(manifest));
    command
}

pub fn output(mut command: Command) -> Result<String> {
    let output = command.output().context("cannot run cargo")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "cargo failed:\n{errors}");
    Ok(String::from_utf8(output.stdout)?)
}
