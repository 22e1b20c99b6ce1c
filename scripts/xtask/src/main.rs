//! The commands behind `scripts/*.sh` and `cargo xtask`.

mod commands;
mod draw;
mod grade;
mod import;
mod outcome;
mod process;
mod project;
mod text;
mod toolchain;
mod watch;

use clap::{Parser, Subcommand};
use commands::{bench, bundle, check, new, show, stress, test};
use outcome::Outcome;
use project::Workspace;
use std::path::PathBuf;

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

fn run(cli: Cli) -> anyhow::Result<Outcome> {
    ctrlc::set_handler(|| process::exit(130))?;
    let root = cli.root.map_or_else(project::find_root, Ok)?;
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
    let result = run(Cli::parse());
    if let Err(error) = &result {
        anstream::eprintln!("error: {error:#}");
    }
    process::exit(outcome::status(&result))
}
