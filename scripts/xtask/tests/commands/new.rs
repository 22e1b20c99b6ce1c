use crate::Tool;
use scratch::Scratch;
use std::{fs, thread};

#[test]
fn a_refused_or_failed_problem_leaves_no_trace() {
    let scratch = Scratch::default();
    scratch.problem("mine", "// my work", "");
    let state = || {
        let files = fs::read_dir(scratch.path("")).unwrap().count();
        (
            files,
            scratch.read("Cargo.toml"),
            scratch.read("mine/src/main.rs"),
        )
    };
    // The lock for editing the members lives there.
    fs::create_dir(scratch.path("target")).unwrap();
    let before = state();
    for name in [
        "mine",
        "MINE",
        "scripts",
        "itertools",
        "../up",
        "1000",
        "fn",
        "a/../b",
        "con/a",
        "a/b/c",
    ] {
        scratch.run(&format!("new {name}")).expect(2, &[name]);
    }
    scratch.write(
        "scripts/templates/manifest.toml",
        "[package]\nedition = 'none'",
    );
    for name in ["other", "round/a"] {
        scratch
            .run(&format!("new {name}"))
            .expect(2, &["nothing was created"]);
    }
    assert_eq!(state(), before);
}

#[test]
fn removing_keeps_files_and_mends_the_workspace() {
    let scratch = Scratch::default();
    let before = scratch.read("Cargo.toml");
    scratch.problem("kept", "// my work", "");
    for kind in ["", "--library"] {
        scratch.run(&format!("new deleted {kind}")).expect(0, &[]);
        fs::remove_dir_all(scratch.path("deleted")).unwrap();
        scratch.run("test").expect(2, &["--remove"]);
        scratch.run("new --remove deleted").expect(0, &[]);
    }
    scratch.run("new --remove kept").expect(0, &[]);
    scratch
        .run("new --remove kept")
        .expect(2, &["not a member"]);
    assert_eq!(scratch.read("Cargo.toml"), before);
    assert_eq!(scratch.read("kept/src/main.rs"), "// my work");
}

#[test]
fn a_contest_is_one_line_even_if_its_problems_come_at_once() {
    let scratch = Scratch::default();
    let before = scratch.read("Cargo.toml");
    thread::scope(|scope| {
        for name in ["abc/a", "abc/b", "abc/c", "one", "two", "three"] {
            let scratch = &scratch;
            scope.spawn(move || scratch.run(&format!("new {name}")).expect(0, &[]));
        }
    });
    let manifest = scratch.read("Cargo.toml");
    for entry in ["\"contests/abc/*\"", "\"one\"", "\"two\"", "\"three\""] {
        assert_eq!(manifest.matches(entry).count(), 1, "{manifest}");
    }
    scratch.run("new abc/A").expect(2, &["already exists"]);

    for name in ["one", "two", "three", "abc"] {
        scratch.run(&format!("new --remove {name}")).expect(0, &[]);
    }
    assert_eq!(scratch.read("Cargo.toml"), before);
    scratch.run("new abc/d").expect(0, &[]);
    scratch.write("contests/abc/b/Cargo.toml", "broken");
    scratch.run("new --remove abc/b").expect(0, &[]);
    scratch
        .run("test b")
        .expect(2, &["not a problem among the members"]);
    scratch.run("test e").expect(2, &["has a, c, d"]);
}

#[test]
fn new_problems_may_use_a_library() {
    let scratch = Scratch::default();
    let before = scratch.read("Cargo.toml");
    scratch
        .run("new own_algo --library")
        .expect(0, &["own_algo/src/lib.rs"]);
    scratch.write(
        "own_algo/src/lib.rs",
        "pub fn used() -> u8 { 6 }\npub fn spare() {}",
    );
    scratch.run("new with_algo/a").expect(0, &[]);
    scratch.write(
        "contests/with_algo/a/src/main.rs",
        "fn main() { print!(\"{}\", own_algo::used()) }",
    );
    scratch.case("contests/with_algo/a/samples/1", "", "out 6");
    scratch
        .run("bundle a --judge cses")
        .expect(0, &["fn used", "passed: 1"])
        .without(&["spare"]);

    scratch
        .run("new --remove own_algo")
        .expect(2, &["with_algo_a still depends"]);
    scratch.run("new --remove with_algo").expect(0, &[]);
    scratch.run("new --remove own_algo").expect(0, &[]);
    assert_eq!(scratch.read("Cargo.toml"), before);
}

#[test]
#[ignore = "slow"]
fn a_checkers_template_rejects_by_assertion() {
    let scratch = Scratch::default();
    scratch.run("new asserted").expect(0, &[]);
    scratch.write("asserted/src/main.rs", crate::ACTOR);
    scratch
        .run("new asserted --helper check")
        .expect(0, &["asserted_check.rs"]);
    scratch
        .run("new asserted --helper checker")
        .expect(2, &["already has"]);
    for (name, script) in [
        ("spaced", "say 1  2"),
        ("other", "say 1 3"),
        ("short", "say 1"),
        ("long", "say 1 2 3"),
    ] {
        scratch.case(&format!("asserted/cases/{name}"), script, "out 1 2");
    }
    scratch
        .run("test")
        .expect(1, &["AC   cases/spaced", "asserted WA: 3"])
        .without(&["warning"]);
}

#[test]
#[ignore = "slow"]
fn the_judges_templates_pass_and_bundle() {
    let scratch = Scratch::default();
    for (judge, input, output) in [
        ("atcoder", "7", "7"),
        ("codeforces", "7", "7"),
        ("leetcode", "[4,5]\n[]", "2\n0"),
    ] {
        scratch
            .run(&format!("new for_{judge} --judge {judge}"))
            .expect(0, &[]);
        scratch.case(
            &format!("for_{judge}/samples/1"),
            input,
            &format!("out {output}"),
        );
        scratch
            .run(&format!("test for_{judge}"))
            .expect(0, &[])
            .without(&["warning"]);
        let bundle = scratch
            .run(&format!("bundle for_{judge}"))
            .expect(0, &["passed: 1"])
            .stdout;
        assert!(!bundle.contains("serde_json"));
        assert!(judge != "atcoder" || bundle.starts_with(&scratch.read("for_atcoder/src/main.rs")));
    }
    scratch
        .run("new other --judge nowhere")
        .expect(2, &["unknown judge"]);
}
