//! The `bundle` command, on a workspace of one tiny problem. The bundler has its own tests.

use crate::Tool;
use scratch::{Ran, Scratch};
use std::path::PathBuf;
use std::process::Command;

const JUDGES: &str = r#"
    roomy = { rustc = "1.60", editions = ["2021"], source-limit = 9000 }
    small = { rustc = "1.61", editions = ["2021"], source-limit = 900 }
    calls = { rustc = "1.61", editions = ["2021"], supplies = ["main", "Solution"], calls = "Solution" }
"#;

const PRINTS_42: &str = "fn main() { println!(\"42\") }\n";

struct Contest(Scratch);

impl Contest {
    /// The problem `a`, whose one sample expects 42.
    fn new(main: &str) -> Self {
        let scratch = Scratch::default();
        scratch.problem("a", main, "");
        scratch.write("scripts/judges.toml", JUDGES);
        // Every test has an `a`, so they cannot share the build cache.
        scratch.write(".cargo/config.toml", "");
        scratch.write("a/samples/1.in", "");
        scratch.write("a/samples/1.out", "42\n");
        Self(scratch)
    }

    fn set(&self, settings: &str) {
        let manifest = self.get("a/Cargo.toml");
        self.put("a/Cargo.toml", &format!("{manifest}{settings}\n"));
    }

    fn at(&self, file: &str) -> PathBuf {
        self.0.path(file)
    }

    fn put(&self, file: &str, text: &str) {
        self.0.write(file, text);
    }

    fn get(&self, file: &str) -> String {
        self.0.read(file)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.0.tool(&format!("bundle {arguments}"));
        command.current_dir(self.at("a"));
        command
    }

    fn bundle(&self, arguments: &str) -> Ran {
        let ran = Ran::of(&mut self.command(arguments));
        assert!(ran.status == 0 || ran.stdout.is_empty());
        ran
    }
}

#[test]
fn stdout_gets_the_file_and_stderr_the_checks() {
    let said = [
        "any judge",
        "of at most 900",
        "compiled by rustc 1.",
        "rustc 1.60",
        "passed: 1",
    ];
    let file = Contest::new(PRINTS_42).bundle("").expect(0, &said).stdout;
    assert!(file.starts_with(PRINTS_42));
}

#[test]
fn the_flag_wins_over_the_problems_judge() {
    let contest = Contest::new(PRINTS_42);
    contest.set("judge = 'roomy'");
    contest.bundle("a").expect(0, &["for roomy", "9000"]);
    contest.bundle("a --judge small").expect(0, &["for small"]);
}

#[test]
fn wrong_usage_has_status_2() {
    let contest = Contest::new(PRINTS_42);
    contest
        .bundle("--judge nowhere")
        .expect(2, &["\"nowhere\"", "calls, roomy, small"]);
    contest.bundle("b").expect(2, &["unknown problem"]);
    contest.bundle("-o src").expect(2, &["src is a folder"]);
    contest
        .bundle("-o gone/a.rs")
        .expect(2, &["does not exist"]);
    for (program, cause) in [
        ("no-such-rustc", "RUSTC_1_60 is wrong"),
        ("rustc", "RUSTC_1_60 names"),
    ] {
        Ran::of(contest.command("").env("RUSTC_1_60", program)).expect(2, &[cause]);
    }
    contest.put("scripts/judges.toml", "[roomy]");
    contest.bundle("").expect(2, &["judges.toml", "rustc"]);
}

