//! Hard inputs whose answers are certain without a solver, and the solver's score on them.

mod case;
mod devious;
mod devious_impossible;
mod held_out;
mod impossible;
mod mixed;
mod planted;
mod shapes;
mod unseen;
mod unseen_impossible;
mod walls;

use case::Case;
use common::Rng;
use std::ops::RangeInclusive;
use std::time::Instant;
use std::{env, process};
use word_search::find_path_within;

type Family = (&'static str, fn(&mut Rng) -> Case);

/// About a second.
const WORK: u64 = 1_000_000_000;
const GROUPS: [(&str, &[Family]); 7] = [
    ("true", planted::FAMILIES),
    ("false", impossible::FAMILIES),
    ("mixed", mixed::FAMILIES),
    ("walls", walls::FAMILIES),
    ("held out", held_out::FAMILIES),
    ("devious", devious::FAMILIES),
    ("unseen", unseen::FAMILIES),
];
/// Beyond the problem's limits, so outside the score.
const LARGEST: Family = ("largest", planted::largest);

const USAGE: &str = "\
usage: word_search_families FAMILY SEED         print one input, and its answer on stderr
       word_search_families time FAMILY SEED    solve it, and print the milliseconds or `slow`
       word_search_families score FIRST LAST [GROUP]...
                                                solve every family with these seeds";

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["score", first, last, ref groups @ ..] => {
            if !groups
                .iter()
                .all(|name| GROUPS.iter().any(|group| group.0 == *name))
            {
                usage();
            }
            let is_wanted = |(group, _): &(&str, _)| groups.is_empty() || groups.contains(group);
            for (group, families) in GROUPS.into_iter().filter(is_wanted) {
                let (solved, total) = score(families, number(first)..=number(last));
                println!("{group}: {solved} of {total}");
            }
        }
        ["time", family, seed] => {
            let (case, start) = (generate(family, number(seed)), Instant::now());
            match is_solved(&case) {
                true => println!("{}", start.elapsed().as_millis()),
                false => println!("slow"),
            }
        }
        [family, seed] => {
            let case = generate(family, number(seed));
            println!("{case}");
            eprintln!("{}", case.answer);
        }
        _ => usage(),
    }
}

fn families() -> impl Iterator<Item = &'static Family> {
    GROUPS.iter().flat_map(|group| group.1).chain([&LARGEST])
}

fn usage() -> ! {
    let names: Vec<&str> = families().map(|family| family.0).collect();
    let groups = GROUPS.map(|group| group.0);
    eprintln!("{USAGE}\ngroups: {groups:?}\nfamilies: {}", names.join(" "));
    process::exit(2)
}

fn number(text: &str) -> u64 {
    text.parse().unwrap_or_else(|_| usage())
}

fn generate(name: &str, seed: u64) -> Case {
    let (_, make) = families()
        .find(|family| family.0 == name)
        .unwrap_or_else(|| usage());
    // Mixing in the name keeps the families from all drawing the same sizes.
    let mut rng = Rng::new(
        name.bytes()
            .fold(seed, |mix, byte| Rng::new(mix).next_u64() ^ u64::from(byte)),
    );
    make(&mut rng).turned(&mut rng)
}

/// Panics on a wrong answer.
fn is_solved(case: &Case) -> bool {
    let Ok(path) = find_path_within(&case.board, &case.word, WORK) else {
        return false;
    };
    assert_eq!(path.is_some(), case.answer, "wrong answer for\n{case}");
    assert!(
        path.iter().all(|path| case.is_spelled_by(path)),
        "wrong path for\n{case}"
    );
    true
}

/// The inputs that were solved, and all.
fn score(families: &[Family], seeds: RangeInclusive<u64>) -> (usize, usize) {
    let total = families.len() * seeds.clone().count();
    let mut solved = total;
    for (name, _) in families {
        let is_slow = |&seed: &u64| !is_solved(&generate(name, seed));
        let slow: Vec<u64> = seeds.clone().filter(is_slow).collect();
        println!("  {name:22} slow seeds: {slow:?}");
        solved -= slow.len();
    }
    (solved, total)
}

#[test]
#[ignore = "slow"]
fn no_answer_is_wrong_and_few_are_slow() {
    // Work is counted, not timed, so the groups may share the cores.
    std::thread::scope(|scope| {
        for ((group, families), percent) in GROUPS.into_iter().zip([95, 98, 95, 95, 92, 70, 92]) {
            scope.spawn(move || {
                let (solved, total) = score(families, 1001..=1010);
                assert!(
                    100 * solved >= percent * total,
                    "{group}: {solved} of {total}"
                );
            });
        }
    });
}
