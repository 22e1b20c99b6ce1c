//! Bundles the examples that are named for judges, and plays the judge's part.

use bundler::{Compiler, Judges};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn bundle(problem: &str, judge: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command
        .current_dir(root())
        .args(["bundle", problem, "--judge", judge]);
    stdout(&mut command)
}

fn stdout(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

struct Program(TempDir);

impl Program {
    /// One build for each edition, with the oldest judge's compiler where that is installed.
    fn builds(code: &str) -> Vec<Self> {
        let any_judge = Judges::load(&root()).unwrap().strictest().unwrap();
        let build = |(compiler, edition): (Compiler, _)| {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("main.rs"), code).unwrap();
            let mut rustc = Command::new(compiler.path());
            stdout(
                rustc
                    .current_dir(&folder)
                    .args(["main.rs", &format!("--edition={edition}")]),
            );
            Self(folder)
        };
        Compiler::for_judge(&any_judge)
            .unwrap()
            .into_iter()
            .map(build)
            .collect()
    }

    fn answer(&self, input: &str) -> String {
        let file = self.0.path().join("input");
        fs::write(&file, input).unwrap();
        stdout(Command::new(self.0.path().join("main")).stdin(File::open(file).unwrap()))
    }
}

#[test]
fn leetcode_gets_exist_and_nothing_of_its_own() {
    let file = bundle("word_search", "leetcode");
    for absent in [
        "struct Solution",
        "fn main",
        "stdin",
        "mod input",
        "proconio",
    ] {
        assert!(!file.contains(absent), "{absent}");
    }
    let judges_side = r#"
        struct Solution;
        fn main() {
            let mut lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
            let word = lines.pop().unwrap();
            let board = lines.iter().map(|row| row.chars().collect()).collect();
            print!("{}", Solution::exist(board, word));
        }"#;
    for program in Program::builds(&(file + judges_side)) {
        for (input, expected) in [
            ("ABCE\nSFCS\nADEE\nABCCED", "true"),
            ("ABCE\nSFCS\nADEE\nSEE", "true"),
            ("ABCE\nSFCS\nADEE\nABCB", "false"),
            ("aB\naBA", "false"),
            ("a\nb\nba", "true"),
        ] {
            assert_eq!(program.answer(input), expected, "{input}");
        }
    }
}

#[test]
fn cses_gets_a_full_tour_from_every_start_given_column_first() {
    for program in Program::builds(&bundle("knight_tour", "cses")) {
        for (row, col) in itertools::iproduct!(0..8usize, 0..8usize) {
            let answer = program.answer(&format!("{} {}\n", col + 1, row + 1));
            let board: Vec<Vec<_>> = answer
                .lines()
                .map(|line| line.split(' ').collect())
                .collect();
            assert!(board.len() == 8 && board.iter().all(|line| line.len() == 8));
            let cell_of = |step: usize| {
                let mut cells = itertools::iproduct!(0..8usize, 0..8usize);
                cells
                    .find(|&(r, c)| board[r][c] == step.to_string())
                    .expect(&answer)
            };
            assert_eq!(cell_of(1), (row, col));
            for (from, to) in (1..64).map(|step| (cell_of(step), cell_of(step + 1))) {
                assert_eq!(from.0.abs_diff(to.0) * from.1.abs_diff(to.1), 2, "{answer}");
            }
        }
    }
}
