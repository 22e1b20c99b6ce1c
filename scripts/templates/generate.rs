//! Prints one random, legal input for `SEED SIZE`. SIZE starts at 1 and grows: let it bound the
//! lengths and the values, so that a failing input can be made small.

fn main() {
    let arg = |i| std::env::args().nth(i).unwrap().parse::<u64>().unwrap();
    let (mut rng, size) = (common::Rng::new(arg(1)), arg(2) as usize);
    let n = rng.range(1..=size);
    println!("{n}");
    todo!("print the rest of the input, then delete this line");
}
