//! At a terminal, the program shows what it has picked from a text.

use crate::checks;
use std::process::Command;

const AT_TERMINAL: &str = include_str!("at_terminal.py");

/// What the terminal shows, apart from any stream that the `redirection` takes.
fn shown(text: &str, redirection: &str) -> String {
    let mut command = Command::new("python3");
    command.args(["-c", AT_TERMINAL, &format!("\"$EXE\" {redirection}")]);
    command.env("EXE", env!("CARGO_BIN_EXE_word_search"));
    let output = checks::run(&mut command, text.as_bytes());
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().replace('\r', "")
}

#[test]
#[ignore = "slow"]
fn any_form_but_the_plain_one_is_shown() {
    for text in [
        "AB\nCD\nABD",
        "2 2\nAB\nCD\n\"ABD\"",
        "Sample Input\n2 2\nAB\nCD\nABD",
        "board = [['A','B'],['C','D']], word = 'ABD'",
    ] {
        let expected = "read the word ABD and the 2×2 board AB/CD\ntrue\n";
        assert_eq!(shown(text, ""), expected, "{text}");
    }
    let both = "read the word A and the 1×2 board AB\nread the word X and the 2×1 board C/D\n";
    let text = "[['A','B']] 'A'\n[['C'],['D']] 'X'";
    assert_eq!(shown(text, ""), format!("{both}true\nfalse\n"));
}

#[test]
#[ignore = "slow"]
fn a_long_reading_keeps_its_ends() {
    let middle = |length| "a".repeat(length);
    let (fits, long) = (format!("b{}c", middle(39)), format!("b{}c", middle(40)));
    let cut = format!("b{0}…{0}c", middle(19));
    let expected = format!("read the word {fits} and the 1×42 board {cut}\nfalse\n");
    assert_eq!(shown(&format!("{long}\n{fits}"), ""), expected);
}

#[test]
#[ignore = "slow"]
fn the_plain_form_and_scripts_get_only_answers() {
    assert_eq!(shown("1 2\nAB\nBA", ""), "true\n");
    assert_eq!(shown("AB\nBA", "| cat"), "true\n");
    let only_stderr_to_a_pipe = "3>&2 2>&1 1>&3 | cat";
    assert_eq!(shown("AB\nBA", only_stderr_to_a_pipe), "true\n");
}
