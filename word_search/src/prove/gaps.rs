//! Each trip through a wall uses up one of its gaps.
//!
//! ```text
//!   b . # . c      word: b a..a c a..a d a..a e
//!   . . . . .
//!   . . # . .      Pins and ends are *stops*, which cut the word into *legs*:
//!   . . . . .      b to c, c to d and d to e.
//!   d . # . e      Three legs must pass the wall, which has two gaps.
//! ```
//!
//! Call any few cells the gaps, and take them away. A leg needs a gap unless one of the *rooms*
//! that remain can hold it, both its ends included. That is sound for any choice of gaps, so they
//! are guessed: the fewest cells that separate two sides which look as if a wall lay between them.

use crate::{
    board::Cell,
    candidates::{require, Candidates, Stop},
    effort::{GaveUp, Turn},
    graph::components,
    graph::flow::{entrance, exit, Network, WITHIN},
};

const MAX_GAPS: usize = 16;
/// How far from a wall the inside of a room may begin.
const MAX_MARGIN: usize = 3;
const CELL_WORK: usize = 20;
const BOARD_WORK: usize = 2;

pub fn check_some_wall(cands: &mut Candidates, turn: &mut Turn) -> Result<(), Stop> {
    let stops = cands.stops();
    let legs = stops.len() - 1;
    if legs < 2 || !cands.can_narrow() {
        return Ok(());
    }
    turn.pay(CELL_WORK * cands.usable.count() + BOARD_WORK * cands.board.area())?;
    let sides = match turn.rng.below(2) {
        0 => sides_from_rooms(cands, turn),
        _ => sides_from_stops(cands, &stops, turn),
    };
    match narrowest_cut(cands, &sides, legs.min(MAX_GAPS), turn)? {
        Some(gaps) => count_trips(cands, &gaps, turn),
        None => Ok(()),
    }
}

/// Cells near a wall are peeled off, which closes narrow gaps. The rooms that are left go to one
/// side or the other at random.
fn sides_from_rooms(cands: &Candidates, turn: &mut Turn) -> [Vec<Cell>; 2] {
    let mut inside = cands.usable.clone();
    for _ in 0..turn.rng.range(1..=MAX_MARGIN) {
        for step in cands.board.steps() {
            inside.keep_only(&inside.moved(step));
        }
    }
    let mut rooms = components(cands.board, &inside);
    if rooms.len() < 2 {
        return Default::default();
    }
    turn.rng.shuffle(&mut rooms);
    let (first, second) = rooms.split_at(turn.rng.range(1..=rooms.len() - 1));
    [first.concat(), second.concat()]
}

/// A guess at which stops lie on one side of a wall.
#[derive(Clone, Copy)]
enum Guess {
    AboveRow(usize),
    LeftOfColumn(usize),
    EveryOther,
    Random,
}

fn sides_from_stops(cands: &Candidates, stops: &[usize], turn: &mut Turn) -> [Vec<Cell>; 2] {
    let (board, rng) = (cands.board, &mut *turn.rng);
    let cells: Vec<Vec<Cell>> = stops.iter().map(|&stop| cands.cells(stop)).collect();
    let line = board.pos(rng.pick(&cells)[0]);
    let guess = *rng.pick(&[
        Guess::AboveRow(line.row),
        Guess::LeftOfColumn(line.col),
        Guess::EveryOther,
        Guess::Random,
    ]);
    let (with_loose_ends, swapped) = (rng.below(2) == 0, rng.below(2) == 0);
    let mut sides = [Vec::new(), Vec::new()];
    for (nth, cells) in cells.iter().enumerate() {
        let is_first = match guess {
            Guess::AboveRow(row) => board.pos(cells[0]).row < row,
            Guess::LeftOfColumn(col) => board.pos(cells[0]).col < col,
            Guess::EveryOther => nth % 2 == 0,
            Guess::Random => rng.below(2) == 0,
        };
        let side = &mut sides[usize::from(is_first != swapped)];
        if let [pin] = cells[..] {
            // A pin alone would be its own narrowest cut.
            side.extend(board.neighbours(pin));
        } else if with_loose_ends {
            side.extend(cells);
        }
    }
    sides
}

/// The fewest usable cells that separate the sides, unless that takes over `max`. By Menger's
/// theorem they are as many as the paths between the sides that share no cell.
fn narrowest_cut(
    cands: &Candidates,
    [sources, sinks]: &[Vec<Cell>; 2],
    max: usize,
    turn: &mut Turn,
) -> Result<Option<Vec<Cell>>, GaveUp> {
    const PLENTY: u8 = 100;
    if sources.is_empty() || sinks.is_empty() {
        return Ok(None);
    }
    let mut network = Network::new(cands.board);
    for cell in cands.usable.iter() {
        network.spare[entrance(cell)][WITHIN] = 1;
        network.spare[exit(cell)][..WITHIN].fill(PLENTY);
    }
    for &cell in sinks {
        network.demand[exit(cell)] = PLENTY;
    }
    let mut paths = 0;
    for &cell in sources {
        while network.send(entrance(cell), turn)? {
            paths += 1;
            if paths > max {
                return Ok(None);
            }
        }
    }
    let is_cut = |&c: &Cell| network.is_cut_off(entrance(c)) && !network.is_cut_off(exit(c));
    Ok(Some(cands.usable.iter().filter(is_cut).collect()))
}

/// There must be a gap for each leg that needs one. If none is left over, the other legs lose them.
pub fn count_trips(cands: &mut Candidates, gaps: &[Cell], turn: &mut Turn) -> Result<(), Stop> {
    turn.pay(CELL_WORK * cands.usable.count() + cands.pass_work(cands.len()))?;
    let stops = cands.stops();
    let mut floor = cands.usable.clone();
    gaps.iter().for_each(|&gap| floor.remove(gap));
    let rooms = components(cands.board, &floor);
    let mut room_of = vec![None; cands.board.area()];
    for (room, cells) in (0..).zip(&rooms) {
        cells.iter().for_each(|&cell| room_of[cell] = Some(room));
    }
    let rooms_of = |index: usize| {
        let mut rooms: Vec<u32> = cands.set(index).iter().filter_map(|c| room_of[c]).collect();
        rooms.dedup();
        rooms
    };
    let needs_a_gap = |leg: &&[usize]| {
        let (from, to) = (rooms_of(leg[0]), rooms_of(leg[1]));
        let holds = |room: &u32| rooms[*room as usize].len() > leg[1] - leg[0] && to.contains(room);
        !from.iter().any(holds)
    };
    let (trips, others): (Vec<_>, Vec<_>) = stops.windows(2).partition(needs_a_gap);

    // A pin that stands in a gap serves both its legs.
    let inner = stops.windows(3).map(|three| three[1]);
    let is_pinned = |&&gap: &&Cell| inner.clone().any(|pin| cands.allows(pin, gap));
    let passes = gaps.len() + gaps.iter().filter(is_pinned).count();
    require(trips.len() <= passes)?;
    if trips.len() == passes {
        for index in others.iter().flat_map(|leg| leg[0] + 1..leg[1]) {
            gaps.iter().try_for_each(|&gap| cands.strike(index, gap))?;
        }
    }
    Ok(())
}
