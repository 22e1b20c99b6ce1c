use crate::Tool;
use scratch::{Ran, Scratch};

#[test]
fn a_scene_is_drawn_as_text_and_as_a_picture() {
    let scratch = Scratch::default();
    scratch.problem("drawn", "fn main() { print!(\"<b>&\") }", "");
    // The input is the scene, and the answer becomes its caption.
    let draw = r#"fn main() {
        let answer = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
        println!("{}\ncaption {answer}", std::io::read_to_string(std::io::stdin()).unwrap());
    }"#;
    scratch.write("drawn/examples/drawn_draw.rs", draw);
    let cells = "cell 1 1 start a\ncell 1 2 0.5 <\ncell 2 2 end c\ncell 2 1 wall";
    scratch.write(
        "in",
        format!("grid 2 3\n{cells}\nstep 1 1\nstep 1 2\nstep 2 2"),
    );
    let show = |columns| Ran::of(scratch.tool("show drawn in").env("COLUMNS", columns));
    assert_eq!(show("80").text(), "a─< ·\n  │\n# c ·\n<b>&\n");
    show("3").expect(0, &["▶┐·\n#■·\n", "▶ start"]);

    for _ in 0..2 {
        scratch.run("show drawn in -o a.svg").expect(0, &[]);
    }
    let picture = scratch.read("a.svg");
    assert!(
        picture.contains("&lt;b&gt;&amp;") && picture.contains("20,20 60,20 60,60"),
        "{picture}"
    );
    for mine in ["<svg/>".into(), picture.replace("20,20", "21,20")] {
        scratch.write("b.svg", &mine);
        scratch.run("show drawn in -o b.svg").expect(2, &["exists"]);
        assert_eq!(scratch.read("b.svg"), mine);
    }
    for seal in ["", "<!-- Checksum 6269d2f765d99eb8 -->\n"] {
        scratch.write(
            "b.svg",
            format!("<!-- Drawn by show.sh -->\n{seal}<svg/>\n"),
        );
        scratch.run("show drawn in -o b.svg").expect(0, &[]);
    }

    scratch.write("in", "x".repeat(500));
    show("80")
        .expect(2, &["line 1"])
        .without(&[&"x".repeat(61)]);
    scratch.write("in", "grid 2 2\nstep 3 1");
    show("80").expect(2, &["line 2", "outside the grid"]);
}
