//! `knight_tour_generate SEED SIZE`: sides up to SIZE, and few enough cells for the brute force.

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
    rng.shuffle(&mut sides);
    let [n, m] = sides;
    println!("{n} {m} {} {}", rng.range(1..=n), rng.range(1..=m));
}
