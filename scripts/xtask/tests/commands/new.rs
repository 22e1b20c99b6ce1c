use crate::Tool;
use scratch::Scratch;
use std::fs;

#[test]
fn the_template_survives_a_deep_recursion() {
    let scratch = Scratch::default();
    scratch.run("new deep").expect(0, &["deep/src/main.rs"]);
    assert_eq!(
        fs::read_dir(scratch.path("deep/samples")).unwrap().count(),
        0
    );
    let recursion = "fn depth(n: usize) -> usize {
        let frame = std::hint::black_box([1; 12]);
        if n == 0 { 0 } else { depth(n - 1) + std::hint::black_box(&frame)[0] }
    }";
    // Users edit the template, so this relies on nothing in it but `solve`.
    let call = "fn solve() { println!(\"{}\", depth(1_000_000)); std::process::exit(0);";
    let main = scratch
        .read("deep/src/main.rs")
        .replace("fn solve() {", call);
    scratch.write("deep/src/main.rs", main + recursion);
    scratch.write("deep/samples/1.in", "1000000");
    scratch.write("deep/samples/1.out", "1000000");
    scratch.run("test deep").expect(0, &["1 passed"]);
}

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
    let before = state();
    for name in [
        "mine",
        "MINE",
        "scripts",
        "itertools",
        "../up",
        "1000",
        "fn",
    ] {
        scratch.run(&format!("new {name}")).expect(2, &[name]);
    }
    scratch.write(
        "scripts/templates/manifest.toml",
        "[package]\nedition = 'none'",
    );
    scratch.run("new other").expect(2, &["nothing was created"]);
    assert_eq!(state(), before);
}

#[test]
fn removing_keeps_files_and_mends_the_workspace() {
    let scratch = Scratch::default();
    let before = scratch.read("Cargo.toml");
    scratch.problem("kept", "// my work", "");
    scratch.problem("deleted", "", "");
    fs::remove_dir_all(scratch.path("deleted")).unwrap();
    scratch.run("test").expect(2, &["--remove"]);
    scratch.run("new --remove deleted").expect(0, &[]);
    scratch.run("new --remove kept").expect(0, &[]);
    scratch
        .run("new --remove kept")
        .expect(2, &["not a member"]);
    assert_eq!(scratch.read("Cargo.toml"), before);
    assert_eq!(scratch.read("kept/src/main.rs"), "// my work");
}
