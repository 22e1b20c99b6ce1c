//! The credit that other people's code must carry.

use std::fs;
use std::path::Path;

use cargo_metadata::Package;

use super::flatten::read;

pub struct Credit {
    /// With the version.
    name: String,
    source_and_licence: String,
    notice: String,
}

impl Credit {
    pub fn of(package: &Package, root_file: &Path) -> Self {
        let source = package.repository.as_ref().or(package.homepage.as_ref());
        let parts = source.into_iter().chain(&package.license);
        Self {
            name: format!("{} {}", package.name, package.version),
            source_and_licence: parts.map(|part| format!(", {part}")).collect(),
            notice: licence_file(package)
                .or_else(|| header(root_file))
                .unwrap_or_else(|| package.authors.join(", ")),
        }
    }

    /// A notice that one of the `earlier` credits has is not repeated.
    pub fn comment(&self, earlier: &[&Self]) -> String {
        let notice = match earlier.iter().find(|other| other.notice == self.notice) {
            Some(Self { name, .. }) if !self.notice.is_empty() => {
                format!("Its licence notice is the same as that of {name}, above.")
            }
            _ => self.notice.clone(),
        };
        let (name, rest) = (&self.name, &self.source_and_licence);
        let text = format!("{name}{rest}\nCut down to what is used.\n{notice}");
        let lines = text.split(['\n', '\r']).map(str::trim);
        lines
            .filter(|line| !line.is_empty())
            .map(|line| format!("// {line}\n"))
            .collect()
    }
}

/// Where the authors offer a choice, the shortest licence; otherwise all of them.
fn licence_file(package: &Package) -> Option<String> {
    let folder = fs::read_dir(package.manifest_path.parent()?).ok()?;
    let mut paths: Vec<_> = folder.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_ascii_uppercase();
        let name = name.to_string_lossy();
        name.starts_with("LICEN") || name.starts_with("UNLICEN")
    });
    paths.extend(package.license_file().map(Into::into));
    let mut texts: Vec<_> = paths.iter().filter_map(|path| read(path).ok()).collect();
    texts.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    texts.dedup();
    let terms = package.license.as_deref().unwrap_or_default();
    if !terms.contains(" AND ") {
        texts.truncate(1);
    }
    (!texts.is_empty()).then(|| texts.join("\n\n"))
}

/// The comment that a crate without a licence file opens with.
fn header(root_file: &Path) -> Option<String> {
    let text = read(root_file).ok()?;
    let comments = text.lines().map_while(|line| line.strip_prefix("//"));
    let lines: Vec<_> = comments
        .take_while(|line| !line.starts_with(['/', '!']))
        .map(str::trim)
        .collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}
