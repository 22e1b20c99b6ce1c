//! pbinfo 384 on one screen: Warnsdorff's rule, and a repair for when it gets stuck.
//!
//! The rule: jump to the free cell with the fewest exits (jumps on to free cells), since that cell
//! is the nearest to being cut off. The repair is Pósa's rotation. A stuck end E is a jump away
//! from some earlier cell A, so the path can take the same cells in another order, and end at B:
//!
//! ```text
//! start … A → B … E      becomes      start … A → E … B
//! ```
//!
//! It is a heuristic: nearly always longest, but not always. `src/main.rs` always is.

use common::{input, outln, Grid, Pos, Rng, KNIGHT};

/// The search gives up after this much work, in which renumbering one cell counts as 1.
const BUDGET: usize = 100_000_000;

/// The step at which the best path found visits each cell, or 0.
pub fn long_path(n: usize, m: usize, start: Pos) -> Grid<usize> {
    // The README shows why these starts must miss a cell.
    let inner_of_four = |side, line| side == 4 && (line == 1 || line == 2);
    let scarce_colour = n * m % 2 == 1 && (start.row + start.col) % 2 == 1;
    let misses_one = scarce_colour || inner_of_four(n, start.row) || inner_of_four(m, start.col);
    let goal = n * m - usize::from(misses_one);

    let mut step = Grid::new(n, m, 0); // 0 for a free cell
    step[start] = 1;
    let (mut path, mut best, mut longest) = (vec![start], step.clone(), 1);
    let (mut rng, mut work) = (Rng::new(1), 0);
    while longest < goal && work < BUDGET {
        let free = |from| step.neighbours(from, &KNIGHT).filter(|&to| step[to] == 0);
        // Among equals, take the cell farthest from the centre: the rim is the hardest to reach.
        let far = |p: Pos| (2 * p.row).abs_diff(n - 1).pow(2) + (2 * p.col).abs_diff(m - 1).pow(2);
        let end = path[path.len() - 1];
        let by_rule = free(end).max_by_key(|&to| (8 - free(to).count(), far(to)));
        // After a first failure, break the rule at times, or the same mistake would come back.
        let choice = if work > 0 && rng.below(20) == 0 {
            free(end).max_by_key(|_| rng.next_u64())
        } else {
            by_rule
        };
        if let Some(next) = choice {
            path.push(next);
            step[next] = path.len();
            continue;
        }
        if path.len() > longest {
            (best, longest) = (step.clone(), path.len());
        }
        // Stuck, so every neighbour of the end is on the path. Rotate about a random one.
        let Some(a) = step.neighbours(end, &KNIGHT).max_by_key(|_| rng.next_u64()) else {
            break;
        };
        let kept = step[a];
        path[kept..].reverse();
        for i in kept..path.len() {
            step[path[i]] = i + 1;
        }
        work += 50 + path.len() - kept;
        // Rotations alone can go round in circles, so now and then give up the path's last cells.
        if rng.below(100) == 0 {
            let lost = rng.below(path.len().min(60));
            work += 50 * lost;
            for cell in path.drain(path.len() - lost..) {
                step[cell] = 0;
            }
        }
    }
    best
}

fn solve() {
    input! { n: i64, m: i64, x: i64, y: i64 }
    if n.max(m) > 100 || !(1..=n).contains(&x) || !(1..=m).contains(&y) {
        return outln!("Datele nu corespund restrictiilor impuse");
    }
    let start = Pos::new(x as usize - 1, y as usize - 1);
    outln!(long_path(n as usize, m as usize, start));
}

fn main() {
    common::run(solve);
}
