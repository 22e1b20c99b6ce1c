//! Many A + B, a million lines of two `i64`, in the template's style and in two others:
//! `cargo run --release -p common --example io_speed`. Whole processes take turns at reading a
//! file and writing one, and each keeps its best time.

mod tuned;

use common::{input, outln, Rng};
use std::fs::{self, File};
use std::ops::RangeInclusive;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, io, path::PathBuf};

const LINES: usize = 1_000_000;
const ROUNDS: usize = 41;
const PROGRAMS: [(&str, fn()); 3] = [
    ("hand-tuned", hand_tuned),
    ("common", || common::run(solve)),
    ("proconio", with_fastout),
];
const VALUES: [(&str, RangeInclusive<i64>); 2] = [
    ("0 to 10^18", 0..=10_i64.pow(18)),
    ("within ±10^9", -(10_i64.pow(9))..=10_i64.pow(9)),
];

fn solve() {
    input! { t: usize }
    for _ in 0..t {
        input! { a: i64, b: i64 }
        outln!(a + b);
    }
}

#[proconio::fastout]
fn with_fastout() {
    proconio::input! { t: usize }
    for _ in 0..t {
        proconio::input! { a: i64, b: i64 }
        println!("{}", a + b);
    }
}

/// It opens the files itself, to avoid the buffers of std's streams.
fn hand_tuned() {
    let output = File::options().write(true).open(file("out"));
    tuned::many_a_plus_b(File::open(file("in")).unwrap(), output.unwrap());
}

fn file(extension: &str) -> PathBuf {
    env::current_exe().unwrap().with_extension(extension)
}

fn main() -> io::Result<()> {
    let role = env::args().nth(1).unwrap_or_default();
    if let Some((_, program)) = PROGRAMS.iter().find(|(name, _)| *name == role) {
        program();
        return Ok(());
    }
    for (title, values) in VALUES {
        let mut rng = Rng::new(1);
        let count = (values.end() - values.start() + 1) as u64;
        let mut draw = || values.start() + (rng.next_u64() % count) as i64;
        let (mut text, mut sums) = (format!("{LINES}\n"), String::new());
        for _ in 0..LINES {
            let (a, b) = (draw(), draw());
            text += &format!("{a} {b}\n");
            sums += &format!("{}\n", a + b);
        }
        fs::write(file("in"), text)?;
        let mut best = [Duration::MAX; PROGRAMS.len()];
        for _ in 0..ROUNDS {
            for ((name, _), best) in PROGRAMS.iter().zip(&mut best) {
                *best = time(name)?.min(*best);
                assert!(fs::read(file("out"))? == sums.as_bytes(), "{name} is wrong");
            }
        }
        for ((name, _), time) in PROGRAMS.iter().zip(best) {
            let ratio = time.as_secs_f64() / best[0].as_secs_f64();
            println!("{title:13} {name:10} {time:7.1?} {ratio:5.2}x");
        }
    }
    fs::remove_file(file("in"))?;
    fs::remove_file(file("out"))
}

fn time(program: &str) -> io::Result<Duration> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(program).stdin(File::open(file("in"))?);
    // A new file, since some file systems write a truncated one to disk when it is closed.
    let _ = fs::remove_file(file("out"));
    command.stdout(File::create(file("out"))?);
    let start = Instant::now();
    assert!(command.status()?.success());
    Ok(start.elapsed())
}
