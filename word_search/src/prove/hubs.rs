//! Take k cells away, and a path falls into at most k + 1 parts. Each lies within one of the rooms
//! that are left, so the k cells and the k + 1 largest rooms must hold the word.
//!
//! ```text
//!   . a . a .      Without its two cells H, this board is seven rooms of one cell each.
//!   a H a H a      So no path has more than 2 + 3 cells.
//!   . a . a .
//! ```
//!
//! The first and the last part are in the rooms of the ends. If those are pins, their rooms count
//! in place of the largest, and one room counts once.
//!
//! That holds for any k cells. The ones worth trying are *hubs*: forks that are in no 2×2 square.

use super::*;

const CELL_WORK: usize = 30;

pub fn check(cands: &mut Candidates, turn: &mut Turn) -> Verdict {
    turn.pay(CELL_WORK * cands.usable.count())?;
    let (board, has) = (cands.board, |cell| cands.usable.contains(cell));
    let is_hub = |&cell: &Cell| board.exits(cell, has) > 2 && board.squares(cell, has) == 0;
    let hubs: Vec<Cell> = cands.usable.iter().filter(is_hub).collect();
    let mut rooms = components(board, &cands.usable.without(&hubs));
    let (mut parts, mut cells) = (hubs.len() + 1, hubs.len());
    for end in [0, cands.len() - 1] {
        if let [pin] = cands.cells(end)[..] {
            let room = rooms.iter().position(|room| room.contains(&pin));
            cells += room.map_or(0, |room| rooms.remove(room).len());
            parts = parts.saturating_sub(1);
        }
    }
    cells += rooms.iter().rev().take(parts).map(Vec::len).sum::<usize>();
    require(cells >= cands.len())
}
