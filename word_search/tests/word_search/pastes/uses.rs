//! Code is never run, so a board or word that it changes gets no answer.

use super::{assert_read_as, assert_refused};

const CASE: &str = "board = [['A','B']]\nword = 'BA'";

#[test]
fn a_variable_that_changes_before_its_call_is_refused() {
    for change in [
        "word = input()",
        "// word = 'XY'\nword = input()",
        "word = other; show(word)",
        "word = word.upper()",
        "word = word[::-1]",
        "word = word + tail",
        "word += tail",
        "word.pop_back();",
        "reverse(word.begin(), word.end());",
        "board = load()",
        "random.shuffle(board, seed)",
    ] {
        let text = format!("{CASE}\n{change}\nf(board, word)");
        assert_refused(&text, "written out");
    }
    let later = format!("{CASE}\nf(board, word)\nshuffle(board)\nf(board, 'AB')");
    assert_refused(&later, "no other line changes");
}

#[test]
fn a_call_may_not_compute_its_word() {
    for word in ["word.substring(1)", "word[1:]", "&word[1..]", "lower(word)"] {
        assert_refused(&format!("{CASE}\nf(board, {word})"), "written out");
    }
    for word in ["'${s}B'", "'%sB' % s", "'{}B'.format()"] {
        let text = format!("b = [['A','B']]\nword = {word}\nf(b, word)");
        assert_refused(&text, "written out");
    }
    assert_read_as("b = [['A','$']]\nf(b, '$A')", "A$ $A");
    assert_read_as("board = [['A','B']], word = '$A'", "AB $A");
}

#[test]
fn other_uses_keep_the_case() {
    for code in [
        "board = [list(row) for row in board]",
        "word = list(word)",
        "copy = board[:]",
        "then match word[1:]",
        "n = len(board); c = tolower(board[0][0])",
        "n = word[10]",
        "if word == other: pass",
        "go(word => 1)",
        "print(word + ': ')",
        "// word = input()",
        "words = input(); my_word += x",
        "f(board=board, word=word)",
        "def f(board: Rows, word: str):\n  word = word[::-1]\n  word = reversed(word)",
    ] {
        assert_read_as(&format!("{CASE}\n{code}\nf(board, word)"), "AB BA");
    }
    let typed = "const b: string[][] = [['A','B']];\nconst w: string = 'BA';\nf(b, w)";
    assert_read_as(typed, "AB BA");
    let again = "b = [['A','B']]\nword = 'BA'\ng(f(b, word))\nword = 'AA'\ng(f(b, word))";
    assert_read_as(again, "AB BA + AB AA");
}
