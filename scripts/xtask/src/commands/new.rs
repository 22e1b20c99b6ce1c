//! `new`: adds a problem to the workspace, or takes one off its list.

use crate::import::companion;
use crate::outcome::Outcome;
use crate::project::create::{create, update_lock_file, Draft};
use crate::project::{members::Members, name::Name, Workspace};
use anstream::println;
use anyhow::Result;
use std::path::Path;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("action").required(true))]
pub struct Args {
    /// The new problem's crate and folder
    #[arg(group = "action")]
    name: Option<String>,
    /// Take a problem or a contest from Competitive Companion
    #[arg(long, group = "action")]
    listen: bool,
    /// The port to listen on
    #[arg(long, value_name = "N", default_value_t = 10045, conflicts_with_all = ["name", "remove"])]
    port: u16,
    /// Take a member off the list, and keep its files
    #[arg(long, value_name = "NAME", group = "action")]
    remove: Option<String>,
}

pub fn run(root: &Path, args: Args) -> Result<Outcome> {
    if let Some(name) = args.remove {
        let mut members = Members::read(root)?;
        let folder = members.remove(&name)?;
        members.write()?;
        println!("Took {folder} off the members in Cargo.toml.");
        if root.join(&folder).exists() {
            println!("Its files are kept; add it to that list to bring it back.");
        }
        if let Ok(workspace) = Workspace::load(root) {
            update_lock_file(&workspace);
        }
    } else if let Some(name) = args.name {
        let workspace = Workspace::load(root)?;
        let name = Name::new(&workspace, &name)?;
        create(&workspace, &name, &Draft::default())?;
        println!(
            "Created {name}. Next:
  1. Write {name}/src/main.rs
  2. Save a sample as {name}/samples/1.in and 1.out
  3. scripts/test.sh {name} --watch
  4. scripts/bundle.sh {name} -o submit.rs"
        );
    } else {
        companion::listen(root, args.port)?;
    }
    Ok(Outcome::Success)
}
