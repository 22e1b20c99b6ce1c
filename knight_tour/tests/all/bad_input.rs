use crate::checks;

#[test]
fn bad_input_gets_one_line_and_status_2() {
    let exe = env!("CARGO_BIN_EXE_knight_tour");
    checks::damaged_inputs_never_panic(exe);
    checks::endless_streams_are_refused(exe, &[("4 5 1 1", "\n")]);
    checks::a_closed_output_is_no_panic(exe);
}
