//! `pipe_move_generate SEED SIZE [empty]`: a room with a side of up to SIZE + 1 and some walls, or
//! an empty one with a side of exactly SIZE.

use common::{Grid, Rng};

fn main() {
    let arg = |i| {
        std::env::args()
            .nth(i)
            .and_then(|arg| arg.parse().ok())
            .expect("SEED SIZE")
    };
    let (mut rng, size) = (Rng::new(arg(1)), arg(2) as usize);
    let (n, percent) = match std::env::args().nth(3).as_deref() {
        Some("empty") => (size, 0),
        _ => (rng.range(2..=size + 1), *rng.pick(&[3, 10, 20])),
    };
    let mut room = Grid::new(n, n, 0);
    for pos in room.positions().skip(2) {
        room[pos] = u8::from(rng.below(100) < percent);
    }
    writeln!(common::stdout(), "{n}\n{room}");
}
