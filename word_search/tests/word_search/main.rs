mod bad_input;
mod cli;
mod pastes;
mod practice;
mod solver;
mod support;

#[path = "../../../common/tests/bad_input/mod.rs"]
mod checks;
