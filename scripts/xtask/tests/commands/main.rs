//! The commands, run on problems in scratch workspaces.

mod bench;
mod bundle;
mod case;
mod conditions;
mod helpers;
mod interactive;
mod listen;
mod new;
mod practice;
mod select;
mod shell;
mod show;
mod stress;
mod test;
mod watch;

use scratch::{Ran, Scratch};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const ACTOR: &str = include_str!("../fixtures/actor.rs");
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

trait Tool {
    /// The tool with these arguments, which are split at spaces.
    fn tool(&self, args: &str) -> Command;

    fn run(&self, args: &str) -> Ran {
        Ran::of(&mut self.tool(args))
    }

    /// A problem without dependencies, with this `main.rs` and these lines of settings.
    fn problem(&self, name: &str, main: &str, settings: &str);

    /// `name` is the case's path without an ending. `expected` starts with one, as in `out 42`.
    fn case(&self, name: &str, input: &str, expected: &str);
}

impl Tool for Scratch {
    fn tool(&self, args: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_xtask"));
        command.args(args.split_whitespace());
        command
    }

    fn problem(&self, name: &str, main: &str, settings: &str) {
        let settings = format!("[package.metadata.problem]\n{settings}");
        self.member(name, main, &settings);
    }

    fn case(&self, name: &str, input: &str, expected: &str) {
        self.write(&format!("{name}.in"), input);
        if let Some((ending, text)) = expected.split_once(' ') {
            self.write(&format!("{name}.{ending}"), text);
        }
    }
}

/// Writes a shell script that can be run.
#[cfg(unix)]
fn script(scratch: &Scratch, file: &str, lines: &str) {
    use std::{fs, os::unix::fs::PermissionsExt};
    scratch.write(file, format!("#!/bin/sh\n{lines}\n"));
    fs::set_permissions(scratch.path(file), fs::Permissions::from_mode(0o755)).unwrap();
}

/// Asserts that the report on `case` starts with the verdict, and has the phrases in its details.
#[track_caller]
fn assert_report(ran: &Ran, case: &str, verdict: &str, phrases: &[&str]) {
    let heading = format!("{verdict:4} {case} ");
    let mut lines = ran
        .stdout
        .lines()
        .skip_while(|line| !line.starts_with(&heading));
    assert!(lines.next().is_some(), "no {heading:?} in:\n{}", ran.text());
    let details: Vec<_> = lines.take_while(|line| line.starts_with(' ')).collect();
    let details = details.join("\n");
    for phrase in phrases {
        assert!(
            details.contains(phrase),
            "{case}: no {phrase:?} in:\n{details}"
        );
    }
}

/// A command that runs until it is dropped.
struct Background {
    child: Child,
    lines: Receiver<String>,
}

impl Background {
    fn start(command: &mut Command) -> Self {
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (stdout, (sender, lines)) = (child.stdout.take().unwrap(), mpsc::channel());
        let mut printed = BufReader::new(stdout).lines().map(Result::unwrap);
        thread::spawn(move || printed.try_for_each(|line| sender.send(line)));
        Self { child, lines }
    }

    /// What it prints from here up to a line with `phrase`.
    #[track_caller]
    fn until(&self, phrase: &str) -> String {
        let mut text = String::new();
        while !text.contains(phrase) {
            let line = self.lines.recv_timeout(PATIENCE);
            text += &(line.unwrap_or_else(|_| panic!("no {phrase:?} in:\n{text}")) + "\n");
        }
        text
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
