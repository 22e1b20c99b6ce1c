//! `new`: adds a problem to the workspace, or takes one off its list.

mod companion;
mod http;
mod members;
mod name;

use crate::build::cargo;
use crate::workspace::Workspace;
use crate::Outcome;
use anstream::println;
use anyhow::{Context, Result};
use members::Members;
use name::Name;
use std::fs;
use std::path::Path;
use toml_edit::{DocumentMut, Value};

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

/// What is known of a problem before it is solved.
#[derive(Default)]
struct Draft {
    settings: Vec<(&'static str, Value)>,
    /// Inputs, with their outputs.
    samples: Vec<(String, String)>,
}

pub fn template(root: &Path, file: &str) -> Result<String> {
    let path = root.join("scripts/templates").join(file);
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

/// Adds the member whole, or not at all.
fn create(workspace: &Workspace, name: &Name, draft: &Draft) -> Result<()> {
    let root = &workspace.root;
    let staging = tempfile::tempdir_in(root)?;
    let staged = staging.path().join(name.as_str());
    fs::create_dir_all(staged.join("src"))?;
    fs::create_dir(staged.join("samples"))?;
    fs::write(staged.join("Cargo.toml"), manifest(root, name, draft)?)?;
    fs::write(staged.join("src/main.rs"), template(root, "main.rs")?)?;
    for ((input, output), n) in draft.samples.iter().zip(1..) {
        fs::write(staged.join(format!("samples/{n}.in")), input)?;
        fs::write(staged.join(format!("samples/{n}.out")), output)?;
    }
    let before = Members::read(root)?;
    let mut after = before.clone();
    after.add(name.as_str())?;

    let dir = root.join(name.as_str());
    fs::rename(&staged, &dir).with_context(|| format!("cannot create {}", dir.display()))?;
    if let Err(error) = after.write().and_then(|()| Workspace::load(root)) {
        fs::rename(&dir, &staged)?;
        before.write()?;
        return Err(error.context("nothing was created"));
    }
    update_lock_file(workspace);
    Ok(())
}

fn manifest(root: &Path, name: &Name, draft: &Draft) -> Result<String> {
    let template = template(root, "manifest.toml")?.parse::<DocumentMut>();
    let mut manifest = template.context("scripts/templates/manifest.toml")?;
    let package = manifest
        .get_mut("package")
        .and_then(|item| item.as_table_mut());
    let package = package.context("scripts/templates/manifest.toml has no [package]")?;
    // The comment above the table speaks of the template.
    package.decor_mut().set_prefix("");
    package["name"] = name.as_str().into();
    for (key, value) in &draft.settings {
        package["metadata"]["problem"][key] = value.into();
    }
    Ok(manifest.to_string())
}

/// Keeps `--locked` working. If this fails, the next build updates the file anyway.
fn update_lock_file(workspace: &Workspace) {
    let _ = cargo(workspace)
        .args(["update", "--workspace", "--offline"])
        .output();
}
