//! Names that are safe as a crate and as a folder, on every system.

use crate::project::Workspace;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::{fmt, fs};
use toml_edit::DocumentMut;

const MAX_LEN: usize = 64;
const SHORT_LEN: usize = 24;

/// Rust's own crates, a newer keyword, cargo's folders, and Windows' devices.
const RESERVED: &str =
    "alloc core proc_macro std test gen build deps examples incremental target aux con nul prn";

/// A valid name that nothing in the workspace has yet.
pub struct Name(String);

impl Name {
    pub fn new(workspace: &Workspace, name: &str) -> Result<Self> {
        check(name, &taken(workspace)?)?;
        Ok(Self(name.into()))
    }

    /// A short name from any title, or else from the end of the URL.
    pub fn derive(workspace: &Workspace, title: &str, url: &str) -> Result<Self> {
        let (taken, base) = (taken(workspace)?, slug(title, url));
        let numbered = (2..).map(|n| format!("{base}_{n}"));
        let free = [base.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| check(name, &taken).is_ok());
        Ok(Self(free.context("no name is free")?))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Some file systems ignore case, and cargo treats `-` as `_`.
fn fold(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}

/// The root's files, and every crate that the workspace has or uses.
fn taken(workspace: &Workspace) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(&workspace.root)? {
        names.push(fold(&entry?.file_name().to_string_lossy()));
    }
    names.extend(
        workspace
            .metadata
            .packages
            .iter()
            .map(|package| fold(&package.name)),
    );
    let lock = fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    let lock: DocumentMut = lock.parse().context("Cargo.lock")?;
    let locked = lock
        .get("package")
        .and_then(|item| item.as_array_of_tables());
    let outside = locked
        .into_iter()
        .flatten()
        .filter(|package| package.contains_key("source"));
    names.extend(outside.filter_map(|package| package.get("name")?.as_str().map(fold)));
    Ok(names)
}

fn check(name: &str, taken: &[String]) -> Result<()> {
    let allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    ensure!(
        name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.chars().all(allowed) && name.len() <= MAX_LEN,
        "{name:?} is no crate name: start with a letter, as in p1000, and use up to {MAX_LEN} ASCII letters, digits, _ and -"
    );
    let folded = fold(name);
    let is_port = matches!(folded.as_bytes(), [b'c', b'o', b'm', n] | [b'l', b'p', b't', n] if n.is_ascii_digit());
    let is_keyword = syn::parse_str::<syn::Ident>(&folded).is_err();
    ensure!(
        !is_port && !is_keyword && !RESERVED.split(' ').contains(&&*folded),
        "the name {name:?} is reserved by Rust, cargo or Windows"
    );
    ensure!(
        !taken.contains(&folded),
        "{name:?} already exists, as a folder or as a crate that the workspace uses"
    );
    Ok(())
}

fn slug(title: &str, url: &str) -> String {
    let words = |text: &str| {
        let ascii = deunicode::deunicode_with_tofu(text, " ")
            .to_lowercase()
            .replace('\'', "");
        let words = ascii.split(|c: char| !c.is_ascii_alphanumeric());
        words
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect_vec()
    };
    let mut all = words(title);
    if all.is_empty() {
        all = words(url).into_iter().tail(2).collect();
    }
    if !all
        .first()
        .is_some_and(|word| word.starts_with(char::is_alphabetic))
    {
        all.insert(0, "p".into());
    }
    let mut slug = all.join("_");
    if slug.len() > SHORT_LEN {
        let word_end = slug[..=SHORT_LEN]
            .rfind('_')
            .filter(|&at| at > SHORT_LEN / 2);
        slug.truncate(word_end.unwrap_or(SHORT_LEN));
    }
    slug
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_gives_a_short_name() {
        for (title, name) in [
            ("A. Watermelon", "a_watermelon"),
            (
                "B - Vasya's Very Long And Winding Road",
                "b_vasyas_very_long_and",
            ),
            ("Săritura Calului 1", "saritura_calului_1"),
            ("파이프 옮기기", "paipeu_olmgigi"),
            ("2048", "p_2048"),
            ("../../\"$(x)\"\n", "x"),
            ("???", "problem_17070"),
            (&"z".repeat(500), &"z".repeat(24)),
        ] {
            assert_eq!(slug(title, "https://judge.example/problem/17070"), name);
        }
        assert_eq!(slug("", ""), "p");
    }

    #[test]
    fn unsafe_and_taken_names_are_refused() {
        let taken = ["my_sum".to_owned()];
        for name in [
            "",
            "1a",
            "-a",
            "a b",
            "a/b",
            "..",
            "é",
            "fn",
            "Self",
            "test",
            "NUL",
            "com1",
            "My-Sum",
            &"a".repeat(65),
        ] {
            assert!(check(name, &taken).is_err(), "{name:?}");
        }
        for name in ["a", "abc301-d", "A", "combo", "my_sum_2"] {
            assert!(check(name, &taken).is_ok(), "{name:?}");
        }
    }
}
