//! Beam search: spells the word from an anchor, keeping at each letter the partial paths that leave
//! the most compact free space. It only finds paths, so it cannot be wrong.

use crate::bits::Bits;
use crate::candidates::Candidates;
use crate::effort::Effort;
use crate::puzzle::Cell;
use crate::{backtrack, Outcome};
use common::{Rng, DIR4};

const MAX_BYTES: usize = 1 << 27;

/// Sorts best first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Partial {
    cost: isize,
    /// Equal for paths over the same cells.
    hash: u64,
    start: Cell,
    head: Cell,
    /// The place, in the previous beam, of the path without its head.
    parent: usize,
}

pub fn attempt(cands: &mut Candidates, effort: &mut Effort, rng: &mut Rng) -> Outcome {
    let puzzle = cands.puzzle;
    let (len, area) = (puzzle.word.len(), puzzle.area());
    let width = (8 * effort.scale().pow(2)).min(1 + MAX_BYTES / (area / 4 + 40 * len + 512));
    let mut order = backtrack::order(&cands.counts, effort, rng);
    let (anchor, first_side) = (order[0].0, rng.below(2) == 0);
    order[1..].sort_by_key(|&(index, _)| (index < anchor) != first_side);
    // An attempt either shuns dead ends, or packs the path down a slope towards one side.
    let shuns_dead_ends = rng.below(2) == 0;
    let (down, right) = *rng.pick(&DIR4);
    let salt = rng.next_u64();
    let mut heads = cands.cells(anchor);
    let mut crowds = vec![0; area];
    let mut beams = vec![vec![Partial::default()]];
    let mut used = vec![Bits::new(area)];
    for (step, &(index, beside)) in order.iter().enumerate() {
        let mut longer = Vec::new();
        for (parent, (path, used)) in beams[step].iter().zip(&used).enumerate() {
            if step > 0 {
                let from = if beside == anchor {
                    path.start
                } else {
                    path.head
                };
                heads.splice(.., puzzle.neighbours(from));
            }
            let is_free = |cell: &Cell| cands.is_usable(*cell) && !used.contains(*cell);
            let exits = |cell| puzzle.neighbours(cell).into_iter().filter(is_free).count();
            for &head in heads
                .iter()
                .filter(|&head| cands.allows(index, *head) && is_free(head))
            {
                let mut cost = path.cost + 16 * exits(head) as isize;
                if !shuns_dead_ends {
                    let pos = puzzle.pos(head);
                    cost += down * pos.row as isize + right * pos.col as isize;
                } else if step > 0 {
                    let passed = heads.iter().filter(|&cell| *cell != head && is_free(cell));
                    cost += 24 * passed.filter(|&&cell| exits(cell) < 2).count() as isize;
                }
                let hash = path.hash ^ Rng::new(salt ^ head as u64).next_u64();
                longer.push(Partial {
                    cost,
                    hash,
                    start: if step == 0 { head } else { path.start },
                    head,
                    parent,
                });
            }
        }
        if longer.is_empty() {
            return Ok(None);
        }
        effort.spend(2 * longer.len() + used.len() * area / 32768);

        // The best path to each cell comes first, then the second best, and so on:
        // variants of one path would all die together.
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
    for (beam, &(index, _)) in beams[1..].iter().zip(&order).rev() {
        (path[index], place) = (beam[place].head, beam[place].parent);
    }
    Ok(Some(path))
}
