//! Draws a scene as SVG. It brings its own background, so it reads on light and dark pages.

use super::scene::{Look, Place, Scene};
use fnv::FnvHasher;
use itertools::{iproduct, Itertools};
use std::hash::Hasher;
use svg::node::element::{Circle, Group, Path, Polyline, Rectangle, Text};
use svg::{Document, Node};

/// The first line of every picture.
const MARK: &str = "<!-- Drawn by show.sh -->\n";
/// How its second line begins.
const SEAL: &str = "<!-- Checksum ";

const INK: &str = "#1c2330";
/// A cell's side, in the picture's own units.
const CELL: usize = 40;
/// On more cells than this, labels and a jumping path would hide each other.
const CROWDED: usize = 900;
const MAX_PIXELS: f64 = 1200.0;

pub fn render(scene: &Scene) -> String {
    let (width, height) = (scene.cols() * CELL, scene.rows() * CELL);
    // Text and marks around the board keep their size when a large board is scaled down.
    let em = 15.max(width.max(height) / 60);
    let legend_width = 6 * em * scene.legend().count();
    let caption_width = scene.caption.chars().count() * em * 61 / 100;
    let full = (
        width.max(caption_width).max(legend_width) + 2 * em,
        height + 5 * em,
    );
    let scale = (MAX_PIXELS / full.0.max(full.1) as f64).min(1.0);

    let mut board = cells(scene).set("transform", format!("translate({em} {em})"));
    board.append(path(scene));
    if !(scene.jumps() && scene.rows() * scene.cols() > CROWDED) {
        board.append(labels(scene));
    }
    if em > CELL / 2 {
        board.append(rings(scene, em));
    }
    let mut notes = Group::new().set("font-size", em);
    notes.append(text(&scene.caption, em, height + 5 * em / 2));
    for (i, (look, name)) in scene.legend().enumerate() {
        let (x, y) = (em + 6 * em * i, height + 16 * em / 5);
        notes.append(square(x, y, em, look));
        notes.append(text(name, x + 7 * em / 5, y + 17 * em / 20));
    }
    let page = Rectangle::new()
        .set("width", full.0)
        .set("height", full.1)
        .set("rx", em / 2);
    let document = Document::new()
        .set("viewBox", (0, 0, full.0, full.1))
        .set("width", (full.0 as f64 * scale).round())
        .set("height", (full.1 as f64 * scale).round())
        .set(
            "font-family",
            "DejaVu Sans Mono, Menlo, Consolas, monospace",
        )
        .set("fill", INK)
        .add(page.set("fill", "#eceef1"))
        .add(board)
        .add(notes);
    sealed(&format!("{document}\n"))
}

fn sealed(svg: &str) -> String {
    // Std's hashes may change with the compiler, and every stored picture would then seem edited.
    let mut hasher = FnvHasher::default();
    hasher.write(svg.as_bytes());
    format!("{MARK}{SEAL}{:016x} -->\n{svg}", hasher.finish())
}

/// Whether `text` is a picture as it was drawn. One without a checksum counts as unedited.
pub fn is_unedited(text: &str) -> bool {
    match text.strip_prefix(MARK).and_then(|it| it.split_once('\n')) {
        Some((second, svg)) => !second.starts_with(SEAL) || sealed(svg) == text,
        None => false,
    }
}

fn colour(look: Look) -> String {
    format!("#{:02x}", look.rgb().iter().format(""))
}

fn centre((row, col): Place) -> (usize, usize) {
    (col * CELL + CELL / 2, row * CELL + CELL / 2)
}

fn square(x: usize, y: usize, side: usize, look: Look) -> Rectangle {
    let placed = Rectangle::new().set("x", x).set("y", y);
    placed
        .set("width", side)
        .set("height", side)
        .set("fill", colour(look))
}

fn text(content: &str, x: usize, y: usize) -> Text {
    Text::new(content).set("x", x).set("y", y)
}

fn circle(place: Place, radius: usize) -> Circle {
    let (x, y) = centre(place);
    Circle::new().set("cx", x).set("cy", y).set("r", radius)
}

fn places(scene: &Scene) -> impl Iterator<Item = Place> {
    iproduct!(0..scene.rows(), 0..scene.cols())
}

fn cells(scene: &Scene) -> Group {
    let (width, height) = (scene.cols() * CELL, scene.rows() * CELL);
    let mut group = Group::new().add(square(0, 0, width, Look::Plain).set("height", height));
    for (row, col) in places(scene) {
        let look = scene.cells[row][col].look;
        if look != Look::Plain {
            group.append(square(col * CELL, row * CELL, CELL, look));
        }
    }
    let across = (0..=scene.rows()).map(|row| format!("M0 {}h{width}", row * CELL));
    let down = (0..=scene.cols()).map(|col| format!("M{} 0v{height}", col * CELL));
    let lines = Path::new().set("d", across.chain(down).join(""));
    group.add(lines.set("stroke", INK).set("stroke-opacity", 0.2))
}

fn path(scene: &Scene) -> Polyline {
    let points = scene.path.iter().map(|&place| centre(place));
    Polyline::new()
        .set("points", points.map(|(x, y)| format!("{x},{y}")).join(" "))
        .set("fill", "none")
        .set("stroke", INK)
        .set("stroke-width", if scene.jumps() { 1.5 } else { 6.0 })
        .set("stroke-linejoin", "round")
}

fn labels(scene: &Scene) -> Group {
    let size = (CELL / 2).min(CELL * 3 / 2 / scene.longest_label());
    let size = if scene.jumps() {
        size.min(CELL / 3)
    } else {
        size
    };
    let mut group = Group::new()
        .set("font-size", size)
        .set("text-anchor", "middle");
    // A disc keeps the path from running through a label.
    let radius = (size * (3 * scene.longest_label() + 3) / 10).min(CELL / 2);
    for &(row, col) in &scene.path {
        let cell = &scene.cells[row][col];
        if !cell.label.is_empty() {
            group.append(circle((row, col), radius).set("fill", colour(cell.look)));
        }
    }
    for (row, col) in places(scene) {
        let (cell, (x, y)) = (&scene.cells[row][col], centre((row, col)));
        if !cell.label.is_empty() {
            let label = text(&cell.label, x, y + size * 7 / 20);
            group.append(if cell.look == Look::Wall {
                label.set("fill", "white")
            } else {
                label
            });
        }
    }
    group
}

/// Rings lead the eye to the few special cells of a large board.
fn rings(scene: &Scene, em: usize) -> Group {
    let mut group = Group::new().set("fill", "none");
    // They differ in size, so that neighbours do not hide each other.
    for (look, radius) in [
        (Look::Start, em),
        (Look::End, em * 2 / 3),
        (Look::Missed, em / 2),
    ] {
        let found = places(scene).filter(|&(row, col)| scene.cells[row][col].look == look);
        if let Ok(place) = found.exactly_one() {
            for (stroke, width) in [(INK.into(), em / 3), (colour(look), em / 5)] {
                group.append(
                    circle(place, radius)
                        .set("stroke", stroke)
                        .set("stroke-width", width),
                );
            }
        }
    }
    group
}
