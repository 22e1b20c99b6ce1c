//! The commands, run on problems in scratch workspaces.

mod bench;
mod bundle;
mod listen;
mod new;
mod show;
mod stress;
mod test;

use scratch::{Ran, Scratch};
use std::process::Command;

trait Tool {
    /// The tool with these arguments, which are split at spaces.
    fn tool(&self, args: &str) -> Command;

    fn run(&self, args: &str) -> Ran {
        Ran::of(&mut self.tool(args))
    }

    /// A problem without dependencies, with this `main.rs` and these lines of settings.
    fn problem(&self, name: &str, main: &str, settings: &str);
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
}
