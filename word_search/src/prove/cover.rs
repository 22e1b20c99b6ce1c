//! Rules for a word that covers most of its cells. They look at the path's steps, not at its order:
//! a cell has two steps, or one at an end of the path, and the steps close no loop.
//!
//! ```text
//!   . # . .      If the path needs every cell and ends elsewhere, p and q each have just
//!   # p x .      two neighbours, and must step to both. That closes the loop p x q y,
//!   . y q #      so there is no path.
//!   . . # .
//! ```

use crate::{
    graph::flow::{entrance, exit, Network},
    prelude::*,
};

/// With more usable cells than this for each letter, the rules would find nothing.
const CELLS_PER_LETTER: usize = 4;
const CELL_WORK: usize = 40;
const BOARD_WORK: usize = 2;

/// For each direction, the cells that the path may join to their neighbour that way.
pub type Steps = [CellSet; 4];

pub fn check(cands: &mut Candidates, turn: &mut Turn) -> Result<(), Stop> {
    let (area, cells) = (cands.board.area(), cands.usable.count());
    if !cands.can_narrow() || cells > CELLS_PER_LETTER * cands.len() {
        return Ok(());
    }
    turn.pay(cands.pass_work(12 * cands.len()) + CELL_WORK * cells + BOARD_WORK * area)?;
    let possible = possible_steps(cands);
    count_steps(cands, &possible, turn)?;
    follow_forced_steps(cands, possible)
}

pub fn possible_steps(cands: &Candidates) -> Steps {
    let steps = cands.board.steps();
    let forwards = steps.map(|step| {
        let mut cells = CellSet::new(cands.board.area());
        for index in 1..cands.len() {
            let mut before = cands.set(index).moved(&[-step]);
            before.keep_only(cands.set(index - 1));
            cells.add_all(&before);
        }
        cells
    });
    [0, 1, 2, 3].map(|way| {
        let mut cells = forwards[3 - way].moved(&[-steps[way]]);
        cells.add_all(&forwards[way]);
        cells
    })
}

/// A path of n cells has n - 1 steps, with at most two at any cell. Every other one of them makes
/// n / 2 steps, with at most one at any cell. A step joins the two colours, so the most steps that
/// the board allows is a flow from one colour to the other.
pub fn count_steps(cands: &Candidates, possible: &Steps, turn: &mut Turn) -> Result<(), Stop> {
    for (per_cell, wanted) in [(1, cands.len() / 2), (2, cands.len() - 1)] {
        let (sources, sinks): (Vec<_>, Vec<_>) = cands.usable.iter().partition(|c| c % 2 == 0);
        let mut network = Network::new(cands.board);
        for &cell in &sinks {
            network.demand[entrance(cell)] = per_cell.min(most_steps_at(cands, cell));
        }
        for &cell in &sources {
            for (way, cells) in possible.iter().enumerate() {
                network.spare[exit(cell)][way] = cells.contains(cell).into();
            }
        }
        let mut steps = 0;
        for &cell in &sources {
            for _ in 0..per_cell.min(most_steps_at(cands, cell)) {
                turn.pay(CELL_WORK)?;
                steps += usize::from(steps < wanted && network.send(exit(cell), turn)?);
            }
        }
        require(steps == wanted)?;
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
pub fn follow_forced_steps(cands: &Candidates, mut open: Steps) -> Result<(), Stop> {
    let area = cands.board.area();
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
