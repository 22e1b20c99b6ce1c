//! Takes `ANSWER < INPUT`, and describes the walls, and the number of ways into each cell.

use common::{Cells, Grid, Int};
use itertools::iproduct;

fn main() {
    // Past this size a count may not fit an f64, and no picture could be read.
    common::input! { n: with Int(2..=500), room: with Cells(n, n, "01") }
    let free = |r, c| room[(r, c)] == b'0';
    // By the last move: right, diagonal, down.
    let mut ways = Grid::new(n, n, [0.0_f64; 3]);
    ways[(0, 1)][0] = 1.0;
    for (r, c) in iproduct!(0..n, 2..n).filter(|&(r, c)| free(r, c)) {
        ways[(r, c)][0] = ways[(r, c - 1)][..2].iter().sum();
        if r > 0 && free(r - 1, c) {
            ways[(r, c)][2] = ways[(r - 1, c)][1..].iter().sum();
            if free(r, c - 1) {
                ways[(r, c)][1] = ways[(r - 1, c - 1)].iter().sum();
            }
        }
    }
    let total = |r, c| ways[(r, c)].iter().sum::<f64>();
    let most = iproduct!(0..n, 0..n)
        .map(|(r, c)| total(r, c))
        .fold(2.0, f64::max);

    let mut out = common::stdout();
    writeln!(out, "grid {n} {n}");
    writeln!(
        out,
        "caption ways to reach ({n}, {n}): {}",
        label(total(n - 1, n - 1))
    );
    for (r, c) in iproduct!(0..n, 0..n) {
        let count = total(r, c);
        let look = match (r, c) {
            _ if !free(r, c) => "wall".into(),
            (0, 0) => "start".into(),
            (0, 1) => "start 1".into(),
            _ if (r, c) == (n - 1, n - 1) => format!("end {}", label(count)),
            _ if count == 0.0 => "plain".into(),
            _ => format!("{:.3} {}", count.log(most), label(count)),
        };
        writeln!(out, "cell {} {} {look}", r + 1, c + 1);
    }
}

fn label(count: f64) -> String {
    if count < 1e7 {
        count.to_string()
    } else {
        format!("{count:.1e}")
    }
}
