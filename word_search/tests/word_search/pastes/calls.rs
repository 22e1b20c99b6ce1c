//! A program gets an answer for each board and word that its calls pass.

use super::{assert_read_as, assert_refused};
use common::Rng;

const BOARD: &str = "board = [['A','B']]";

#[test]
fn each_call_gets_the_board_that_its_variable_holds() {
    let mut rng = Rng::new(1);
    for _ in 0..200 {
        let (mut text, mut cases) = ("s = Solution()\n".to_string(), Vec::new());
        let mut boards = [None, None];
        for step in 0..2 + rng.below(4) {
            let (which, word) = (rng.below(2), format!("W{step}"));
            let name = ["board", "old_board"][which];
            if boards[which].is_none() || rng.below(3) == 0 {
                boards[which] = Some(step);
                text += &format!("{name} = [['W','{step}']]\n");
            }
            let call = |argument| format!("print(s.exist({name}, {argument}))\n");
            let mut words = vec![word.clone()];
            text += &match rng.below(4) {
                0 => call(&*format!("'{word}'")),
                1 => format!("word = '{word}'\n{}", call("word")),
                2 => format!("target = '{word}'\n\n{}", call("target")),
                _ => {
                    words.push("XY".into());
                    format!("for w in ['{word}', 'XY']:\n  {}", call("w"))
                }
            };
            let board = boards[which].unwrap();
            cases.extend(words.iter().map(|word| format!("W{board} {word}")));
        }
        assert_read_as(&text, &cases.join(" + "));
    }
}

#[test]
fn words_may_be_passed_in_any_language() {
    for code in [
        "word1 = 'X'\nword2 = 'BA'\nf(board, word2)\nf(board, word1)",
        "word = 'BA'\nf(board, 1, 2, word)\nf(board, 1, 2, 'X')",
        "let word = 'BA';\nf(board.clone(), word.clone());\nf(board, 'X');",
        "it('finds it', f(board, 'BA'));\n\nit('does not', f(board, 'X'));",
        "for (string w : {'BA', 'X'}) f(board, w);",
        "for w in ['BA', 'X'] { f(board.clone(), w.to_string()); }",
        "words = ['BA', 'X']\nfor w in words: f(board, w)",
        "words = ['BA', 'X']",
    ] {
        assert_read_as(&format!("{BOARD}\n{code}"), "AB BA + AB X");
    }
    for board in [
        "let b: [[Character]] = [['A','B']]",
        "char[,] b = new char[1, 2] {{'A','B'}};",
        "s = Solution()\nb = [['A','B']]",
        "b.push_back({'A','B'});",
        "b.push(vec!['A','B']);",
    ] {
        let text = format!("{board}\ns.f(b, 'BA')\n\ns.f([['C']], 'X')\n\ns.f(b, 'AA')");
        assert_read_as(&text, "AB BA + C X + AB AA");
    }
    let pairs = "tests = [('BA', True), ('XY', False)]\nfor w, want in tests: f(b, w)";
    assert_read_as(&format!("b = ['AB', 'CD']\n{pairs}"), "AB/CD BA + AB/CD XY");
    let table = "{'found', {{'A','B'}}, 'BA'},\n{'missing', {{'C','D'}}, 'XY'},";
    assert_read_as(table, "AB BA + CD XY");
}

#[test]
fn a_program_may_be_in_comments() {
    let call = |word| format!("// println!(\"{{}}\", f(board, '{word}'));");
    let program = format!("// {BOARD}\n{}\n{}", call("BA"), call("XY"));
    for below in ["", "fn f(b, w) { go(b, w) }"] {
        assert_read_as(&format!("{program}\n{below}"), "AB BA + AB XY");
    }
}

#[test]
fn calls_with_short_variables_are_no_rows() {
    for code in [
        "w = 'BA'\nf(b, w)\nf(b, 'X')",
        "w = 'BA'; v = 'X'; f(b, w); f(b, v);",
    ] {
        assert_read_as(&format!("b = [['A','B']]\n{code}"), "AB BA + AB X");
    }
    assert_read_as("List(List(A, B), List(C, D))\nAC", "AB/CD AC");
    let looped = "b = [['A','B']]\nfor w in ['BA', 'XY']:\n  f(b, w)\nf(b, 'X')";
    assert_read_as(looped, "AB BA + AB XY + AB X");
}

