//! The `bundle` command, on a workspace of one tiny problem. The bundler has its own tests.

use crate::Tool;
use scratch::{Ran, Scratch};
use std::process::Command;

const JUDGES: &str = r#"
    roomy = { rustc = "1.60", editions = ["2021"], source-limit = 9000 }
    small = { rustc = "1.61", editions = ["2021"], source-limit = 900 }
    calls = { rustc = "1.61", editions = ["2021"], supplies = ["main", "Solution"], calls = "Solution" }
"#;

const PRINTS_42: &str = "fn main() { println!(\"42\") }\n";

/// The problem `a`, whose one sample expects 42.
fn workspace(main: &str) -> Scratch {
    let scratch = Scratch::default();
    scratch.problem("a", main, "");
    scratch.write("scripts/judges.toml", JUDGES);
    // Every test has an `a`, so they cannot share the build cache.
    scratch.write(".cargo/config.toml", "");
    scratch.case("a/samples/1", "", "out 42\n");
    scratch
}

fn command(scratch: &Scratch, arguments: &str) -> Command {
    let mut command = scratch.tool(&format!("bundle {arguments}"));
    command.current_dir(scratch.path("a"));
    command
}

fn bundle(scratch: &Scratch, arguments: &str) -> Ran {
    let ran = Ran::of(&mut command(scratch, arguments));
    assert!(ran.status == 0 || ran.stdout.is_empty());
    ran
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
    let file = bundle(&workspace(PRINTS_42), "").expect(0, &said).stdout;
    assert!(file.starts_with(PRINTS_42));
}

#[test]
fn the_flag_wins_over_the_problems_judge() {
    let scratch = workspace(PRINTS_42);
    scratch.append("a/Cargo.toml", "judge = 'roomy'");
    bundle(&scratch, "a").expect(0, &["for roomy", "9000"]);
    bundle(&scratch, "a --judge small").expect(0, &["for small"]);
}

#[test]
fn wrong_usage_has_status_2() {
    let scratch = workspace(PRINTS_42);
    bundle(&scratch, "--judge nowhere").expect(2, &["\"nowhere\"", "calls, roomy, small"]);
    bundle(&scratch, "b").expect(2, &["unknown problem"]);
    bundle(&scratch, "-o src").expect(2, &["src is a folder"]);
    bundle(&scratch, "-o gone/a.rs").expect(2, &["does not exist"]);
    for (program, cause) in [
        ("no-such-rustc", "RUSTC_1_60 is wrong"),
        ("rustc", "RUSTC_1_60 names"),
    ] {
        Ran::of(command(&scratch, "").env("RUSTC_1_60", program)).expect(2, &[cause]);
    }
    scratch.write("scripts/judges.toml", "[roomy]");
    bundle(&scratch, "").expect(2, &["judges.toml", "rustc"]);
}

#[test]
fn only_an_earlier_bundle_is_replaced() {
    let scratch = workspace(PRINTS_42);
    bundle(&scratch, "-o src/main.rs").expect(2, &["not a bundle"]);
    assert_eq!(scratch.read("a/src/main.rs"), PRINTS_42);

    assert_eq!(bundle(&scratch, "-o out.rs").expect(0, &[]).stdout, "");
    scratch.write("a/src/main.rs", format!("// New.\n{PRINTS_42}"));
    bundle(&scratch, "-o out.rs").expect(0, &[]);
    let second = scratch.read("a/out.rs");
    assert!(second.starts_with("// New."));

    scratch.write("a/src/main.rs", "fn main() { missing() }");
    bundle(&scratch, "-o out.rs --no-verify").expect(1, &["refuses", "`missing`"]);
    assert_eq!(scratch.read("a/out.rs"), second);

    let edited = second.replace("// New.", "// Mine.");
    scratch.write("a/out.rs", &edited);
    bundle(&scratch, "-o out.rs").expect(2, &["has been edited"]);
    assert_eq!(scratch.read("a/out.rs"), edited);

    // A bundle that has become a solution is somebody's work again.
    scratch.write("a/src/main.rs", &second);
    bundle(&scratch, "-o ../a/src/main.rs").expect(2, &["source"]);
}

#[test]
fn a_wrong_answer_writes_nothing() {
    let scratch = workspace("fn main() { println!(\"41\") }");
    bundle(&scratch, "-o out.rs").expect(1, &["WA", "samples/1", "41"]);
    assert!(!scratch.path("a/out.rs").exists());
    bundle(&scratch, "--no-verify").expect(0, &["samples not run"]);
    scratch.append("a/Cargo.toml", "io = 'interactive'");
    bundle(&scratch, "").expect(0, &["samples not run: a is interactive"]);
}

#[test]
#[ignore = "slow"]
fn the_samples_see_the_judges_build() {
    // Only an optimised build ends this loop in time, and a debug build would panic after it.
    let scratch = workspace(
        r#"fn main() {
            for _ in 0..u64::MAX {}
            debug_assert!(false);
            println!("{}", std::hint::black_box(255u8) + 43);
        }"#,
    );
    bundle(&scratch, "--judge roomy").expect(0, &["passed: 1"]);
    scratch.write(
        "a/src/main.rs",
        "fn main() { print!(\"{}\", 41 + cfg!(debug_assertions) as u8) }",
    );
    bundle(&scratch, "--judge roomy").expect(1, &["WA"]);
}

