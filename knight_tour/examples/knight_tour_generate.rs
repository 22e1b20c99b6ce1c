//! Takes `SEED SIZE`. Up to a SIZE of 30, the board has sides of at most SIZE and few enough cells
//! for the brute force. Beyond that its sides are near SIZE, and within the judge's 100.

fn main() {
    let arg = |i| {
        std::env::args()
            .nth(i)
            .and_then(|arg| arg.parse().ok())
            .expect("SEED SIZE")
    };
    let (mut rng, size) = (common::Rng::new(arg(1)), arg(2) as usize);
    let mut sides = [rng.range(1..=size.min(5)), 0];
    sides[1] = rng.range(1..=size.min(30 / sides[0]));
    if size > 30 {
        sides = [0; 2].map(|_| size.min(100) - rng.below(4));
    }
    rng.shuffle(&mut sides);
    let [n, m] = sides;
    println!("{n} {m} {} {}", rng.range(1..=n), rng.range(1..=m));
}
