//! Edits the list of members in the root manifest, and leaves the rest of the file as it is.

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use toml_edit::{Array, DocumentMut, RawString, Value};

#[derive(Clone)]
pub struct Members {
    path: PathBuf,
    manifest: DocumentMut,
    crlf: bool,
}

impl Members {
    pub fn read(root: &Path) -> Result<Self> {
        let path = root.join("Cargo.toml");
        let text =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Self::parse(path, &text)
    }

    fn parse(path: PathBuf, text: &str) -> Result<Self> {
        let manifest = text
            .replace("\r\n", "\n")
            .parse()
            .with_context(|| path.display().to_string())?;
        Ok(Self {
            path,
            manifest,
            crlf: text.contains("\r\n"),
        })
    }

    fn text(&self) -> String {
        self.manifest
            .to_string()
            .replace('\n', if self.crlf { "\r\n" } else { "\n" })
    }

    /// Replaces the file in one step, so that it is never half written.
    pub fn write(&self) -> Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(self.path.with_file_name(""))?;
        file.write_all(self.text().as_bytes())?;
        fs::set_permissions(&file, fs::metadata(&self.path)?.permissions())?;
        file.persist(&self.path)?;
        Ok(())
    }

    fn list(&mut self) -> Result<&mut Array> {
        let members = self
            .manifest
            .get_mut("workspace")
            .and_then(|table| table.get_mut("members"));
        members
            .and_then(|item| item.as_array_mut())
            .context("Cargo.toml has no list of members")
    }

    /// Appends `name`, laid out like the member before it.
    pub fn add(&mut self, name: &str) -> Result<()> {
        let list = self.list()?;
        if list.iter().any(|member| member.as_str() == Some(name)) {
            return Ok(());
        }
        // Without a final comma, the text before `]` belongs to the last member.
        let mut closing = text(Some(list.trailing()));
        let (has_comma, mut indent) = (list.trailing_comma(), String::new());
        if let Some(last) = list.iter_mut().last() {
            if !has_comma {
                closing = text(last.decor().suffix()) + &closing;
                last.decor_mut().set_suffix("");
            }
            let prefix = text(last.decor().prefix());
            indent = prefix
                .rfind('\n')
                .map_or(" ".into(), |at| prefix[at..].into());
        }
        // A comment at the end of the last line stays on that line.
        let (comment, closing) = closing.split_at(closing.rfind('\n').unwrap_or(0));
        if !comment.is_empty() && !indent.starts_with('\n') {
            indent = "\n    ".into();
        }
        list.push_formatted(Value::from(name).decorated(format!("{comment}{indent}"), ""));
        list.set_trailing(closing);
        Ok(())
    }

    /// Removes the problem with that folder, and returns its entry.
    pub fn remove(&mut self, name: &str) -> Result<String> {
        let shared = self
            .manifest
            .get("workspace")
            .and_then(|table| table.get("dependencies"));
        let name = name.trim_end_matches(['/', '\\']);
        let needed = shared.is_some_and(|shared| {
            shared
                .get(name)
                .is_some_and(|own| own.get("path").is_some())
        });
        let list = self.list()?;
        let entries = list
            .iter()
            .map(|member| member.as_str().unwrap_or_default().to_owned())
            .collect_vec();
        let exact = entries.iter().position(|entry| entry == name);
        let Some(index) = exact.or_else(|| {
            entries
                .iter()
                .position(|entry| !name.is_empty() && Path::new(entry).ends_with(name))
        }) else {
            bail!(
                "{name:?} is not a member; the members are {}",
                entries.join(", ")
            );
        };
        ensure!(
            !needed && !entries[index].starts_with("scripts/"),
            "{name} is not a problem, and the workspace needs it"
        );

        // Comments before the member are about earlier ones, so they pass to what follows.
        let removed = list.remove(index);
        let prefix = text(removed.decor().prefix());
        let comments = &prefix[..prefix.rfind('\n').unwrap_or(0)];
        match list.get_mut(index) {
            Some(next) => {
                let own = text(next.decor().prefix());
                let merged = own
                    .find('\n')
                    .map_or(prefix.clone(), |at| comments.to_owned() + &own[at..]);
                next.decor_mut().set_prefix(merged);
            }
            None => {
                let own = text(removed.decor().suffix()) + &text(Some(list.trailing()));
                let fallback = if comments.is_empty() {
                    own.clone()
                } else {
                    format!("{comments}\n")
                };
                list.set_trailing(
                    own.find('\n')
                        .map_or(fallback, |at| comments.to_owned() + &own[at..]),
                );
            }
        }
        Ok(entries[index].clone())
    }
}

fn text(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or_default().into()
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
        members.remove("x/").unwrap();
        assert_eq!(members.text(), text.replace("  \"x\",\n", ""));
    }
}
