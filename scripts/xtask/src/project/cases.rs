//! A problem's inputs, and what is expected of each.

use super::{Problem, Protocol};
use crate::files;
use anyhow::{ensure, Result};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// `test` is where `oj` keeps its cases.
pub const FOLDERS: [&str; 3] = ["samples", "cases", "test"];
/// Where a problem may keep apart the cases that its judge could hold.
pub const JUDGE_FOLDER: &str = "cases/judge";
pub const EXTENSIONS: [&str; 5] = ["in", "out", "ans", "err", "any"];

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
    /// No answer is known, so only crashes and limits count.
    Anything,
    Missing,
}

impl Case {
    /// `pattern` is a part of the name between slashes, or the path of one of the case's files.
    pub fn matches(&self, pattern: &str) -> bool {
        let part = pattern.replace('\\', "/");
        let part = part.strip_suffix(".in").unwrap_or(&part).trim_matches('/');
        let input = fs::canonicalize(Path::new(pattern).with_extension("in"));
        format!("/{}/", self.name).contains(&format!("/{part}/"))
            || input.is_ok_and(|input| fs::canonicalize(&self.input).is_ok_and(|own| own == input))
    }
}

/// The cases in and below those `folders` of a problem that exist, with `2` before `10`.
pub fn find(problem: &Problem, folders: &[&str]) -> Result<Vec<Case>> {
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b"._");
    let mut cases = Vec::new();
    for dir in folders.iter().map(|folder| problem.dir.join(folder)) {
        let first = cases.len();
        let entries = WalkDir::new(&dir).follow_links(true).into_iter();
        for entry in entries.filter_entry(is_shown) {
            let input = match entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) => entry.into_path(),
                // A missing folder has no cases, and a dead link may be an editor's lock file.
                Err(error) => match error.path().filter(|path| !path.exists()) {
                    Some(path) => path.to_owned(),
                    None => return Err(error.into()),
                },
            };
            if input.extension().is_some_and(|extension| extension == "in") {
                let name = input.strip_prefix(problem.dir)?.with_extension("");
                cases.push(Case {
                    name: name.to_string_lossy().replace('\\', "/"),
                    expected: expected(&input, problem.settings.protocol),
                    input,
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

fn expected(input: &Path, protocol: Protocol) -> Expected {
    let beside = |extension| Some(input.with_extension(extension)).filter(|path| path.is_file());
    let answer = match protocol {
        Protocol::Testlib => beside("out").or_else(|| beside("ans")),
        // There `.out` is only what the statement shows.
        Protocol::Kattis => beside("ans").or_else(|| beside("out")),
    };
    let known = answer.map(Expected::Answer);
    let known = known.or_else(|| beside("err").map(Expected::Refusal));
    let known = known.or_else(|| beside("any").map(|_| Expected::Anything));
    known.unwrap_or(Expected::Missing)
}

fn path_of(problem: &Problem, name: &str) -> PathBuf {
    problem.dir.join("cases").join(format!("{name}.in"))
}

fn is_free(problem: &Problem, name: &str) -> bool {
    let exists =
        |extension| fs::symlink_metadata(path_of(problem, name).with_extension(extension)).is_ok();
    !EXTENSIONS.into_iter().any(exists)
}

pub fn ensure_free(problem: &Problem, name: &str) -> Result<()> {
    ensure!(
        is_free(problem, name),
        "{} already has cases/{name}; choose another name",
        problem.name
    );
    Ok(())
}

/// `prefix` with the first number that no case has.
pub fn free_name(problem: &Problem, prefix: &str) -> String {
    let mut names = (1..).map(|n| format!("{prefix}{n}"));
    names
        .find(|name| is_free(problem, name))
        .unwrap_or_default()
}

/// Copies a case into `cases/` under a name that is free, and returns the path of its input.
pub fn save(problem: &Problem, name: &str, case: &Case) -> Result<PathBuf> {
    let _busy = crate::process::uninterrupted();
    ensure_free(problem, name)?;
    let path = path_of(problem, name);
    files::create(&path, files::read(&case.input)?)?;
    let (extension, contents) = match &case.expected {
        Expected::Answer(answer) => ("out", files::read(answer)?),
        Expected::Refusal(message) => ("err", files::read(message)?),
        Expected::Anything => ("any", Vec::new()),
        Expected::Missing => return Ok(path),
    };
    files::create(&path.with_extension(extension), contents)?;
    Ok(path)
}
