//! `new`: adds a problem, a helper or a library to the workspace, or takes one off its list.

use crate::import::listener::{Layout, Listener, DEFAULT_PORT};
use crate::outcome::Outcome;
use crate::project::editor::{self, Editor};
use crate::project::{draft::Draft, name::Place, templates, Helper, Io, Problem, Workspace};
use crate::{files, import};
use anstream::println;
use anyhow::{ensure, Result};
use bundler::Judges;
use std::path::Path;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("action").required(true).multiple(true))]
pub struct Args {
    /// The new problem's crate and folder, or CONTEST/LETTER
    #[arg(group = "action")]
    name: Option<String>,
    /// Start from this judge's template
    #[arg(long, value_name = "NAME", requires = "name")]
    judge: Option<String>,
    /// Take the cases, helpers and limits of a problem, or of a Kattis or Library Checker package
    #[arg(long, value_name = "PROBLEM-OR-FOLDER", requires = "name")]
    from: Option<String>,
    /// Write this helper for the existing problem NAME
    #[arg(long, value_name = "ROLE", group = "action", conflicts_with_all = ["judge", "from"])]
    helper: Option<Helper>,
    /// Make NAME a crate for your own algorithms, which new problems may use
    #[arg(long, requires = "name", conflicts_with_all = ["judge", "from", "helper"])]
    library: bool,
    /// Take one problem or contest from Competitive Companion, into the root
    #[arg(long, group = "action", conflicts_with_all = ["name", "helper", "remove"])]
    listen: bool,
    /// The port to listen on
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT, conflicts_with_all = ["name", "helper", "remove"])]
    port: u16,
    /// Take a problem or a whole contest off the list, and keep its files
    #[arg(long, value_name = "NAME", group = "action", conflicts_with_all = ["name", "helper"])]
    remove: Option<String>,
}

pub fn run(root: &Path, args: Args) -> Result<Outcome> {
    match (args.name.as_deref(), args.helper, &args.remove) {
        (_, _, Some(name)) => remove(root, name)?,
        (name, Some(helper), _) => add_helper(&Workspace::load(root)?, name, helper)?,
        (Some(name), ..) if args.library => add_library(root, name)?,
        (Some(name), ..) => add_problem(root, name, &args)?,
        (None, ..) => listen_once(root, args.port)?,
    }
    Ok(Outcome::Success)
}

fn add_problem(root: &Path, name: &str, args: &Args) -> Result<()> {
    let editor = Editor::open(root)?;
    let place = Place::new(&editor.workspace, name)?;
    let mut draft = match &args.from {
        Some(original) => import::copy(&editor.workspace, original, &place.package)?,
        None => Draft::default(),
    };
    if let Some(judge) = &args.judge {
        draft.set_judge(root, &Judges::load(root)?.named(judge)?.name)?;
    }
    editor.add_problem(&place, &draft)?;

    let Place { folder, package } = place;
    println!("Created {folder}.");
    draft.report();
    println!("Next:");
    if root.join(&folder).join("README.md").exists() {
        println!("  Read {folder}/README.md");
    }
    println!("  Write {folder}/src/main.rs");
    if args.from.is_none() {
        println!("  Save a sample as {folder}/samples/1.in and 1.out");
    }
    println!("  cargo x test {package} --watch\n  cargo x bundle {package} --copy");
    Ok(())
}

fn add_library(root: &Path, name: &str) -> Result<()> {
    let editor = Editor::open(root)?;
    editor.add_library(&Place::new(&editor.workspace, name)?)?;
    println!("Created {name}. Write your algorithms in {name}/src/lib.rs.");
    println!("New problems can use it. For an older one: cargo add {name} -p PROBLEM");
    Ok(())
}

fn add_helper(workspace: &Workspace, name: Option<&str>, helper: Helper) -> Result<()> {
    let problem = workspace.problem(name)?;
    println!(
        "Created {}",
        templates::write_helper(workspace, &problem, helper)?
    );
    if helper == Helper::Interactor && problem.settings.io == Io::Standard {
        make_interactive(&problem)?;
        println!("Set io = \"interactive\"");
    }
    Ok(())
}

fn make_interactive(problem: &Problem) -> Result<()> {
    let path = problem.package.manifest_path.as_std_path();
    let mut manifest = files::read_toml(path)?;
    manifest["package"]["metadata"]["problem"]["io"] = "interactive".into();
    files::replace(path, manifest.to_string())
}

fn remove(root: &Path, name: &str) -> Result<()> {
    let folder = editor::remove(root, name)?;
    println!("Took {folder} off the members in Cargo.toml.");
    if root.join(&folder).exists() {
        println!("Its files are kept; undo that edit to bring it back.");
    }
    Ok(())
}

fn listen_once(root: &Path, port: u16) -> Result<()> {
    // A workspace that cannot take a problem should say so before one is sent.
    Workspace::load(root)?;
    let (mut listener, mut failures) = (Listener::bind(root, port, Layout::Root)?, 0);
    loop {
        let arrival = listener.next()?;
        failures += usize::from(arrival.dir.is_none());
        if arrival.is_last {
            break;
        }
    }
    ensure!(
        failures == 0,
        "{failures} of the problems could not be added"
    );
    println!("Next: write NAME/src/main.rs, and run scripts/test.sh NAME --watch");
    Ok(())
}
