//! Which folder a name means. Cargo is not asked, since it may be unable to read the workspace.

use super::members::Members;
use super::name::contest_package;
use super::{entries, CONTESTS};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

impl Members {
    /// The paths that `name` may stand for in the folder `here`, of which the first that fits
    /// counts. `package` is the folder of the package with that name.
    pub fn meanings(&self, name: &str, here: &Path, package: Option<PathBuf>) -> Vec<PathBuf> {
        let by_letter = |contest: Option<PathBuf>| {
            let mut folders = entries(&contest?).into_iter();
            folders.find(|it| {
                it.file_name()
                    .is_some_and(|own| own.eq_ignore_ascii_case(name))
            })
        };
        let by_path = |base: &Path| (!name.is_empty()).then(|| base.join(name));
        let meanings = [
            by_letter(self.contest_around(here)),
            package,
            by_path(Path::new(".")),
            by_letter(self.current_contest(here)),
            by_path(&self.root),
            by_path(&self.root.join(CONTESTS)),
        ];
        meanings.into_iter().flatten().collect()
    }

    /// The one that `here` is in, or else the one added last.
    pub fn current_contest(&self, here: &Path) -> Option<PathBuf> {
        let last = || Some(self.root.join(self.last_contest()?));
        self.contest_around(here).or_else(last)
    }

    fn contest_around(&self, here: &Path) -> Option<PathBuf> {
        let contests = self.root.join(CONTESTS);
        Some(contests.join(here.strip_prefix(&contests).ok()?.iter().next()?))
    }

    /// The member, contest or contest's problem that `name` means, even if its folder is gone.
    /// The root must be a canonical path.
    pub fn find(&self, name: &str) -> Result<String> {
        let name = name.replace('\\', "/");
        let name = name.trim_end_matches(['/', '*']);
        let all = self.all();
        // Only its manifest has a package's real name, so this goes by the folder's.
        let is_package = |folder: &&String| match folder.split('/').collect_vec()[..] {
            [CONTESTS, _] => false,
            [CONTESTS, contest, letter] if contest_package(contest, letter) == name => true,
            _ => {
                !name.is_empty()
                    && Path::new(folder).ends_with(name)
                    && self.folders().contains(&folder.as_str())
            }
        };
        let package = all.iter().filter(is_package).min_by_key(|it| it.len());
        let package = package.map(|folder| self.root.join(folder));

        let meanings = self.meanings(name, &fs::canonicalize(".")?, package);
        // A member may be a link, so a path counts both as it is spelt and as where it leads.
        let spellings = |path: PathBuf| [Some(path.clone()), fs::canonicalize(path).ok()];
        let mut paths = meanings.into_iter().flat_map(spellings).flatten();
        match paths.find_map(|path| all.iter().find(|it| self.root.join(it) == path)) {
            Some(tool) if tool.starts_with("scripts/") => {
                bail!("{name} is not a problem, and the workspace needs it")
            }
            Some(folder) => Ok(folder.clone()),
            None => bail!(
                "{name:?} is not a member; the latest are {}",
                self.folders().into_iter().tail(8).join(", ")
            ),
        }
    }
}
