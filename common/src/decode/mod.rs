//! Turns bytes into UTF-8 whose white space is all ASCII. A bundle holds only `judge.rs`.

#[cfg(not(ONLINE_JUDGE))]
mod editor;
#[cfg(ONLINE_JUDGE)]
mod judge;

#[cfg(not(ONLINE_JUDGE))]
pub(crate) use editor::Decoder;
#[cfg(ONLINE_JUDGE)]
pub(crate) use judge::Decoder;

/// The byte order mark and the zero-width space.
const INVISIBLE: [char; 2] = ['\u{feff}', '\u{200b}'];
