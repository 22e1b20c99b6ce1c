//! A source in Rust, C++ or Python becomes something to run.

mod cpp;

use crate::outcome::SolutionFault;
use crate::process::{is_installed, Program};
use crate::project::{cargo, Language, Problem, Source, Workspace};
use anyhow::{anyhow, Context, Result};
use cargo_metadata::{Artifact, Message};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::{env, fs};

#[derive(Clone, Copy, Debug)]
pub enum Profile {
    /// Fully optimised, with overflow checks.
    Checked,
    /// What a judge builds.
    Release,
    /// What `cargo run` builds: with debug assertions, and lines for backtraces.
    Debug,
}

#[derive(Clone, Copy, clap::Args)]
pub struct ProfileFlag {
    /// Build as a judge does, without overflow checks
    #[arg(long)]
    release: bool,
}

impl From<ProfileFlag> for Profile {
    fn from(flag: ProfileFlag) -> Self {
        match flag.release {
            true => Self::Release,
            false => Self::Checked,
        }
    }
}

/// What became of each source.
pub struct Programs(Vec<(Source, Result<Program>)>);

impl Programs {
    pub fn get(&self, source: &Source) -> Result<Program> {
        let built = self.0.iter().find(|(own, _)| own == source);
        let (_, program) = built.with_context(|| format!("{source} was not built"))?;
        program
            .as_ref()
            .cloned()
            .map_err(|cause| anyhow!("{cause:#}"))
    }

    pub fn solution(&self, problem: &Problem) -> Result<Program> {
        Ok(self.get(&problem.solution).map_err(SolutionFault)?)
    }

    /// Every file that the compilers read for the programs that were built.
    pub fn ingredients(&self) -> impl Iterator<Item = PathBuf> + '_ {
        let built = self.0.iter().flat_map(|(_, program)| program);
        built.flat_map(|program| ingredients(&program.path))
    }
}

/// Builds as many of `sources` as compile. The compilers' messages go to stderr.
pub fn build<'a>(
    workspace: &Workspace,
    profile: Profile,
    sources: impl IntoIterator<Item = &'a Source>,
) -> Result<Programs> {
    let sources = sources.into_iter().unique_by(|it| &it.path).collect_vec();
    let artifacts = build_rust(workspace, profile, &sources)?;
    let program = |source: &Source| match &source.language {
        Language::Rust(package, target) => {
            let mut own = artifacts.iter().filter(|own| {
                (&own.package_id, &own.target.name, &own.target.kind)
                    == (package, &target.name, &target.kind)
            });
            let path = own.find_map(|own| own.executable.clone());
            let path = path.with_context(|| format!("{source} does not compile"))?;
            Ok(path.into_std_path_buf().into())
        }
        Language::Cpp => cpp::build(workspace, source).map(Program::from),
        Language::Python => python(source),
    };
    let programs = sources.into_iter().map(|it| (it.clone(), program(it)));
    Ok(Programs(programs.collect()))
}

/// Cargo turns a feature on for all that it builds at once, which can break another problem. So
/// problems share a call only if they ask for the same features.
fn build_rust(
    workspace: &Workspace,
    profile: Profile,
    sources: &[&Source],
) -> Result<Vec<Artifact>> {
    let mut calls = BTreeMap::<_, Vec<_>>::new();
    for source in sources {
        if let Language::Rust(package, target) = &source.language {
            let dependencies = workspace.metadata[package].dependencies.iter();
            let features = dependencies
                .flat_map(|used| used.features.iter().map(|feature| (&used.name, feature)));
            let kind = if target.is_example() {
                "--example"
            } else {
                "--bin"
            };
            let selection = calls.entry(features.collect_vec()).or_default();
            selection.extend(["--package", &package.repr, kind, &target.name]);
        }
    }
    let builds = calls
        .values()
        .map(|selection| run_cargo(workspace, profile, selection));
    builds.flatten_ok().collect()
}

fn run_cargo(workspace: &Workspace, profile: Profile, selection: &[&str]) -> Result<Vec<Artifact>> {
    let mut command = cargo(&workspace.root);
    command.args([
        "build",
        "--keep-going",
        "--message-format=json-render-diagnostics",
    ]);
    let manifest = workspace.metadata.workspace_root.join("Cargo.toml");
    command.arg("--manifest-path").arg(manifest);
    command.args(selection).arg(match profile {
        Profile::Checked => "--profile=checked",
        Profile::Release => "--profile=release",
        Profile::Debug => "--profile=dev",
    });
    if !std::io::stderr().is_terminal() {
        command.arg("--quiet");
    }
    let output = command.stderr(Stdio::inherit()).output();
    let stdout = output.context("cannot run cargo")?.stdout;
    let artifacts = Message::parse_stream(&*stdout).filter_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => Some(artifact),
        _ => None,
    });
    Ok(artifacts.collect())
}

fn python(source: &Source) -> Result<Program> {
    let path = find_tool("PYTHON", &["python3", "python"])
        .with_context(|| format!("{source} needs Python 3"))?;
    let args = ["-B", "-c", include_str!("launcher.py")].map(OsString::from);
    Ok(Program {
        path: path.into(),
        args: args
            .into_iter()
            .chain([source.path.clone().into()])
            .collect(),
    })
}

/// The program that `variable` names, or else the first of `usual` that is installed.
fn find_tool(variable: &str, usual: &[&str]) -> Result<OsString> {
    if let Some(named) = env::var_os(variable).filter(|value| !value.is_empty()) {
        let wrong = || format!("{variable} names {named:?}, which cannot be run");
        return is_installed(&named)
            .then(|| named.clone())
            .with_context(wrong);
    }
    let found = usual.iter().map(OsStr::new).find(|name| is_installed(name));
    let missing = || {
        format!(
            "none of {} is installed; {variable} may name another",
            usual.join(", ")
        )
    };
    Ok(found.with_context(missing)?.into())
}

/// The files that `program` was made from, by the Makefile rules that its compiler left beside it.
fn ingredients(program: &Path) -> Vec<PathBuf> {
    let rules = fs::read_to_string(program.with_extension("d")).unwrap_or_default();
    // A space, a # or a $ within a path is escaped.
    let rules = rules
        .replace("\\ ", "\0")
        .replace("\\#", "#")
        .replace("$$", "$");
    let words = rules.split_ascii_whitespace();
    let paths = words.filter(|word| *word != "\\" && !word.ends_with(':'));
    paths.map(|word| word.replace('\0', " ").into()).collect()
}
