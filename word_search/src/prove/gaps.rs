//! Each trip through a wall uses up one of its gaps.
//!
//! ```text
//!   b . # . c      word: b a..a c a..a d a..a e
//!   . . . . .
//!   . . # . .      The path must pass the wall from b to c, from c to d and from d to e.
//!   . . . . .      That is three trips, and the wall has two gaps.
//!   d . # . e
//! ```
//!
//! Call any few cells the gaps, and take them away. A *trip* is a span of the word that none of the
//! *rooms* that remain can hold, so it has a cell in a gap. That is sound for any choice of gaps, so
//! they are guessed: the fewest cells that separate two sides which look as if a wall lay between.

use super::*;

const MAX_GAPS: usize = 16;
/// How far from a wall the inside of a room may begin.
const MAX_MARGIN: usize = 3;
const CELL_WORK: usize = 20;
/// The passes over a set that each index takes.
const PASSES: usize = 8;

pub fn check_some_wall(cands: &mut Candidates, turn: &mut Turn) -> Verdict {
    if cands.puzzle.pieces.len() < 2 {
        return Ok(());
    }
    // Long runs at the ends of the word may reach gaps that are too far for the rest.
    let (mut stops, pins) = (cands.stops(), cands.pins());
    if stops.len() > 4 && turn.rng.below(2) == 0 {
        stops.clone_from(&pins);
    }
    let span = stops[0]..stops[stops.len() - 1] + 1;
    let mut region = cands.region(&span);
    // A pin is as good as a wall for every other index.
    for pin in pins {
        region.remove_all(cands.set(pin));
    }
    let work = CELL_WORK * region.count() + BOARD_WORK * cands.area();
    turn.pay(work + cands.pass_work(span.len()))?;
    let sides = match turn.rng.below(2) {
        0 => sides_from_rooms(cands.board, region.clone(), turn),
        _ => sides_from_stops(cands, &stops, turn),
    };
    let most_gaps = MAX_GAPS.min(cands.puzzle.pieces.len() + stops.len());
    match narrowest_cut(cands.board, &region, &sides, most_gaps, turn)? {
        Some(gaps) => count_trips(cands, &gaps, turn),
        None => Ok(()),
    }
}

/// Cells near a wall are peeled off, which closes narrow gaps. The rooms that are left go to one
/// side or the other at random.
fn sides_from_rooms(board: &Board, mut inside: CellSet, turn: &mut Turn) -> [Vec<Cell>; 2] {
    for _ in 0..turn.rng.range(1..=MAX_MARGIN) {
        for step in board.steps() {
            inside = inside.moved(&[step]).within(&inside);
        }
    }
    let mut rooms = components(board, &inside);
    if rooms.len() < 2 {
        return Default::default();
    }
    turn.rng.shuffle(&mut rooms);
    let (first, second) = rooms.split_at(turn.rng.range(1..=rooms.len() - 1));
    [first.concat(), second.concat()]
}

/// Parts the stops by a row, by a column, in turn, or at random.
fn sides_from_stops(cands: &Candidates, stops: &[usize], turn: &mut Turn) -> [Vec<Cell>; 2] {
    let (board, rng) = (cands.board, &mut *turn.rng);
    let cells: Vec<Vec<Cell>> = stops.iter().map(|&stop| cands.cells(stop)).collect();
    let line = board.pos(rng.pick(&cells)[0]);
    let (guess, with_loose_ends, swapped) = (rng.below(4), rng.below(2) == 0, rng.below(2) == 0);
    let mut sides = [Vec::new(), Vec::new()];
    for (nth, cells) in cells.iter().enumerate() {
        let pos = board.pos(cells[0]);
        let (is_above, is_left) = (pos.row < line.row, pos.col < line.col);
        let is_first = [is_above, is_left, nth % 2 == 0, rng.below(2) == 0][guess];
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
    board: &Board,
    region: &CellSet,
    [sources, sinks]: &[Vec<Cell>; 2],
    max: usize,
    turn: &mut Turn,
) -> Result<Option<Vec<Cell>>, GaveUp> {
    const PLENTY: u8 = 100;
    if sources.is_empty() || sinks.is_empty() {
        return Ok(None);
    }
    let mut network = Network::new(board);
    for cell in region.iter() {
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
    Ok(Some(region.iter().filter(is_cut).collect()))
}

/// There must be a gap for each trip. An index loses the gaps if the trips before and after it take
/// them all.
pub fn count_trips(cands: &mut Candidates, gaps: &[Cell], turn: &mut Turn) -> Verdict {
    turn.pay(CELL_WORK * cands.usable.count())?;
    let floor = cands.usable.without(gaps);
    let rooms = components(cands.board, &floor);
    let len = cands.len();
    let before = trips_so_far(cands, 0..len, &floor, &rooms, turn)?;
    require(before[len] <= gaps.len())?;
    if before[len] == gaps.len() {
        let after = trips_so_far(cands, (0..len).rev(), &floor, &rooms, turn)?;
        for index in (0..len).filter(|&i| before[i] + after[len - 1 - i] >= gaps.len()) {
            gaps.iter().try_for_each(|&gap| cands.strike(index, gap))?;
        }
    }
    Ok(())
}

/// The trips within the first 0, 1, 2, ... of `indices`. `rooms` has the smallest first.
fn trips_so_far(
    cands: &Candidates,
    indices: impl Iterator<Item = usize>,
    floor: &CellSet,
    rooms: &[Vec<Cell>],
    turn: &mut Turn,
) -> Result<Vec<usize>, GaveUp> {
    let (mut counts, mut trips) = (vec![0], 0);
    // Where a walk can be that has kept off the gaps for its last `len` cells.
    let (mut reach, mut len) = (floor.clone(), 0);
    for index in indices {
        turn.pay(cands.pass_work(PASSES))?;
        if len > 0 {
            reach = reach.neighbours(cands.board);
        }
        reach = reach.within(floor).within(cands.set(index));
        let too_small = &rooms[rooms.partition_point(|room| room.len() < len)..];
        for room in too_small.iter().take_while(|room| room.len() == len) {
            room.iter().for_each(|&cell| reach.remove(cell));
        }
        len += 1;
        if reach.count() == 0 {
            trips += 1;
            // The next trip may begin at this same index, unless that can be in a gap.
            (reach, len) = (floor.clone().within(cands.set(index)), 1);
            if reach != *cands.set(index) {
                (reach, len) = (floor.clone(), 0);
            }
        }
        counts.push(trips);
    }
    Ok(counts)
}
