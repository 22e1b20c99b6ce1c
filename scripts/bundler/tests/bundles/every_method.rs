//! One small program for each public function, method and macro of itertools and proconio.

use std::collections::{BTreeMap, BTreeSet};
use std::env::consts::EXE_SUFFIX;
use std::process::Command;
use std::thread;

use anyhow::{ensure, Result};
use bundler::{Bundle, Entry};
use cargo_metadata::{Metadata, MetadataCommand};

use crate::public_api::public_api;
use crate::scratch::{bare_judge, output, outputs, Scratch};

const INPUT: &str = "3\n5 1 4\nabc 2 -7 xyz\n";

/// In proconio 0.5.0 this macro calls a function that does not exist, so no program can use it.
const BROKEN_IN_ITS_CRATE: &str = "read_value_interactive!";

/// For each crate, the expression that tries each of its entries.
fn trials() -> BTreeMap<String, BTreeMap<String, String>> {
    toml::from_str(include_str!("every_method.toml")).unwrap()
}

fn metadata(scratch: &Scratch) -> Metadata {
    MetadataCommand::new()
        .current_dir(scratch.path(""))
        .exec()
        .unwrap()
}

#[test]
fn every_public_entry_has_a_trial() {
    let scratch = Scratch::new("api");
    let packages = metadata(scratch.write("src/main.rs", "")).packages;
    let trials = trials();
    assert!(trials
        .keys()
        .eq(["itertools", "proconio", "proconio-derive"]));
    for (name, trials) in trials {
        let package = packages
            .iter()
            .find(|package| package.name == name)
            .unwrap();
        let api = public_api(package.manifest_path.with_file_name("src").as_ref());
        let tried: BTreeSet<_> = trials.keys().cloned().collect();
        assert_eq!(
            api.symmetric_difference(&tried).collect::<Vec<_>>(),
            [""; 0]
        );
        for (entry, expression) in trials {
            let called = entry.rsplit("::").next().unwrap();
            assert!(
                expression.contains(called),
                "the trial of {entry} does not use it"
            );
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_trial_prints_what_cargos_build_prints() {
    let scratch = Scratch::new("trials");
    scratch.write("input", INPUT);
    let usable = trials()
        .into_values()
        .flatten()
        .filter(|(entry, _)| entry != BROKEN_IN_ITS_CRATE);
    let trials: Vec<_> = usable.enumerate().collect();
    for (number, (_, expression)) in &trials {
        scratch.write(&format!("src/bin/trial{number}.rs"), &program(expression));
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(scratch.path(""))
        .env("RUSTFLAGS", "-Awarnings");
    assert!(cargo
        .args(["build", "--quiet", "--release"])
        .status()
        .unwrap()
        .success());
    let built = metadata(&scratch).target_directory.join("release");

    let compare = |number| -> Result<()> {
        let name = format!("trial{number}");
        let input = scratch.path("input");
        let expected = output(built.join(format!("{name}{EXE_SUFFIX}")).as_ref(), &input)?;
        let bundle = Bundle::new(
            &scratch.path("Cargo.toml"),
            &Entry::Binary(name),
            &bare_judge(),
        )?;
        ensure!(
            bundle.text().len() <= 64 << 10,
            "{} bytes",
            bundle.text().len()
        );
        for actual in outputs(&bundle, &bare_judge(), &input)? {
            ensure!(
                actual == expected,
                "expected {expected:?}, found {actual:?}"
            );
        }
        Ok(())
    };
    let failures_in = |trials: &[(usize, (String, String))]| -> Vec<String> {
        let failure =
            |(number, (entry, _)): &(_, _)| Some(format!("{entry}: {:#}", compare(*number).err()?));
        trials.iter().filter_map(failure).collect()
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let failures: Vec<_> = thread::scope(|scope| {
        let shares = trials.chunks(trials.len().div_ceil(cores));
        let workers: Vec<_> = shares
            .map(|share| scope.spawn(|| failures_in(share)))
            .collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap())
            .collect()
    });
    println!("{} of {} pass", trials.len() - failures.len(), trials.len());
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn program(expression: &str) -> String {
    format!(
        "use itertools::*;
        use proconio::{{marker::*, source::{{line::*, once::*, *}}, *}};

        fn main() {{
            let a = || vec![3i32, 1, 4, 1, 5, 9, 2, 6].into_iter();
            let b = || vec![2i32, 7, 7, 8].into_iter();
            let results = || vec![Ok(1i32), Ok(2), Err('x'), Ok(4)].into_iter();
            println!(\"{{:?}}\", {{ {expression} }});
        }}"
    )
}
