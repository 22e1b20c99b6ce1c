//! Each cell of a long row counts once, however it is written.

use super::{assert_read_as, assert_refused};

#[test]
fn what_stands_around_each_cell_is_no_cell() {
    let mut rng = common::Rng::new(2);
    for (form, gap) in [
        ("'@',", "\n"),
        ("'@',", ""),
        ("@", "\n"),
        ("@,", " "),
        ("@|", ""),
        ("“@”,", "\n"),
        ("« @ »,", "\n"),
        ("b'@',", "\n"),
        ("b'@',", " "),
        ("\"@\".to_string(),", " "),
        ("\"@\".trim().charAt(0),", "\n"),
        ("'@'.code.toByte(),", " "),
        ("'@', // x", "\n"),
        ("'@', // @", "\n"),
        ("'@', // '@'", "\n"),
        ("'@','@',", "\n"),
    ] {
        for _ in 0..15 {
            let cells = [(); 12].map(|()| ["A", "b", "x", "7", ".", "+"][rng.below(6)]);
            let lines = cells.map(|cell| form.replace('@', cell)).join(gap);
            let copies = if form == "'@','@'," { 2 } else { 1 };
            let row = cells.map(|cell| cell.repeat(copies)).concat();
            let text = format!("[[\n{lines}\n],[\n{lines}\n]]\n'Ab'");
            assert_read_as(&text, &format!("{row}/{row} Ab"));
        }
    }
}

#[test]
fn cells_may_each_be_written_in_another_way() {
    let text = "[[\n'\\u0041', #'X'\n\"B\".into(), // 'X'\nb'C',\n'D'.code,  # 'X',\n]]\n'AB'";
    assert_read_as(text, "ABCD AB");
    assert_read_as("[[A,B,],[C,D]]\n'AB'", "AB/CD AB");
    assert_read_as("[[\nA\nB # C\n]]\n'AB'", "AB#C AB");
    let pushed = "b.push([b'A', b'B']);\nb.push([b'C', b'D']);\nword = 'AC'";
    assert_read_as(pushed, "AB/CD AC");
}

#[test]
fn a_comment_beside_a_cell_adds_no_cell() {
    for line in [r"'\u0041', #'@'", "'A', // '@'", "'A', #'@'"] {
        let lines = ["A", "A", "A", "A", "B"].map(|letter| line.replace('@', letter));
        assert_read_as(&format!("[[\n{}\n]]\n'AA'", lines.join("\n")), "AAAAA AA");
    }
    let noted = "[[\n'A', // up\n'B', // down\n'C',\n'D',  # 'X',\n'E', //5\n]]\n'AB'";
    assert_read_as(noted, "ABCDE AB");
    assert_read_as("[[\nA\nB\nC\nD # E\n]]\n'AB'", "ABCD#E AB");
}

/// Enough cells for the reader to take most of them without reading them in full.
const LONG: usize = 70;

#[test]
fn a_long_row_is_read_however_its_cells_are_written() {
    let mut rng = common::Rng::new(1);
    let forms = [
        "'@'",
        "b'@'",
        "'@'.into()",
        "'@'.charAt(0)",
        "% => '@'",
        "'%': '@'",
        "\"@\"",
    ];
    for form in forms {
        for gap in [",", ", ", ",\n", ", // cell %\n", ", # 'X'\n"] {
            let cells = Vec::from_iter((0..2 * LONG).map(|_| *rng.pick(b"AAAbb7:,]#") as char));
            let write = |(at, cell): (usize, &char)| {
                let template = format!("{form}{gap}").replace('%', &at.to_string());
                template.replace('@', &cell.to_string())
            };
            let rows = || cells.chunks(LONG);
            let written = rows().map(|row| String::from_iter(row.iter().enumerate().map(write)));
            let text = format!("[[{}]]\n'A'", Vec::from_iter(written).join("],\n["));
            let expected = Vec::from_iter(rows().map(String::from_iter)).join("/");
            assert_read_as(&text, &format!("{expected} A"));
        }
    }
}

#[test]
fn a_long_row_may_mix_its_quotes_or_have_none() {
    let mut rng = common::Rng::new(3);
    for quotes in [["'", "\""], ["", ""]] {
        for gap in [",", ",\n", "\n"] {
            let row = String::from_iter((0..LONG).map(|_| *rng.pick(b"ABw7") as char));
            let write = |cell| format!("{0}{cell}{0}{gap}", rng.pick(&quotes));
            let cells = String::from_iter(row.chars().map(write));
            let text = format!("[[{cells}],\n[{cells}]]\n'A'");
            assert_read_as(&text, &format!("{row}/{row} A"));
            for slip in ["'A\"", "AB", "'AB'"] {
                assert_refused(&format!("[[{cells}{slip}{gap}{cells}]]\n'A'"), "expected");
            }
        }
    }
}

#[test]
fn what_differs_at_the_end_of_a_long_row_is_seen() {
    let row = "A".repeat(LONG);
    for gap in [",", ",\n"] {
        let text =
            |cell: &str, last| format!("[[{}{last}]]\n'A'", format!("{cell}{gap}").repeat(LONG));
        for (last, cells) in [(r"'\\','B'", r"\B"), ("'k':'B'", "B"), (r"'\'','B'", "'B")] {
            assert_read_as(&text("'A'", last), &format!("{row}{cells} A"));
        }
        for last in ["'','B'", "'BC','B'", "B,'B'", "'B','B'].x,'C'"] {
            assert_refused(&text("'A'", last), "expected");
        }
        assert_refused(&text("'A'.at(0)", "'B'.at(1),\n'C'"), "expression");
        let column = format!("[{}]\n'A'", format!("['A']{gap}").repeat(LONG));
        assert_read_as(&column, &format!("{}A A", "A/".repeat(LONG - 1)));
    }
    let escaped = format!(
        "[[\n{}'\\u0041', #'B'\n]]\n'A'",
        "'\\u0041', #'A'\n".repeat(LONG)
    );
    assert_read_as(&escaped, &format!("{row}A A"));
}

#[test]
fn each_bracket_counts_in_text_that_repeats() {
    assert_read_as("[[A,B,C,D,E],[F,G,H,I,J]]\n'AB'", "ABCDE/FGHIJ AB");
    assert_read_as("[[A,B,C,D,],[E,F,G,H]]\n'AB'", "ABCD/EFGH AB");
    assert_read_as("[\n[A],\n[B],\n[C],\n[D],\n]\n'AB'", "A/B/C/D AB");
    assert_read_as("[[A],[B],[C],[D],[E]]\n'AB'", "A/B/C/D/E AB");
    assert_read_as("'AB'\n[\n[\n[\n]][A,B]]", "AB AB");
    assert_refused("[['A',\n'B'],\n'C'],\n['D','E','F']]\n'AB'", "line 3");
}

#[test]
fn a_slip_late_in_a_row_is_seen() {
    for slip in [",'F',", "''',", r"'\',", " F ,", "'F'...,", "'F']"] {
        let text = format!("[['A','B','C','D','E',{slip}'H']]\n'AB'");
        assert_refused(&text, "expected");
    }
    for cell in ["'b'.trim().upper()", "2*'B'"] {
        assert_refused(&format!("[['A',{cell}]]\n'AB'"), "expression");
    }
    assert_refused("A,B\nC,D\nA,B // n = 1", "may be a comment");
}
