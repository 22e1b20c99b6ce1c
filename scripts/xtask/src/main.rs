//! The commands behind `scripts/*.sh` and `cargo xtask`.

mod commands;
mod draw;
mod files;
mod grade;
mod import;
mod outcome;
mod parallel;
mod process;
mod project;
mod saved;
mod text;
mod toolchain;
mod watch;

use clap::{Parser, Subcommand};
use commands::{bench, bundle, case, check, listen, new, show, stress, test};
use outcome::Outcome;
use project::Workspace;
use std::path::PathBuf;

#[derive(Parser)]
#[command(
    bin_name = "cargo x",
    infer_subcommands = true,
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
    #[command(visible_alias = "b")]
    Bundle(bundle::Args),
    /// Take contests from Competitive Companion, until stopped
    Listen(listen::Args),
    /// Add a problem, a helper or a library; or take one off the list
    New(new::Args),
    /// Save an input as a case, with the brute force's answer
    #[command(visible_alias = "c")]
    Case(case::Args),
    /// Compare a solution with its brute force on generated inputs
    #[command(visible_alias = "s")]
    Stress(stress::Args),
    /// Draw the answer to an input
    Show(show::Args),
    /// Time solutions beside their baselines
    Bench(bench::Args),
    /// Run the whole test suite: format, clippy, tests, cases, stress and bundles
    Check(check::Args),
}

fn run() -> anyhow::Result<Outcome> {
    process::supervisor::take_over()?;
    let cli = Cli::parse();
    ctrlc::set_handler(|| process::exit(130))?;
    let root = cli.root.map_or_else(project::find_root, Ok)?;
    let workspace = || Workspace::load(&root);
    match cli.command {
        Command::Test(args) => test::run(&root, args),
        Command::Bundle(args) => bundle::run(&workspace()?, args),
        Command::Listen(args) => listen::run(&root, args),
        // This one must work when the workspace does not load.
        Command::New(args) => new::run(&root, args),
        Command::Case(args) => {
            case::run(&Workspace::load_for(&root, args.problem.as_deref())?, args)
        }
        Command::Stress(args) => {
            stress::run(&Workspace::load_for(&root, args.problem.as_deref())?, args)
        }
        Command::Show(args) => show::run(&workspace()?, args),
        Command::Bench(args) => bench::run(&workspace()?, args),
        Command::Check(args) => check::run(&workspace()?, args),
    }
}

fn main() {
    let result = run();
    if let Err(error) = &result {
        anstream::eprintln!("error: {error:#}");
    }
    process::exit(outcome::status(&result))
}
