//! Code that no single file can hold. It is refused only if the solution reaches it.

use anyhow::{bail, Result};

use crate::load::Build;
use crate::resolve::{Kind, Namespace, Program, UnitId};

/// Whether `unit` is, or only leads to, the procedural macros that have been written out.
pub fn is_written_out(program: &Program, unit: UnitId) -> bool {
    match &program.units[unit].kind {
        Kind::ProcMacro => program.expansion(unit).is_some(),
        Kind::Import(import) => {
            let mut targets = import.meaning.units().peekable();
            targets.peek().is_some() && targets.all(|target| is_written_out(program, target))
        }
        _ => program.crates[program.crate_of(unit)].build == Build::ProcMacro,
    }
}

pub fn refuse_unbundleable(program: &Program, id: UnitId) -> Result<()> {
    let (unit, krate) = (&program.units[id], &program.crates[program.crate_of(id)]);
    let name = &krate.name;
    match (krate.build, &unit.name) {
        (Build::Script, _) => bail!("cannot bundle {name}: it has a build script (build.rs)"),
        (Build::ProcMacro, Some(called)) => {
            bail!("cannot bundle `{called}`: it is a procedural macro, from {name}")
        }
        _ => {}
    }
    if let Some(module) = &unit.mentions.unread_module {
        bail!("cannot bundle {name}: it declares `mod {module};` inside a macro");
    }
    for mention in &unit.mentions.paths {
        let called = mention.path.segments.last().map_or("", String::as_str);
        let advice = match (mention.namespace, called) {
            (Namespace::Macro, "include") => "use a module",
            (Namespace::Macro, "include_str" | "include_bytes") => {
                "its argument must be a literal that names a readable file"
            }
            _ => continue,
        };
        let meaning = program.lookup(&mention.path, mention.scope, mention.namespace);
        if meaning.units().next().is_none() {
            bail!("cannot bundle `{called}!` in {name}: {advice}");
        }
    }
    Ok(())
}
