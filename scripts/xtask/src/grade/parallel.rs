//! Shares numbered jobs out among the cores.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

/// Calls `work` with 0, 1, 2 and so on, on each core until it returns false there. Returns the
/// number of calls.
pub fn in_parallel(work: impl Fn(u64) -> bool + Sync) -> u64 {
    let next = AtomicU64::new(0);
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| while work(next.fetch_add(1, Relaxed)) {});
        }
    });
    next.into_inner()
}