#[test]
fn a_board_may_be_passed_under_another_name() {
    let text = |between| format!("{BOARD}\ng = copy(board)\nf(g, 'BA'){between}f(g, 'xy')");
    assert_read_as(&text("\n"), "AB BA + AB xy");
    assert_refused(&text("\n\n"), "one word");
}

#[test]
fn a_case_that_is_passed_is_never_dropped() {
    let many = format!("for w in [{}]: f(board, w)", "'AB', ".repeat(21));
    for code in [
        &many,
        "word = 'XY'\nw = 'AB'\nf(board, w)",
        "word = 'AB'\nf(board, word)\nfor w in ['A', 'B']: f(board, w)",
        "word = 'AB'\nf(board, word)\nfor (w : {'A', 'B'}) f(board, w)",
        "for w in ['AB', 'A', 'B']: f(board, w)",
        "for w in ['ab', 'ba']: f(board, upper(w), w)",
        "word = 'AB'\nf(board, word)\n\nw = 'A B'\nf(board, w)",
        "w = 'AB'\nother = 'BA'\nf(board, w)",
        "c = [['C']]\nword = 'AB'\nf(board, word)\nf(c, word)\nf(c, 'C')\nf(c, 'X')",
    ] {
        assert_refused(&format!("{BOARD}\n{code}"), "expected");
    }
}

#[test]
fn a_word_that_is_passed_with_a_second_board_is_refused() {
    for (first, second) in [("f", "f"), ("assert f", "assert not f"), ("!s.f", "s.f")] {
        let calls = format!("{first}(board, w)\nboard = [['C','D']]\n{second}(board, w)");
        let text = format!("{BOARD}\nw = 'AB'\n{calls}\nf(board, 'CD')");
        assert_refused(
            &text,
            "line 2: expected a word that is passed with only one board",
        );
    }
    let shuffled = "b = [['A','B']]\nc = [['C','D']]\nw = 'CD'; f(c, w); f(b, w)\nf(b, 'AB')";
    assert_refused(shuffled, "only one board");
    assert_read_as(
        &format!("{BOARD}\nw = 'BA'\nf(board, w)\nf(board, w)"),
        "AB BA",
    );
}

#[test]
fn a_board_that_may_change_between_its_words_is_refused() {
    for (board, reloaded) in [
        (BOARD, "a variable that keeps"),
        ("[['A','B']]", "one word"),
        ("b = [['A','B']]; board = copy(b)", "one word"),
    ] {
        let third = "f(board, 'BA'); f(board, 'AB')\nboard = load(x)\nf(board, 'EF')";
        assert_refused(&format!("{board}\n{third}"), reloaded);
        for (before, after) in [("\n", "\n"), ("\n", "; "), ("; ", "\n"), ("; ", "; ")] {
            let text = |code| format!("{board}\nf(board, 'AB'){before}{code}{after}f(board, 'BA')");
            assert_refused(&text("board = load(x)"), reloaded);
            for change in ["board[r] = row", "board.turn()"] {
                assert_refused(&text(change), reloaded);
            }
            if (before, after) != ("\n", "\n") {
                assert_read_as(&text("n = old_board[r]"), "AB AB + AB BA");
            }
        }
    }
    let text = |line| format!("{BOARD}\nf(board, 'AB')\n{line}\nf(board, 'BA')");
    let named = "g = copy(board); word = 'BA'; f(g, word); g = load(); word = 'EF'; f(g, word)";
    assert_refused(&format!("{BOARD}\n{named}"), "one word");
    for line in ["old_board = load(x)", "// f(board, 'XY')", "n = 2"] {
        assert_read_as(&text(line), "AB AB + AB BA");
    }
}

