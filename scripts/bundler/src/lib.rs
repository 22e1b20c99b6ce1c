//! Turns a solution and the crates that it uses into one source file.
//!
//! `make` runs the stages `load`, `resolve` (with `expand`) and `prune`, and then `fit` runs `probe`,
//! `emit` and `port`. `docs/bundler.md` says what each does.
//!
//! ```no_run
//! use bundler::{Bundle, Entry, Judges};
//! use std::path::Path;
//!
//! let judges = Judges::load(Path::new("/contest"))?;
//! let entry = Entry::Binary("a".to_owned());
//! let bundle = Bundle::new(Path::new("/contest/a/Cargo.toml"), &entry, judges.named("cses")?)?;
//! print!("{}", bundle.text());
//! # anyhow::Ok(())
//! ```

mod cargo;
mod compiler;
mod emit;
mod entry;
mod expand;
mod fit;
mod judge;
mod judge_side;
mod lint;
mod load;
mod make;
mod port;
mod probe;
mod prune;
mod resolve;
mod signature;
mod sizes;
mod text;
mod tokens;
mod versions;

use std::env::consts::EXE_SUFFIX;
use std::path::{self, Path, PathBuf};

use anyhow::{ensure, Result};

use cargo::Imported;
pub use compiler::{Compiler, Optimisation};
pub use entry::Entry;
pub use judge::{Judge, Judges};
pub use sizes::Part;
pub use versions::{Edition, Release};

/// One source file for one judge.
pub struct Bundle {
    text: String,
    judge_crates: Imported,
    judge_side: Option<JudgeSide>,
    editions: Vec<Edition>,
    notes: Vec<String>,
}

/// What it takes to compile a file that has no `main`.
struct JudgeSide {
    /// The judge's own items.
    stand_in: String,
    /// The code with the entry point's own `main`, which calls it as the judge will.
    program: String,
    linked: Imported,
}

impl Bundle {
    /// Bundles `entry` of the package at `manifest`. The result may still be too large for the
    /// judge, or fail to [`compile`](Self::compile).
    pub fn new(manifest: &Path, entry: &Entry, judge: &Judge) -> Result<Self> {
        make::make(&path::absolute(manifest)?, entry, judge)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Those of the judge's editions that it is written for.
    pub fn editions(&self) -> &[Edition] {
        &self.editions
    }

    /// What the user should know before submitting it, a sentence each.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Whether `text` is an unedited bundle, and so can be made again.
    pub fn recognises(text: &str) -> bool {
        signature::is_signed(text) && !Self::is_edited(text)
    }

    /// Whether `text` was a bundle, and has been changed since.
    pub fn is_edited(text: &str) -> bool {
        signature::is_edited(text)
    }

    /// Its modules and the rest of it, largest first.
    pub fn parts(&self) -> Vec<Part> {
        sizes::parts(&self.text)
    }

    /// Builds it with bare rustc, and returns the program. If the judge supplies `main`, the
    /// program has the entry point's own. It replaces `bundle` and `bundle.rs` in `folder`.
    pub fn compile(
        &self,
        compiler: &Compiler,
        edition: Edition,
        optimisation: Optimisation,
        folder: &Path,
    ) -> Result<PathBuf> {
        let run = |code: &str, imported: &Imported, emit| {
            let flags = [optimisation.flag(), "-Awarnings", emit];
            let output = compiler.run(code, edition, &imported.build(compiler)?, folder, &flags)?;
            ensure!(
                output.status.success(),
                "{compiler} refuses the bundle in edition {edition}:\n{}",
                compiler::first_errors(&String::from_utf8_lossy(&output.stderr))
            );
            Ok(())
        };
        match &self.judge_side {
            None => run(&self.text, &self.judge_crates, "--emit=link")?,
            Some(side) => {
                let submitted = format!("{}{}", side.stand_in, self.text);
                run(&submitted, &self.judge_crates, "--emit=metadata")?;
                run(&side.program, &side.linked, "--emit=link")?;
            }
        }
        Ok(folder.join(format!("bundle{EXE_SUFFIX}")))
    }
}
