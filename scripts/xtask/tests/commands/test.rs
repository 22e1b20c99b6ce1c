use crate::Tool;
use scratch::{Ran, Scratch};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

/// Does what its input says.
const ACTOR: &str = r#"
use std::{hint::black_box, process, thread, time::Duration};
fn main() {
    if std::env::args().len() > 1 { return thread::sleep(Duration::from_secs(100)); }
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    match input.split_once(' ').unwrap_or((&input, "")) {
        ("say", text) => print!("{text}"),
        ("overflow", _) => print!("{}", black_box(u8::MAX) + 1),
        ("abort", _) => process::abort(),
        ("refuse", text) => { eprint!("{text}"); process::exit(2) },
        ("flood", _) => loop { print!("{}", "y\n".repeat(100_000)) },
        ("hog", _) => drop(black_box(vec![1_u8; 100 << 20])),
        ("hang", file) => {
            let mut child = process::Command::new(std::env::current_exe().unwrap()).arg("child").spawn().unwrap();
            std::fs::write(file, child.id().to_string()).unwrap();
            child.wait().unwrap();
        }
        _ => unreachable!(),
    }
}"#;

#[test]
fn verdicts_are_told_apart() {
    let scratch = Scratch::default();
    scratch.problem("actor", ACTOR, "memory-limit-mb = 50\ntolerance = 1e-6");
    let hang = format!("hang {}", scratch.path("child").display());
    let mut cases = vec![
        (
            "samples/1",
            "say 1 2 \r\n3\n\n",
            "out",
            "\u{feff}1 2\n3",
            "AC",
        ),
        ("test/oj", "say 0.3333333", "ans", "0.333333333", "AC"),
        ("cases/refused", "refuse no way", "err", "no way\r\n", "AC"),
        (
            "cases/other-cause",
            "refuse no way",
            "err",
            "too large",
            "WA",
        ),
        ("cases/not-refused", "say ", "err", "", "WA"),
        ("cases/joined", "say 1 2", "out", "1\n2", "WA"),
        ("cases/overflow", "overflow", "out", "0", "RE"),
        ("cases/abort", "abort", "out", "", "RE"),
        ("cases/flood", "flood", "out", "y", "OLE"),
        ("cases/hang", &hang, "out", "", "TLE"),
        ("cases/lonely", "say 1", "txt", "1", "BAD"),
    ];
    if cfg!(unix) {
        cases.push(("cases/hog", "hog", "out", "", "MLE"));
    }
    for (name, input, ending, expected, _) in &cases {
        scratch.write(&format!("actor/{name}.in"), input);
        scratch.write(&format!("actor/{name}.{ending}"), expected);
    }
    let details = [
        "3 passed",
        "attempt to add with overflow",
        "exit",
        "line 1, token 2",
        "+ 1·2",
        "no expected file",
    ];
    let ran = scratch.run("test actor").expect(1, &details);
    for (name, .., verdict) in cases {
        assert!(
            ran.text().contains(&format!("{verdict:4} {name} ")),
            "{name}:\n{}",
            ran.text()
        );
    }
    assert!(!ran.text().contains('\x1b'));
    // A dead child has no command line, and its id may have gone to another process.
    let child = std::fs::read_to_string(format!("/proc/{}/cmdline", scratch.read("child")));
    assert!(!child.unwrap_or_default().ends_with("actor\0child\0"));
}

#[test]
fn a_checker_decides_and_its_own_failure_shows() {
    let scratch = Scratch::default();
    scratch.problem("checked", "fn main() { print!(\"mine\") }", "");
    let checker = r#"fn main() {
        let files: Vec<_> = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
        assert_eq!(files[1..], ["mine", "theirs"]);
        std::process::exit(files[0].parse().unwrap())
    }"#;
    scratch.write("checked/examples/checked_check.rs", checker);
    for status in ["0", "1", "2", "3"] {
        scratch.write(&format!("checked/cases/{status}.in"), status);
        scratch.write(&format!("checked/cases/{status}.out"), "theirs");
    }
    let verdicts = [
        "AC   cases/0",
        "WA   cases/1",
        "WA   cases/2",
        "FAIL cases/3",
    ];
    scratch.run("test").expect(1, &verdicts);
}

#[test]
fn unfinished_problems_fail_alone() {
    let scratch = Scratch::default();
    scratch.problem("fine", "fn main() {}", "");
    scratch.problem("no_cases", "fn main() {}", "");
    scratch.problem("no_code", "fn main() {", "");
    scratch.problem("typo", "fn main() {}", "time-limit = 1");
    scratch.write("fine/samples/1.in", "");
    scratch.write("fine/samples/1.out", "");
    let causes = [
        "no cases",
        "does not compile",
        "unknown field `time-limit`",
        "1 passed, 3 failed",
    ];
    scratch.run("test").expect(1, &causes);
    let mut inside = scratch.tool("test");
    Ran::of(inside.current_dir(scratch.path("fine/src"))).expect(0, &["1 passed, 0 failed"]);
    scratch
        .run("test fin")
        .expect(2, &["fine, no_cases, no_code, typo"]);
}

#[test]
fn watching_reruns_after_a_save() {
    let scratch = Scratch::default();
    scratch.problem("watched", "fn main() { print!(\"1\") }", "");
    scratch.write("watched/samples/1.in", "");
    scratch.write("watched/samples/1.out", "2");
    let mut watch = scratch
        .tool("test --watch")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(watch.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let (sender, summaries) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        lines
            .filter(|line| line.contains("passed"))
            .try_for_each(|line| sender.send(line))
    });
    let next = || {
        summaries
            .recv_timeout(std::time::Duration::from_secs(200))
            .unwrap_or_default()
    };
    let before = next();
    scratch.write("watched/src/main.rs", "fn main() { print!(\"2\") }");
    let after = next();
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert_eq!(
        [before, after],
        ["0 passed, 1 failed", "1 passed, 0 failed"]
    );
}
