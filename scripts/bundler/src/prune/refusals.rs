//! Code that no single file can hold. It is refused only if the solution reaches it.

use std::iter::successors;

use anyhow::{bail, Result};

use super::Kept;
use crate::load::{Form, Role, ENTRY};
use crate::resolve::{Kind, Namespace, Program, UnitId};

/// Whether `unit` is, or only leads to, the procedural macros that have been written out.
pub fn is_written_out(program: &Program, unit: UnitId) -> bool {
    match &program.units[unit].kind {
        Kind::ProcMacro => program.expansion(unit).is_some(),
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
    let crate_of = |unit: UnitId| &program.crates[program.crate_of(unit)];
    // From the solution to the obstacle.
    let mut trail: Vec<_> = successors(Some(unit), |&it| kept.causes[it]).collect();
    trail.retain(|&it| program.crate_of(it) != ENTRY);
    trail.reverse();
    let is_item = |unit: &&UnitId| {
        let unit = &program.units[**unit];
        unit.name.is_some() && !matches!(unit.kind, Kind::Module(_) | Kind::Import(_))
    };
    let (Some(&first), Some(&item)) = (trail.first(), trail.iter().find(is_item)) else {
        bail!("cannot bundle {what}.\n{way_round}");
    };
    // The solution may have the item from a crate that re-exports it.
    let name = program.units[item].name.as_deref().unwrap_or_default();
    let entry = &program.crates[ENTRY];
    let added = entry
        .libraries()
        .map(|it| &program.crates[it])
        .find(|it| it.name == crate_of(first).name);
    let added = added.or_else(|| {
        let mut libraries = entry.libraries();
        let offers = |&it: &usize| {
            program
                .local(name, program.roots[it].scope, Namespace::Any)
                .is_known()
        };
        libraries.find(offers).map(|it| &program.crates[it])
    });
    let added = added.unwrap_or(crate_of(first));
    let package = &added.package;
    let otherwise = match added.role {
        Role::ThirdParty => {
            format!("Or do without `{name}`, or choose a judge that has {package}.")
        }
        _ => format!("Or do without `{name}`."),
    };
    bail!("cannot bundle `{name}` from {package}: it needs {what}.\n{way_round} {otherwise}")
}

fn obstacle(program: &Program, id: UnitId) -> Option<Obstacle> {
    let (unit, krate) = (&program.units[id], &program.crates[program.crate_of(id)]);
    let package = &krate.package;
    let found = |what, way_round| Some(Obstacle { what, way_round });
    match (krate.form, &unit.name, &unit.mentions.unread_module) {
        (Form::System, ..) => {
            return found(
                format!("{package}, which depends on the operating system or on a library outside Rust"),
                "Pass in a value of your own for what the system gives, such as a fixed seed for random numbers.",
            )
        }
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
