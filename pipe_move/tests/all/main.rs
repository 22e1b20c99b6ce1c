mod bad_input;
mod practice;
mod small_rooms;

#[allow(dead_code)]
#[path = "../../examples/pipe_move_short.rs"]
mod short;
