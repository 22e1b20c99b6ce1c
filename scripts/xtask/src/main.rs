//! The commands behind `scripts/*.sh` and `cargo xtask`.

mod bench;
mod build;
mod bundle;
mod cases;
mod check;
mod judge;
mod new;
mod parallel;
mod process;
mod show;
mod stress;
mod test;
mod text;
mod watch;
mod workspace;

use clap::{Parser, Subcommand};
use std::path::PathBuf;
use workspace::Workspace;

#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    about = "Test, stress, draw and bundle solutions"
)]
struct Cli {
    /// The workspace's folder, if it is not around the current one
    #[arg(long, hide = true)]
    root: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run solutions on their samples and cases
    Test(test::Args),
    /// Write a solution as one verified source file
    Bundle(bundle::Args),
    /// Add a problem, by name or from the browser; or take one off the list
    New(new::Args),
    /// Compare a solution with its brute force on generated inputs
    Stress(stress::Args),
    /// Draw the answer to an input
    Show(show::Args),
    /// Time solutions beside their baselines
    Bench(bench::Args),
    /// Run the whole test suite: format, clippy, tests, cases, stress and bundles
    Check,
}

/// How a command that could do its work ended. An `Err` is wrong usage or bad input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Success,
    Failure,
}

impl Outcome {
    pub fn of(success: bool) -> Self {
        match success {
            true => Self::Success,
            false => Self::Failure,
        }
    }
}

fn run(cli: Cli) -> anyhow::Result<Outcome> {
    ctrlc::set_handler(|| process::exit(130))?;
    let root = cli.root.map_or_else(workspace::find_root, Ok)?;
    let workspace = || Workspace::load(&root);
    match cli.command {
        Command::Test(args) => test::run(&workspace()?, args),
        Command::Bundle(args) => bundle::run(&workspace()?, args),
        // This one must work when the workspace does not load.
        Command::New(args) => new::run(&root, args),
        Command::Stress(args) => stress::run(&workspace()?, args),
        Command::Show(args) => show::run(&workspace()?, args),
        Command::Bench(args) => bench::run(&workspace()?, args),
        Command::Check => check::run(&workspace()?),
    }
}

fn main() {
    // A backtrace would push a solution's panic out of the part of stderr that is shown.
    std::env::set_var("RUST_BACKTRACE", "0");
    process::exit(match run(Cli::parse()) {
        Ok(Outcome::Success) => 0,
        Ok(Outcome::Failure) => 1,
        Err(error) => {
            anstream::eprintln!("error: {error:#}");
            2
        }
    })
}
