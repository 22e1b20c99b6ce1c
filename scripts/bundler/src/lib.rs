//! Turns a solution and the crates that it uses into one source file.
//!
//! | Stage | What it does |
//! | --- | --- |
//! | `load` | Asks cargo for the crates, and reads each into one text without its tests. |
//! | `resolve` | Splits the texts into units, and works out what each name stands for. |
//! | `prune` | Keeps the units that the solution reaches. |
//! | `emit` | Writes them out, with each library as a module. |
//! | `port` | Applies the compiler's fixes for edition 2024. |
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

mod compiler;
mod emit;
mod entry;
mod judge;
mod lint;
mod load;
mod port;
mod prune;
mod resolve;
mod sizes;
mod text;
mod tokens;

use std::env::consts::EXE_SUFFIX;
use std::path::{self, Path, PathBuf};

use anyhow::{ensure, Result};

pub use compiler::{Compiler, Optimisation};
use emit::emit;
pub use entry::Entry;
use entry::Roots;
pub use judge::{Edition, Judge, Judges, Release};
use lint::Linter;
use load::{load, JudgeCrates, Role};
use port::port;
use prune::{drop_unused_rules, prune};
use resolve::{resolve, Program};
pub use sizes::Part;

/// One source file for one judge.
pub struct Bundle {
    text: String,
    judge_side: Option<JudgeSide>,
    judge_crates: JudgeCrates,
}

/// What it takes to compile a file that has no `main`.
struct JudgeSide {
    /// The least that makes the file a program.
    stand_in: String,
    /// The entry point with its own `main`, which calls the code as the judge will.
    whole_program: String,
}

impl Bundle {
    /// Bundles `entry` of the package at `manifest`. The result may still be too large for the
    /// judge, or fail to [`compile`](Self::compile).
    pub fn new(manifest: &Path, entry: &Entry, judge: &Judge) -> Result<Self> {
        let (crates, judge_crates) = load(&path::absolute(manifest)?, entry, judge)?;
        let mut program = resolve(crates)?;
        let compiler = Compiler::current()?;
        let libraries = judge_crates.build(&compiler)?;
        let linter = Linter {
            compiler,
            libraries,
        };
        let fits = |text: &str| judge.source_limit.is_none_or(|limit| text.len() <= limit);
        let write = |program: &Program, roots: Roots, compact_from| {
            let kept = prune(program, &roots.units)?;
            let text = emit(program, &kept, &roots.supplied, compact_from)?;
            // Porting takes time, and makes nothing shorter.
            if !fits(&text) {
                return Ok(text);
            }
            port(&text, &roots.stand_in(program), judge, &linter)
        };

        program = drop_unused_rules(program, &linter)?;
        let mut text = write(&program, Roots::usual(judge, &program)?, Role::ThirdParty)?;
        // Looks come second to being accepted.
        if !fits(&text) {
            text = write(&program, Roots::needed(judge, &program)?, Role::PathCrate)?;
        }
        if !fits(&text) {
            text = write(&program, Roots::needed(judge, &program)?, Role::OwnLibrary)?;
        }

        let mut judge_side = None;
        if !judge.takes_program() {
            let whole = prune(&program, &Roots::everything(&program).units)?;
            let whole = emit(&program, &whole, &[], Role::ThirdParty)?;
            judge_side = Some(JudgeSide {
                stand_in: Roots::needed(judge, &program)?.stand_in(&program),
                whole_program: port(&whole, "", judge, &linter)?,
            });
        }
        Ok(Self {
            text,
            judge_side,
            judge_crates,
        })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether `text` is a bundle, and so can be made again.
    pub fn recognises(text: &str) -> bool {
        text.lines().next_back() == emit::SIGNATURE.lines().next()
    }

    /// Its modules and the rest of it, largest first.
    pub fn parts(&self) -> Vec<Part> {
        sizes::parts(&self.text)
    }

    /// Builds it with bare rustc in `folder`, and returns the program. If the judge
    /// supplies `main`, the program has the entry point's own.
    pub fn compile(
        &self,
        compiler: &Compiler,
        edition: Edition,
        optimisation: Optimisation,
        folder: &Path,
    ) -> Result<PathBuf> {
        let libraries = self.judge_crates.build(compiler)?;
        let run = |code: &str, emit| {
            let flags = [optimisation.flag(), "-Awarnings", emit];
            let output = compiler.run(code, edition, &libraries, folder, &flags)?;
            ensure!(
                output.status.success(),
                "{compiler} refuses the bundle in edition {edition}:\n{}",
                String::from_utf8_lossy(&output.stderr).trim_end()
            );
            Ok(())
        };
        match &self.judge_side {
            None => run(&self.text, "--emit=link")?,
            Some(side) => {
                run(
                    &format!("{}{}", self.text, side.stand_in),
                    "--emit=metadata",
                )?;
                run(&side.whole_program, "--emit=link")?;
            }
        }
        Ok(folder.join(format!("bundle{EXE_SUFFIX}")))
    }
}
