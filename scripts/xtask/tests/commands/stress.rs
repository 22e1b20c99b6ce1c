use crate::scratch::{self, Scratch};
use std::fs;

/// A copy of a problem's helpers, with one of its examples as the solution.
fn planted(problem: &str, solution: &str, helpers: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    scratch.problem(problem, "", "");
    let example = |role| format!("{problem}/examples/{problem}_{role}.rs");
    scratch.copy(&example(solution), &format!("{problem}/src/main.rs"));
    for role in helpers {
        scratch.copy(&example(role), &example(role));
    }
    scratch
}

/// The stress fails, and saves a case of at most `bytes` that `test` then fails too.
fn assert_found(scratch: &Scratch, problem: &str, bug: &str, bytes: usize) {
    let run = |args| scratch::run(scratch.command(args).env("BUG", bug));
    let stress = ["stress", problem, "--seed", "1", "--seconds", "60"];
    run(&stress).expect(1, &["WA", "diff", "stress-1.in"]);
    let saved = scratch.read(&format!("{problem}/cases/stress-1.in"));
    assert!(saved.len() <= bytes, "{bug}: {saved}");
    run(&["test"]).expect(1, &["WA   cases/stress-1"]);
    fs::remove_dir_all(scratch.path(problem).join("cases")).unwrap();
}

#[test]
fn word_search_bugs_are_found() {
    let scratch = planted("word_search", "wrong", &["generate", "brute"]);
    for (bug, bytes) in [("swap-case", 20), ("never-unmark", 40), ("wrap", 25)] {
        assert_found(&scratch, "word_search", bug, bytes);
    }
}

#[test]
fn a_diagonal_that_ignores_a_wall_is_found() {
    let scratch = planted("pipe_move", "wrong", &["generate", "brute"]);
    assert_found(&scratch, "pipe_move", "", 34);
}

#[test]
fn warnsdorffs_rule_alone_is_found() {
    let scratch = planted(
        "knight_tour",
        "baseline_warnsdorff",
        &["generate", "brute", "check"],
    );
    for file in ["mod", "exhaustive"].map(|name| format!("knight_tour/examples/referee/{name}.rs"))
    {
        scratch.copy(&file, &file);
    }
    assert_found(&scratch, "knight_tour", "", 8);
}

#[test]
fn templates_never_pass_until_they_are_filled_in() {
    let scratch = Scratch::new();
    scratch.problem(
        "own",
        "fn main() { proconio::input! { n: u8 } assert!(n < 5); println!(\"{n}\") }",
        "",
    );
    let stress = || scratch.run(&["stress", "own", "--seed", "1", "--seconds", "60"]);
    stress().expect(2, &["own_generate.rs", "own_brute.rs"]);
    stress().expect(2, &["the generator", "not yet implemented"]);
    let fill = |role, line| {
        let file = format!("own/examples/own_{role}.rs");
        let text = scratch.read(&file);
        scratch.write(
            &file,
            &format!("{}{line}}}", text.split("todo!").next().unwrap()),
        );
    };
    fill("generate", "");
    stress().expect(2, &["the brute force", "not yet implemented"]);
    fill("brute", "println!(\"{n}\");");

    scratch.write("own/cases/stress-1.in", "my own");
    stress().expect(1, &["RE", "stress-2.in"]);
    let saved =
        ["1.in", "2.in", "2.out"].map(|file| scratch.read(&format!("own/cases/stress-{file}")));
    assert_eq!(saved, ["my own", "5\n", "5\n"]);
}