#[test]
fn only_an_earlier_bundle_is_replaced() {
    let contest = Contest::new(PRINTS_42);
    contest
        .bundle("-o src/main.rs")
        .expect(2, &["not a bundle"]);
    assert_eq!(contest.get("a/src/main.rs"), PRINTS_42);

    assert_eq!(contest.bundle("-o out.rs").expect(0, &[]).stdout, "");
    contest.put("a/src/main.rs", &format!("// New.\n{PRINTS_42}"));
    contest.bundle("-o out.rs").expect(0, &[]);
    let second = contest.get("a/out.rs");
    assert!(second.starts_with("// New."));

    contest.put("a/src/main.rs", "fn main() { missing() }");
    contest
        .bundle("-o out.rs --no-verify")
        .expect(1, &["refuses", "`missing`"]);
    assert_eq!(contest.get("a/out.rs"), second);

    let edited = second.replace("// New.", "// Mine.");
    contest.put("a/out.rs", &edited);
    contest.bundle("-o out.rs").expect(2, &["has been edited"]);
    assert_eq!(contest.get("a/out.rs"), edited);

    // A bundle that has become a solution is somebody's work again.
    contest.put("a/src/main.rs", &second);
    contest.bundle("-o ../a/src/main.rs").expect(2, &["source"]);
}

#[test]
fn a_wrong_answer_writes_nothing() {
    let contest = Contest::new("fn main() { println!(\"41\") }");
    contest
        .bundle("-o out.rs")
        .expect(1, &["WA", "samples/1", "41"]);
    assert!(!contest.at("a/out.rs").exists());
    contest
        .bundle("--no-verify")
        .expect(0, &["samples not run"]);
    contest.set("io = 'interactive'");
    contest
        .bundle("")
        .expect(0, &["samples not run: a is interactive"]);
}

#[test]
#[ignore = "slow"]
fn the_samples_see_the_judges_build() {
    // Only an optimised build ends this loop in time, and a debug build would panic after it.
    let contest = Contest::new(
        r#"fn main() {
            for _ in 0..u64::MAX {}
            debug_assert!(false);
            println!("{}", std::hint::black_box(255u8) + 43);
        }"#,
    );
    contest.bundle("--judge roomy").expect(0, &["passed: 1"]);
    contest.put(
        "a/src/main.rs",
        "fn main() { print!(\"{}\", 41 + cfg!(debug_assertions) as u8) }",
    );
    contest.bundle("--judge roomy").expect(1, &["WA"]);
}

#[test]
fn a_sample_is_sent_as_a_judge_would_send_it() {
    let contest = Contest::new(
        "fn main() { print!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap()) }",
    );
    contest.0.write("a/samples/1.in", b"\xff\xfe4\x002\x00");
    contest.bundle("").expect(0, &["passed: 1"]);
}

#[test]
fn the_checker_decides() {
    let contest = Contest::new("fn main() { println!(\"41\") }");
    let accepts_odd = r#"fn main() {
        let actual = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        std::process::exit(1 - actual.trim().parse::<i32>().unwrap() % 2);
    }"#;
    contest.put("a/examples/a_check.rs", accepts_odd);
    contest.bundle("").expect(0, &["passed: 1"]);
    contest.put("a/src/main.rs", PRINTS_42);
    contest.bundle("").expect(1, &["WA"]);
}

#[test]
fn a_file_that_is_too_large_is_told_its_largest_part() {
    let contest = Contest::new("mod table;\nfn main() { println!(\"{}\", table::T.len() - 958) }");
    contest.put(
        "a/src/table.rs",
        &format!("pub const T: &str = {:?};", "x".repeat(1000)),
    );
    let ran = contest.bundle("--judge small");
    let largest = ran.stderr.lines().nth(1).unwrap_or_default();
    assert!(largest.ends_with("  table"), "{}", ran.stderr);
    ran.expect(1, &["over the limit of 900 for small"]);
    contest.bundle("--judge roomy").expect(0, &["passed: 1"]);
}

#[test]
fn cargos_variables_are_not_the_judges() {
    let contest = Contest::new("fn main() { let _ = env!(\"CARGO_PKG_NAME\"); }");
    contest.bundle("").expect(1, &["CARGO_PKG_NAME"]);
}

