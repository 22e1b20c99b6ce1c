//! Takes a resolved program through the remaining stages, to the best-looking file that fits.

use anyhow::Result;

use crate::emit::{emit, Looks, Style};
use crate::entry::Roots;
use crate::port::Porter;
use crate::probe::find_unused;
use crate::prune::{Kept, Pruner, Unused};
use crate::resolve::Program;
use crate::{judge_side, signature, Edition, Judge};

/// The steps in which a file gives up its looks. Compaction is last, as it looks like obfuscation.
const LADDER: [Looks; 7] = {
    use Style::*;
    [
        Looks::new(AsWritten, AsWritten, Bare),
        Looks::new(AsWritten, AsWritten, Flush),
        Looks::new(AsWritten, Bare, Flush),
        Looks::new(Bare, Flush, Flush),
        Looks::new(Flush, Flush, Flush),
        Looks::new(Flush, Flush, Compact),
        Looks::new(Compact, Compact, Compact),
    ]
};

pub struct Writer<'a> {
    pub program: &'a Program,
    pub pruner: Pruner<'a>,
    pub judge: &'a Judge,
    /// The newest of those that the file is for.
    pub edition: Edition,
    pub porter: Porter<'a>,
}

pub struct Written {
    pub text: String,
    pub kept: Kept,
    pub looks: Looks,
    /// Whether rustc has accepted it on the way.
    is_checked: bool,
}

impl Writer<'_> {
    /// `reached` is what `roots` reach by names alone.
    pub fn write(&self, roots: &Roots, reached: &Kept) -> Result<Written> {
        let unused = find_unused(self.program, reached, &roots.supplied, &self.porter)?;
        let written = self.fit(roots, &unused)?;
        if unused.certain.is_empty() || written.is_checked || !self.fits(&written.text) {
            return Ok(written);
        }
        let Porter {
            linter, stand_in, ..
        } = &self.porter;
        let program = format!("{}{stand_in}", written.text);
        if linter.check(&program, self.edition, &[])?.compiles {
            return Ok(written);
        }
        // Dead code has to compile too, and the report does not say what that takes.
        self.fit(roots, &Unused::default())
    }

    fn fit(&self, roots: &Roots, unused: &Unused) -> Result<Written> {
        let mut kept = self.pruner.prune(&roots.units, unused);
        let mut step = 0;
        loop {
            let looks = LADDER[step];
            // The solution's unused code goes before anything is compacted.
            if looks.is_compact() && !LADDER[step - 1].is_compact() {
                kept = self.pruner.prune(&roots.needed, unused);
                let written = self.attempt(roots, kept, LADDER[step - 1])?;
                if self.fits(&written.text) {
                    return Ok(written);
                }
                kept = written.kept;
            }
            let written = self.attempt(roots, kept, looks)?;
            step += 1;
            if self.fits(&written.text) || step == LADDER.len() {
                return Ok(written);
            }
            kept = written.kept;
        }
    }

    fn attempt(&self, roots: &Roots, kept: Kept, looks: Looks) -> Result<Written> {
        let file = emit(self.program, &kept, &roots.supplied, looks)?;
        let (mut text, mut is_checked) = (file.text.clone(), false);
        // Porting takes time, and makes nothing shorter.
        if self.edition == Edition::E2024 && self.fits(&text) {
            let fixes = self.porter.fixes(&file)?;
            (text, is_checked) = (fixes.edits.apply(&text), fixes.compiled_whole);
        }
        if !self.judge.takes_program() {
            text = judge_side::fit_below_other_code(&text)?;
        }
        Ok(Written {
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
