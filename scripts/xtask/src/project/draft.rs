//! What is known of a new member, and the files that it starts with.

use super::templates::Templates;
use super::{Io, Settings, Workspace};
use crate::files;
use crate::text::visible;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, Item, Table, Value};

/// Marks a member as a library that new problems get: `[package.metadata.library]`.
pub const LIBRARY: &str = "library";

#[derive(Default)]
pub struct Draft {
    settings: Table,
    /// Beyond the template's.
    pub dependencies: Table,
    /// By path within the member.
    files: Vec<(PathBuf, Contents)>,
    /// What the user should know of it.
    notes: Vec<String>,
}

enum Contents {
    Text(String),
    CopyOf(PathBuf),
}

impl Draft {
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.settings[key] = value.into().decorated(" ", "").into();
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    pub fn has(&self, key: &str) -> bool {
        self.settings.contains_key(key)
    }

    /// Names the judge, and takes its way of comparing from `settings.toml`.
    pub fn set_judge(&mut self, root: &Path, judge: &str) -> Result<()> {
        self.set("judge", judge);
        let habits = Templates::of(root, None).toml("settings.toml")?;
        let own = habits.get(judge).and_then(Item::as_table_like);
        for (key, item) in own.into_iter().flat_map(|own| own.iter()) {
            if let (Some(value), false) = (item.as_value(), self.has(key)) {
                self.set(key, value);
            }
        }
        Ok(())
    }

    /// Prints the settings that affect verdicts, on one line, and the notes.
    pub fn report(&self) {
        let settings = self
            .settings
            .iter()
            .filter(|(key, _)| !["title", "url"].contains(key));
        let line = settings
            .map(|(key, value)| format!("{key} ={value}"))
            .join(", ");
        let line = (!line.is_empty()).then(|| format!("Settings: {line}"));
        for line in line.iter().chain(&self.notes) {
            anstream::println!("  {}", visible(line.as_bytes()));
        }
    }

    pub fn write(&mut self, path: impl Into<PathBuf>, text: &str) {
        self.files.push((path.into(), Contents::Text(text.into())));
    }

    pub fn copy(&mut self, path: impl Into<PathBuf>, original: &Path) {
        self.files
            .push((path.into(), Contents::CopyOf(original.into())));
    }

    /// Makes the problem's files in `dir`.
    pub fn lay_out(&self, workspace: &Workspace, name: &str, dir: &Path) -> Result<()> {
        let settings: Settings = toml_edit::de::from_str(&self.settings.to_string())?;
        let templates = Templates::of(&workspace.root, settings.judge.as_deref());
        let mut manifest = named_manifest(&templates, "manifest.toml", name)?;
        for (key, value) in &self.settings {
            manifest["package"]["metadata"]["problem"][key] = value.clone();
        }
        let dependencies = manifest.entry("dependencies").or_insert(toml_edit::table());
        for (name, dependency) in self.dependencies.iter().chain(&libraries(workspace)) {
            dependencies[name].or_insert(dependency.clone());
        }
        files::create(&dir.join("Cargo.toml"), manifest.to_string())?;
        files::create(&dir.join("src/main.rs"), solution(&templates, &settings)?)?;
        fs::create_dir(dir.join("samples"))?;
        for (path, contents) in &self.files {
            match contents {
                Contents::Text(text) => files::create(&dir.join(path), text)?,
                Contents::CopyOf(original) => {
                    files::create(&dir.join(path), files::read(original)?)?
                }
            }
        }
        Ok(())
    }
}

pub fn lay_out_library(workspace: &Workspace, name: &str, dir: &Path) -> Result<()> {
    let templates = Templates::of(&workspace.root, None);
    let manifest = named_manifest(&templates, "library.toml", name)?;
    files::create(&dir.join("Cargo.toml"), manifest.to_string())?;
    files::create(&dir.join("src/lib.rs"), templates.text("library.rs")?)
}

fn named_manifest(templates: &Templates, file: &str, name: &str) -> Result<DocumentMut> {
    let mut manifest = templates.toml(file)?;
    let package = manifest.get_mut("package").and_then(Item::as_table_mut);
    let package = package.with_context(|| format!("the template {file} has no [package]"))?;
    // The comment above the table speaks of the template.
    package.decor_mut().set_prefix("");
    package["name"] = name.into();
    Ok(manifest)
}

fn solution(templates: &Templates, settings: &Settings) -> Result<String> {
    let mut code = templates.text(match settings.io {
        Io::Standard => "main.rs",
        Io::Interactive => "interactive.rs",
        Io::Files => "files.rs",
    })?;
    for (constant, name) in [
        ("INPUT_FILE", &settings.input_file),
        ("OUTPUT_FILE", &settings.output_file),
    ] {
        let declaration = format!("const {constant}: Option<&str> =");
        let name = name.as_ref().map(|name| name.as_str());
        code = code.replacen(
            &format!("{declaration} None;"),
            &format!("{declaration} {name:?};"),
            1,
        );
    }
    Ok(code)
}

/// The user's libraries, as dependencies.
fn libraries(workspace: &Workspace) -> Table {
    let mut inherited = Table::from_iter([("workspace", true)]);
    inherited.set_dotted(true);
    let members = workspace.metadata.packages.iter();
    let libraries = members.filter(|package| package.metadata[LIBRARY].is_object());
    libraries
        .map(|package| (package.name.as_str(), Item::Table(inherited.clone())))
        .collect()
}
