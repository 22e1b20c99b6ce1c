//! The program's flags.

use std::fs::File;
use std::process::Command;

fn run(flag: &str, input: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_word_search"));
    let output = command
        .arg(flag)
        .stdin(File::open(input).unwrap())
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

#[test]
fn the_path_follows_true_row_first_from_one() {
    let path = "true\n1 1\n1 2\n1 3\n2 3\n3 3\n3 2\n";
    assert_eq!(run("--path", "samples/1.in"), (Some(0), path.into()));
    assert_eq!(run("--path", "samples/3.in"), (Some(0), "false\n".into()));
}

#[test]
fn an_unknown_flag_is_refused() {
    assert_eq!(run("--paths", "samples/1.in"), (Some(2), String::new()));
}
