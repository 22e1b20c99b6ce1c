//! Warnsdorff's rule, tuned: a flat padded board, stored counts of exits, and ties broken away from
//! the centre. It is fast, and its path is often not the longest. It prints as is usual, with `write!`.

use std::io::{self, BufWriter, Write};

/// Exit counts at or above this mark the padding and the visited cells.
const CLOSED: u8 = 100;

/// Reads the input, and hands each row of steps to `print`.
pub fn solve(mut print: impl FnMut(&[u32])) {
    let text = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().flat_map(str::parse).collect();
    let [n, m, x, y] = numbers[..] else {
        common::refuse("expected n m x y")
    };
    let width = m + 4;
    let jumps = common::KNIGHT.map(|(r, c)| r * width as isize + c);
    let mut exits = vec![2 * CLOSED; (n + 4) * width];
    // How many of the two rows (or columns) that lie `by` away from `at` are on the board.
    let near = |at, side, by| u8::from(at >= by) + u8::from(at + by < side);
    for r in 0..n {
        let (one, two) = (near(r, n, 1), near(r, n, 2));
        for (c, count) in exits[(r + 2) * width + 2..][..m].iter_mut().enumerate() {
            *count = one * near(c, m, 2) + two * near(c, m, 1);
        }
    }

    let mut steps = vec![0_u32; exits.len()];
    let (mut r, mut c) = (x as isize + 1, y as isize + 1);
    for step in 1.. {
        let at = r as usize * width + c as usize;
        (steps[at], exits[at]) = (step, 2 * CLOSED);
        let mut best = (CLOSED, i64::MIN, (0, 0));
        for (jump, dir) in jumps.iter().zip(common::KNIGHT) {
            let count = &mut exits[at.wrapping_add_signed(*jump)];
            *count -= 1;
            if *count <= best.0 {
                let down = 2 * (r + dir.0) as i64 - (n as i64 + 3);
                let right = 2 * (c + dir.1) as i64 - (m as i64 + 3);
                let distance = down * down + right * right;
                if *count < best.0 || distance > best.1 {
                    best = (*count, distance, dir);
                }
            }
        }
        if best.0 == CLOSED {
            break;
        }
        (r, c) = (r + best.2 .0, c + best.2 .1);
    }

    for r in 2..n + 2 {
        print(&steps[r * width + 2..][..m]);
    }
}

/// Prints rows in the usual way.
pub fn printer() -> impl FnMut(&[u32]) {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    move |row| {
        for step in &row[..row.len() - 1] {
            write!(out, "{step} ").unwrap();
        }
        writeln!(out, "{}", row[row.len() - 1]).unwrap();
    }
}

fn main() {
    solve(printer());
}
