//! Takes a resolved program through the remaining stages, to the best-looking file that fits.

use anyhow::Result;

use crate::emit::Style::{AsWritten, Bare, Compact, Flush};
use crate::emit::{emit, Looks};
use crate::entry::Roots;
use crate::port::Porter;
use crate::probe::{probe, Findings};
use crate::prune::{Kept, Pruner, Unused};
use crate::resolve::Program;
use crate::{judge_side, signature, Edition, Judge};

/// The steps in which a file gives up its looks: for the package's own library, for other path
/// crates, and for other people's.
const READABLE: [Looks; 5] = [
    Looks::new(AsWritten, AsWritten, Bare),
    Looks::new(AsWritten, AsWritten, Flush),
    Looks::new(AsWritten, Bare, Flush),
    Looks::new(Bare, Flush, Flush),
    Looks::new(Flush, Flush, Flush),
];
/// Then the solution loses its unused code. Compaction is last, as it looks like obfuscation.
const LAST_RESORTS: [Looks; 3] = [
    Looks::new(Flush, Flush, Flush),
    Looks::new(Flush, Flush, Compact),
    Looks::new(Compact, Compact, Compact),
];

pub struct Fitter<'a> {
    pub program: &'a Program,
    pub pruner: Pruner<'a>,
    pub judge: &'a Judge,
    /// The newest of those that the file is for.
    pub edition: Edition,
    pub porter: Porter<'a>,
}

pub struct Fitted {
    pub text: String,
    pub kept: Kept,
    pub looks: Looks,
    /// Whether rustc has accepted it on the way.
    is_checked: bool,
}

impl Fitter<'_> {
    /// `reached` is what `roots` reach by names alone.
    pub fn fit(&self, roots: &Roots, reached: &Kept) -> Result<Fitted> {
        let mut findings = probe(self.program, reached, &roots.supplied, &self.porter)?;
        let fitted = self.fit_without(roots, &findings)?;
        if findings.unused.certain.is_empty() || fitted.is_checked || !self.fits(&fitted.text) {
            return Ok(fitted);
        }
        let program = format!("{}{}", fitted.text, self.porter.stand_in);
        if self
            .porter
            .linter
            .check(&program, self.edition, &[])?
            .compiles
        {
            return Ok(fitted);
        }
        // Dead code has to compile too, and the report does not say what that takes.
        findings.unused = Unused::default();
        self.fit_without(roots, &findings)
    }

    /// The first step that fits, or else the last, without the code that `findings` calls unused.
    fn fit_without(&self, roots: &Roots, findings: &Findings) -> Result<Fitted> {
        let first_that_fits = |units, steps: &[Looks]| {
            let kept = self.pruner.prune(units, &findings.unused);
            let mut fitted = self.attempt(roots, kept, steps[0], &findings.denied)?;
            for &looks in &steps[1..] {
                if !self.fits(&fitted.text) {
                    fitted = self.attempt(roots, fitted.kept, looks, &findings.denied)?;
                }
            }
            Ok(fitted)
        };
        let readable = first_that_fits(&roots.units, &READABLE)?;
        if self.fits(&readable.text) {
            return Ok(readable);
        }
        first_that_fits(&roots.needed, &LAST_RESORTS)
    }

    fn attempt(
        &self,
        roots: &Roots,
        kept: Kept,
        looks: Looks,
        allowed: &[String],
    ) -> Result<Fitted> {
        let file = emit(self.program, &kept, &roots.supplied, looks, allowed)?;
        let (mut text, mut is_checked) = (file.text.clone(), false);
        // Porting takes time, and makes nothing shorter.
        if self.edition == Edition::E2024 && self.fits(&text) {
            let fixes = self.porter.fixes(&file)?;
            (text, is_checked) = (fixes.edits.apply(&text), fixes.compiled_whole);
        }
        if !self.judge.takes_program() {
            text = judge_side::fit_below_other_code(&text)?;
        }
        Ok(Fitted {
            text: signature::sign(text),
            kept,
            looks,
            is_checked,
        })
    }

    fn fits(&self, text: &str) -> bool {
        self.judge
            .source_limit
            .is_none_or(|limit| text.len() <= limit)
    }
}
