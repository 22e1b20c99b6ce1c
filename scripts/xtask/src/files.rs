//! Reads files, and writes them so that nothing is lost.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::Write;
use std::path::Path;
use toml_edit::DocumentMut;

/// Writes a file that must not exist yet, with its folders.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let write = || {
        fs::create_dir_all(path.with_file_name(""))?;
        File::create_new(path)?.write_all(contents.as_ref())
    };
    write().with_context(|| format!("cannot create {}", path.display()))
}

/// Writes a file in one step, so that it is never half written. It keeps its permissions, and a
/// link to it stays a link.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let write = || {
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let old = fs::metadata(&path).ok();
        // A device such as /dev/stdout cannot be replaced.
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(&path, contents);
        }
        let mut file = tempfile::Builder::new()
            .make_in(path.with_file_name(""), |new| File::create_new(new))?;
        file.write_all(contents.as_ref())?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.persist(&path).map(drop).map_err(|failed| failed.error)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_toml(path: &Path) -> Result<DocumentMut> {
    read_text(path)?
        .parse()
        .with_context(|| path.display().to_string())
}

/// A name for a file or a folder that stands for `value`.
pub fn hash(value: impl Hash) -> String {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    format!("{:016x}", hasher.hash_one(value))
}
