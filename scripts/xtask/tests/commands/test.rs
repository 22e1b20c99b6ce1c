//! Verdicts, and what is shown with them.

use crate::{assert_report, fixture, Tool, ACTOR};
use scratch::{Ran, Scratch};

#[test]
fn verdicts_are_told_apart_and_explained() {
    let scratch = Scratch::default();
    let settings = "memory-limit-mb = 50\ntime-limit-ms = 500\ntolerance = 1e-6";
    scratch.problem("verdicts", ACTOR, settings);
    let both = ["stdout:\n       out", "stderr:\n       err"];
    #[rustfmt::skip]
    let cases: &[(&str, &str, &str, &str, &[&str])] = &[
        ("samples/1", "say 1 2 \r\n3\n\n", "out \u{feff}1 2\n3", "AC", &[]),
        ("samples/cr", "say 1;say;say 2", "out 1\r\r2\r", "AC", &[]),
        ("test/oj", "say 0.3333333", "ans 0.333333333", "AC", &[]),
        ("cases/deep/er/1", "say 1", "out 1", "AC", &[]),
        ("cases/refused", "log no way;exit 2", "err no way\r\n", "AC", &[]),
        ("cases/any", "say whatever", "any ", "AC", &[]),
        ("cases/any-crash", "exit 3", "any ", "RE", &["exit"]),
        ("cases/other-cause", "log no way;exit 2", "err too large", "WA", &["too large"]),
        ("cases/not-refused", "", "err ", "WA", &["status 0"]),
        ("cases/joined", "say 1 2", "out 1\n2", "WA", &["line 1, token 2", "+ 1·2", "compare = "]),
        ("cases/wrong", "say out;log err", "out 1", "WA", &both),
        ("cases/marked", "\u{feff}say 1", "out 1", "RE", &["byte order mark"]),
        ("cases/overflow", "say out;overflow", "out 0", "RE", &[both[0], "attempt to add"]),
        ("cases/abort", "say out;log err;abort", "out ", "RE", &both),
        ("cases/flood", "line 70", "out y", "OLE", &["end of stdout"]),
        ("cases/spin", "say out;log err;spin", "out ", "TLE", &both),
        ("cases/asleep", "say out;sleep 1000000", "out ", "TLE", &[both[0], "sleeps or waits"]),
        ("cases/recursive", "recurse 20000", "out ", "AC", &[]),
        ("cases/hog", "say out;log err;hog 100", "out ", "MLE", &both),
        ("cases/lonely", "say out;log err", "", "BAD", &["no expected file", both[0], both[1]]),
        ("cases/lonely-crash", "abort", "", "RE", &[]),
        ("cases/lonely-spin", "spin", "", "TLE", &[]),
        ("cases/lonely-hog", "hog 100", "", "MLE", &[]),
    ];
    for (name, input, expected, ..) in cases {
        scratch.case(&format!("verdicts/{name}"), input, expected);
    }
    let ran = scratch.run("test").expect(1, &["7 passed, 16 failed"]);
    for (name, .., verdict, phrases) in cases {
        assert_report(&ran, name, verdict, phrases);
    }
    ran.without(&["\x1b"]);
}

#[test]
fn cases_and_solutions_are_chosen_and_debugged() {
    let scratch = Scratch::default();
    scratch.problem("chosen", ACTOR, "");
    scratch.case("chosen/samples/2", "log progress;say 1", "out 1");
    scratch.case("chosen/samples/12", "debug-assert;say 1", "out 1");
    scratch.case("chosen/cases/2", "overflow", "out 1");
    let run = |args: &str| scratch.run(&format!("test chosen {args}"));
    run("--case 2")
        .expect(1, &["1 passed, 1 failed"])
        .without(&["progress", "stack backtrace"]);
    run("--case samples/2 --case chosen/samples/12.in").expect(0, &["2 passed"]);
    run("--case 3").expect(2, &["no case \"3\"", "samples/12"]);

    let ran = run("--debug --case samples");
    assert_report(&ran, "samples/2", "AC", &["progress"]);
    assert_report(
        &ran,
        "samples/12",
        "RE",
        &["checked", "stack backtrace", "at "],
    );
    let ran = Ran::of(
        scratch
            .tool("test --case cases")
            .env("RUST_BACKTRACE", "full"),
    );
    assert_report(
        &ran,
        "cases/2",
        "RE",
        &["attempt to add", "stack backtrace"],
    );

    scratch.write(
        "chosen/examples/chosen_one.rs",
        "fn main() { print!(\"1\") }",
    );
    run("--solution one").expect(0, &["3 passed"]);
    run("--solution two").expect(2, &["\"two\"", "[one]"]);
    scratch
        .run("bundle chosen --solution one --judge cses")
        .expect(0, &["print!(\"1\")", "passed: 2"]);
}

