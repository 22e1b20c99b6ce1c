//! `input!` and `outln!`.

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
    (from $source:expr, $($fields:tt)*) => {
        $crate::__proconio::input! { from $source, $($fields)* }
    };
    ($($fields:tt)*) => {
        let mut shared = $crate::__input();
        let _source = shared.get_or_insert_with($crate::stdin);
        $crate::__fields! { _source [] $($fields)* }
        drop(shared);
    };
}

/// Reads `NAME: KIND` and goes on to the next. The brackets hold the `mut`, if there is one.
#[doc(hidden)]
#[macro_export]
macro_rules! __fields {
    ($source:ident []) => {};
    ($source:ident [] mut $($rest:tt)*) => {
        $crate::__fields! { $source [mut] $($rest)* }
    };
    ($source:ident [$($mut:tt)?] $name:tt: $kind:tt $(, $($rest:tt)*)?) => {
        let $($mut)? $name = $crate::__value!($source $kind);
        $crate::__fields! { $source [] $($($rest)*)? }
    };
    ($source:ident [$($mut:tt)?] $name:tt: with $reader:expr $(, $($rest:tt)*)?) => {
        let $($mut)? $name = $crate::__proconio::source::RuntimeReadable::read($reader, $source);
        $crate::__fields! { $source [] $($($rest)*)? }
    };
    ($source:ident $mut:tt $name:tt: $kind:ty $(, $($rest:tt)*)?) => {
        $crate::__fields! { $source $mut $name: $kind $(, $($rest)*)? }
    };
}

/// Opens arrays and tuples to find the types that have a fast path. The rest is proconio's.
#[doc(hidden)]
#[macro_export]
macro_rules! __value {
    ($source:ident [$kind:tt; $len:expr]) => {
        (0..$len).map(|_| $crate::__value!($source $kind)).collect::<Vec<_>>()
    };
    ($source:ident [$kind:tt]) => {
        $crate::__value!($source [$kind; $crate::__value!($source usize)])
    };
    ($source:ident ($($kind:tt),*)) => {
        ($($crate::__value!($source $kind),)*)
    };
    ($source:ident $kind:ident) => {{
        #[allow(unused_imports)]
        use $crate::__AnyType as _;
        $crate::__Reader::<$kind>::read($source)
    }};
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
