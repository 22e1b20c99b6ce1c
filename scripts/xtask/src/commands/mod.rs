//! One file for each command: its arguments, and what it prints.

pub mod bench;
pub mod bundle;
pub mod case;
pub mod check;
pub mod listen;
pub mod new;
pub mod show;
pub mod stress;
pub mod test;
