mod bad_input;
mod checker;
mod cli;
mod longest;
mod practice;

#[path = "../../../common/tests/bad_input/mod.rs"]
mod checks;
#[path = "../../examples/referee/exhaustive.rs"]
mod exhaustive;
#[allow(clippy::duplicate_mod)] // The checker has it too.
#[path = "../../examples/referee/mod.rs"]
mod referee;
