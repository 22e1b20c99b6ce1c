//! `input!` and `outln!`.
//!
//! A rule of `input!` that starts with `@` reads one `NAME: KIND` and goes on to the next. Its
//! brackets hold the `mut`, if there is one.

/// proconio's `input!`, with all its syntax and markers, on one shared fast source.
///
/// O(length of the text). It panics as proconio does, at a token that is missing, wrong or too
/// large for its type. Before it waits for input, it sends what [`outln!`] has printed.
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
#[macro_export]
macro_rules! input {
    (@$source:ident []) => {};
    (@$source:ident [] mut $($rest:tt)*) => {
        $crate::input! { @$source [mut] $($rest)* }
    };
    (@$source:ident [$($mut:tt)?] $name:tt: $kind:tt $(, $($rest:tt)*)?) => {
        let $($mut)? $name = $crate::__read!($source $kind);
        $crate::input! { @$source [] $($($rest)*)? }
    };
    (@$source:ident [$($mut:tt)?] $name:tt: with $reader:expr $(, $($rest:tt)*)?) => {
        let $($mut)? $name = $crate::__proconio::source::RuntimeReadable::read($reader, $source);
        $crate::input! { @$source [] $($($rest)*)? }
    };
    (@$source:ident $mut:tt $name:tt: $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input! { @$source $mut $name: $kind $(, $($rest)*)? }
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
    ($source:ident [$kind:tt; $len:expr]) => {
        (0..$len).map(|_| $crate::__read!($source $kind)).collect::<Vec<_>>()
    };
    ($source:ident [$kind:tt]) => {
        $crate::__read!($source [$kind; $crate::__read!($source usize)])
    };
    ($source:ident ($($kind:tt),*)) => {
        ($($crate::__read!($source $kind),)*)
    };
    ($source:ident i8) => { $crate::__integer::<i8>($source, 0) };
    ($source:ident i16) => { $crate::__integer::<i16>($source, 0) };
    ($source:ident i32) => { $crate::__integer::<i32>($source, 0) };
    ($source:ident i64) => { $crate::__integer::<i64>($source, 0) };
    ($source:ident i128) => { $crate::__integer::<i128>($source, 0) };
    ($source:ident isize) => { $crate::__integer::<isize>($source, 0) };
    ($source:ident u8) => { $crate::__integer::<u8>($source, 0) };
    ($source:ident u16) => { $crate::__integer::<u16>($source, 0) };
    ($source:ident u32) => { $crate::__integer::<u32>($source, 0) };
    ($source:ident u64) => { $crate::__integer::<u64>($source, 0) };
    ($source:ident u128) => { $crate::__integer::<u128>($source, 0) };
    ($source:ident usize) => { $crate::__integer::<usize>($source, 0) };
    ($source:ident Isize1) => { $crate::__integer::<Isize1>($source, 1) };
    ($source:ident Usize1) => { $crate::__integer::<Usize1>($source, 1) };
    ($source:ident $kind:tt) => {
        $crate::__proconio::read_value!(from &mut *$source, $kind)
    };
}

/// Prints up to 12 values with spaces between them, and ends the line. It takes no format string:
/// see [`Print`](crate::Print) for what a value may be.
///
/// Within [`run`](crate::run) the output is buffered. Elsewhere each line is sent at once.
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
