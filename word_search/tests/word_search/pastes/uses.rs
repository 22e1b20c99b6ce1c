//! Code is never run, so a board or word that it changes gets no answer.

use super::{assert_read_as, assert_refused};

const CASE: &str = "board = [['A','B']]\nword = 'BA'";
/// None of these may hide a later change.
const EARLIER_USES: [&str; 4] = [
    "",
    "print(board, word)\n",
    "n = len(word) + board[0].size(); ",
    "f(board, word)\n",
];

#[test]
fn a_variable_that_changes_before_its_call_is_refused() {
    for change in [
        "word = input()",
        "word = input()\n// word = 'XY'",
        "word := input()",
        "word *= 3",
        "word = other; show(word)",
        "word = word.upper()",
        "word = word[::-1]",
        "word = word + tail",
        "word += tail",
        "word.pop_back();",
        "reverse(word.begin(), word.end());",
        "board = load()",
        "shuffle(board[0])",
        "random.shuffle(board, seed)",
    ] {
        for earlier in EARLIER_USES {
            let line = 3 + earlier.matches('\n').count();
            let text = format!("{CASE}\n{earlier}{change}\nf(board, word)");
            assert_refused(
                &text,
                &format!("line {line}: expected a variable that keeps"),
            );
        }
    }
    for call in [
        "f(&mut board, word)",
        "f(board.clone(), word)",
        "f($board, $word)",
        "f(self.board, self.word)",
        "f(\nboard\n, word)",
        "f(rows: board, w: word)",
    ] {
        assert_refused(&format!("{CASE}\nboard = load()\n{call}"), "\"board\"");
    }
    let below_comment = format!("{CASE}\n// word = 'XY'\nword = input()\nf(board, word)");
    assert_refused(&below_comment, "line 4: expected a variable that keeps");
    assert_refused("b = array([['A']], kind)\nb = load()\nf(b, 'A')", "line 2");
    let later = format!("{CASE}\nf(board, word)\nshuffle(board)\nf(board, 'AB')");
    assert_refused(&later, "no other line changes");
}

#[test]
fn a_call_may_not_compute_its_word() {
    for word in ["word.substring(1)", "word[1:]", "&word[1..]", "lower(word)"] {
        for earlier in EARLIER_USES {
            assert_refused(&format!("{CASE}\n{earlier}f(board, {word})"), "written out");
        }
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
        "print('for ' + word + (x ? ': ' : '! '))",
        "// word = input()",
        "words = input(); my_word += x",
        "f(board=board, word=word)",
        "def f(board: Rows, word: str):\n  word = word[::-1]\n  word = reversed(word)",
        "def f(board, word)\n  go(board, word[1..])\nend",
        "function f(board, word) {\n  go(board, word.substr(1));\n}",
        "bool f(Rows &board, string word)\n{ board = pad(x); go(board, word.substr(1)); }",
    ] {
        assert_read_as(&format!("{CASE}\n{code}\nf(board, word)"), "AB BA");
    }
    assert_read_as(&format!("{CASE}\nf(board, word)\nword = input()"), "AB BA");
    let result = "r = f([['A']], 'A')\nshow(r)\nb = [['B']]\nr = f(b, 'B')\nshow(r)";
    assert_read_as(result, "A A + B B");
    let returned = format!("return r[0]\n{CASE}\nr = f(board, word)\nshow(r)");
    assert_read_as(&returned, "AB BA");
    let typed = "const b: string[][] = [['A','B']];\nconst w: string = 'BA';\nf(b, w)";
    assert_read_as(typed, "AB BA");
    let again = "b = [['A','B']]\nword = 'BA'\ng(f(b, word))\nword = 'AA'\ng(f(b, word))";
    assert_read_as(again, "AB BA + AB AA");
}
