//! Adds members and takes them off the list: whole or not at all, and one command at a time.

use super::draft::{lay_out_library, Draft, LIBRARY};
use super::members::Members;
use super::name::Place;
use super::{cargo, Workspace};
use crate::files;
use crate::process::uninterrupted;
use anyhow::{bail, ensure, Context, Result};
use std::fs::{self, File};
use std::path::Path;

/// While one exists, no other command changes the members.
pub struct Editor {
    pub workspace: Workspace,
    _lock: File,
}

impl Editor {
    pub fn open(root: &Path) -> Result<Self> {
        Ok(Self {
            _lock: lock(root)?,
            workspace: Workspace::load(root)?,
        })
    }

    pub fn add_problem(&self, place: &Place, draft: &Draft) -> Result<()> {
        self.add(
            place,
            |dir| draft.lay_out(&self.workspace, &place.package, dir),
            |members| members.add(&place.folder),
        )
    }

    pub fn add_library(&self, place: &Place) -> Result<()> {
        ensure!(
            place.folder == place.package,
            "a library belongs to no contest"
        );
        self.add(
            place,
            |dir| lay_out_library(&self.workspace, &place.package, dir),
            |members| members.add_library(&place.folder),
        )
    }

    /// Puts a folder that was taken off the list back on it.
    pub fn restore(&self, folder: &str) -> Result<()> {
        let _busy = uninterrupted();
        self.edit_members(|members| members.add(folder))
    }

    fn add(
        &self,
        place: &Place,
        lay_out: impl Fn(&Path) -> Result<()>,
        list: impl Fn(&mut Members) -> Result<()>,
    ) -> Result<()> {
        let (root, _busy) = (&self.workspace.root, uninterrupted());
        let staging = tempfile::tempdir_in(root)?;
        let (staged, dir) = (staging.path().join("member"), root.join(&place.folder));
        lay_out(&staged).context("nothing was created")?;

        let new_parents: Vec<_> = dir
            .ancestors()
            .skip(1)
            .take_while(|it| !it.exists())
            .collect();
        fs::create_dir_all(dir.with_file_name(""))?;
        fs::rename(&staged, &dir).with_context(|| format!("cannot create {}", dir.display()))?;
        let listed = self.edit_members(list);
        if listed.is_err() {
            fs::rename(&dir, &staged)?;
            new_parents.iter().try_for_each(fs::remove_dir)?;
        }
        listed.context("nothing was created")
    }

    /// Keeps the edit only if cargo can read the result.
    fn edit_members(&self, edit: impl Fn(&mut Members) -> Result<()>) -> Result<()> {
        let root = &self.workspace.root;
        let before = Members::read(root)?;
        let mut after = before.clone();
        edit(&mut after)?;
        after.write()?;
        if let Err(error) = Workspace::load(root) {
            before.write()?;
            return Err(error);
        }
        update_lock_file(root);
        Ok(())
    }
}

/// Takes a problem, a contest or a library off the list, and returns its folder. This works even
/// if cargo cannot read the workspace.
pub fn remove(root: &Path, name: &str) -> Result<String> {
    let (_lock, _busy) = (lock(root)?, uninterrupted());
    let mut members = Members::read(&fs::canonicalize(root)?)?;
    let folder = members.find(name)?;
    // Cargo cannot say who uses a library whose own manifest is broken or gone.
    let is_readable = files::read_toml(&root.join(&folder).join("Cargo.toml")).is_ok();
    if members.is_shared(&folder) && is_readable {
        ensure_unused_library(root, &folder)?;
    }
    members.remove(&folder)?;
    members.write()?;
    update_lock_file(root);
    Ok(folder)
}

fn ensure_unused_library(root: &Path, name: &str) -> Result<()> {
    let packages = Workspace::load(root)?.metadata.packages;
    let is_library = packages
        .iter()
        .any(|it| it.name == name && it.metadata[LIBRARY].is_object());
    ensure!(
        is_library,
        "{name} is not a problem, and the workspace needs it"
    );
    match packages
        .iter()
        .find(|it| it.dependencies.iter().any(|used| used.name == name))
    {
        Some(user) => bail!("{} still depends on {name}", user.name),
        None => Ok(()),
    }
}

fn lock(root: &Path) -> Result<File> {
    let path = root.join("target/members.lock");
    let lock = || {
        fs::create_dir_all(path.with_file_name(""))?;
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(&path)?;
        file.lock().map(|()| file)
    };
    lock().with_context(|| format!("cannot lock {}", path.display()))
}

/// Keeps `--locked` working. If this fails, the next build updates the file anyway.
fn update_lock_file(root: &Path) {
    let _ = cargo(root)
        .args(["update", "--workspace", "--offline"])
        .output();
}
