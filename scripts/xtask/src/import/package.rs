//! A folder that someone else made. Nothing in it may lead to a file outside it.

use crate::project::draft::Draft;
use crate::project::{Helper, Source};
use crate::{files, saved};
use anyhow::{ensure, Context, Result};
use std::fs;
use std::path::{Component, Path, PathBuf};
use walkdir::WalkDir;

const TESTLIB: &str = "testlib.h";

pub struct Package {
    root: PathBuf,
}

impl Package {
    pub fn open(dir: &Path) -> Result<Self> {
        Ok(Self {
            root: fs::canonicalize(dir)?,
        })
    }

    pub fn has(&self, path: impl AsRef<Path>) -> bool {
        self.root.join(path).symlink_metadata().is_ok()
    }

    /// Where a file or a folder of the package really is.
    pub fn locate(&self, path: impl AsRef<Path>) -> Result<PathBuf> {
        let path = path.as_ref();
        let real = fs::canonicalize(self.root.join(path))
            .with_context(|| format!("cannot find {path:?}"))?;
        let is_testlib = path.ends_with(TESTLIB) && real.ends_with(TESTLIB) && real.is_file();
        ensure!(
            real.starts_with(&self.root) || is_testlib,
            "{path:?} leads out of the package"
        );
        ensure!(
            real.is_file() || real.is_dir(),
            "{path:?} is not an ordinary file"
        );
        Ok(real)
    }

    pub fn text(&self, path: impl AsRef<Path>) -> Result<String> {
        Ok(String::from_utf8_lossy(&saved::read(&self.locate(path)?)?).into())
    }

    /// What is in a folder, to that depth and from the root. Nothing if it is missing.
    pub fn list(&self, dir: impl AsRef<Path>, depth: usize) -> Result<Vec<PathBuf>> {
        if !self.has(&dir) {
            return Ok(Vec::new());
        }
        self.locate(&dir)?;
        let walk = WalkDir::new(self.root.join(dir))
            .min_depth(1)
            .max_depth(depth);
        let entries = walk.follow_links(true).sort_by_file_name().into_iter();
        let shown = entries.filter_entry(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
        let checked = shown.map(|entry| {
            let path = entry?.path().strip_prefix(&self.root)?.to_owned();
            self.locate(&path).map(|_| path)
        });
        checked.collect()
    }

    /// The files in and below a folder.
    pub fn files(&self, dir: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
        let mut paths = self.list(dir, usize::MAX)?;
        paths.retain(|path| self.root.join(path).is_file());
        Ok(paths)
    }

    /// The headers beside the package's own top files.
    pub fn headers(&self) -> Vec<PathBuf> {
        let names = crate::project::entries(&self.root)
            .into_iter()
            .filter_map(|path| Some(PathBuf::from(path.file_name()?)));
        names
            .filter(|name| name.extension().is_some_and(|it| it == "h" || it == "hpp"))
            .collect()
    }

    /// Makes `sources`, which are in or below `dir`, the helper of the problem `name`.
    pub fn copy_helper(
        &self,
        dir: &Path,
        sources: &[PathBuf],
        name: &str,
        helper: Helper,
        draft: &mut Draft,
    ) -> Result<()> {
        let folder = PathBuf::from(format!("examples/{name}_{}", helper.role()));
        let mut wants_testlib = false;
        for source in sources {
            let (real, inside) = (self.locate(source)?, source.strip_prefix(dir)?);
            // Cargo would take a file in Rust for the helper itself.
            let is_built_otherwise =
                inside == Path::new("main.rs") || ["build", "run"].map(Path::new).contains(&inside);
            ensure!(
                !is_built_otherwise,
                "{source:?} builds or runs the validator in a way of its own"
            );
            for header in includes(&files::read(&real)?) {
                let stays = Path::new(&header)
                    .components()
                    .all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
                ensure!(
                    stays,
                    "{source:?} includes {header:?}, which is outside its folder"
                );
                wants_testlib |= header == TESTLIB;
            }
            draft.copy(folder.join(inside), &real);
        }
        let is_program = |source: &PathBuf| {
            source.parent() == Some(dir) && Source::foreign(self.root.join(source)).is_some()
        };
        ensure!(
            sources.iter().any(is_program),
            "the validator in {dir:?} is not in C++ or Python"
        );
        if wants_testlib && !sources.contains(&dir.join(TESTLIB)) {
            draft.copy(folder.join(TESTLIB), &self.testlib()?);
        }
        draft.note("Its validator is the package's own code, and runs with your rights.");
        Ok(())
    }

    /// Library Checker keeps one for all its problems, in `common/` further up.
    fn testlib(&self) -> Result<PathBuf> {
        let places = self
            .root
            .ancestors()
            .map(|dir| dir.join("common").join(TESTLIB));
        let found = [self.root.join(TESTLIB)]
            .into_iter()
            .chain(places)
            .find(|it| it.exists());
        self.locate(
            found.context(
                "the checker includes testlib.h, which is in no common/ folder above it",
            )?,
        )
    }
}

/// The files that a C++ source names after `#include`.
fn includes(source: &[u8]) -> Vec<String> {
    let header = |line: &str| {
        let rest = line
            .trim_start()
            .strip_prefix('#')?
            .trim_start()
            .strip_prefix("include")?;
        Some(rest.split(['"', '<', '>']).nth(1)?.to_owned())
    };
    String::from_utf8_lossy(source)
        .lines()
        .filter_map(header)
        .collect()
}
