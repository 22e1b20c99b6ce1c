//! The template's `main` around `probe.rs`, as a process built the way a judge builds it.
//! Nothing else of the template is used, since users edit the rest.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{mpsc, OnceLock};
use std::time::Duration;
use std::{env, fs, thread};

fn build() -> PathBuf {
    let common = Path::new(env!("CARGO_MANIFEST_DIR"));
    let template = fs::read_to_string(common.join("../scripts/templates/main.rs")).unwrap();
    let main = &template[template.find("fn main(").unwrap()..];
    let main = &main[..main.find("\n}").map_or(main.len(), |end| end + 2)];
    let manifest = format!(
        "workspace = {{}}
        package = {{ name = 'common', version = '0.0.0', edition = '2021' }}
        lib.path = {:?}
        bin = [{{ name = 'probe', path = 'probe.rs' }}]
        dependencies.proconio = '0.5'",
        common.join("src/lib.rs")
    );
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join("common-template");
    fs::create_dir_all(&dir).unwrap();
    fs::write(dir.join("Cargo.toml"), manifest).unwrap();
    fs::write(
        dir.join("probe.rs"),
        [include_str!("probe.rs"), main].concat(),
    )
    .unwrap();
    fs::copy(common.join("../Cargo.lock"), dir.join("Cargo.lock")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline", "--target-dir", "target"]);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "--cfg=ONLINE_JUDGE");
    let built = cargo.current_dir(&dir).output().unwrap();
    let log = String::from_utf8_lossy(&built.stderr);
    assert!(built.status.success(), "{log}");
    dir.join("target/debug/probe")
}

/// Starts a task under `limits`, each of which is an argument list for the shell's `ulimit`.
fn start(task: &str, limits: &[&str]) -> Child {
    static PROBE: OnceLock<PathBuf> = OnceLock::new();
    let probe = PROBE.get_or_init(build);
    let mut command = Command::new(probe);
    if !limits.is_empty() {
        let script = format!("ulimit {} && exec \"$0\" $1", limits.join(" && ulimit "));
        command = Command::new("sh");
        command.args(["-c", &script]).arg(probe);
    }
    command.arg(task).stdin(Stdio::piped());
    let command = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[track_caller]
fn expect(task: &str, limits: &[&str], input: &str, status: i32, stdout: &str) -> String {
    let mut child = start(task, limits);
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    let found = (output.status.code(), &*output.stdout);
    assert_eq!(found, (Some(status), stdout.as_bytes()), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn it_recurses_a_million_deep() {
    expect("deep", &[], "", 0, "1000000\n");
}

#[test]
#[cfg(target_os = "linux")]
fn it_runs_under_an_address_limit_of_128_mb() {
    let limits = ["-v 131072"];
    expect("sum", &limits, "3\n1 2 3\n", 0, "6\n");
    expect("sum", &limits, "1 5 1 x", 101, "5\n");
    expect("heap", &limits, "", 0, "1000000\n");
}

#[test]
#[cfg(target_os = "linux")]
fn an_unlimited_stack_is_used_and_leaves_the_address_space_to_the_heap() {
    let mut shell = Command::new("sh");
    if !shell
        .args(["-c", "ulimit -s unlimited"])
        .status()
        .unwrap()
        .success()
    {
        return eprintln!("skipped: this system does not allow an unlimited stack");
    }
    expect("deep", &["-s unlimited", "-v 400000"], "", 0, "1000000\n");
    // A thread's stack would just fit, and the heap would not fit beside it.
    expect("heap", &["-s unlimited", "-v 580000"], "", 0, "1000000\n");
}

#[test]
fn output_is_sent_after_a_panic_but_not_at_an_exit() {
    expect("sum", &[], "1 5 1 9223372036854775808", 101, "5\n");
    expect("exit", &[], "", 7, "sent\n");
}

#[test]
fn arguments_and_threads_may_read_and_print() {
    expect("nested", &[], "1 2", 0, "read\nread\n1 2\n");
    expect("threads", &[], "1 2 3", 0, "read\n1\nread\n2\nread\n3\n");
}

#[test]
fn it_plays_an_interactive_problem_with_no_flush() {
    let mut child = start("guess", &[]);
    let (mut replies, said) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let mut said = BufReader::new(said).lines();
        said.try_for_each(|line| sender.send(line.unwrap()))
    });
    writeln!(replies, "1000").unwrap();
    let last = loop {
        let line = lines.recv_timeout(Duration::from_secs(60));
        let line = line.expect("it stalled");
        match line.strip_prefix("? ").map(|n| n.parse().unwrap()) {
            Some(0..=616) => writeln!(replies, "more").unwrap(),
            Some(_) => writeln!(replies, "enough").unwrap(),
            None => break line,
        }
    };
    assert_eq!(last, "! 617");
    assert!(child.wait().unwrap().success());
}

#[test]
fn samples_as_editors_and_web_pages_give_them_are_read() {
    for sample in [
        "2\r\n1 2\r\n",
        "2\r1\t2\r",
        "2\n1 2\n\x1a",
        "\u{feff}2\n1\u{a0}\u{200b}2\u{3000}",
    ] {
        expect("sum", &[], sample, 0, "3\n");
    }
    let maze = "Some(\" ș \")\nSome(\"\")\nSome(\"#\")\nNone\n";
    for end in ["\n", "\r\n", "\r"] {
        expect("lines", &[], &["4 ", " ș ", "", "#", ""].join(end), 0, maze);
    }
}

#[test]
fn a_ragged_grid_is_refused() {
    expect("maze", &[], "2 3\nS,→\n# . G\n", 0, "S,→\n#.G\n");
    for (input, cause) in [
        (
            "2 3\nab\ncdef",
            "line 2: expected a row of 3 cells, found 2",
        ),
        (
            "2 3\na b c d\ne f",
            "line 2: expected a row of 3 cells, found 4",
        ),
        (
            "4 2\nabcd\nefgh",
            "line 2: expected a row of 2 cells, found 4",
        ),
        ("2 3\nabc\n", "line 2: expected a row, found the end"),
    ] {
        let said = expect("maze", &[], input, 2, "");
        assert!(said.contains(cause), "{said}");
    }
    let task = "cells-in-proconio";
    assert_eq!(expect(task, &[], "011\n100", 0, "011\n100\n"), "");
    assert!(expect(task, &[], "01\n1100", 2, "").contains("3 cells, found 2"));
    assert!(expect(task, &[], "0 1\n1 1 0 0", 0, "011\n100\n").contains("cannot tell"));
}
