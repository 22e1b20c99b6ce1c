//! Your own algorithms. A bundle holds only the items that its solution reaches.

/// The greatest common divisor, in O(log min(a, b)).
pub fn gcd(a: u64, b: u64) -> u64 {
    match b {
        0 => a,
        _ => gcd(b, a % b),
    }
}
