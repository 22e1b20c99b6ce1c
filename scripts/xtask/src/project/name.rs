//! Names that are safe as a crate and as a folder, on every system.

use super::{entries, Workspace, CONTESTS};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::fs;
use std::path::PathBuf;
use toml_edit::DocumentMut;

const MAX_LEN: usize = 64;
const MAX_NAMESAKES: usize = 1000;

/// Rust's own crates, a newer keyword, cargo's folders, and ours.
const RESERVED: &str =
    "alloc core proc_macro std test gen build deps examples incremental target contests";

/// A folder and a package's name that are valid, and that nothing has yet.
pub struct Place {
    /// From the root, with `/`.
    pub folder: String,
    pub package: String,
}

impl Place {
    /// `name` is `NAME` or `CONTEST/LETTER`.
    pub fn new(workspace: &Workspace, name: &str) -> Result<Self> {
        let taken = taken(workspace)?;
        let path = name.replace('\\', "/");
        match path.split('/').collect_vec()[..] {
            [CONTESTS, contest, letter] | [contest, letter] => {
                Self::in_contest(workspace, contest, letter, &taken)
            }
            _ => Self::in_root(name, &taken),
        }
    }

    /// A place for `slug`, with a number after it if that is needed.
    pub fn free(workspace: &Workspace, contest: Option<&str>, slug: &str) -> Result<Self> {
        let taken = taken(workspace)?;
        let place = |name: &str| match contest {
            Some(contest) => Self::in_contest(workspace, contest, name, &taken),
            None => Self::in_root(&from_a_letter(name), &taken),
        };
        let mut numbered = (2..=MAX_NAMESAKES).flat_map(|n| place(&format!("{slug}_{n}")));
        place(slug).or_else(|error| numbered.next().ok_or(error))
    }

    fn in_root(name: &str, taken: &[String]) -> Result<Self> {
        check(name, taken)?;
        Ok(Self {
            folder: name.into(),
            package: name.into(),
        })
    }

    fn in_contest(
        workspace: &Workspace,
        contest: &str,
        letter: &str,
        taken: &[String],
    ) -> Result<Self> {
        for part in [contest, letter] {
            ensure!(
                part.starts_with(|c: char| c.is_ascii_alphanumeric()) && part.chars().all(is_allowed) && !is_device(part),
                "\"{}/{}\" is no CONTEST/LETTER: use ASCII letters, digits, _ and -, and no name that Windows reserves",
                contest.escape_debug(),
                letter.escape_debug()
            );
        }
        let dir = workspace.root.join(CONTESTS).join(contest);
        let is_namesake = |path: &PathBuf| {
            path.file_name()
                .is_some_and(|own| own.eq_ignore_ascii_case(letter))
        };
        let folder = format!("{CONTESTS}/{contest}/{letter}");
        ensure!(
            !entries(&dir).iter().any(is_namesake),
            "{folder} already exists"
        );
        let package = contest_package(contest, letter);
        check(&package, taken)?;
        Ok(Self { folder, package })
    }
}

pub fn contest_package(contest: &str, letter: &str) -> String {
    from_a_letter(&format!("{contest}_{letter}"))
}

fn from_a_letter(name: &str) -> String {
    match name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        true => name.into(),
        false => format!("p_{name}"),
    }
}

fn is_allowed(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-'
}

/// Windows has no files of these names.
fn is_device(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_port = matches!(name.as_bytes(), [b'c', b'o', b'm', n] | [b'l', b'p', b't', n] if n.is_ascii_digit());
    is_port || ["aux", "con", "nul", "prn"].contains(&&*name)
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
    ensure!(
        name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.chars().all(is_allowed) && name.len() <= MAX_LEN,
        "{name:?} is no crate name: start with a letter, as in p1000, and use up to {MAX_LEN} ASCII letters, digits, _ and -"
    );
    let folded = fold(name);
    let is_keyword = syn::parse_str::<syn::Ident>(&folded).is_err();
    ensure!(
        !is_device(name) && !is_keyword && !RESERVED.split(' ').contains(&&*folded),
        "the name {name:?} is reserved by Rust, cargo or Windows"
    );
    ensure!(
        !taken.contains(&folded),
        "{name:?} already exists, as a folder or as a crate that the workspace uses"
    );
    Ok(())
}

/// Any text as lower-case ASCII words with `_` between them. `None` if the text has none.
pub fn slug(text: &str, max_len: usize) -> Option<String> {
    let ascii = deunicode::deunicode_with_tofu(text, " ")
        .to_lowercase()
        .replace('\'', "");
    let words = ascii.split(|c: char| !c.is_ascii_alphanumeric());
    let mut slug = words.filter(|word| !word.is_empty()).join("_");
    if slug.len() > max_len {
        let word_end = slug[..=max_len].rfind('_').filter(|&at| at > max_len / 2);
        slug.truncate(word_end.unwrap_or(max_len));
    }
    (!slug.is_empty()).then_some(slug)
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
            ("2048", "2048"),
            ("../../\"$(x)\"\n", "x"),
            ("???", ""),
            (&"z".repeat(500), &"z".repeat(24)),
        ] {
            assert_eq!(slug(title, 24).unwrap_or_default(), name);
        }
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
