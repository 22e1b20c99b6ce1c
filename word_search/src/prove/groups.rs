//! Candidates fall into *groups*, and a path stays within one, so a group needs cells enough alone.
//!
//! Join each candidate of an index to the candidates of the next index that lie beside it. The
//! groups are the connected parts. They may share cells, as when the word can slide along stripes.
//!
//! ```text
//!   a a . a a      word: b aaa b      A walk may go round and end on the b where it began. The
//!   b a . a b                         board has two b, but each is in a group of its own,
//!                                     which has one cell for two indices.
//! ```
//!
//! A path gives each index a cell of its own from its group. So if no such *matching* exists, the
//! group's candidates can be struck off. The same holds for any span of the word.

use super::*;

/// The search for a matching recurses once for each index.
const LONGEST_SPAN: usize = 2000;
/// The turns' worth of work that may go to groups that pass.
const PATIENCE: usize = 16;
const JOIN_WORK: usize = 25;
const MATCH_WORK: usize = 2;

/// For each index of a span, its cells in the group.
type Group = Vec<Vec<Cell>>;
/// For each cell, the index that has it.
type Owners = [Option<usize>];

pub fn attempt(cands: &mut Candidates, turn: &mut Turn) -> Result<Path, Stop> {
    let span = some_span(cands, turn);
    if cands.can_narrow() && span.len() <= LONGEST_SPAN {
        turn.limit *= PATIENCE;
        check(cands, &span, turn)?;
    }
    Err(Stop::GaveUp)
}

/// The whole word, or a part from one single letter to another. A long run joins nearly everything,
/// so most spans begin and end on a single letter.
fn some_span(cands: &Candidates, turn: &mut Turn) -> Span {
    let singles = Vec::from_iter(cands.puzzle.singles());
    let most = turn.rng.pick(&[2, 2, LONGEST_SPAN]) * mostly_small(turn.rng);
    let count = singles.len().min(most);
    if count == 0 || turn.number % 4 == 1 {
        return 0..cands.len();
    }
    let first = turn.rng.below(singles.len() - count + 1);
    singles[first]..singles[first + count - 1] + 1
}

pub fn check(cands: &mut Candidates, span: &Span, turn: &mut Turn) -> Verdict {
    turn.pay(cands.pass_work(span.len()) + cands.area())?;
    let mut ungrouped: Vec<CellSet> = span.clone().map(|i| cands.set(i).clone()).collect();
    let mut owners = vec![None; cands.area()];
    let mut starts = cands.cells(span.start);
    turn.rng.shuffle(&mut starts);
    for start in starts {
        if ungrouped[0].contains(start) {
            let spent_before = turn.spent;
            let group = take_group(cands, &mut ungrouped, start, turn)?;
            if !has_matching(&group, &mut owners, turn)? {
                for &cell in &group[0] {
                    cands.strike(span.start, cell)?;
                }
                // Progress makes the turn longer.
                turn.limit += turn.spent - spent_before;
            }
        }
    }
    Ok(())
}

/// Takes out of `ungrouped` all that is joined to the first index on `start`.
fn take_group(
    cands: &Candidates,
    ungrouped: &mut [CellSet],
    start: Cell,
    turn: &mut Turn,
) -> Result<Group, GaveUp> {
    turn.spend(cands.pass_work(ungrouped.len()))?;
    let mut group = vec![Vec::new(); ungrouped.len()];
    let mut pending = vec![(0_usize, start)];
    ungrouped[0].remove(start);
    while let Some((index, cell)) = pending.pop() {
        turn.spend(JOIN_WORK)?;
        group[index].push(cell);
        for beside in [index.wrapping_sub(1), index + 1] {
            for next in cands.board.neighbours(cell) {
                if ungrouped.get(beside).is_some_and(|set| set.contains(next)) {
                    ungrouped[beside].remove(next);
                    pending.push((beside, next));
                }
            }
        }
    }
    Ok(group)
}

fn has_matching(group: &Group, owners: &mut Owners, turn: &mut Turn) -> Result<bool, GaveUp> {
    group.iter().flatten().for_each(|&cell| owners[cell] = None);
    for index in 0..group.len() {
        let mut tried = CellSet::new(owners.len());
        if !place(index, group, owners, &mut tried, turn)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Kuhn's algorithm: an index takes a free cell, or one whose owner can move to another.
fn place(
    index: usize,
    group: &Group,
    owners: &mut Owners,
    tried: &mut CellSet,
    turn: &mut Turn,
) -> Result<bool, GaveUp> {
    let cells = &group[index];
    turn.spend(MATCH_WORK * cells.len())?;
    let free = cells.iter().find(|&&cell| owners[cell].is_none());
    for &cell in free.into_iter().chain(cells) {
        if !tried.contains(cell) {
            tried.insert(cell);
            if owners[cell].map_or(Ok(true), |rival| place(rival, group, owners, tried, turn))? {
                owners[cell] = Some(index);
                return Ok(true);
            }
        }
    }
    Ok(false)
}