#[test]
fn a_sample_is_sent_as_a_judge_would_send_it() {
    let scratch = workspace(
        "fn main() { print!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap()) }",
    );
    scratch.write("a/samples/1.in", b"\xff\xfe4\x002\x00");
    bundle(&scratch, "").expect(0, &["passed: 1"]);
}

#[test]
fn the_checker_decides() {
    let scratch = workspace("fn main() { println!(\"41\") }");
    let accepts_odd = r#"fn main() {
        let actual = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        std::process::exit(1 - actual.trim().parse::<i32>().unwrap() % 2);
    }"#;
    scratch.write("a/examples/a_check.rs", accepts_odd);
    bundle(&scratch, "").expect(0, &["passed: 1"]);
    scratch.write("a/src/main.rs", PRINTS_42);
    bundle(&scratch, "").expect(1, &["WA"]);
}

#[test]
fn a_file_that_is_too_large_is_told_its_largest_part() {
    let scratch = workspace("mod table;\nfn main() { println!(\"{}\", table::T.len() - 958) }");
    scratch.write(
        "a/src/table.rs",
        format!("pub const T: &str = {:?};", "x".repeat(1000)),
    );
    let ran = bundle(&scratch, "--judge small");
    let largest = ran.stderr.lines().nth(1).unwrap_or_default();
    assert!(largest.ends_with("  table"), "{}", ran.stderr);
    ran.expect(1, &["over the limit of 900 for small"]);
    bundle(&scratch, "--judge roomy").expect(0, &["passed: 1"]);
}

#[test]
fn cargos_variables_are_not_the_judges() {
    let scratch = workspace("fn main() { let _ = env!(\"CARGO_PKG_NAME\"); }");
    bundle(&scratch, "").expect(1, &["CARGO_PKG_NAME"]);
}

#[test]
fn the_example_named_for_the_judge_is_the_entry_point() {
    let scratch = workspace(PRINTS_42);
    let example = |call: &str| {
        let solution = "impl Solution { pub fn answer() -> u8 { 7 } }";
        let stand_in =
            format!("struct Solution;\nfn show(_: u8) {{}}\nfn main() {{ show({call}) }}");
        scratch.write(
            "a/examples/a_calls.rs",
            format!("//! Seven.\n{solution}\n{stand_in}\n"),
        );
        bundle(&scratch, "--judge calls")
    };
    let file = example("Solution::answer()")
        .expect(0, &["no known limit", "another interface"])
        .stdout;
    assert!(file.starts_with("// Seven.\nimpl Solution { pub fn answer() -> u8 { 7 } }\n\n//"));
    example("Solution::answer(1)").expect(1, &["takes 0 arguments"]);
}

#[test]
fn a_solution_in_edition_2024_is_checked_in_that_one_alone() {
    let scratch =
        workspace(r#"fn main() { if let Some(n) = Some(42) && n > 0 { print!("{n}") } }"#);
    let manifest = scratch.read("a/Cargo.toml").replace("2021", "2024");
    scratch.write("a/Cargo.toml", manifest);
    let both = r#"both = { rustc = "1.89", editions = ["2021", "2024"] }"#;
    scratch.write("scripts/judges.toml", both);
    let ran = bundle(&scratch, "--judge both");
    ran.expect(0, &["choose edition 2024 on both"])
        .without(&["2021"]);
}

#[cfg(unix)]
#[test]
fn copy_needs_a_clipboard_program_that_works() {
    let scratch = workspace(&format!("// é\n{PRINTS_42}"));
    let install = |name, lines| crate::script(&scratch, &format!("bin/{name}"), lines);
    let path = format!(
        "{}:{}",
        scratch.path("bin").display(),
        std::env::var("PATH").unwrap()
    );
    let copy = || Ran::of(command(&scratch, "--copy --no-verify").env("PATH", &path));
    // These hide the real ones, so that the test leaves its user's clipboard alone.
    for name in ["pbcopy", "wl-copy", "xclip", "xsel", "clip.exe"] {
        install(name, "exit 1");
    }
    copy().expect(2, &["no clipboard", "-o FILE"]);
    install("xclip", "cat > clipboard");
    assert_eq!(copy().expect(0, &["copied"]).stdout, "");
    assert!(scratch
        .read("a/clipboard")
        .starts_with(&format!("// é\n{PRINTS_42}")));
}

#[test]
#[ignore = "slow"]
fn the_judges_crates_are_found_wherever_cargo_builds_them() {
    let scratch = workspace("fn main() { print!(\"{}\", itertools::max([42]).unwrap()) }");
    let package =
        "[package]\nname = 'a'\nedition = '2021'\n[dependencies]\nitertools.workspace = true";
    scratch.write(
        "a/Cargo.toml",
        format!("{package}\n[package.metadata.problem]"),
    );
    let has = r#"has = { rustc = "1.60", editions = ["2021"], crates.itertools = "0.14.0" }"#;
    scratch.write("scripts/judges.toml", has);
    let setups: [&[_]; 3] = [
        &[("CARGO_BUILD_TARGET", "wasm32-unknown-unknown")],
        &[("CARGO_BUILD_BUILD_DIR", "{workspace-root}/elsewhere")],
        &[
            ("RUSTC_BOOTSTRAP", "1"),
            ("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true"),
        ],
    ];
    for (number, variables) in setups.into_iter().enumerate() {
        let mut command = command(&scratch, "--judge has --no-verify");
        command.env("CARGO_TARGET_DIR", scratch.path(&format!("target{number}")));
        let ran = Ran::of(command.envs(variables.iter().copied()));
        ran.expect(0, &["compiled by"]).without(&["mod itertools"]);
    }
}
