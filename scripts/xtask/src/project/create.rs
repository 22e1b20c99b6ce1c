//! Makes a member from the templates.

use super::members::Members;
use super::name::Name;
use super::{cargo, Workspace};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use toml_edit::{DocumentMut, Value};

/// What is known of a problem before it is solved.
#[derive(Default)]
pub struct Draft {
    pub settings: Vec<(&'static str, Value)>,
    /// Inputs, with their outputs.
    pub samples: Vec<(String, String)>,
}

pub fn template(root: &Path, file: &str) -> Result<String> {
    let path = root.join("scripts/templates").join(file);
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

/// Adds the member whole, or not at all.
pub fn create(workspace: &Workspace, name: &Name, draft: &Draft) -> Result<()> {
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
pub fn update_lock_file(workspace: &Workspace) {
    let _ = cargo(workspace)
        .args(["update", "--workspace", "--offline"])
        .output();
}
