//! Runs the stages.

use std::path::Path;

use anyhow::Result;

use crate::emit::{self, Style};
use crate::entry::Roots;
use crate::fit::{Fitted, Fitter};
use crate::lint::Linter;
use crate::load::{Crate, CrateId, Form, Loader, Packages, ENTRY};
use crate::port::Porter;
use crate::prune::{refuse_unbundleable, Kept, Pruner, Unused};
use crate::resolve::{resolve, Program};
use crate::{judge_side, Bundle, Compiler, Edition, Entry, Judge, JudgeSide};

pub fn make(manifest: &Path, entry: &Entry, judge: &Judge) -> Result<Bundle> {
    let compiler = Compiler::current()?;
    let packages = Packages::query(manifest, entry, &compiler)?;
    let mut loader = Loader::new(&packages, judge, &compiler);
    let crates = loader.start()?;
    let own_edition = crates[ENTRY].edition;
    let editions = judge.editions_for(own_edition);
    let mut maker = Maker {
        loader,
        compiler: &compiler,
        edition: editions.iter().copied().max().unwrap_or(own_edition),
    };
    let made = maker.file(crates, judge)?;

    let mut notes = maker.loader.notes();
    notes.extend(edition_note(judge, own_edition, &editions));
    let (program, fitted) = (&made.program, &made.fitted);
    let is_compact = |it: CrateId| fitted.looks.of(program.crates[it].role) == Style::Compact;
    if fitted.kept.libraries(program).any(is_compact) {
        notes.push(
            "libraries were compacted to fit, which a judge may take for obfuscation".to_owned(),
        );
    }
    Ok(Bundle {
        text: fitted.text.clone(),
        judge_crates: maker.loader.provided(),
        judge_side: (!judge.takes_program())
            .then(|| maker.judge_side(made, judge))
            .transpose()?,
        editions,
        notes,
    })
}

fn edition_note(judge: &Judge, own: Edition, editions: &[Edition]) -> Option<String> {
    let name = &judge.name;
    match editions {
        [oldest, ..] if *oldest < own => Some(format!(
            "the solution is in edition {own} and {name} needs {oldest}, where some temporaries live longer"
        )),
        [only] if judge.editions.len() > 1 => Some(format!("choose edition {only} on {name}")),
        _ => None,
    }
}

struct Maker<'a> {
    loader: Loader<'a>,
    compiler: &'a Compiler,
    /// The newest that the file is for.
    edition: Edition,
}

struct Made {
    program: Program,
    roots: Roots,
    stand_in: String,
    fitted: Fitted,
}

impl Maker<'_> {
    fn file(&mut self, crates: Vec<Crate>, judge: &Judge) -> Result<Made> {
        let (program, roots, reached) = self.read_reached(crates, judge)?;
        judge_side::refuse_copied_types(judge, &program, &reached)?;
        refuse_unbundleable(&program, &reached)?;
        let stand_in = judge_side::stand_in(judge, &program, &roots)?;
        let linter = Linter::new(self.compiler, &self.loader.provided())?;
        let fitter = Fitter {
            program: &program,
            pruner: Pruner::new(&program),
            judge,
            edition: self.edition,
            porter: Porter {
                linter,
                stand_in: &stand_in,
                rustc: judge.rustc,
            },
        };
        let fitted = fitter.fit(&roots, &reached)?;
        Ok(Made {
            program,
            roots,
            stand_in,
            fitted,
        })
    }

    /// Reads crates until the solution reaches no unread one.
    fn read_reached(
        &mut self,
        mut crates: Vec<Crate>,
        judge: &Judge,
    ) -> Result<(Program, Roots, Kept)> {
        loop {
            let program = resolve(crates, &judge.supplies)?;
            let roots = if judge.takes_program() {
                Roots::of_program(&program)
            } else {
                judge_side::roots(judge, &program)?
            };
            let reached = Pruner::new(&program).prune(&roots.units, &Unused::default());
            let libraries = reached.libraries(&program);
            let unread: Vec<_> = libraries
                .filter(|&it| program.crates[it].form == Form::Unread)
                .collect();
            if unread.is_empty() {
                return Ok((program, roots, reached));
            }
            crates = program.crates;
            for krate in unread {
                self.loader.read(&mut crates, krate)?;
            }
        }
    }

    /// Makes a program of the file's own text, the rest of the entry point and the real libraries.
    fn judge_side(&mut self, made: Made, judge: &Judge) -> Result<JudgeSide> {
        let (program, fitted) = (made.program, made.fitted);
        let rest = emit::remainder(&program, &fitted.kept, &made.roots.supplied);
        let mut side = JudgeSide {
            stand_in: made.stand_in,
            program: judge_side::fit_below_other_code(&rest)? + &fitted.text,
            linked: self.loader.linked(&program.crates[ENTRY]),
        };
        let linter = Linter::new(self.compiler, &side.linked);
        let report = linter.and_then(|it| it.check(&side.program, self.edition, &[]));
        if !report.is_ok_and(|it| it.compiles) {
            // `main` may hand the file a library's type, so all of it must use the one copy.
            let takes_program = Judge {
                supplies: Vec::new(),
                source_limit: None,
                ..judge.clone()
            };
            if let Ok(whole) = self.file(program.crates, &takes_program) {
                (side.program, side.linked) = (whole.fitted.text, self.loader.provided());
            }
        }
        Ok(side)
    }
}
