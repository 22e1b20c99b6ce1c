//! The time and the memory that a solution gets.
#![cfg(target_os = "linux")]

use crate::{assert_report, Background, Tool, ACTOR, PATIENCE};
use scratch::Scratch;
use std::time::{Duration, Instant};
use std::{fs, thread};

fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE);
        thread::sleep(Duration::from_millis(10));
    }
}

/// `file` has a process's id. A dead process has no command line.
fn is_running(scratch: &Scratch, file: &str, program: &str) -> bool {
    let id = fs::read_to_string(scratch.path(file)).unwrap_or_default();
    let command = fs::read_to_string(format!("/proc/{id}/cmdline"));
    command.is_ok_and(|command| command.contains(&format!("checked/{program}")))
}

#[test]
#[ignore = "slow"]
fn limits_are_on_the_solutions_own_processor_time_and_memory() {
    let scratch = Scratch::default();
    scratch.problem(
        "limited",
        ACTOR,
        "time-limit-ms = 600\nmemory-limit-mb = 40",
    );
    scratch.case("limited/cases/nap", "sleep 900", "out ");
    scratch.case(
        "limited/cases/parent",
        &format!("child {}", scratch.path("child").display()),
        "out ",
    );
    // While the runner holds this long line, others start.
    scratch.case("limited/cases/wide", "line 45", "out y");
    for n in 0..40 {
        scratch.case(&format!("limited/cases/z{n}"), "sleep 5", "out ");
    }
    let ran = scratch.run("test").expect(1, &["42 passed, 1 failed"]);
    assert_report(&ran, "cases/wide", "WA", &[]);
    wait_until(|| !is_running(&scratch, "child", "limited"));
}

#[test]
fn a_spinning_solution_ends_when_the_runner_is_killed() {
    let scratch = Scratch::default();
    scratch.problem("spinner", ACTOR, "time-limit-ms = 1000000");
    scratch.case(
        "spinner/cases/1",
        &format!("pid {};spin", scratch.path("id").display()),
        "out ",
    );
    let runner = Background::start(scratch.tool("test").env("TMPDIR", scratch.path("")));
    wait_until(|| is_running(&scratch, "id", "spinner"));
    drop(runner);
    wait_until(|| !is_running(&scratch, "id", "spinner"));
}