#[test]
fn files_are_read_and_written() {
    let scratch = Scratch::default();
    scratch.problem("filed", ACTOR, "io = 'files'");
    scratch.case("filed/samples/1", "write task.out 1;say chatter", "out 1");
    scratch.case("filed/cases/wrong", "write task.out 2", "out 1");
    scratch.case("filed/cases/printed", "say 1", "out 1");
    scratch.run("test").expect(1, &["SKIP", "input-file"]);

    let manifest = scratch.read("filed/Cargo.toml");
    let set = |names: &str| scratch.write("filed/Cargo.toml", format!("{manifest}{names}"));
    for names in [
        "input-file = 'task.in'\noutput-file = 'task.out'",
        "output-file = 'task.out'",
    ] {
        set(names);
        let ran = scratch.run("test").expect(1, &["AC   samples/1"]);
        assert_report(&ran, "cases/wrong", "WA", &["task.out:\n       2"]);
        assert_report(
            &ran,
            "cases/printed",
            "WA",
            &["did not write its output file, task.out"],
        );
    }
    scratch
        .run("bundle filed --judge cses")
        .expect(0, &["passed: 1"]);
    let generator = r#"fn main() { print!("write task.out 1;say 2") }"#;
    scratch.write("filed/examples/filed_generate.rs", generator);
    scratch.write(
        "filed/examples/filed_brute.rs",
        "fn main() { print!(\"2\") }",
    );
    scratch
        .run("stress filed --size 1")
        .expect(1, &["expected \"2\", found \"1\""]);
    set("input-file = 'task.in'");
    scratch.run("test").expect(1, &["AC   cases/printed"]);
    set("output-file = '../task.out'");
    scratch.run("test").expect(2, &["not a bare file name"]);
}

#[test]
fn unfinished_problems_fail_alone() {
    let scratch = Scratch::default();
    scratch.problem("fine", "fn main() {}", "");
    scratch.problem("no_cases", "fn main() {}", "");
    scratch.problem("no_code", "fn main() {", "");
    scratch.problem("typo", "fn main() {}", "time-limit = 1");
    scratch.case("fine/samples/1", "", "out ");
    let causes = [
        "no cases",
        "does not compile",
        "unknown field `time-limit`",
        "1 passed, 3 failed",
    ];
    scratch.run("test").expect(1, &causes);
    scratch.run("test fine").expect(0, &["1 passed, 0 failed"]);
}

#[test]
fn one_problems_features_do_not_reach_another() {
    let scratch = Scratch::default();
    scratch.append("scripts/none/Cargo.toml", "[features]\nloud = []");
    scratch.write(
        "scripts/none/src/lib.rs",
        "pub const LOUD: bool = cfg!(feature = \"loud\");",
    );
    for (name, features, expected) in [
        ("loud", "['loud']", "out true"),
        ("quiet", "[]", "out false"),
    ] {
        let rest =
            format!("[dependencies]\nnone = {{ path = '../scripts/none', features = {features} }}");
        scratch.problem(name, "fn main() { print!(\"{}\", none::LOUD) }", &rest);
        scratch.case(&format!("{name}/samples/1"), "", expected);
    }
    scratch.run("test").expect(0, &["2 passed"]);
}

/// The fixture was made from the templates of commit 3a965a3, and must never change.
#[test]
#[ignore = "slow"]
fn a_folder_of_format_1_still_works() {
    let scratch = Scratch::default();
    scratch.copy(&fixture("format_1"), "");
    scratch.list("old_sum");
    scratch
        .run("test old_sum")
        .expect(0, &["3 passed"])
        .without(&["warning"]);
    scratch
        .run("stress old_sum --seconds 0.1 --seed 1")
        .expect(0, &["inputs passed"]);
    scratch
        .run("bundle old_sum")
        .expect(0, &["for mine", "passed: 1"]);
}
