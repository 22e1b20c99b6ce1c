//! The members in the root manifest. The rest of that file stays as it is.
//!
//! A contest is one entry, `contests/NAME/*`. One of its problems is taken off by `exclude`.

use super::{entries, list, CONTESTS};
use crate::files;
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};
use toml_edit::{Array, DocumentMut, InlineTable, Item};

#[derive(Clone)]
pub struct Members {
    pub root: PathBuf,
    manifest: DocumentMut,
    crlf: bool,
}

impl Members {
    pub fn read(root: &Path) -> Result<Self> {
        let path = root.join("Cargo.toml");
        Self::parse(root.into(), &files::read_text(&path)?)
            .with_context(|| path.display().to_string())
    }

    fn parse(root: PathBuf, text: &str) -> Result<Self> {
        Ok(Self {
            root,
            manifest: text.replace("\r\n", "\n").parse()?,
            crlf: text.contains("\r\n"),
        })
    }

    pub fn text(&self) -> String {
        self.manifest
            .to_string()
            .replace('\n', if self.crlf { "\r\n" } else { "\n" })
    }

    pub fn write(&self) -> Result<()> {
        files::replace(&self.root.join("Cargo.toml"), self.text())
    }

    fn get(&self, key: &str) -> Option<&Item> {
        self.manifest.get("workspace")?.get(key)
    }

    fn list(&mut self, key: &str) -> Result<&mut Array> {
        let list = self.manifest["workspace"][key].or_insert(Array::new().into());
        list.as_array_mut()
            .with_context(|| format!("`{key}` in Cargo.toml is not a list"))
    }

    /// The folders of problems, of other members, and of contests.
    pub fn folders(&self) -> Vec<&str> {
        let list = self
            .get("members")
            .and_then(Item::as_array)
            .into_iter()
            .flatten();
        let entries = list.filter_map(|entry| entry.as_str());
        entries.map(|entry| entry.trim_end_matches("/*")).collect()
    }

    fn contests(&self) -> impl DoubleEndedIterator<Item = &str> {
        let is_contest = |folder: &&str| Path::new(folder).parent() == Some(CONTESTS.as_ref());
        self.folders().into_iter().filter(is_contest)
    }

    /// The listed folders, and those of the contests' problems.
    pub fn all(&self) -> Vec<String> {
        let listed = self.folders().into_iter().map(String::from);
        let problems = self.contests().flat_map(|contest| {
            let dirs = entries(&self.root.join(contest))
                .into_iter()
                .filter(|it| it.is_dir());
            dirs.filter_map(move |dir| Some(format!("{contest}/{}", dir.file_name()?.to_str()?)))
        });
        listed.chain(problems).collect()
    }

    pub fn last_contest(&self) -> Option<&str> {
        self.contests().next_back()
    }

    pub fn add(&mut self, folder: &str) -> Result<()> {
        if self.get("exclude").is_some()
            && list::remove(self.list("exclude")?, folder)
            && self.list("exclude")?.is_empty()
        {
            self.manifest["workspace"]["exclude"] = Item::None;
        }
        let contest = folder
            .rsplit_once('/')
            .map(|(contest, _)| format!("{contest}/*"));
        list::push(self.list("members")?, contest.as_deref().unwrap_or(folder));
        Ok(())
    }

    pub fn add_library(&mut self, name: &str) -> Result<()> {
        let shared = &mut self.manifest["workspace"]["dependencies"][name];
        ensure!(
            shared.is_none(),
            "{name:?} already exists under [workspace.dependencies]"
        );
        *shared = InlineTable::from_iter([("path", name)]).into();
        self.add(name)
    }

    /// Whether other members can inherit this one as a dependency.
    pub fn is_shared(&self, folder: &str) -> bool {
        let shared = self.get("dependencies").and_then(|all| all.get(folder));
        shared.is_some_and(|own| own.get("path").is_some())
    }

    /// Drops the entries that have none of `paths` in them, and returns the rest.
    pub fn keep_around(&mut self, paths: &[PathBuf]) -> Result<String> {
        let list = self.list("members")?;
        list.retain(|entry| {
            let folder = entry.as_str().unwrap_or_default().trim_end_matches("/*");
            paths.iter().any(|path| path.starts_with(folder))
        });
        Ok(list.to_string())
    }

    pub fn remove(&mut self, folder: &str) -> Result<()> {
        if self.is_shared(folder) {
            self.manifest["workspace"]["dependencies"][folder] = Item::None;
        }
        let members = self.list("members")?;
        if !list::remove(members, folder) && !list::remove(members, &format!("{folder}/*")) {
            list::push(self.list("exclude")?, folder);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn adding_follows_the_layout_and_removing_undoes_it() {
        for (before, after) in [
            ("[]", "[\"x\"]"),
            ("[\"a\"]", "[\"a\", \"x\"]"),
            ("[ \"a\", \"b\" ]", "[ \"a\", \"b\", \"x\" ]"),
            ("[\n  \"a\",\n]", "[\n  \"a\",\n  \"x\",\n]"),
            ("[\n\t\"a\"\n]", "[\n\t\"a\",\n\t\"x\"\n]"),
            (
                "[\n  # one\n  \"a\", # two\n]",
                "[\n  # one\n  \"a\", # two\n  \"x\",\n]",
            ),
        ] {
            for line_end in ["\n", "\r\n"] {
                let file = |list| {
                    format!("# top\n[workspace]\nmembers  = {list} # end\n").replace('\n', line_end)
                };
                let mut members = Members::parse(PathBuf::new(), &file(before)).unwrap();
                members.add("x").unwrap();
                assert_eq!(members.text(), file(after));
                let mut members = Members::parse(PathBuf::new(), &file(after)).unwrap();
                members.remove("x").unwrap();
                assert_eq!(members.text(), file(before));
            }
        }
    }

    #[test]
    fn removing_keeps_the_comments_of_other_members() {
        let text = "[workspace]\nmembers = [\n  \"a\", # A\n  \"x\",\n  # B\n  \"b\",\n]\n";
        let mut members = Members::parse(PathBuf::new(), text).unwrap();
        members.remove("x").unwrap();
        assert_eq!(members.text(), text.replace("  \"x\",\n", ""));
    }
}
