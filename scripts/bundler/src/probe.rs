//! Has the compiler tell which of the kept methods and macro rules are unused. That takes types
//! and macro expansion, and pruning knows only names.

use std::collections::HashMap;

use anyhow::Result;

use crate::emit;
use crate::lint::Report;
use crate::load::{CrateId, ENTRY};
use crate::port::Porter;
use crate::prune::{Kept, Unused};
use crate::resolve::{Kind, Program, UnitId};
use crate::text::Edits;
use crate::Edition;

const LINTS: [&str; 2] = ["dead_code", "unused_macro_rules"];

#[derive(Default)]
pub struct Findings {
    pub unused: Unused,
    /// The lints that would stop the build. Cargo turns them off for other people's crates.
    pub denied: Vec<String>,
}

/// Reports nothing if the code does not compile. `omitted` is left to the porter's stand-in.
pub fn probe(
    program: &Program,
    kept: &Kept,
    omitted: &[UnitId],
    porter: &Porter,
) -> Result<Findings> {
    if kept.libraries(program).next().is_none() {
        return Ok(Findings::default());
    }
    let file = emit::probe(program, kept, omitted)?;
    let (linter, stand_in) = (&porter.linter, porter.stand_in);
    let check = |fixes: Edits, edition| {
        let (text, moves) = fixes.apply_tracked(&file.text);
        anyhow::Ok((linter.find_unused(&(text + stand_in), edition)?, moves))
    };
    let (mut report, mut moves) = check(Edits::default(), Edition::E2021)?;
    if !report.compiles && file.has_edition_2024() {
        (report, moves) = check(porter.fixes(&file)?.edits, Edition::E2024)?;
    }
    if !report.compiles {
        return Ok(Findings::default());
    }

    let mut denied = linter.compiler.denied_lints()?;
    denied.retain(|lint| report.has_lint(lint));
    let place = |krate, offset| moves.new_offset(file.offset_of(krate, offset)?);
    let unused = unused_units(program, kept, &report, place);
    Ok(Findings { unused, denied })
}

/// `place` tells where a byte of a crate's text is in the file that `report` is about.
fn unused_units(
    program: &Program,
    kept: &Kept,
    report: &Report,
    place: impl Fn(CrateId, usize) -> Option<usize>,
) -> Unused {
    let mut unused = Unused::default();
    // Every expansion of a template has its names in the same place.
    let mut units_at = HashMap::<_, Vec<_>>::new();
    for id in (0..program.units.len()).filter(|&id| kept.has(id) && program.crate_of(id) != ENTRY) {
        let unit = &program.units[id];
        let range = match unit.kind {
            // The lint passes over these, but code that compiles has not matched one.
            Kind::Rule { rejects: true } if unit.origin.is_none() => {
                unused.certain.insert(id);
                continue;
            }
            Kind::Rule { .. } if unit.origin.is_none() => &unit.range,
            _ if unit.name_range.is_empty() => continue,
            _ => &unit.name_range,
        };
        if let Some(offset) = place(program.crate_of(id), range.start) {
            units_at.entry(offset).or_default().push(id);
        }
    }
    let mut reports_at = HashMap::<_, usize>::new();
    let spans = report.findings(&LINTS).flat_map(|finding| &finding.spans);
    for span in spans.filter(|span| span.is_primary) {
        *reports_at.entry(span.byte_start as usize).or_default() += 1;
    }
    for (offset, count) in reports_at {
        let units = units_at.remove(&offset).unwrap_or_default();
        if count >= units.len() {
            unused.certain.extend(&units);
        }
        unused.possible.extend(units);
    }
    unused
}
