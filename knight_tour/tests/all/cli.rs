//! The program's files and flags.

use crate::checks;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const MESSAGE: &str = "Datele nu corespund restrictiilor impuse\n";
const SAMPLE: &str = include_str!("../../samples/1.out");

fn folder(name: &str) -> PathBuf {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("knight_tour-{name}"));
    let _ = fs::remove_dir_all(&dir);
    fs::create_dir_all(&dir).unwrap();
    dir
}

/// The status and stdout.
fn run(dir: &Path, args: &[&str], input: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knight_tour"));
    let output = checks::run(command.args(args).current_dir(dir), input.as_bytes());
    let stdout = String::from_utf8(output.stdout).unwrap();
    (output.status.code().unwrap(), stdout)
}

#[test]
fn each_input_file_is_answered_into_its_partner() {
    for (input, output) in [(".in", ".out"), ("IN.txt", "OUT.txt")] {
        let dir = folder(input);
        let file = |ending| dir.join(format!("saritura_calului1{ending}"));
        fs::write(file(input), "4 5 1 1\n").unwrap();
        assert_eq!(run(&dir, &[], "1 1 1 1"), (0, "1\n".into()));
        assert!(!file(output).exists());

        assert_eq!(run(&dir, &[], ""), (0, String::new()));
        assert_eq!(fs::read_to_string(file(output)).unwrap(), SAMPLE);

        fs::write(file(input), "4 5 one 1\n").unwrap();
        assert_eq!(run(&dir, &[], ""), (2, String::new()));
        assert_eq!(fs::read_to_string(file(output)).unwrap(), SAMPLE);
    }
}

#[test]
fn any_size_lifts_only_the_limit_of_100() {
    let dir = folder("any-size");
    let any = |input| run(&dir, &["--any-size"], input);
    assert_eq!(run(&dir, &[], "3 1000 1 1"), (0, MESSAGE.into()));
    let steps = knight_tour::longest_path(3, 1000, common::Pos::new(0, 0));
    assert_eq!(any("3 1000 1 1"), (0, format!("{steps}\n")));
    assert_eq!(any("3 1000 4 1"), (0, MESSAGE.into()));
    assert_eq!(any("-3 1000 1 1"), (0, MESSAGE.into()));
    assert_eq!(any("10000 10001 1 1"), (2, String::new()));
    assert_eq!(any("99999999999999999999999 2 1 1"), (2, String::new()));
    assert_eq!(run(&dir, &["--any"], ""), (2, String::new()));
}
