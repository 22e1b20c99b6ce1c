//! Takes `SEED SIZE [empty]`, and prints a room with a side of SIZE, but at least the judge's 3.
//! It has some walls, unless it is to be empty.

use common::{outln, Grid, Rng};

fn main() {
    let arg = |i| {
        std::env::args()
            .nth(i)
            .and_then(|arg| arg.parse().ok())
            .expect("SEED SIZE")
    };
    let (mut rng, size) = (Rng::new(arg(1)), arg(2) as usize);
    let n = size.max(3);
    let percent = match std::env::args().nth(3).as_deref() {
        Some("empty") => 0,
        _ => *rng.pick(&[1, 3, 10, 20]),
    };
    let mut room = Grid::new(n, n, 0);
    for pos in room.positions().skip(2) {
        room[pos] = u8::from(rng.below(100) < percent);
    }
    outln!(n);
    outln!(room);
}
