//! `case`: saves an input as a case, with the brute force's answer where there is one.

use crate::grade::oracle::{generate, seed_from_clock, Brute, IMPATIENT};
use crate::grade::Channels;
use crate::outcome::Outcome;
use crate::process::{temp_dir, Limits};
use crate::project::cases::{self, Case, Expected};
use crate::project::{templates, FileName, Helper, Io, Problem, Workspace};
use crate::saved;
use crate::toolchain::{build, Profile};
use anstream::{eprintln, println};
use anyhow::{ensure, Context, Result};
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::num::NonZeroU64;
use std::path::Path;

#[derive(clap::Args)]
pub struct Args {
    /// A name, a path or a letter. Default: the problem whose folder this is
    pub problem: Option<String>,
    /// The case's name in cases/. Default: the first number that is free
    name: Option<String>,
    /// Take an input of this size from the generator, instead of stdin
    #[arg(long, value_name = "N")]
    size: Option<NonZeroU64>,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<Outcome> {
    let named = workspace.select_one(args.problem.as_deref());
    let (package, name) = match (named, workspace.current(), args.name) {
        // Inside a problem's folder, a lone word that names no problem names the case.
        (Err(_), Some(current), None) => (current, args.problem),
        (named, _, name) => (named?, name),
    };
    let problem = Problem::new(package)?;
    let name = match name {
        Some(name) => {
            FileName::try_from(name.strip_suffix(".in").unwrap_or(&name).to_owned())?.to_string()
        }
        None => cases::free_name(&problem, ""),
    };
    cases::ensure_free(&problem, &name)?;
    templates::require_helpers(workspace, &problem, args.size.map(|_| Helper::Generate))?;

    let generator = problem.helper(Helper::Generate).zip(args.size);
    let brute = problem.brute();
    let sources = brute.into_iter().chain(generator.map(|(source, _)| source));
    let programs = build(workspace, Profile::Checked, sources)?;
    let folder = temp_dir()?;
    let input = folder.path().join("input");
    let limits = match generator {
        Some((source, size)) => {
            let generated = generate(&programs.get(source)?, seed_from_clock(), size.get())?;
            fs::rename(generated.stdout(), &input)?;
            IMPATIENT
        }
        None => {
            take_stdin(&input)?;
            Limits::HELPER
        }
    };

    let answer = brute.context("there is no brute force").and_then(|source| {
        let (program, channels) = (programs.get(source)?, Channels::of(&problem.settings));
        Brute {
            program,
            channels,
            limits,
        }
        .answer(&input)
    });
    let expected = match &answer {
        Ok((_, path)) => Expected::Answer(path.clone()),
        Err(_) => Expected::Anything,
    };
    let case = Case {
        name,
        input,
        expected,
    };
    let saved = cases::save(&problem, &case.name, &case)?;
    let saved = workspace.shown(&saved);
    match answer {
        Ok(_) => println!("Saved {saved} with the brute force's answer."),
        Err(_) if problem.settings.io == Io::Interactive => {
            println!("Saved {saved} for the interactor.")
        }
        Err(cause) => println!(
            "Saved {saved} with a .any file: only crashes and limits are judged, since {}",
            format!("{cause:#}").trim_end()
        ),
    }
    Ok(Outcome::Success)
}

/// Writes stdin to `path`, in UTF-8 whatever the shell made of it.
fn take_stdin(path: &Path) -> Result<()> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) {
            "Ctrl-Z and Enter"
        } else {
            "Ctrl-D"
        };
        eprintln!("Type or paste the input, then press {end} on a line of its own.");
    }
    io::copy(&mut io::stdin(), &mut File::create(path)?)?;
    let input = saved::read(path)?;
    ensure!(
        !input.trim_ascii().is_empty(),
        "stdin is empty, so nothing was saved"
    );
    Ok(fs::write(path, input)?)
}
