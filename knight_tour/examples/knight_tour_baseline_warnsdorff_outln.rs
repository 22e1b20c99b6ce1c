//! The Warnsdorff baseline with our printing, so that only the searches differ.

#[allow(dead_code)]
#[path = "knight_tour_baseline_warnsdorff.rs"]
mod warnsdorff;

fn main() {
    let mut out = common::stdout();
    warnsdorff::solve(|row| out.line(common::Grid::from_vec(1, row.len(), row.to_vec())));
}
