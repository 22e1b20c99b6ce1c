//! Two spans of the path share no cell, and the board is flat, so they cannot cross.
//!
//! ```text
//!   . . P . .      One span joins the two P, and another the two Q. Going round the edge we
//!   Q . . . .      meet P Q P Q. The first span therefore cuts the board in two,
//!   . . . . Q      with a Q on each side.
//!   . P . . .
//! ```
//!
//! The same holds for the edge of a hole, and for the edge of the cells that the two spans may use.
//! A pin need not be on the edge itself. It is enough that it is joined to the edge by cells that
//! only its own span may use, since the other span cannot cross those either.

use super::*;

const CELL_WORK: usize = 30;

/// Checks two random spans that begin and end at pins.
pub fn check_some_pair(cands: &mut Candidates, turn: &mut Turn) -> Verdict {
    let pins = cands.pins();
    if pins.len() < 4 {
        return Ok(());
    }
    let rng = &mut *turn.rng;
    // Places in `pins`, with a < b < c < d.
    let b = rng.range(1..=pins.len() - 3);
    let (a, c, d) = if rng.below(2) == 0 {
        (0, b + 1, pins.len() - 1)
    } else {
        let c = rng.range(b + 1..=pins.len() - 2);
        let a = b.saturating_sub(mostly_small(rng));
        (a, c, (c + mostly_small(rng)).min(pins.len() - 1))
    };
    let spans: [Span; 2] = [pins[a]..pins[b] + 1, pins[c]..pins[d] + 1];

    turn.pay(cands.pass_work(spans[0].len() + spans[1].len()))?;
    let regions = [cands.region(&spans[0]), cands.region(&spans[1])];
    let mut both = regions[0].clone();
    both.add_all(&regions[1]);
    turn.pay(CELL_WORK * both.count())?;
    let owned = [0, 1].map(|span| {
        let mut own = regions[span].clone();
        own.remove_all(&regions[1 - span]);
        let own_pins = pins.iter().filter(|pin| spans[span].contains(pin));
        let seeds: Vec<Cell> = own_pins.flat_map(|&pin| cands.set(pin).iter()).collect();
        CellSet::of(cands.area(), flood(cands.board, &mut own, &seeds))
    });
    require(!alternate_on_an_edge(cands.board, &both, &owned))
}

/// Whether some edge of `region` has cells of the two sets in the order P Q P Q.
fn alternate_on_an_edge(board: &Board, region: &CellSet, owned: &[CellSet; 2]) -> bool {
    /// The directions of `Board::steps` after a turn to the left.
    const LEFT_OF: [usize; 4] = [1, 3, 0, 2];
    let mut walked = vec![[false; 4]; board.area()];
    for start in owned[0].iter() {
        for mut way in 0..4 {
            // Walking with the left hand on the wall goes round one edge and back to the start.
            let (mut cell, mut owner, mut changes) = (start, 0, 0);
            while !walked[cell][way] {
                walked[cell][way] = true;
                let next = board.neighbours(cell)[way];
                if region.contains(next) {
                    (cell, way) = (next, LEFT_OF[way]);
                } else {
                    way = 3 - LEFT_OF[way];
                }
                if owned[1 - owner].contains(cell) {
                    (owner, changes) = (1 - owner, changes + 1);
                }
            }
            if changes > 2 {
                return true;
            }
        }
    }
    false
}
