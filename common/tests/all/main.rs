mod dialogue;
mod input;
mod macros;
mod print;
#[allow(dead_code)]
mod probe;
mod template;
