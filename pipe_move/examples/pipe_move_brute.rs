//! Follows every way, one move at a time.

/// Right, diagonal and down. A pipe may turn to a neighbour in this list.
const MOVES: [(usize, usize); 3] = [(0, 1), (1, 1), (1, 0)];

fn main() {
    proconio::input! { n: usize, room: [[u8; n]; n] }
    println!("{}", ways(&room, 0, 1, 0));
}

pub fn ways(room: &[Vec<u8>], r: usize, c: usize, heading: usize) -> u64 {
    let n = room.len();
    let mut total = u64::from((r, c) == (n - 1, n - 1));
    for (turn, (down, right)) in MOVES.into_iter().enumerate() {
        let swept = [(r + down, c + right), (r + down, c), (r, c + right)];
        let free = swept
            .iter()
            .all(|&(r, c)| r < n && c < n && room[r][c] == 0);
        if free && turn.abs_diff(heading) <= 1 {
            total += ways(room, r + down, c + right, turn);
        }
    }
    total
}
