//! A trial of each public function, method and macro of itertools and proconio.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

use bundler::{Compiler, Edition};
use cargo_metadata::{Metadata, MetadataCommand};
use scratch::Ran;

use crate::public_api::public_api;
use crate::solution::{real_judge, Solution, CRATES};

/// The trials are dealt out to this many. One for each would take too long.
const BUNDLES: usize = 32;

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
    let solution = Solution::new("trials", CRATES);
    solution
        .write("samples/1.in", INPUT)
        .write("src/main.rs", &program(trials.iter()));
    let mut cargo = solution.scratch.command(env!("CARGO"));
    Ran::of(cargo.args(["build", "--package=trials"])).expect(0, &[]);
    let reference = metadata(&solution).target_directory.join("debug/trials");
    let run = |program: &Path, entry: &str| solution.run(Command::new(program).arg(entry));

    // On the way to edition 2024, a bundle is compiled in 2021 too.
    let (judge, compiler) = (real_judge("library-checker"), Compiler::current().unwrap());
    for first in 0..BUNDLES {
        // Neighbours in the list are related, and one could keep the code that the other has lost.
        let share = || trials.iter().skip(first).step_by(BUNDLES);
        let bundle = solution
            .write("src/main.rs", &program(share()))
            .bundle(&judge)
            .unwrap();
        let built = solution
            .compile(&bundle, &compiler, Edition::E2024)
            .unwrap();
        for (entry, _) in share() {
            assert_eq!(
                run(&built, entry),
                run(reference.as_ref(), entry),
                "{entry}"
            );
        }
    }
}

/// A program that prints the value of the trial that its argument names.
fn program<'a>(trials: impl Iterator<Item = &'a (String, String)>) -> String {
    let arm = |(entry, expression): &(_, _)| {
        format!("{entry:?} => println!(\"{{:?}}\", {{ {expression} }}),\n")
    };
    let arms: String = trials.map(arm).collect();
    format!(
        "use itertools::*;
        use proconio::{{marker::*, source::{{line::*, once::*, *}}, *}};

        fn main() {{
            let a = || vec![3i32, 1, 4, 1, 5, 9, 2, 6].into_iter();
            let b = || vec![2i32, 7, 7, 8].into_iter();
            let results = || vec![Ok(1i32), Ok(2), Err('x'), Ok(4)].into_iter();
            match &*std::env::args().nth(1).unwrap() {{ {arms} _ => unreachable!() }}
        }}"
    )
}
