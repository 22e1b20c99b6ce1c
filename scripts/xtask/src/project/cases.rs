//! Finds a problem's inputs, and what is expected of each.

use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// `test` is where `oj` keeps its cases.
pub const FOLDERS: [&str; 3] = ["samples", "cases", "test"];

pub struct Case {
    /// Such as `samples/1`.
    pub name: String,
    pub input: PathBuf,
    pub expected: Expected,
}

pub enum Expected {
    Answer(PathBuf),
    /// Status 2, nothing on stdout, and this file's text within stderr.
    Refusal(PathBuf),
    Missing,
}

/// The cases in those `folders` of a problem that exist, with `2` before `10`.
pub fn find(problem: &Path, folders: &[&str]) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for folder in folders {
        let dir = problem.join(folder);
        if !dir.is_dir() {
            continue;
        }
        let first = cases.len();
        for entry in fs::read_dir(&dir).with_context(|| format!("cannot list {}", dir.display()))? {
            let input = entry?.path();
            if input.extension().is_some_and(|extension| extension == "in") {
                let stem = input.file_stem().unwrap_or_default().to_string_lossy();
                let (name, expected) = (format!("{folder}/{stem}"), expected(&input));
                cases.push(Case {
                    name,
                    input,
                    expected,
                });
            }
        }
        cases[first..].sort_by_cached_key(|case| {
            let prefix = case.name.trim_end_matches(|c: char| c.is_ascii_digit());
            (prefix.to_owned(), case.name.len(), case.name.clone())
        });
    }
    Ok(cases)
}

fn expected(input: &Path) -> Expected {
    let beside = |extension| Some(input.with_extension(extension)).filter(|path| path.is_file());
    let answer = beside("out")
        .or_else(|| beside("ans"))
        .map(Expected::Answer);
    let refusal = || beside("err").map(Expected::Refusal);
    answer.or_else(refusal).unwrap_or(Expected::Missing)
}
