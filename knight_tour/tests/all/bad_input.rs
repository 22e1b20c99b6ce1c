use crate::checks;

const EXE: &str = env!("CARGO_BIN_EXE_knight_tour");

#[test]
fn bad_input_gets_one_line_and_status_2() {
    checks::damaged_inputs_never_panic(EXE);
    checks::a_closed_output_is_no_panic(EXE);
}

#[test]
#[ignore = "slow"]
fn endless_input_is_refused() {
    checks::endless_streams_are_refused(EXE, &[("4 5 1 1", "\n")]);
}
