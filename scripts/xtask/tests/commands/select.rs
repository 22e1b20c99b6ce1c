//! How a problem is named.

use crate::Tool;
use scratch::{Ran, Scratch};
use std::fs;

#[test]
fn names_paths_and_letters_lead_to_problems() {
    let scratch = Scratch::default();
    for name in ["r1/a", "r1/b", "contests/r2/a", "solo", "gone"] {
        scratch.run(&format!("new {name}")).expect(0, &[]);
    }
    scratch.run("new --remove gone").expect(0, &[]);
    for folder in ["notes", "docs"] {
        fs::create_dir(scratch.path(folder)).unwrap();
    }
    // The message for this role names each chosen problem, and nothing has to be built.
    let run = |folder, name| {
        let mut command = scratch.tool(&format!("t {name} --solution none"));
        Ran::of(command.current_dir(scratch.path(folder)))
    };
    for (folder, name, expected) in [
        ("", "a", "r2_a"),
        ("", "A", "r2_a"),
        ("", "r1_b", "r1_b"),
        ("", "r1/b", "r1_b"),
        ("", "contests/r1/a/src/main.rs", "r1_a"),
        ("", "r1", "r1_a r1_b"),
        ("solo/src", "", "solo"),
        ("solo", "../contests/r1/b/", "r1_b"),
        ("contests/r1", "", "r1_a r1_b"),
        ("contests/r1/b/src", "a", "r1_a"),
        ("docs", "", "r1_a r1_b r2_a solo"),
    ] {
        let text = run(folder, name).text();
        let mut chosen: Vec<_> = text
            .split(" has no example")
            .map(|part| part.rsplit(' ').next().unwrap())
            .collect();
        chosen.pop();
        assert_eq!(chosen.join(" "), expected, "{name} in {folder}: {text}");
    }
    run("", "b").expect(2, &["r2 has a"]);
    run("", "sollo").expect(2, &["nearest are [solo, "]);
    run("", "gone").expect(2, &["not a problem among the members"]);
    for folder in ["gone/src", "notes"] {
        run(folder, "").expect(2, &["is not a member"]);
    }

    // `--remove` reads a name in the same way.
    let remove = |folder, name| {
        let mut command = scratch.tool(&format!("new --remove {name}"));
        Ran::of(command.current_dir(scratch.path(folder)))
    };
    remove("", "b").expect(2, &["not a member"]);
    remove("contests/r1", "A").expect(0, &["Took contests/r1/a "]);
    remove("solo", "../contests/r1/b/").expect(0, &["Took contests/r1/b "]);
    remove("contests/r1", "r2_a").expect(0, &["Took contests/r2/a "]);
}

#[test]
#[ignore = "slow"]
fn a_large_workspace_gives_the_same_answers() {
    let scratch = Scratch::default();
    for n in 0..60 {
        scratch.problem(&format!("spare{n}"), "fn main() {}", "");
    }
    for name in ["early/a", "early/b", "late/a"] {
        scratch.run(&format!("new {name}")).expect(0, &[]);
        scratch.case(&format!("contests/{name}/samples/1"), "7", "out 7");
        let main = "fn main() { print!(\"{}\", common::Rng::new(1).range(7..=7)) }";
        scratch.write(&format!("contests/{name}/src/main.rs"), main);
    }
    let lock = scratch.read("Cargo.lock");
    scratch.run("test b").expect(2, &["late has a"]);
    scratch.run("test early").expect(0, &["2 passed"]);
    scratch.run("test contests").expect(0, &["3 passed"]);
    if cfg!(unix) {
        // Cargo does not even read this one.
        scratch.write("spare0/Cargo.toml", "broken");
    }
    scratch.run("test a").expect(0, &["late_a"]);
    scratch.run("test early_b").expect(0, &["early_b"]);
    let mut inside = scratch.tool("test a");
    Ran::of(inside.current_dir(scratch.path("contests/early/b"))).expect(0, &["early_a"]);
    assert_eq!(scratch.read("Cargo.lock"), lock);
}
