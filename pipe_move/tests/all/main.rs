mod bad_input;
mod practice;
mod small_rooms;

#[path = "../../../common/tests/bad_input/mod.rs"]
mod checks;
#[allow(dead_code)]
#[path = "../../examples/pipe_move_short.rs"]
mod short;
