//! Does a word lie along a path of side-adjacent cells that uses no cell twice?
//!
//! Each method is slow on inputs that another finds easy. So they take turns, with growing
//! budgets, until one has a path or a proof that there is none.
#![forbid(unsafe_code)]

mod backtrack;
mod beam;
mod bits;
mod candidates;
mod capacity;
mod effort;
pub mod input;
mod puzzle;
mod skeleton;
mod stretch;
#[cfg(test)]
mod tests;

use candidates::{Candidates, Impossible};
use common::{Grid, Pos, Rng};
use effort::Effort;
use puzzle::{Cell, Puzzle};

/// `Ok(None)` means that the attempt gave up.
type Outcome = Result<Option<Vec<Cell>>, Impossible>;
type Method = fn(&mut Candidates, &mut Effort, &mut Rng) -> Outcome;

const METHODS: [Method; 4] = [backtrack::attempt, deduce, beam::attempt, stretch::attempt];

/// The cells of a path that spells `word`, or `None` if there is no such path.
/// The answer is exact and the same on every run. The worst case takes exponential time.
///
/// ```
/// let board = common::Grid::from_vec(2, 2, b"abdc".to_vec());
/// assert!(word_search::find_path(&board, b"abcd").is_some());
/// ```
pub fn find_path(board: &Grid<u8>, word: &[u8]) -> Option<Vec<Pos>> {
    if word.is_empty() {
        return Some(Vec::new());
    }
    let puzzle = Puzzle::new(board, word);
    let mut rng = Rng::new(0);
    // Backtracking has a head start, which keeps easy inputs cheap.
    let mut efforts = [Effort::default(); METHODS.len()];
    for effort in &mut efforts[1..] {
        effort.spent = 4 * puzzle.area();
    }
    let colourings = (0..2).flat_map(|colour| Candidates::new(&puzzle, colour));
    let mut open: Vec<_> = colourings.map(|cands| (cands, efforts)).collect();
    loop {
        let turns = (0..open.len()).flat_map(|i| (0..METHODS.len()).map(move |m| (i, m)));
        let (i, method) = turns.min_by_key(|&(i, method)| open[i].1[method].spent)?;
        let (cands, efforts) = &mut open[i];
        let effort = &mut efforts[method];
        effort.attempts += 1;
        effort.limit = effort.spent + effort.scale() * (8 * word.len() + 1000);
        match METHODS[method](cands, effort, &mut rng) {
            Ok(Some(path)) => return Some(path.iter().map(|&cell| puzzle.pos(cell)).collect()),
            Ok(None) => effort.spent += puzzle.area() / 32 + 1,
            Err(Impossible) => drop(open.remove(i)),
        }
    }
}

fn deduce(cands: &mut Candidates, effort: &mut Effort, rng: &mut Rng) -> Outcome {
    let mut work = cands.narrow()?;
    work += capacity::strike_small_regions(cands)?;
    work += capacity::strike_cornered(cands, rng);
    // Repeats find little that is new, so they come ever more rarely.
    effort.spend(work * effort.attempts);
    Ok(None)
}
