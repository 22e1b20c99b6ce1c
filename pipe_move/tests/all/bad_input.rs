use crate::checks;

const EXE: &str = env!("CARGO_BIN_EXE_pipe_move");

#[test]
fn bad_input_gets_one_line_and_status_2() {
    checks::damaged_inputs_never_panic(EXE);
    checks::a_closed_output_is_no_panic(EXE);
}

#[test]
#[ignore = "slow"]
fn endless_input_is_refused() {
    checks::endless_streams_are_refused(EXE, &[("2000\n", "0 "), ("3\n", ",")]);
}

#[test]
fn it_answers_help_and_refuses_other_arguments() {
    let run = |args: &[&str]| {
        let mut command = std::process::Command::new(EXE);
        let sample = std::fs::File::open("samples/1.in").unwrap();
        let output = command.args(args).stdin(sample).output().unwrap();
        (
            output.status.code(),
            String::from_utf8(output.stdout).unwrap(),
        )
    };
    assert_eq!(
        run(&["--help"]),
        (Some(0), "usage: pipe_move < INPUT\n".into())
    );
    assert_eq!(run(&["samples/1.in"]), (Some(2), String::new()));
}
