//! The methods take turns on the two colourings, and the one furthest behind its share goes next.
//!
//! ```text
//!                 deduce   guess   anchored   untangle   stretch   split   groups
//!   colouring 0    ████     ███      ████       ██ ←      ███      ████     ███
//!   colouring 1    impossible
//! ```
//!
//! A path in either colouring means `true`. `false` takes a proof for each.

use crate::{
    find::{anchored, stretch, untangle},
    plain::Answer,
    prelude::*,
    prove::{self, groups, split},
};

type Method = fn(&mut Candidates, &mut Turn) -> Result<Path, Stop>;

/// How a turn of rules ends if they have no proof.
const NO_PATH: Result<Path, Stop> = Err(Stop::GaveUp);

/// Stretching works best on a word of few pieces, and gets a smaller share for more.
const STRETCH_SHARE: usize = 32;
const FEW_PIECES: usize = 16;

/// Each method, and its share of the work. A proof tends to come early or never, so rules get less.
fn methods(puzzle: &Puzzle) -> [(Method, usize); 7] {
    let stretch = (STRETCH_SHARE * FEW_PIECES / puzzle.pieces.len()).clamp(1, STRETCH_SHARE);
    [
        (|cands, turn| prove::deduce(cands, turn).and(NO_PATH), 3),
        (|cands, turn| prove::guess(cands, turn).and(NO_PATH), 6),
        (anchored::attempt, 7),
        (|cands, turn| Ok(untangle::attempt(cands, turn)?), 56),
        (|cands, turn| Ok(stretch::attempt(cands, turn)?), stretch),
        (split::attempt, 3),
        (groups::attempt, 3),
    ]
}

/// For each cell, and for each letter of the word.
const PREPARE_WORK: usize = 12;
/// Every attempt sets up a few tables. Clearing those over the board costs half a unit a cell.
const SETUP_WORK: usize = 500;
const SETUP_WORK_PER_LETTER: usize = 10;
/// The smallest turn, and what each letter of the word adds to it.
const TURN_WORK: usize = 20_000;
const TURN_WORK_PER_LETTER: usize = 160;

/// What one method has had on one colouring.
struct Account {
    colouring: usize,
    method: Method,
    share: u64,
    turns: usize,
    spent: u64,
}

/// Gives up when `effort` is over.
pub fn take_turns(grid: &Grid<u8>, word: &[u8], effort: &mut Effort) -> Result<Answer, GaveUp> {
    effort.pay(PREPARE_WORK * (grid.cells().len() + word.len()))?;
    let puzzle = Puzzle::new(grid, word);
    let mut colourings = Vec::from_iter((0..2).filter_map(|first| Candidates::new(&puzzle, first)));
    let mut accounts = Vec::new();
    for (method, share) in methods(&puzzle) {
        accounts.extend((0..colourings.len()).map(|colouring| Account {
            colouring,
            method,
            share: share as u64,
            turns: 0,
            spent: 0,
        }));
    }

    let mut rng = Rng::new(0);
    while let Some(account) = accounts.iter_mut().min_by_key(|a| a.spent / a.share) {
        let colouring = account.colouring;
        account.turns += 1;
        let mut turn = Turn {
            effort,
            rng: &mut rng,
            number: account.turns,
            spent: 0,
            limit: luby(account.turns) * (TURN_WORK + TURN_WORK_PER_LETTER * word.len()),
        };
        turn.pay(SETUP_WORK + puzzle.board.area() / 2 + SETUP_WORK_PER_LETTER * word.len())?;
        let result = (account.method)(&mut colourings[colouring], &mut turn);
        account.spent += turn.spent as u64;
        match result {
            Ok(path) => return Ok(Some(path.iter().map(|&c| puzzle.board.pos(c)).collect())),
            Err(Stop::Impossible) => accounts.retain(|account| account.colouring != colouring),
            Err(Stop::GaveUp) => {}
        }
    }
    Ok(None)
}
