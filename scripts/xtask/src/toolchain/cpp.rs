//! Compiles a C++ helper once, and again only when its sources or headers change.

use super::{find_tool, ingredients};
use crate::files::{self, hash};
use crate::project::{cpp_files, Source, Workspace};
use anstream::eprintln;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

const FLAGS: [&str; 2] = ["-std=gnu++20", "-O2"];

pub fn build(workspace: &Workspace, source: &Source) -> Result<PathBuf> {
    let sources = cpp_files(&source.path);
    let cache = workspace.metadata.target_directory.join("cpp");
    let dir = cache.join(hash((&sources, FLAGS, env::var_os("CXX"))));
    let dir = dir.as_std_path();
    let program = dir.join(format!("helper{}", env::consts::EXE_SUFFIX));
    let stamp = dir.join("stamp");
    if program.exists() && fs::read_to_string(&stamp).is_ok_and(|old| old == contents(&program)) {
        return Ok(program);
    }

    let compiler = find_tool("CXX", &["c++", "g++", "clang++"])
        .with_context(|| format!("{source} needs a C++ compiler"))?;
    let compile = |options: &[&Path]| {
        let mut command = Command::new(&compiler);
        command.args(FLAGS).args(&sources).args(options);
        let output = command.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "{source} does not compile");
        Ok(output.stdout)
    };
    eprintln!("Compiling {source}");
    fs::create_dir_all(dir)?;
    let _ = fs::remove_file(&stamp);
    files::replace(&program.with_extension("d"), compile(&["-MM".as_ref()])?)?;
    // Taken before compiling, so that a save meanwhile is not missed.
    let compiled = contents(&program);
    // Another command may be running the old program.
    let staging = tempfile::tempdir_in(dir)?;
    let new = staging.path().join(program.file_name().unwrap_or_default());
    compile(&["-o".as_ref(), &new])?;
    fs::rename(new, &program)?;
    files::replace(&stamp, compiled)?;
    Ok(program)
}

/// Stands for the text of all that `program` is made from.
fn contents(program: &Path) -> String {
    let texts = ingredients(program)
        .into_iter()
        .map(|file| fs::read(file).ok());
    hash(texts.collect_vec())
}