#[test]
fn a_solution_adds_no_case() {
    let solution = "bool f(board, word) {\n\
        if (word[0] == '\\0') return true;\n\
        return go(board, word, 0); }\n\
        void show() { for (;;) { print(i + ' ' + j); } }\n\
        void end() { if (done()) { print(' ' + j); } }";
    let one = format!("{BOARD}\nword = 'BA'\nf(board, word);");
    let two = format!("{one}\nother = [['C']]\nword = 'C'\nf(other, word);");
    for (main, cases) in [(one, "AB BA"), (two, "AB BA + C C")] {
        assert_read_as(&format!("{main}\n{solution}"), cases);
        assert_read_as(&format!("{solution}\n{main}"), cases);
    }
}

#[test]
fn a_solutions_own_strings_are_neither_words_nor_rows() {
    for code in [
        "go(board, word, '', 0)",
        "board[r][c] = '.';",
        "print(f'at row {r}')",
        "print('at row', r, 'of', n)",
        "#     \"\"\"",
        "// a 6\" board",
    ] {
        assert_read_as(&format!("{code}\nf([['A']], 'AB')"), "A AB");
    }
    for code in [
        "print('['); print(']')",
        "void g() { if (ok(p)) { b[r][c] = '#'; p++; } }",
        "for (;;) { print(b[i][j] + ' '); } }",
    ] {
        assert_read_as(&format!("f([['A','B','C']], 'AB')\n{code}"), "ABC AB");
    }
    assert_refused("b = [['A']]\nf(b, 'A')\nf(b, '')", "expected");
    assert_refused("b = [['A']]\n// w = 'A", "expected");
    assert_refused(
        "b = [['A']]\nf(b, 'A') /* 6\" */\nf(b, 'B')",
        "ends with a quote",
    );
    assert_refused("// b = [['A']]\n// w = 'A", "ends with a quote");
}

#[test]
fn a_label_is_no_word_for_a_board_that_is_never_passed() {
    let text = "import 'fmt'\nb := [['A','B']]\nb = [['a']]\nw := 'a'\nf(b, w)";
    assert_refused(text, "a word for each board");
}

#[test]
fn other_strings_are_not_taken_for_what_is_passed() {
    for code in [
        "word = 'BA'\n// word = 'XY'\nf(board, word)",
        "word = 'BA'\nwords = ['AB', 'XY']",
        "f(board, 'BA')\nwords = ['AB', 'XY']",
        "word = 'BA'\nx = word[i] = '#'\nf(board, word)",
        "word = 'BA'\nif (x) { t = '#'; go(board, i); }",
        "word = 'BA'\nt = ['#']\ngo(board, i)",
        "word = 'BA'\nif (x) { t = '#'; u = 'a b' }\ngo(board, i)",
        "w = 'BA'; n = w.size; w.len(); label = 'Done!'; f(board, w)",
    ] {
        assert_read_as(&format!("{BOARD}\n{code}"), "AB BA");
    }
    let rows = "b = ['AB', 'CD'];\nc = ['EF', 'GH'];\nn = go(b, row)\nf(b, 'AC')\nf(c, 'EG')";
    assert_read_as(rows, "AB/CD AC + EF/GH EG");
    assert_refused(
        &rows.replace("n = ", ""),
        "line 3: expected a variable that keeps",
    );
    let bytes = "b = [['A']]\nc = [[b'B']]\nf(c, 'B')\nf(b, 'A')";
    assert_read_as(bytes, "B B + A A");
    let helper = "s = b = [['A','B']]\ns.f(b, 'AB')\n\ns.f(b, 'BA')";
    assert_read_as(helper, "AB AB + AB BA");
    let foreign = "b = [['A','B']]\nf(b, 'BA')\nw = 'xy'\nf(b, w)";
    assert_read_as(foreign, "AB BA + AB xy");
    let compared = "b = [['A']]\nf(b, 'A')\nsame(b, [['B']], 'B')";
    assert_read_as(compared, "A A + B B");
    let one_line = "b = [['A']]; n = b[0]; c = [['B']]; f(c, 'B'); f(b, 'A')";
    assert_read_as(one_line, "B B + A A");
}

#[test]
fn a_word_in_a_variable_is_never_given_to_another_board() {
    let text = "b = [['A']]\nc = [['B']]\nword1 = 'B'\nword2 = 'A'\nf(c, word1)";
    assert_refused(text, "beside its word");
}
