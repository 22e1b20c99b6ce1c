//! Has cargo build solutions and examples, and finds the programs.

use crate::outcome::SolutionFault;
use crate::project::{cargo, Problem, Workspace};
use anyhow::{Context, Result};
use cargo_metadata::{Artifact, Message, Target};
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::Stdio;

#[derive(Clone, Copy, Debug)]
pub enum Profile {
    /// Fully optimised, with overflow checks.
    Checked,
    /// What a judge builds.
    Release,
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

pub struct Programs(Vec<Artifact>);

impl Programs {
    pub fn get(&self, target: &Target) -> Result<PathBuf> {
        let mut built = self
            .0
            .iter()
            .filter(|own| own.target.src_path == target.src_path);
        let program = built.find_map(|own| Some(own.executable.clone()?.into()));
        program.with_context(|| format!("{} does not compile", target.name))
    }

    pub fn solution(&self, problem: &Problem) -> Result<PathBuf> {
        Ok(self.get(problem.solution).map_err(SolutionFault)?)
    }
}

/// Builds as many of `targets` as compile. The compiler's messages go to stderr.
pub fn build<'a>(
    workspace: &Workspace,
    profile: Profile,
    targets: impl IntoIterator<Item = (&'a Problem<'a>, &'a Target)>,
) -> Result<Programs> {
    let mut command = cargo(workspace);
    command.args([
        "build",
        "--keep-going",
        "--message-format=json-render-diagnostics",
    ]);
    command.arg(match profile {
        Profile::Checked => "--profile=checked",
        Profile::Release => "--profile=release",
    });
    if !std::io::stderr().is_terminal() {
        command.arg("--quiet");
    }
    let mut targets = targets.into_iter().peekable();
    if targets.peek().is_none() {
        return Ok(Programs(Vec::new()));
    }
    for (problem, target) in targets {
        let kind = if target.is_example() {
            "--example"
        } else {
            "--bin"
        };
        command.args(["--package", &problem.package.id.repr, kind, &target.name]);
    }
    let output = command.stderr(Stdio::inherit()).output();
    let stdout = output.context("cannot run cargo")?.stdout;
    let artifacts = Message::parse_stream(&*stdout).filter_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => Some(artifact),
        _ => None,
    });
    Ok(Programs(artifacts.collect()))
}
