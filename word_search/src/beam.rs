//! Beam search: spells the word from one end, keeping at each letter the partial paths that leave
//! the most compact free space. It only ever finds paths, so it cannot make an answer wrong.

use crate::bits::Bits;
use crate::candidates::Candidates;
use crate::effort::Effort;
use crate::puzzle::Cell;
use crate::Outcome;
use common::Rng;

const MAX_BYTES: usize = 1 << 27;

/// Sorts best first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Partial {
    cost: isize,
    /// Equal for paths over the same cells.
    hash: u64,
    head: Cell,
    /// The place, in the previous beam, of the path without its head.
    parent: usize,
}

pub fn attempt(cands: &mut Candidates, effort: &mut Effort, rng: &mut Rng) -> Outcome {
    let puzzle = cands.puzzle;
    let (len, area) = (puzzle.word.len(), puzzle.area());
    let width = (8 * effort.scale().pow(2)).min(1 + MAX_BYTES / (area / 4 + 32 * len + 512));
    let mut order: Vec<usize> = (0..len).collect();
    if rng.below(2) == 0 {
        order.reverse();
    }
    // A slight slope packs the path towards one side.
    let (down, right) = *rng.pick(&[(0, 0), (0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)]);
    let salt = rng.next_u64();
    let mut heads = cands.cells(order[0]);
    let mut crowds = vec![0; area];
    let mut beams = vec![vec![Partial::default()]];
    let mut used = vec![Bits::new(area)];
    for (step, &index) in order.iter().enumerate() {
        let mut longer = Vec::new();
        for (parent, (path, used)) in beams[step].iter().zip(&used).enumerate() {
            if step > 0 {
                heads.splice(.., puzzle.neighbours(path.head));
            }
            let is_free = |cell: &Cell| cands.is_usable(*cell) && !used.contains(*cell);
            for &head in heads
                .iter()
                .filter(|&head| cands.allows(index, *head) && is_free(head))
            {
                let exits = puzzle.neighbours(head).into_iter().filter(is_free).count();
                let pos = puzzle.pos(head);
                let slope = down * pos.row as isize + right * pos.col as isize;
                let cost = path.cost + 32 * exits as isize + slope;
                let hash = path.hash ^ Rng::new(salt ^ head as u64).next_u64();
                longer.push(Partial {
                    cost,
                    hash,
                    head,
                    parent,
                });
            }
        }
        if longer.is_empty() {
            return Ok(None);
        }
        effort.spend(2 * longer.len() + used.len() * area / 32768);

        // The best path to each cell comes first, then the second best, and so on. Otherwise
        // the beam fills with variants of one path, which all die together.
        longer.sort_unstable();
        longer.dedup_by_key(|path| (path.hash, path.head));
        longer.sort_by_cached_key(|path| {
            crowds[path.head] += 1u32;
            crowds[path.head]
        });
        longer.iter().for_each(|path| crowds[path.head] = 0);
        let beam = longer[..width.min(longer.len())].to_vec();

        // A parent's last child takes its set without copying it.
        let mut children = vec![0; used.len()];
        beam.iter().for_each(|path| children[path.parent] += 1);
        let inherit = |path: &Partial| {
            children[path.parent] -= 1;
            let mut cells = match children[path.parent] {
                0 => std::mem::take(&mut used[path.parent]),
                _ => used[path.parent].clone(),
            };
            cells.toggle(path.head);
            cells
        };
        used = beam.iter().map(inherit).collect();
        beams.push(beam);
    }
    let (mut path, mut place) = (vec![0; len], 0);
    for (beam, &index) in beams[1..].iter().zip(&order).rev() {
        (path[index], place) = (beam[place].head, beam[place].parent);
    }
    Ok(Some(path))
}
