//! Splits the crates into units, and works out what each name stands for.

mod calls;
mod imports;
mod items;
mod lookup;
mod macros;
mod names;
mod proconio;
mod program;
mod scan;
mod subjects;
mod unit;

use anyhow::Result;

pub use self::macros::References;
pub use self::program::*;
use crate::load::{Crate, Dependency};
use crate::text::Source;

/// `supplied` are the names that the judge declares.
pub fn resolve(crates: Vec<Crate>, supplied: &[String]) -> Result<Program> {
    let mut program = index(crates, supplied)?;
    // Only names tell which attributes are proconio's, and what they expand to has names too.
    let mut is_stale = false;
    for krate in 0..program.crates.len() {
        if let Some(text) = program.write_out(krate)? {
            program.crates[krate].source = Source::lex(text)?;
            // The crate may have had the macros from a re-export, and never have named proconio.
            if let Some(id) = program.crates.iter().position(|it| it.name == "proconio") {
                let dependency = program.crates[krate]
                    .dependencies
                    .entry("proconio".to_owned());
                dependency.or_insert(Dependency::Bundled(id));
            }
            is_stale = true;
        }
    }
    if is_stale {
        program = index(program.crates, supplied)?;
    }
    Ok(program)
}

fn index(crates: Vec<Crate>, supplied: &[String]) -> Result<Program> {
    let mut program = Program {
        crates,
        supplied: supplied.to_vec(),
        ..Program::default()
    };
    for krate in 0..program.crates.len() {
        program.add_crate(krate)?;
    }
    // Imports lead to macros, and macros declare names that other imports need.
    program.expand_calls(false);
    program.resolve_imports();
    while program.expand_calls(true) {
        program.resolve_imports();
    }
    program.give_up_calls();
    program.resolve_imports();
    program.bind_declarations();
    program.resolve_imports();
    Ok(program)
}
