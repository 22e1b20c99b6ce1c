//! The one input and the one output that `input!` and `outln!` share, on every thread.

use super::{stdin, stdout, Input, Output, Print};
use proconio::source::Source;
use std::sync::{Mutex, MutexGuard};

/// `None` until the first read.
static INPUT: Mutex<Option<Input>> = Mutex::new(None);
/// `None` outside `run`, where nothing would send a buffer at the end.
pub static OUTPUT: Mutex<Option<Output>> = Mutex::new(None);

/// A panic while a lock was held does no harm here, so it is ignored.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(|error| error.into_inner())
}

#[inline]
pub fn input() -> MutexGuard<'static, Option<Input>> {
    lock(&INPUT)
}

#[inline(always)]
pub fn line(values: impl Print) {
    match &mut *lock(&OUTPUT) {
        Some(out) => out.line(values),
        None => stdout().line(values),
    }
}

/// Sends what [`outln!`](crate::outln) has printed. Needed only before `process::exit`, or before
/// printing or reading by other means.
///
/// ```no_run
/// common::outln!("NO");
/// common::flush();
/// std::process::exit(0);
/// ```
pub fn flush() {
    if let Some(out) = &mut *lock(&OUTPUT) {
        out.flush();
    }
}

/// [`Input::raw_line`] on the source of [`input!`](crate::input!): a line with all its spaces.
///
/// ```no_run
/// common::input! { n: usize }
/// let maze: Vec<String> = (0..n).map(|_| common::raw_line().unwrap()).collect();
/// ```
pub fn raw_line() -> Option<String> {
    input().get_or_insert_with(stdin).raw_line()
}

/// Whether [`input!`](crate::input!) has no token left. It moves past white space to find out.
///
/// ```no_run
/// while !common::at_end() {
///     common::input! { a: i64, b: i64 }
///     common::outln!(a + b);
/// }
/// ```
pub fn at_end() -> bool {
    input().get_or_insert_with(stdin).is_empty()
}

/// [`Input::finish`] on the source of [`input!`](crate::input!): refuses tokens that are left over.
///
/// ```no_run
/// common::input! { n: usize, a: [i64; n] }
/// common::finish();
/// ```
pub fn finish() {
    input().get_or_insert_with(stdin).expect_end();
}
