#[path = "../../common/tests/bad_input/mod.rs"]
mod checks;

#[test]
fn bad_input_gets_one_line_and_status_2() {
    let exe = env!("CARGO_BIN_EXE_word_search");
    checks::damaged_inputs_never_panic(exe);
    checks::endless_streams_are_refused(
        exe,
        &[
            ("[[", "\"a\",\n"),
            ("[", "[\"a\"],\n"),
            ("", "[[\"a\"]] \"a\"\n"),
            ("2 2\n", "ab\n"),
        ],
    );
    checks::a_closed_output_is_no_panic(exe);
}
