//! A chat has Markdown, and sentences that quote other things than the word.

use super::{assert_read_as, assert_refused};

const BOARD: &str = "[['A','B']]";

#[test]
fn a_label_may_be_bold_or_italic() {
    for mark in ["**", "*", "__", "***"] {
        for board in [BOARD, "\nAB"] {
            let text = format!("{mark}Board:{mark} {board}\n{mark}word:{mark} BA");
            assert_read_as(&text, "AB BA");
        }
    }
    assert_read_as("[[\"A\",\"B\"]]\n**word:** AB", "AB AB");
    assert_read_as("[['*','B']]\n**word:** *B", "*B *B");
    assert_read_as("[['*','B']]\n*word:*B", "*B *B");
    assert_read_as("[['*','B']]\nword:* B", "*B *B");
}

#[test]
fn backticks_mark_the_word_if_nothing_else_does() {
    for text in [
        "Is `BA` in `@`?",
        "@\nMy `exist` says `false` for `BA` again",
        "@\n**Word:** `BA`\nIt starts at 'B'.",
        "@\nword = BA\nI get to `AB`",
        "@\n'BA'\nI get to `AB`",
    ] {
        assert_read_as(&text.replace('@', BOARD), "AB BA");
    }
    assert_read_as(&format!("{BOARD}\n`XY`"), "AB XY");
}

#[test]
fn backticks_that_may_mark_other_code_are_refused() {
    for text in [
        "[['A','B']]\nmy `exist` ?",
        "[['a','b','d']]\nmy `add` fails on bad",
        "[['A','B']]\ntry `AB` or `BA`",
        "[['A','B']]\nsee `f` BA` now",
        "[['A','B']]\nsee `new BA` now",
        "[['A','B']]\nsee `BA, CD and more`",
    ] {
        assert_refused(text, "one word");
    }
}

#[test]
fn a_sentence_may_quote_a_piece_of_the_word() {
    for word in ["word = XY", "word = ABX", "ABX", "Is ABX there?"] {
        assert_refused(&format!("{BOARD}\n{word}\nIt starts at 'A'."), "one word");
    }
    let named = format!("{BOARD}\n**Word:** `ABX`\nIt starts at 'A'.");
    assert_read_as(&named, "AB ABX");
    assert_refused(&format!("{BOARD}\nABX stops after `AB`"), "one word");
    assert_read_as(&format!("{BOARD}\nFind 'AB'. AB is there"), "AB AB");
    let program = "def f(b, word: str): pass\nb = [['A','B']]\nn = len(b)\nw = 'AB'\nf(b, w)";
    assert_read_as(program, "AB AB");
}
