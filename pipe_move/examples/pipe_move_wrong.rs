//! A bug that stress.sh must find: the diagonal move ignores the wall on its left.

fn main() {
    proconio::input! { n: usize, room: [[u8; n]; n] }
    let mut ways = vec![vec![(0_u64, 0, 0); n]; n];
    ways[0][1].0 = 1;
    for (r, c) in itertools::iproduct!(0..n, 2..n).filter(|&(r, c)| room[r][c] == 0) {
        ways[r][c].0 = ways[r][c - 1].0 + ways[r][c - 1].2;
        if r > 0 && room[r - 1][c] == 0 {
            let (right, down, slant) = ways[r - 1][c - 1];
            ways[r][c].1 = ways[r - 1][c].1 + ways[r - 1][c].2;
            ways[r][c].2 = right + down + slant;
        }
    }
    let (right, down, slant) = ways[n - 1][n - 1];
    println!("{}", right + down + slant);
}
