//! Judges an answer for the checker and the tests. It shares no code with any solution, and
//! counts from 1 as the statement does.

/// The number of cells on a longest path from row `x`, column `y`.
pub fn optimum(n: usize, m: usize, x: usize, y: usize) -> usize {
    if n > m {
        return optimum(m, n, y, x);
    }
    match (n, m, x) {
        (1, ..) => 1,
        (2, ..) => 1 + (y - 1).max(m - y) / 2,
        (3, 3, 2) => [8, 1, 8][y - 1],
        (3, 3, _) => 8,
        (3, 5, 2) => [14, 13, 12, 13, 14][y - 1],
        (3, 5, _) => [14, 13, 13, 13, 14][y - 1],
        (3, 6, 2) => [17, 17, 15, 15, 17, 17][y - 1],
        (3, 6, _) => [17, 16, 16, 16, 16, 17][y - 1],
        (3, 7, 2) if y == 4 => 20,
        (3, 8, 2) if y == 3 || y == 6 => 23,
        (4, 4, 2 | 3) if y == 2 || y == 3 => 14,
        (4, 4, _) => 15,
        (4, _, 2 | 3) => n * m - 1,
        (3, 4, _) if y == 2 || y == 3 => 11,
        _ if n * m % 2 == 1 && (x + y) % 2 == 1 => n * m - 1,
        _ => n * m,
    }
}

/// The length of the path that `steps` shows, in rows of `m`, if it is legal and starts at (x, y).
pub fn path_length(steps: &[u32], m: usize, x: usize, y: usize) -> Result<usize, String> {
    let length = steps.iter().filter(|&&step| step > 0).count();
    // Slot 0 takes the missed cells.
    let mut cells = vec![(0_u32, 0_u32); length + 1];
    for (row, r) in steps.chunks(m).zip(1..) {
        for (&step, c) in row.iter().zip(1..) {
            let Some(cell) = cells.get_mut(step as usize) else {
                return Err(format!(
                    "there is a step {step}, but only {length} cells are visited"
                ));
            };
            *cell = (r, c);
        }
    }
    if cells.get(1) != Some(&(x as u32, y as u32)) {
        return Err(format!("step 1 must be at ({x},{y}) alone"));
    }
    for (pair, step) in cells[1..].windows(2).zip(2..) {
        let ((r, c), (next_r, next_c)) = (pair[0], pair[1]);
        if next_r == 0 {
            return Err(format!("step {step} is missing, and another is repeated"));
        }
        if u64::from(r.abs_diff(next_r)) * u64::from(c.abs_diff(next_c)) != 2 {
            return Err(format!(
                "step {step}, ({r},{c}) to ({next_r},{next_c}), is no knight's move"
            ));
        }
    }
    Ok(length)
}

/// Accepts exactly the legal paths that are longest.
pub fn judge(steps: &[u32], n: usize, m: usize, x: usize, y: usize) -> Result<(), String> {
    if steps.len() != n * m {
        return Err(format!("expected {} numbers, found {}", n * m, steps.len()));
    }
    match (path_length(steps, m, x, y)?, optimum(n, m, x, y)) {
        (length, longest) if length == longest => Ok(()),
        (length, longest) => {
            // Rounded down, so that a path that falls short never shows 100%.
            let share = (1000 * length / longest) as f64 / 10.0;
            Err(format!(
                "the path has {length} cells, and a longest one {longest}: it covers {share}% of the optimum"
            ))
        }
    }
}
