//! Lays a *skeleton*: a path that spells the word with its runs cut short.
//!
//! ```text
//!   b a a . .      word: b aaaaaaaa c aaaaaa d
//!   . . c . .      Each piece takes a random route to a cell from which the next can
//!   . . a a d      go on. When one finds none, some pieces before it are laid anew.
//! ```

use super::*;

/// An index with no more candidates than a cell has neighbours is as good as tied to a pin.
const TIED: usize = 4;
/// One route in this many ends at the first cell that will do.
const SHORT_ODDS: usize = 4;
/// The nodes from which a winding route may go on.
const WINDING: usize = 3;
const NODE_WORK: usize = 40;
const ROUTE_WORK: usize = 100;

/// A cell in the tree of routes for one piece.
#[derive(Clone, Copy)]
struct Node {
    cell: Cell,
    /// A place in the tree.
    parent: usize,
    /// The piece's cells up to here. It is 0 for the last cell of the piece before.
    len: usize,
}

/// The cells of each piece, which are marked in `taken`.
pub fn lay(cands: &Candidates, taken: &mut [bool], turn: &mut Turn) -> Result<Vec<Path>, GaveUp> {
    let pieces = &cands.puzzle.pieces;
    // A first run is laid from where it must begin, or left to grow there from its last cell.
    let first = *turn.rng.pick(&[0, pieces[0].end - 1]);
    turn.pay(2 * cands.count(first))?;
    let starts = cands.cells(first);
    let mut laid: Vec<Path> = Vec::new();
    while let Some(piece) = pieces.get(laid.len()) {
        let (cell, len) = match laid.last() {
            Some(before) => (before[before.len() - 1], 0),
            None => (*turn.rng.pick(&starts), 1),
        };
        let root = Node {
            cell,
            parent: 0,
            len,
        };
        if let Some(cells) = route(cands, piece, root, taken, turn)? {
            cells.iter().for_each(|&cell| taken[cell] = true);
            laid.push(cells);
        } else {
            let keep = laid.len().saturating_sub(1 + mostly_small(turn.rng));
            for cell in laid.drain(keep..).flatten() {
                taken[cell] = false;
            }
        }
    }
    Ok(laid)
}

/// Grows a random tree from `root` over the free cells that suit the piece, until a branch will do.
fn route(
    cands: &Candidates,
    piece: &Span,
    root: Node,
    taken: &mut [bool],
    turn: &mut Turn,
) -> Result<Option<Path>, GaveUp> {
    turn.spend(ROUTE_WORK)?;
    if root.len > 0 && taken[root.cell] {
        return Ok(None);
    }
    taken[root.cell] = true;
    let (mut tree, mut frontier) = (vec![root], vec![0]);
    let mut goal = None;
    // A run that may end in many places would leave its region at once, and have no room to grow.
    let goes_far = cands.count(piece.end - 1) > TIED && turn.rng.below(SHORT_ODDS) > 0;
    let least_nodes = if goes_far { 2 * piece.len() - 2 } else { 0 };
    // Growing only at the newest nodes gives a winding route, which may pass a wall on another side.
    let newest = *turn.rng.pick(&[WINDING, usize::MAX, usize::MAX]);
    while (goal.is_none() || tree.len() < least_nodes) && !frontier.is_empty() {
        turn.pay(NODE_WORK)?;
        let age = turn.rng.below(frontier.len().min(newest));
        let place = frontier.swap_remove(frontier.len() - 1 - age);
        let Node { cell, len, .. } = tree[place];
        let around = cands.board.neighbours(cell);
        let goes_on = |&next: &Cell| cands.allows(piece.end, next) && !taken[next];
        let can_end = len > 0 && piece.end < cands.len() && cands.allows(piece.end - 1, cell);
        if can_end && around.iter().any(goes_on) {
            goal = Some(tree[place]);
        }
        for cell in around {
            if len < piece.len() && !taken[cell] && cands.suits(piece, cell) {
                taken[cell] = true;
                frontier.push(tree.len());
                tree.push(Node {
                    cell,
                    parent: place,
                    len: len + 1,
                });
            }
        }
    }
    for node in &tree {
        taken[node.cell] = node.len == 0;
    }
    if piece.end == cands.len() {
        // The last run goes far, since it may need a long chain of rooms.
        let nodes = tree.iter().copied().filter(|node| node.len > 0);
        goal = nodes.max_by_key(|node| (cands.allows(piece.end - 1, node.cell), node.len));
    }
    Ok(goal.map(|mut node| {
        let mut cells = vec![0; node.len];
        for cell in cells.iter_mut().rev() {
            *cell = node.cell;
            node = tree[node.parent];
        }
        cells
    }))
}
