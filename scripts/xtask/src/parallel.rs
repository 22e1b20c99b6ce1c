//! Shares numbered jobs out among the cores.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc;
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

/// Maps `items` on all cores. Each result goes to `take` as soon as all before it have.
pub fn map_in_order<T: Sync, R: Send>(
    items: &[T],
    map: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(R),
) {
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        let map = &map;
        scope.spawn(move || {
            in_parallel(|index| {
                let item = items.get(index as usize);
                item.is_some_and(|item| sender.send((index, map(item))).is_ok())
            })
        });
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&due) {
                take(result);
                due += 1;
            }
        }
    });
}
