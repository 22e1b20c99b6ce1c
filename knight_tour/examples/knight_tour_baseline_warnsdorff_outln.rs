//! The Warnsdorff baseline with our printing, so that only the searches differ.

#[allow(dead_code)]
#[path = "knight_tour_baseline_warnsdorff.rs"]
mod warnsdorff;

fn main() {
    let mut out = common::stdout();
    warnsdorff::solve(|row| out.line(row));
}