#[test]
fn the_example_named_for_the_judge_is_the_entry_point() {
    let contest = Contest::new(PRINTS_42);
    let example = |call: &str| {
        let solution = "impl Solution { pub fn answer() -> u8 { 7 } }";
        let stand_in =
            format!("struct Solution;\nfn show(_: u8) {{}}\nfn main() {{ show({call}) }}");
        contest.put(
            "a/examples/a_calls.rs",
            &format!("//! Seven.\n{solution}\n{stand_in}\n"),
        );
        contest.bundle("--judge calls")
    };
    let file = example("Solution::answer()")
        .expect(0, &["no known limit", "another interface"])
        .stdout;
    assert!(file.starts_with("// Seven.\nimpl Solution { pub fn answer() -> u8 { 7 } }\n\n//"));
    example("Solution::answer(1)").expect(1, &["takes 0 arguments"]);
}

#[test]
fn a_solution_in_edition_2024_is_checked_in_that_one_alone() {
    let contest =
        Contest::new(r#"fn main() { if let Some(n) = Some(42) && n > 0 { print!("{n}") } }"#);
    let manifest = contest.get("a/Cargo.toml").replace("2021", "2024");
    contest.put("a/Cargo.toml", &manifest);
    let both = r#"both = { rustc = "1.89", editions = ["2021", "2024"] }"#;
    contest.put("scripts/judges.toml", both);
    let ran = contest.bundle("--judge both");
    ran.expect(0, &["choose edition 2024 on both"])
        .without(&["2021"]);
}

#[cfg(unix)]
#[test]
fn copy_needs_a_clipboard_program_that_works() {
    use std::os::unix::fs::PermissionsExt;

    let contest = Contest::new(&format!("// é\n{PRINTS_42}"));
    let install = |name: &str, script: &str| {
        contest.put(&format!("bin/{name}"), &format!("#!/bin/sh\n{script}\n"));
        let mode = std::fs::Permissions::from_mode(0o755);
        std::fs::set_permissions(contest.at(&format!("bin/{name}")), mode).unwrap();
    };
    let path = format!(
        "{}:{}",
        contest.at("bin").display(),
        std::env::var("PATH").unwrap()
    );
    let copy = || Ran::of(contest.command("--copy --no-verify").env("PATH", &path));
    // These hide the real ones, so that the test leaves its user's clipboard alone.
    for name in ["pbcopy", "wl-copy", "xclip", "xsel", "clip.exe"] {
        install(name, "exit 1");
    }
    copy().expect(2, &["no clipboard", "-o FILE"]);
    install("xclip", "cat > clipboard");
    assert_eq!(copy().expect(0, &["copied"]).stdout, "");
    assert!(contest
        .get("a/clipboard")
        .starts_with(&format!("// é\n{PRINTS_42}")));
}

#[test]
#[ignore = "slow"]
fn the_judges_crates_are_found_wherever_cargo_builds_them() {
    let contest = Contest::new("fn main() { print!(\"{}\", itertools::max([42]).unwrap()) }");
    let package =
        "[package]\nname = 'a'\nedition = '2021'\n[dependencies]\nitertools.workspace = true";
    contest.put(
        "a/Cargo.toml",
        &format!("{package}\n[package.metadata.problem]"),
    );
    let has = r#"has = { rustc = "1.60", editions = ["2021"], crates.itertools = "0.14.0" }"#;
    contest.put("scripts/judges.toml", has);
    let setups: [&[_]; 3] = [
        &[("CARGO_BUILD_TARGET", "wasm32-unknown-unknown")],
        &[("CARGO_BUILD_BUILD_DIR", "{workspace-root}/elsewhere")],
        &[
            ("RUSTC_BOOTSTRAP", "1"),
            ("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true"),
        ],
    ];
    for (number, variables) in setups.into_iter().enumerate() {
        let mut command = contest.command("--judge has --no-verify");
        command.env("CARGO_TARGET_DIR", contest.at(&format!("target{number}")));
        let ran = Ran::of(command.envs(variables.iter().copied()));
        ran.expect(0, &["compiled by"]).without(&["mod itertools"]);
    }
}
