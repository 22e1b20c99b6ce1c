//! Text that repeats is read by a shortcut, which must change nothing.

use super::{assert_read_as, assert_refused};

#[test]
fn cells_that_are_written_alike_each_count() {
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
fn only_cells_are_taken_from_an_echo() {
    for line in [r"'\u0041', #'@'", "'A', // '@'", "'A', #'@'"] {
        let lines = ["A", "A", "A", "A", "B"].map(|letter| line.replace('@', letter));
        assert_read_as(&format!("[[\n{}\n]]\n'AA'", lines.join("\n")), "AAAAA AA");
    }
    let noted = "[[\n'A', // up\n'B', // down\n'C',\n'D',  # 'X',\n'E', //5\n]]\n'AB'";
    assert_read_as(noted, "ABCDE AB");
    assert_read_as("[[A,B,C,D,],[E,F,G,H]]\n'AB'", "ABCD/EFGH AB");
    assert_read_as("[[A,B,C,D,E],[F,G,H,I,J]]\n'AB'", "ABCDE/FGHIJ AB");
}

#[test]
fn an_echo_may_do_more_than_add_cells() {
    // Here each is a row, and there each is one more bracket.
    assert_read_as("[\n[A],\n[B],\n[C],\n[D],\n]\n'AB'", "A/B/C/D AB");
    assert_read_as("[[A],[B],[C],[D],[E]]\n'AB'", "A/B/C/D/E AB");
    assert_read_as("'AB'\n[\n[\n[\n]][A,B]]", "AB AB");
    assert_refused("[['A',\n'B'],\n'C'],\n['D','E','F']]\n'AB'", "line 3");
}

#[test]
fn what_only_looks_like_a_skipped_comment_is_read() {
    assert_read_as("[[\nA\nB\nC\nD # E\n]]\n'AB'", "ABCD#E AB");
}

#[test]
fn a_slip_after_echoes_is_seen() {
    for slip in [",'F',", "''',", r"'\',", " F ,", "'F']"] {
        let text = format!("[['A','B','C','D','E',{slip}'H']]\n'AB'");
        assert_refused(&text, "expected");
    }
}
