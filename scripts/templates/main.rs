use common::{input, outln};

fn solve() {
    input! { n: usize }
    outln!(n);
}

fn main() {
    common::run(solve);
}
