//! A problem of the workspace, to be solved again: all but its solutions.

use crate::files;
use crate::project::cases::{self, Expected, JUDGE_FOLDER};
use crate::project::{draft::Draft, entries, Problem};
use anyhow::Result;
use std::path::Path;
use toml_edit::Item;
use walkdir::WalkDir;

const ROLES: [&str; 5] = ["check", "interactor", "generate", "brute", "draw"];
/// These are about the original's solution.
const OWN_SETTINGS: [&str; 2] = ["bench", "finished"];

pub fn draft(original: &Problem, name: &str) -> Result<Draft> {
    let mut draft = Draft::default();
    copy_manifest(original, &mut draft)?;
    if let Ok(readme) = files::read_text(&original.dir.join("README.md")) {
        // The statement ends where the solutions' headings start.
        draft.write(
            "README.md",
            readme.split("\n## ").next().unwrap_or_default(),
        );
    }
    copy_cases(original, &mut draft)?;
    copy_helpers(original, name, &mut draft)?;
    Ok(draft)
}

fn copy_manifest(original: &Problem, draft: &mut Draft) -> Result<()> {
    let manifest = files::read_toml(original.package.manifest_path.as_ref())?;
    let table = |keys: &[&str]| {
        let table = keys
            .iter()
            .try_fold(manifest.as_item(), |table, key| table.get(key));
        table
            .and_then(Item::as_table_like)
            .into_iter()
            .flat_map(|table| table.iter())
    };
    for (key, item) in table(&["package", "metadata", "problem"]) {
        if let (Some(value), false) = (item.as_value(), OWN_SETTINGS.contains(&key)) {
            draft.set(key, value);
        }
    }
    // The helpers may need them. A relative path would lead elsewhere from the new folder.
    for (name, dependency) in table(&["dependencies"]).chain(table(&["dev-dependencies"])) {
        if dependency.get("path").is_none() {
            draft.dependencies[name] = dependency.clone();
        }
    }
    Ok(())
}

fn copy_cases(original: &Problem, draft: &mut Draft) -> Result<()> {
    let folders = match original.dir.join(JUDGE_FOLDER).is_dir() {
        true => &["samples", JUDGE_FOLDER][..],
        false => &cases::FOLDERS,
    };
    for case in cases::find(original, folders)? {
        let name = case.name.replacen(JUDGE_FOLDER, "cases", 1);
        match &case.expected {
            Expected::Refusal(_) => continue,
            Expected::Answer(answer) => draft.copy(format!("{name}.out"), answer),
            Expected::Anything => draft.write(format!("{name}.any"), ""),
            Expected::Missing => {}
        }
        draft.copy(format!("{name}.in"), &case.input);
    }
    Ok(())
}

fn copy_helpers(original: &Problem, name: &str, draft: &mut Draft) -> Result<()> {
    for entry in entries(&original.dir.join("examples")) {
        let program = original
            .examples
            .iter()
            .find(|(_, source)| source.path.starts_with(&entry));
        let new_name = match program {
            Some((role, _)) if ROLES.contains(&role.as_str()) => {
                Path::new(&format!("{name}_{role}"))
                    .with_extension(entry.extension().unwrap_or_default())
            }
            // What is no program is a module or a header, which helpers may need.
            None if !entry.join("main.rs").exists()
                && entry.extension().is_none_or(|it| it != "rs") =>
            {
                entry.file_name().unwrap_or_default().into()
            }
            _ => continue,
        };
        for file in WalkDir::new(&entry).follow_links(true) {
            let file = file?;
            if file.file_type().is_file() {
                let inside = file.path().strip_prefix(&entry)?;
                let mut path = Path::new("examples").join(&new_name);
                path.extend(inside);
                draft.copy(path, file.path());
            }
        }
    }
    Ok(())
}
