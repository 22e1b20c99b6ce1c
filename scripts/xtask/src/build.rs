//! Has cargo build solutions and examples, and finds the programs.

use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result};
use cargo_metadata::{Artifact, Message, Target};
use std::env;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::{Command, Stdio};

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

pub fn cargo(workspace: &Workspace) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(&workspace.root);
    command
}

pub struct Programs(Vec<Artifact>);

impl Programs {
    /// `None` if the target did not compile.
    pub fn get(&self, target: &Target) -> Option<PathBuf> {
        let mut built = self
            .0
            .iter()
            .filter(|own| own.target.src_path == target.src_path);
        built.find_map(|own| Some(own.executable.clone()?.into()))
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
