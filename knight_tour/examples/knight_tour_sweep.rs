//! Solves and judges every legal input, on all cores:
//! `cargo run --release --example knight_tour_sweep [-- MAX_SIDE]`.

mod referee;

use common::{Grid, Pos};
use itertools::{iproduct, Itertools};
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, thread};

type Input = [usize; 4];

fn solve([n, m, x, y]: Input) -> (Grid<u32>, Duration) {
    let start = Instant::now();
    let steps = knight_tour::longest_path(n, m, Pos::new(x - 1, y - 1));
    (steps, start.elapsed())
}

#[derive(Default)]
struct Tally {
    inputs: usize,
    wrong: usize,
    slowest: (Duration, Input),
}

fn sweep_board(n: usize, m: usize, slowest: (Duration, Input)) -> Tally {
    let mut tally = Tally {
        slowest,
        ..Tally::default()
    };
    for (x, y) in iproduct!(1..=n, 1..=m) {
        let input = [n, m, x, y];
        let (steps, time) = solve(input);
        if let Err(fault) = referee::judge(steps.cells(), n, m, x, y) {
            println!("{n} {m} {x} {y}: {fault}");
            tally.wrong += 1;
        }
        if time > tally.slowest.0 {
            // A record counts only if it repeats: the system may have paused this thread.
            let time = (0..5).map(|_| solve(input).1).fold(time, Duration::min);
            tally.slowest = tally.slowest.max((time, input));
        }
        tally.inputs += 1;
    }
    tally
}

fn main() -> ExitCode {
    let max: usize = match env::args().nth(1).map_or(Ok(100), |side| side.parse()) {
        Ok(side @ 1..=1000) => side,
        _ => common::refuse("MAX_SIDE must be from 1 to 1000"),
    };
    let boards = iproduct!(1..=max, 1..=max).collect_vec();
    let all: usize = boards.iter().map(|(n, m)| n * m).sum();
    let (next, total) = (AtomicUsize::new(0), Mutex::new(Tally::default()));
    let show_progress = io::stderr().is_terminal();
    let work = || {
        while let Some(&(n, m)) = boards.get(next.fetch_add(1, Relaxed)) {
            let slowest = total.lock().unwrap().slowest;
            let tally = sweep_board(n, m, slowest);
            let mut total = total.lock().unwrap();
            total.inputs += tally.inputs;
            total.wrong += tally.wrong;
            total.slowest = total.slowest.max(tally.slowest);
            if show_progress {
                let bar = "#".repeat(40 * total.inputs / all);
                eprint!("\r[{bar:40}] {} of {all}", total.inputs);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    if show_progress {
        eprintln!();
    }
    let Tally {
        inputs,
        wrong,
        slowest: (time, input),
    } = total.into_inner().unwrap();
    println!(
        "{inputs} inputs, {wrong} wrong; slowest: `{}` in {time:.1?}",
        input.iter().join(" ")
    );
    ExitCode::from(u8::from(wrong > 0))
}
