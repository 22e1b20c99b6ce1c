//! Hard inputs whose answers are certain without a solver, and the solver's score on them.

mod case;
mod held_out;
mod impossible;
mod planted;
mod shapes;

use case::Case;
use common::Rng;
use std::process::{self, Command};
use std::time::{Duration, Instant};
use std::{env, sync::mpsc, thread};

type Family = (&'static str, fn(&mut Rng) -> Case);

const TIME_LIMIT: Duration = Duration::from_secs(1);
const GROUPS: [(&str, &[Family]); 3] = [
    ("true", planted::FAMILIES),
    ("false", impossible::FAMILIES),
    ("held out", held_out::FAMILIES),
];
/// Beyond the problem's limits, so outside the score.
const LARGEST: Family = ("largest", planted::largest);

const USAGE: &str = "\
usage: word_search_families FAMILY SEED         print one input, and its answer on stderr
       word_search_families time FAMILY SEED    solve it, and print the milliseconds or `slow`
       word_search_families score FIRST LAST    solve every family with these seeds";

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["score", first, last] => score(number(first), number(last)),
        ["time", family, seed] => time(generate(family, number(seed))),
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
    eprintln!("{USAGE}\nfamilies: {}", names.join(" "));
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

/// Panics on a wrong answer. A search that is too slow ends with the process.
fn time(case: Case) {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let start = Instant::now();
        let path = word_search::find_path(&case.board, &case.word);
        sender.send((start.elapsed(), path, case))
    });
    match receiver.recv_timeout(TIME_LIMIT) {
        Ok((elapsed, path, case)) => {
            assert_eq!(path.is_some(), case.answer, "wrong answer");
            assert!(
                path.iter().all(|path| case.is_spelled_by(path)),
                "wrong path"
            );
            println!("{}", elapsed.as_millis());
        }
        Err(mpsc::RecvTimeoutError::Timeout) => println!("slow"),
        Err(mpsc::RecvTimeoutError::Disconnected) => panic!("the solver panicked"),
    }
}

fn score(first: u64, last: u64) {
    for (group, families) in GROUPS {
        let (mut solved, mut total) = (0, 0);
        for (name, _) in families {
            let slow: Vec<u64> = (first..=last).filter(|&seed| is_slow(name, seed)).collect();
            let count = (first..=last).count();
            println!(
                "  {name:20} {:3} of {count}   slow seeds: {slow:?}",
                count - slow.len()
            );
            solved += count - slow.len();
            total += count;
        }
        println!("{group}: {solved} of {total} within {TIME_LIMIT:?}");
    }
}

/// Runs `time` in a process of its own, since a thread cannot be stopped.
fn is_slow(family: &str, seed: u64) -> bool {
    let output = env::current_exe()
        .and_then(|this| {
            Command::new(this)
                .args(["time", family, &seed.to_string()])
                .output()
        })
        .expect("cannot run this program again");
    if !output.status.success() {
        eprintln!(
            "{family} {seed}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        process::exit(1);
    }
    output.stdout.starts_with(b"slow")
}
