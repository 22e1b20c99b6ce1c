//! Tries every path, and stops early only when one covers the board.

#[path = "referee/exhaustive.rs"]
mod exhaustive;

fn main() {
    proconio::input! { n: usize, m: usize, x: usize, y: usize }
    println!("{}", exhaustive::longest(n, m, x, y));
}
