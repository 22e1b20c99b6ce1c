//! What `main` calls.

use super::shared::{lock, OUTPUT};
use std::{fs, panic, thread};

/// Runs `solve` with buffered output and a deep stack. The rest of the output is sent when it
/// returns or panics, but not at `process::exit`: see [`flush`](crate::flush).
///
/// The stack is a new thread's, of 512 MiB, of which only the used part counts as memory. `solve`
/// stays on this thread if the system refuses that, or if Linux sets no limit on the stack: a
/// judge that does so may limit the address space, which an unused stack would take from the heap.
///
/// ```
/// fn depth(n: u32) -> u32 {
///     if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 }
/// }
/// common::run(|| assert_eq!(depth(1_000_000), 1_000_000));
/// ```
pub fn run(solve: impl FnOnce() + Send) {
    let mut solve = Some(solve);
    run_deep(&mut || solve.take().map_or((), |solve| solve()));
}

/// Not generic, so that it is not compiled again with every edit of a solution.
/// Only the first call of `solve_once` does anything.
fn run_deep(solve_once: &mut (dyn FnMut() + Send)) {
    *lock(&OUTPUT) = Some(super::stdout());
    let _guard = Buffering;
    let limits = fs::read_to_string("/proc/self/limits").unwrap_or_default();
    if !limits.contains("stack size            unlimited") {
        thread::scope(|scope| {
            let deep = thread::Builder::new().stack_size(512 << 20);
            if let Ok(deep) = deep.spawn_scoped(scope, &mut *solve_once) {
                deep.join().unwrap_or_else(|e| panic::resume_unwind(e));
            }
        });
    }
    solve_once();
}

/// Sends the rest of the output when it is dropped, which a panic does too.
struct Buffering;

impl Drop for Buffering {
    fn drop(&mut self) {
        *lock(&OUTPUT) = None;
    }
}
