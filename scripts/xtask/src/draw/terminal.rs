//! Draws a scene in text: with its labels if they fit, and otherwise with a sign for each cell.
//! Nothing depends on colour alone, and coloured cells set both of their colours.

use super::scene::{Look, Place, Scene};
use anstyle::{Ansi256Color, Style};
use itertools::Itertools;
use std::collections::HashSet;

pub fn width() -> usize {
    let declared = std::env::var("COLUMNS")
        .ok()
        .and_then(|text| text.parse().ok());
    let measured = || terminal_size::terminal_size().map(|(width, _)| width.0.into());
    declared.or_else(measured).unwrap_or(120)
}

/// The path's steps, both ways.
type Links = HashSet<(Place, Place)>;

pub fn render(scene: &Scene, width: usize) -> String {
    let steps = scene.path.iter().copied().tuple_windows();
    let links: Links = match scene.jumps() {
        true => Links::new(),
        false => steps.flat_map(|(a, b)| [(a, b), (b, a)]).collect(),
    };
    let board = if scene.cols() * (scene.longest_label() + 1) <= width {
        labelled(scene, &links)
    } else {
        compact(scene, &links)
    };
    format!("{board}{}\n", scene.caption)
}

fn labelled(scene: &Scene, links: &Links) -> String {
    let width = scene.longest_label();
    let mut text = String::new();
    for (r, row) in scene.cells.iter().enumerate() {
        let mut below = String::new();
        for (c, cell) in row.iter().enumerate() {
            let label = match cell.look {
                Look::Wall => "#".repeat(width),
                _ if cell.label.is_empty() => sign(cell.look, "").into(),
                _ => cell.label.clone(),
            };
            let link = |to, line| {
                if links.contains(&((r, c), to)) {
                    line
                } else {
                    ' '
                }
            };
            text += &paint(cell.look, &format!("{label:>width$}"));
            text.push(link((r, c + 1), '─'));
            below += &format!("{:>width$} ", link((r + 1, c), '│'));
        }
        text.pop();
        text.push('\n');
        if !links.is_empty() && r + 1 < scene.rows() {
            text += &format!("{}\n", below.trim_end());
        }
    }
    text
}

fn compact(scene: &Scene, links: &Links) -> String {
    let mut text = String::new();
    for (r, row) in scene.cells.iter().enumerate() {
        for (c, cell) in row.iter().enumerate() {
            let around = [
                (r.wrapping_sub(1), c),
                (r + 1, c),
                (r, c.wrapping_sub(1)),
                (r, c + 1),
            ];
            let line = match around.map(|to| links.contains(&((r, c), to))) {
                [true, true, ..] => '│',
                [.., true, true] => '─',
                [true, _, true, _] => '┘',
                [true, _, _, true] => '└',
                [_, true, true, _] => '┐',
                [_, true, _, true] => '┌',
                _ => sign(cell.look, &cell.label),
            };
            text += &paint(cell.look, &line.to_string());
        }
        text.push('\n');
    }
    let entry = |(look, name)| format!("{} {name}", paint(look, &sign(look, "").to_string()));
    let shaded = scene
        .cells
        .iter()
        .flatten()
        .any(|cell| matches!(cell.look, Look::Shade(_)));
    let scale = (shaded && links.is_empty()).then(|| "0-9 low to high".into());
    format!(
        "{text}{}\n",
        scene.legend().map(entry).chain(scale).join("   ")
    )
}

fn sign(look: Look, label: &str) -> char {
    match look {
        Look::Plain => label.chars().exactly_one().unwrap_or('·'),
        Look::Wall => '#',
        Look::Start => '▶',
        Look::End => '■',
        Look::Missed => '×',
        Look::Shade(shade) => char::from(b'0' + (shade * 9.99) as u8),
    }
}

fn paint(look: Look, text: &str) -> String {
    if look == Look::Plain {
        return text.into();
    }
    // The colour cube of the 256-colour palette, which more terminals have than true colour.
    let [r, g, b] = look.rgb().map(|level| level.saturating_sub(35) / 40);
    let ink = Ansi256Color(if look == Look::Wall { 250 } else { 16 });
    let style: Style = ink.on(Ansi256Color(16 + 36 * r + 6 * g + b));
    format!("{style}{text}{style:#}")
}
