//! Maximum flow on the board, by augmenting paths. Each unit of flow costs O(cells).
//!
//! A cell is two nodes, so that the flow through it can be limited:
//!
//! ```text
//!   neighbours' exits ──→ entrance ──→ exit ──→ neighbours' entrances
//! ```

use super::*;

type Node = usize;

/// A node has an arc in each of the four directions, and this one to the cell's other node.
pub const WITHIN: usize = 4;
const NODE_WORK: usize = 14;

pub fn entrance(cell: Cell) -> Node {
    2 * cell
}

pub fn exit(cell: Cell) -> Node {
    2 * cell + 1
}

pub struct Network<'a> {
    board: &'a Board,
    /// How much more each arc of each node can carry.
    pub spare: Vec<[u8; 5]>,
    /// How much more each node can take in, as a sink.
    pub demand: Vec<u8>,
    /// The arc that leads back towards the source, for a node that a search has reached.
    back: Vec<Option<u8>>,
}

impl<'a> Network<'a> {
    pub fn new(board: &'a Board) -> Self {
        let nodes = 2 * board.area();
        Self {
            board,
            spare: vec![[0; 5]; nodes],
            demand: vec![0; nodes],
            back: vec![None; nodes],
        }
    }

    /// Where an arc leads, and the arc that leads back from there.
    fn follow(&self, node: Node, arc: usize) -> (Node, usize) {
        match self.board.steps().get(arc) {
            Some(step) => ((node ^ 1).wrapping_add_signed(2 * step), 3 - arc),
            None => (node ^ 1, WITHIN),
        }
    }

    /// Sends one more unit from `source` to any sink, if that can be done.
    pub fn send(&mut self, source: Node, turn: &mut Turn) -> Result<bool, GaveUp> {
        if self.is_cut_off(source) {
            return Ok(false);
        }
        self.back[source] = Some(0);
        let (mut reached, mut done) = (vec![source], 0);
        while let Some(&node) = reached.get(done) {
            turn.pay(NODE_WORK)?;
            if self.demand[node] > 0 {
                self.augment(source, node);
                reached.iter().for_each(|&node| self.back[node] = None);
                return Ok(true);
            }
            for arc in (0..=WITHIN).filter(|&arc| self.spare[node][arc] > 0) {
                let (next, back) = self.follow(node, arc);
                if self.back[next].is_none() {
                    self.back[next] = Some(back as u8);
                    reached.push(next);
                }
            }
            done += 1;
        }
        // These nodes will never reach a sink, so their marks stay and later searches skip them.
        Ok(false)
    }

    fn augment(&mut self, source: Node, sink: Node) {
        self.demand[sink] -= 1;
        let mut node = sink;
        while let Some(back) = self.back[node].filter(|_| node != source) {
            let (previous, forward) = self.follow(node, back.into());
            self.spare[previous][forward] -= 1;
            self.spare[node][usize::from(back)] += 1;
            node = previous;
        }
    }

    /// Once no source can send more, these nodes are the sources' side of a minimum cut.
    pub fn is_cut_off(&self, node: Node) -> bool {
        self.back[node].is_some()
    }
}
