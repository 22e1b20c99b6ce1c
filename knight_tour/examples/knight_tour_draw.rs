//! Takes `ANSWER < INPUT`, and describes the path, its ends and the cells that it misses.

use common::{refuse, Grid};
use itertools::Itertools;
use std::{env, fs};

/// The answer as a board, if it is one with a start. In a copy for practice it may be anything.
pub fn steps(answer: &str, n: usize, m: usize) -> Option<Grid<usize>> {
    let steps: Vec<usize> = answer
        .split_whitespace()
        .map(str::parse)
        .try_collect()
        .ok()?;
    (steps.len() == n * m && steps.contains(&1)).then(|| Grid::from_vec(n, m, steps))
}

fn main() {
    let answer = env::args_os()
        .nth(1)
        .and_then(|file| fs::read_to_string(file).ok());
    let answer = answer.unwrap_or_else(|| refuse("the arguments are ANSWER < INPUT"));
    common::input! { n: usize, m: usize }
    let Some(steps) = steps(&answer, n, m) else {
        refuse(format!(
            "there is no path of {n} by {m} steps to draw: {:.60}",
            answer.trim()
        ))
    };
    let path = steps
        .positions()
        .filter(|&pos| steps[pos] > 0)
        .sorted_by_key(|&pos| steps[pos]);
    let path = path.map(|pos| (pos.row + 1, pos.col + 1)).collect_vec();
    let (start, end) = (path[0], path[path.len() - 1]);

    let mut out = common::stdout();
    writeln!(out, "grid {n} {m}");
    writeln!(
        out,
        "caption {} of {} cells, from {start:?} to {end:?}",
        path.len(),
        n * m
    );
    for pos in steps.positions() {
        let cell = (pos.row + 1, pos.col + 1);
        let look = match steps[pos] {
            0 => "missed".into(),
            _ if cell == start => "start".into(),
            _ if cell == end => "end".into(),
            step => format!("{:.3}", step as f64 / path.len() as f64),
        };
        writeln!(out, "cell {} {} {look} {}", cell.0, cell.1, steps[pos]);
    }
    for (row, col) in path {
        writeln!(out, "step {row} {col}");
    }
}
