//! Scenes, to the terminal and to SVG.

pub mod picture;
pub mod scene;
pub mod terminal;
