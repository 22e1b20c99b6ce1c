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
