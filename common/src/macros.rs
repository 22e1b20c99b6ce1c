//! `input!` and `outln!`.
//!
//! A rule of `input!` that starts with `@` reads one `NAME: KIND` and goes on to the next. Its
//! brackets hold the `mut`, if there is one.

/// proconio's `input!`, with all its syntax and markers, on one shared fast source.
///
/// O(length of the text). It panics as proconio does, at a token that is missing, wrong or too
/// large for its type. Before it waits for input, it sends what `outln!` has printed.
///
/// ```no_run
/// use common::{input, Int};
/// use proconio::marker::{Chars, Usize1};
/// input! {
///     n: usize,
///     m: with Int(0..=200_000),
///     mut weights: [i64; n],
///     edges: [(Usize1, Usize1); m],
///     name: Chars,
/// }
/// ```
///
/// The source is locked meanwhile, so a length or a reader must not call `input!` itself.
#[macro_export]
macro_rules! input {
    (@$from:tt []) => {};
    (@$from:tt [] mut $($rest:tt)*) => {
        $crate::input! { @$from [mut] $($rest)* }
    };
    (@$from:tt [$($mut:tt)?] $name:tt: $kind:tt $(, $($rest:tt)*)?) => {
        let $($mut)? $name = $crate::__read!($from $kind);
        $crate::input! { @$from [] $($($rest)*)? }
    };
    (@$from:tt [$($mut:tt)?] $name:tt: with $reader:expr $(, $($rest:tt)*)?) => {
        let $($mut)? $name = $crate::__proconio::source::RuntimeReadable::read($reader, $from);
        $crate::input! { @$from [] $($($rest)*)? }
    };
    (@$from:tt $mut:tt $name:tt: $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input! { @$from $mut $name: $kind $(, $($rest)*)? }
    };
    (@$from:tt $mut:tt $($rest:tt)*) => {
        compile_error!(concat!("expected `NAME: KIND,` at: ", stringify!($($rest)*)));
    };
    (from $source:expr, $($fields:tt)*) => {
        $crate::__proconio::input! { from $source, $($fields)* }
    };
    ($($fields:tt)*) => {
        let mut shared = $crate::__input();
        let _source = shared.get_or_insert_with($crate::stdin);
        $crate::input! { @_source [] $($fields)* }
        drop(shared);
    };
}

/// Opens arrays and tuples to find the types that have a fast path, by name.
/// The rest is proconio's.
#[doc(hidden)]
#[macro_export]
macro_rules! __read {
    ($from:tt [$kind:tt; $len:expr]) => {
        (0..$len).map(|_| $crate::__read!($from $kind)).collect::<Vec<_>>()
    };
    ($from:tt [$kind:tt]) => {
        $crate::__read!($from [$kind; $crate::__read!($from usize)])
    };
    ($from:tt ($($kind:tt),*)) => {
        ($($crate::__read!($from $kind),)*)
    };
    ($from:tt i8) => { $crate::__integer::<i8>($from, 0) };
    ($from:tt i16) => { $crate::__integer::<i16>($from, 0) };
    ($from:tt i32) => { $crate::__integer::<i32>($from, 0) };
    ($from:tt i64) => { $crate::__integer::<i64>($from, 0) };
    ($from:tt i128) => { $crate::__integer::<i128>($from, 0) };
    ($from:tt isize) => { $crate::__integer::<isize>($from, 0) };
    ($from:tt u8) => { $crate::__integer::<u8>($from, 0) };
    ($from:tt u16) => { $crate::__integer::<u16>($from, 0) };
    ($from:tt u32) => { $crate::__integer::<u32>($from, 0) };
    ($from:tt u64) => { $crate::__integer::<u64>($from, 0) };
    ($from:tt u128) => { $crate::__integer::<u128>($from, 0) };
    ($from:tt usize) => { $crate::__integer::<usize>($from, 0) };
    ($from:tt Isize1) => { $crate::__integer::<Isize1>($from, 1) };
    ($from:tt Usize1) => { $crate::__integer::<Usize1>($from, 1) };
    ($from:tt $kind:tt) => {
        $crate::__proconio::read_value!(from &mut *$from, $kind)
    };
}

/// Prints up to 12 values with spaces between them, and ends the line. It takes no format string:
/// see [`Print`](crate::Print) for what a value may be.
///
/// Within [`run`](crate::run()) the output is buffered. Elsewhere each line is sent at once.
///
/// ```
/// use common::outln;
/// outln!("Case", 1, vec![(2, 'a'), (3, 'b')]); // Case 1 2 a 3 b
/// outln!(format!("{:.3}", 1.0 / 3.0)); // 0.333
/// outln!();
/// ```
#[macro_export]
macro_rules! outln {
    ($($value:expr),* $(,)?) => {
        $crate::__line(($(&$value,)*))
    };
}
