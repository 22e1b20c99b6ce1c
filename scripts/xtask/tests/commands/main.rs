//! The commands, run on problems in scratch workspaces.

mod bench;
mod listen;
mod new;
mod scratch;
mod show;
mod stress;
mod test;
