mod bad_input;
mod cli;
mod pastes;
mod practice;
mod solver;
mod support;
