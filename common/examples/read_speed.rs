//! Compares `common::stdin()` with proconio's default source, as whole processes that each sum
//! three million integers from a file: `cargo run --release -p common --example read_speed`.

use common::{Int, Rng};
use proconio::{input, read_value};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io};

const COUNT: usize = 3_000_000;
const ROUNDS: usize = 21;
type Reader = (&'static str, fn() -> Vec<u64>);
const READERS: [Reader; 3] = [
    ("proconio", default),
    ("plain", plain),
    ("checked", checked),
];

fn default() -> Vec<u64> {
    input! { a: [u64; COUNT] }
    a
}

fn plain() -> Vec<u64> {
    input! { from common::stdin(), a: [u64; COUNT] }
    a
}

fn checked() -> Vec<u64> {
    let mut stdin = common::stdin();
    (0..COUNT)
        .map(|_| read_value!(from &mut stdin, with Int(0..=1_000_000_000)))
        .collect()
}

fn main() -> io::Result<()> {
    let role = env::args().nth(1).unwrap_or_default();
    if let Some((_, read)) = READERS.iter().find(|(name, _)| *name == role) {
        println!("{}", read().iter().sum::<u64>());
        return Ok(());
    }
    let exe = env::current_exe()?;
    let file = exe.with_extension("in");
    let mut rng = Rng::new(1);
    let numbers: Vec<usize> = (0..COUNT).map(|_| rng.below(1_000_000_000)).collect();
    let tokens: Vec<String> = numbers.iter().map(usize::to_string).collect();
    let sum = format!("{}\n", numbers.iter().sum::<usize>());
    for (layout, separator) in [("one line", " "), ("a line each", "\n")] {
        fs::write(&file, tokens.join(separator))?;
        let mut best = [Duration::MAX; READERS.len()];
        for _ in 0..ROUNDS {
            for ((name, _), best) in READERS.iter().zip(&mut best) {
                let stdin = Stdio::from(fs::File::open(&file)?);
                let start = Instant::now();
                let output = Command::new(&exe).arg(name).stdin(stdin).output()?;
                *best = start.elapsed().min(*best);
                assert_eq!(output.stdout, sum.as_bytes());
            }
        }
        for ((name, _), time) in READERS.iter().zip(best) {
            let ratio = best[0].as_secs_f64() / time.as_secs_f64();
            println!("{layout:12} {name:9} {time:7.1?} {ratio:4.1}x");
        }
    }
    fs::remove_file(file)
}
