//! Checkers: their protocols, their names and their languages.

use crate::{assert_report, Tool, ACTOR};
use scratch::{Ran, Scratch};

#[test]
fn each_protocols_statuses_and_arguments_hold() {
    let scratch = Scratch::default();
    scratch.problem("checked", ACTOR, "");
    scratch.write("checked/examples/checked_check.rs", ACTOR);
    let assert_all = |folder: &str, cases: &[(&str, &str, &str, &[&str])]| {
        for (n, (script, expected, ..)) in cases.iter().enumerate() {
            scratch.case(
                &format!("checked/cases/{folder}/{n}"),
                &format!("say mine|{script}"),
                expected,
            );
        }
        let ran = scratch.run(&format!("test --case {folder}"));
        for (n, (.., verdict, phrases)) in cases.iter().enumerate() {
            assert_report(&ran, &format!("cases/{folder}/{n}"), verdict, phrases);
        }
    };
    #[rustfmt::skip]
    assert_all("testlib", &[
        ("recurse 20000", "out theirs", "AC", &[]),
        ("show-arg 2;show-arg 3;exit 1", "out \u{feff}theirs", "WA", &["[mine]\n       [theirs]"]),
        ("exit 2", "out theirs", "WA", &[]),
        ("exit 3", "out theirs", "FAIL", &["the checker itself"]),
        ("log points 0.5;exit 7", "out theirs", "PART", &["points 0.5"]),
        ("exit 42", "out theirs", "FAIL", &["protocol = \"kattis\""]),
        ("show-arg 3", "", "AC", &[]),
        ("show-arg 3;exit 1", "", "WA", &["[]", "empty answer"]),
        ("exit 1", "any ", "AC", &[]),
    ]);
    scratch.append("checked/Cargo.toml", "protocol = 'kattis'");
    #[rustfmt::skip]
    assert_all("kattis", &[
        ("exit 42", "ans theirs", "AC", &[]),
        ("show-stdin;show-arg 2;exit 43", "ans theirs", "WA", &["[mine]\n       [theirs]"]),
        ("write-arg 3 judgemessage.txt;exit 43", "ans theirs", "WA", &["checker:\n       written"]),
        ("exit 0", "ans theirs", "FAIL", &["42 accepts"]),
    ]);
}

#[test]
fn likely_mistakes_in_the_set_up_are_pointed_out() {
    let scratch = Scratch::default();
    scratch.problem("near", "fn main() {}", "tolerance = 1e6");
    scratch.case("near/samples/1", "", "out ");
    for file in [
        "examples/check.rs",
        "examples/near_generator.py",
        "interactor.cpp",
        "examples/near_library-checker.rs",
    ] {
        scratch.write(&format!("near/{file}"), "fn main() {}");
    }
    let advice = [
        "check.rs is not used",
        "near_check.rs",
        "near_generate.py",
        "near_interactor.cpp",
        "tolerance of 1000000 accepts nearly anything",
    ];
    scratch
        .run("test")
        .expect(0, &advice)
        .without(&["library-checker"]);

    scratch.write("near/examples/near_check.cpp", "");
    let mut without_compiler = scratch.tool("test");
    Ran::of(without_compiler.env("CXX", "no-such-compiler"))
        .expect(1, &["near_check.cpp needs a C++ compiler"]);
}

#[test]
#[ignore = "slow"]
fn a_cpp_helper_is_built_once_and_after_a_change() {
    let scratch = Scratch::default();
    scratch.problem("with_cpp", "fn main() {}", "");
    scratch.case("with_cpp/samples/1", "", "out other");
    scratch.write(
        "with_cpp/examples/with_cpp_check.cpp",
        "#include \"../a b#$.h\"\nint main() { return STATUS; }",
    );
    scratch.write("with_cpp/a b#$.h", "#define STATUS 0");
    scratch
        .run("test")
        .expect(0, &["Compiling with_cpp_check.cpp"]);
    scratch.run("test").expect(0, &[]).without(&["Compiling"]);
    scratch.write("with_cpp/a b#$.h", "#define STATUS 1");
    scratch.run("test").expect(1, &["WA"]);
    scratch.write("with_cpp/a b#$.h", "");
    for _ in 0..2 {
        scratch
            .run("test")
            .expect(1, &["with_cpp_check.cpp does not compile"]);
    }
}

#[test]
#[ignore = "slow"]
fn a_python_helpers_crash_is_no_wrong_answer() {
    let scratch = Scratch::default();
    scratch.problem("with_python", "fn main() {}", "");
    scratch.write(
        "with_python/examples/with_python_check.py",
        "import sys, beside\nexec(open(sys.argv[1]).read())",
    );
    scratch.write("with_python/examples/beside.py", "");
    let cases = [
        ("pass", "AC"),
        ("sys.exit(1)", "WA"),
        ("assert False", "WA"),
        ("misspelt", "FAIL"),
    ];
    for (n, (code, _)) in cases.iter().enumerate() {
        scratch.case(&format!("with_python/cases/{n}"), code, "out other");
    }
    let ran = scratch.run("test");
    for (n, (_, verdict)) in cases.iter().enumerate() {
        assert_report(&ran, &format!("cases/{n}"), verdict, &[]);
    }
}
