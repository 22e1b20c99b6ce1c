//! The program and the short solution against the brute force, on random small rooms.

#[allow(dead_code)]
#[path = "../../examples/pipe_move_brute.rs"]
mod brute;

use crate::{checks, short};
use common::{Grid, Rng};
use std::process::Command;

#[test]
fn agrees_with_following_every_way() {
    let (mut rng, mut nonzero) = (Rng::new(17070), 0);
    for _ in 0..500 {
        let (n, percent) = (rng.range(2..=11), rng.below(20));
        let cells: Vec<u8> = (0..n * n)
            .map(|i| u8::from(i > 1 && rng.below(100) < percent))
            .collect();
        let rows: Vec<_> = cells.chunks(n).map(Vec::from).collect();
        let ways = brute::ways(&rows, 0, 1, 0);
        assert_eq!(short::count(&rows), ways);
        let room = Grid::from_vec(n, n, cells);

        let mut command = Command::new(env!("CARGO_BIN_EXE_pipe_move"));
        let input = format!("{n}\n{room}");
        let output = checks::run(&mut command, input.as_bytes());
        assert_eq!(output.stdout, format!("{ways}\n").as_bytes(), "{input}");
        nonzero += usize::from(ways > 0);
    }
    assert!(nonzero > 150, "only {nonzero} rooms had a way through");
}
