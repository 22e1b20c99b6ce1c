//! A problem of Library Checker, whose cases have been generated.

use super::package::Package;
use crate::project::{draft::Draft, Helper};
use anyhow::{ensure, Context, Result};
use serde::Deserialize;
use std::path::Path;

pub const MANIFEST: &str = "info.toml";
const MEMORY_MB: i64 = 1024;

#[derive(Deserialize)]
struct Info {
    title: String,
    /// In seconds.
    timelimit: f64,
}

pub fn draft(package: &Package, name: &str, root: &Path) -> Result<Draft> {
    let info: Info = toml_edit::de::from_str(&package.text(MANIFEST)?).context(MANIFEST)?;
    let mut draft = Draft::default();
    draft.set("title", info.title);
    draft.set_judge(root, "library-checker")?;
    draft.set("time-limit-ms", (info.timelimit * 1000.0).ceil() as i64);
    draft.set("memory-limit-mb", MEMORY_MB);

    let mut inputs = package.files("in")?;
    inputs.retain(|path| path.extension().is_some_and(|it| it == "in"));
    ensure!(
        !inputs.is_empty(),
        "its cases are not generated: run its repository's generate.py on it first"
    );
    for input in inputs {
        let file = input.strip_prefix("in")?;
        let is_sample = file.to_string_lossy().starts_with("example");
        let copy = Path::new(if is_sample { "samples" } else { "cases" }).join(file);
        let answer = Path::new("out").join(file).with_extension("out");
        draft.copy(copy.with_extension("out"), &package.locate(answer)?);
        draft.copy(copy, &package.locate(&input)?);
    }
    if package.has("task.md") {
        draft.copy("README.md", &package.locate("task.md")?);
    }
    let sources = [vec!["checker.cpp".into()], package.headers()].concat();
    package.copy_helper(Path::new(""), &sources, name, Helper::Check, &mut draft)?;
    Ok(draft)
}
