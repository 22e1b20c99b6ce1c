//! Rules for a word that covers most of its cells. They look at the path's steps, not at its order:
//! a cell has two steps, or one at an end of the path, and the steps close no loop.
//!
//! ```text
//!   . # . .      If the path needs every cell and ends elsewhere, p and q each have just
//!   # p x .      two neighbours, and must step to both. That closes the loop p x q y,
//!   . y q #      so there is no path.
//!   . . # .
//! ```
//!
//! Counting steps also works for a few of them on any board. Three `bcb` that lie apart have enough
//! letters for a word with four `bc`, but only three such steps that share no cell.

use super::*;

/// With more usable cells than this for each letter, the rules would find nothing.
const CELLS_PER_LETTER: usize = 4;
const CELL_WORK: usize = 40;
/// For each cell of the board.
const NETWORK_WORK: usize = 12;
/// The passes over a set that each step takes.
const PASSES: usize = 16;

/// For each direction, the cells that the path may join to their neighbour that way.
pub type Steps = [CellSet; 4];

pub fn check(cands: &mut Candidates, turn: &mut Turn) -> Verdict {
    if !cands.can_narrow() || cands.usable.count() > CELLS_PER_LETTER * cands.len() {
        return Ok(());
    }
    let steps = Vec::from_iter(1..cands.len());
    count_steps(cands, &steps, turn)?;
    follow_forced_steps(cands, possible_steps(cands, &steps))
}

/// Counts the steps that join the same two kinds as the step into a random piece.
pub fn check_some_pair(cands: &mut Candidates, turn: &mut Turn) -> Verdict {
    let chosen = turn.rng.pick(&cands.puzzle.pieces).start;
    if chosen == 0 {
        return Ok(());
    }
    let pair = [cands.kind(chosen - 1), cands.kind(chosen)];
    let is_alike = |&i: &usize| pair.contains(&cands.kind(i - 1)) && pair.contains(&cands.kind(i));
    count_steps(
        cands,
        &Vec::from_iter((1..cands.len()).filter(is_alike)),
        turn,
    )
}

/// Where `steps` may lie. Each is named by the index that it leads to.
pub fn possible_steps(cands: &Candidates, steps: &[usize]) -> Steps {
    let moves = cands.board.steps();
    let forwards = moves.map(|offset| {
        let mut cells = CellSet::new(cands.area());
        for &index in steps {
            let before = cands.set(index).moved(&[-offset]);
            cells.add_all(&before.within(cands.set(index - 1)));
        }
        cells
    });
    [0, 1, 2, 3].map(|way| {
        let mut cells = forwards[3 - way].moved(&[-moves[way]]);
        cells.add_all(&forwards[way]);
        cells
    })
}

/// At most two of `steps` meet at any cell, and at most one of those that lie apart. A step
/// joins the two colours, so the most that the board allows is a flow from one colour to the other.
pub fn count_steps(cands: &Candidates, steps: &[usize], turn: &mut Turn) -> Verdict {
    turn.pay(cands.pass_work(PASSES * steps.len()) + NETWORK_WORK * cands.area())?;
    let possible = possible_steps(cands, steps);
    let has_step = |&cell: &Cell| possible.iter().any(|cells| cells.contains(cell));
    let cells = cands.usable.iter().filter(has_step);
    let (sources, sinks): (Vec<_>, Vec<_>) = cells.partition(|cell| cell % 2 == 0);
    // Steps in a row share a cell, so only every other one is kept.
    let mut apart = steps.to_vec();
    apart.dedup_by(|step, before| *step == *before + 1);
    for (per_cell, wanted) in [(1, apart.len()), (2, steps.len())] {
        let mut network = Network::new(cands.board);
        for &cell in &sinks {
            network.demand[entrance(cell)] = per_cell.min(most_steps_at(cands, cell));
        }
        for &cell in &sources {
            for (way, cells) in possible.iter().enumerate() {
                network.spare[exit(cell)][way] = cells.contains(cell).into();
            }
        }
        let mut found = 0;
        for &cell in &sources {
            for _ in 0..per_cell.min(most_steps_at(cands, cell)) {
                turn.pay(CELL_WORK)?;
                found += usize::from(found < wanted && network.send(exit(cell), turn)?);
            }
        }
        require(found == wanted)?;
    }
    Ok(())
}

fn ends_at<'a>(cands: &'a Candidates, cell: Cell) -> impl Iterator<Item = usize> + 'a {
    let ends = [0, cands.len() - 1].into_iter();
    ends.filter(move |&end| cands.allows(end, cell))
}

fn most_steps_at(cands: &Candidates, cell: Cell) -> u8 {
    2 - ends_at(cands, cell)
        .filter(|&end| cands.count(end) == 1)
        .count() as u8
}

fn fewest_steps_at(cands: &Candidates, cell: Cell) -> u8 {
    match cands.needed.contains(cell) {
        true => 2 - ends_at(cands, cell).count() as u8,
        false => 0,
    }
}

/// A cell that needs all its possible steps takes them, and one that has all it can take loses the
/// rest. Either changes its neighbours, which are then looked at again.
pub fn follow_forced_steps(cands: &Candidates, mut open: Steps) -> Verdict {
    let area = cands.area();
    let mut taken = vec![0; area];
    // The steps taken form chains. For a cell at an end of one, this is the other end.
    let mut other_end: Vec<Cell> = (0..area).collect();
    let mut pending: Vec<Cell> = cands.usable.iter().collect();
    while let Some(cell) = pending.pop() {
        let mut ways = (0..4).filter(|&way| open[way].contains(cell));
        let possible = taken[cell] + ways.clone().count() as u8;
        let (fewest, most) = (fewest_steps_at(cands, cell), most_steps_at(cands, cell));
        require(possible >= fewest)?;
        let is_forced = possible == fewest;
        let Some(way) = ways.next().filter(|_| is_forced || taken[cell] == most) else {
            continue;
        };
        let next = cands.board.neighbours(cell)[way];
        open[way].remove(cell);
        open[3 - way].remove(next);
        pending.extend([cell, next]);
        if is_forced {
            require(taken[next] < most_steps_at(cands, next) && other_end[cell] != next)?;
            taken[cell] += 1;
            taken[next] += 1;
            let (a, b) = (other_end[cell], other_end[next]);
            (other_end[a], other_end[b]) = (b, a);
        }
    }
    Ok(())
}
