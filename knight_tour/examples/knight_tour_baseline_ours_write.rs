//! Our search with the Warnsdorff baseline's printing, so that only the searches differ.

#[allow(dead_code)]
#[path = "knight_tour_baseline_warnsdorff.rs"]
mod warnsdorff;

fn main() {
    common::input! { n: usize, m: usize, x: usize, y: usize }
    let steps = knight_tour::longest_path(n, m, common::Pos::new(x - 1, y - 1));
    steps.cells().chunks(m).for_each(warnsdorff::printer());
}
