//! pbinfo 384: the longest path of a knight from a given cell. The method starts in `lib.rs`.

mod input;

use common::{outln, refuse, Output};
use input::Sizes;
use std::{env, fs::File};

const USAGE: &str = "usage: knight_tour [--any-size] < INPUT";

fn main() {
    let mut sizes = Sizes::Judge;
    for arg in env::args_os().skip(1) {
        match arg.to_str() {
            Some("--any-size") => sizes = Sizes::Any,
            Some("-h" | "--help") => return outln!(USAGE),
            _ => refuse(format!("unknown argument {arg:?}; {USAGE}")),
        }
    }
    let (source, answer_file) = input::open();
    let board = input::read(source, sizes);
    let mut out = answer_file.map_or_else(common::stdout, |name| match File::create(name) {
        Ok(file) => Output::new(file),
        Err(error) => refuse(format!("cannot write {name}: {error}")),
    });
    match board {
        Some((n, m, start)) => out.line(knight_tour::longest_path(n, m, start)),
        None => out.line("Datele nu corespund restrictiilor impuse"),
    }
}
