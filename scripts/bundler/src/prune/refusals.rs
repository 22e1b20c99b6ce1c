//! Code that no single file can hold. It is refused only if the solution reaches it.

use std::collections::BTreeSet;
use std::iter::successors;

use anyhow::{bail, Result};

use super::Kept;
use crate::load::{Crate, CrateId, Form, Role, ENTRY};
use crate::resolve::{Kind, Namespace, Program, UnitId};

/// Whether `unit` is, or only leads to, the procedural macros that have been written out.
pub fn is_written_out(program: &Program, unit: UnitId) -> bool {
    match &program.units[unit].kind {
        Kind::ProcMacro => program.proconio_macro(unit).is_some(),
        Kind::Import(import) => {
            let mut targets = import.meaning.units().peekable();
            targets.peek().is_some() && targets.all(|target| is_written_out(program, target))
        }
        _ => program.crates[program.crate_of(unit)].form == Form::ProcMacro,
    }
}

struct Obstacle {
    what: String,
    way_round: &'static str,
}

pub fn refuse_unbundleable(program: &Program, kept: &Kept) -> Result<()> {
    let mut obstacles = kept
        .code
        .iter()
        .filter_map(|&unit| Some((unit, obstacle(program, unit)?)));
    let Some((unit, Obstacle { what, way_round })) = obstacles.next() else {
        return Ok(());
    };
    let Some((item, added)) = way_in(program, kept, unit) else {
        bail!("cannot bundle {what}.\n{way_round}");
    };
    let name = program.units[item].name.as_deref().unwrap_or_default();
    let package = &added.package;
    let mut otherwise = format!("Or do without `{name}`");
    if added.role == Role::ThirdParty {
        otherwise += &format!(", or choose a judge that has {package}");
    }
    if added.form == Form::ProcMacro {
        bail!("cannot bundle {what}.\n{way_round} {otherwise}.");
    }
    bail!("cannot bundle `{name}` from {package}: it needs {what}.\n{way_round} {otherwise}.")
}

/// The first item of a library on the way from the solution to `unit`, and the dependency of the
/// solution that offers it.
fn way_in<'a>(program: &'a Program, kept: &Kept, unit: UnitId) -> Option<(UnitId, &'a Crate)> {
    let is_item = |&id: &UnitId| {
        let unit = &program.units[id];
        program.crate_of(id) != ENTRY
            && unit.name.is_some()
            && !matches!(unit.kind, Kind::Module(_) | Kind::Import(_))
    };
    let item = successors(Some(unit), |&it| kept.causes[it])
        .filter(is_item)
        .last()?;
    let home = program.crate_of(item);
    // A dependency may only re-export the item.
    let distance = |start: CrateId| {
        let libraries = |&it: &CrateId| program.crates[it].libraries();
        let next = |level: &BTreeSet<CrateId>| Some(level.iter().flat_map(libraries).collect());
        let levels = successors(Some(BTreeSet::from([start])), next);
        levels
            .take(program.crates.len())
            .position(|level| level.contains(&home))
    };
    let added = program.crates[ENTRY]
        .libraries()
        .filter_map(|it| Some((distance(it)?, it)));
    Some((item, &program.crates[added.min()?.1]))
}

fn obstacle(program: &Program, id: UnitId) -> Option<Obstacle> {
    let (unit, krate) = (&program.units[id], &program.crates[program.crate_of(id)]);
    let package = &krate.package;
    let found = |what, way_round| Some(Obstacle { what, way_round });
    match (krate.form, &unit.name, &unit.mentions.unread_module) {
        (Form::System, ..) => return found(
            format!("{package}, which calls the operating system or other code outside Rust"),
            "Use std for that, or a value of your own, such as a fixed seed for random numbers.",
        ),
        (Form::ProcMacro, Some(called), _) => {
            return found(
                format!("the procedural macro `{called}` of {package}"),
                "Write out the code that it stands for.",
            )
        }
        (_, _, Some(module)) => {
            return found(
                format!("`mod {module};` inside a macro of {package}"),
                "Declare the module outside the macro, and check that its file exists.",
            )
        }
        _ => {}
    }
    unit.mentions.paths.iter().find_map(|mention| {
        let called = mention.path.segments.last()?.as_str();
        let way_round = match (mention.namespace, called) {
            (Namespace::Macro, "include") => "Put the included code in a module.",
            (Namespace::Macro, "include_str" | "include_bytes") => {
                "Its argument must be a literal that names a readable file."
            }
            _ => return None,
        };
        let meaning = program.lookup(&mention.path, mention.scope, mention.namespace);
        let is_standard = meaning.units().next().is_none();
        found(format!("`{called}!` in {package}"), way_round).filter(|_| is_standard)
    })
}
