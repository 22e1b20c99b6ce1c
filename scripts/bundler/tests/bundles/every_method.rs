//! One small program for each public function, method and macro of itertools and proconio.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::process::Command;
use std::thread;

use anyhow::{ensure, Result};
use bundler::{Edition, Judge};
use cargo_metadata::{Metadata, MetadataCommand};
use scratch::Ran;

use crate::public_api::public_api;
use crate::solution::{outputs, real_judge, Solution, CRATES, KIB};

const INPUT: &str = "3\n5 1 4\nabc 2 -7 xyz\n";

/// In proconio 0.5.0 this macro calls a function that does not exist, so no program can use it.
const BROKEN_IN_ITS_CRATE: &str = "read_value_interactive!";

/// For each crate, the expression that tries each of its entries.
fn trials() -> BTreeMap<String, BTreeMap<String, String>> {
    toml::from_str(include_str!("every_method.toml")).unwrap()
}

fn metadata(solution: &Solution) -> Metadata {
    MetadataCommand::new()
        .current_dir(solution.path(""))
        .exec()
        .unwrap()
}

#[test]
fn every_public_entry_has_a_trial() {
    let solution = Solution::new("api", CRATES);
    let packages = metadata(&solution).packages;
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
#[ignore = "slow"]
fn every_trial_prints_what_cargos_build_prints() {
    let usable = trials().into_values().flatten();
    let trials: Vec<_> = usable
        .filter(|(entry, _)| entry != BROKEN_IN_ITS_CRATE)
        .collect();

    // Cargo builds them all as one program, whose argument picks one.
    let all = Solution::new("trials", CRATES);
    let arm = |(entry, expression): &(_, String)| {
        format!("{entry:?} => {{ {} }}\n", printing(expression))
    };
    let arms: String = trials.iter().map(arm).collect();
    let choice = format!("match &*std::env::args().nth(1).unwrap() {{ {arms} _ => panic!() }}");
    all.write("src/main.rs", &program(&choice))
        .write("samples/1.in", INPUT);
    let mut cargo = all.scratch.command(env!("CARGO"));
    Ran::of(cargo.args(["build", "--release", "--package=trials"])).expect(0, &[]);
    let reference = metadata(&all).target_directory.join("release/trials");

    // On the way to edition 2024, a bundle is compiled in 2021 too.
    let judge = Judge {
        editions: vec![Edition::E2024],
        ..real_judge("codeforces")
    };
    let compare = |(entry, expression): &(String, String)| -> Result<()> {
        let input = all.path("samples/1.in");
        let expected = Ran::of(
            Command::new(&reference)
                .arg(entry)
                .stdin(File::open(&input)?),
        );
        let one = Solution::new("trial", CRATES);
        let bundle = one
            .write("src/main.rs", &program(&printing(expression)))
            .bundle(&judge)?;
        ensure!(
            bundle.text().len() <= 64 * KIB,
            "{} bytes",
            bundle.text().len()
        );
        let actual = outputs(&bundle, &judge, &input)?.concat();
        ensure!(
            actual == expected.stdout,
            "expected {:?}, found {actual:?}",
            expected.stdout
        );
        Ok(())
    };
    let failures_in = |trials: &[(String, String)]| -> Vec<String> {
        let failure = |trial: &(_, _)| Some(format!("{}: {:#}", trial.0, compare(trial).err()?));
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

fn printing(expression: &str) -> String {
    format!(r#"println!("{{:?}}", {{ {expression} }});"#)
}

fn program(statement: &str) -> String {
    format!(
        "use itertools::*;
        use proconio::{{marker::*, source::{{line::*, once::*, *}}, *}};

        fn main() {{
            let a = || vec![3i32, 1, 4, 1, 5, 9, 2, 6].into_iter();
            let b = || vec![2i32, 7, 7, 8].into_iter();
            let results = || vec![Ok(1i32), Ok(2), Err('x'), Ok(4)].into_iter();
            {statement}
        }}"
    )
}
