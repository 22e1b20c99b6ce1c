//! Rules that strike candidates off, or show that no path exists. Each states something that
//! every path must satisfy, so none can lose a path, whatever the order in which they run.
//!
//! ```text
//!   walks      an index lies beside the one before it and the one after it
//!   rivals     k indices need k cells
//!   room       a part of the word needs a region that can hold it
//!   hubs       a path that passes k forks can be in only k + 1 of the rooms between them
//!   packing    runs of the same letters must share the patches of those letters
//!   cover      the steps need pairs of cells, and forced steps may close no loop
//!   gaps       each trip through a wall needs a gap of its own
//!   crossing   two parts of the path cannot cross
//! ```
//!
//! Two more reason by cases, and take turns of their own. `groups` checks each connected part of the
//! candidates alone, and `split` tries the rules on each candidate of one index.

pub mod cover;
pub mod crossing;
pub mod gaps;
pub mod groups;
pub mod hubs;
pub mod packing;
pub mod rivals;
pub mod room;
pub mod split;
pub mod walks;

use crate::{
    graph::{blocks::*, components, flood, flow::*},
    prelude::*,
};

/// The rules that make no random choice.
pub fn deduce(cands: &mut Candidates, turn: &mut Turn) -> Verdict {
    walks::sweep(cands, turn)?;
    rivals::share_out(cands, turn)?;
    let before = cands.counts.clone();
    room::check_longest_spans(cands, turn)?;
    if (0..cands.len()).any(|index| 2 * cands.count(index) < before[index]) {
        // `room` strikes only at the ends of a span. A large gain is worth passing on at once.
        walks::sweep(cands, turn)?;
        rivals::share_out(cands, turn)?;
    }
    hubs::check(cands, turn)?;
    cover::check(cands, turn)
}

/// The rules that guess where to look, and so are worth trying again.
pub fn guess(cands: &mut Candidates, turn: &mut Turn) -> Verdict {
    if !cands.can_narrow() {
        return Ok(());
    }
    gaps::check_some_wall(cands, turn)?;
    crossing::check_some_pair(cands, turn)?;
    cover::check_some_pair(cands, turn)?;
    room::check_some_span(cands, turn)?;
    packing::check_some_runs(cands, turn)
}

pub fn apply_all_rules(cands: &mut Candidates, turn: &mut Turn) -> Verdict {
    deduce(cands, turn)?;
    guess(cands, turn)
}
