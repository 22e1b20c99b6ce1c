//! A program gets an answer for each board and word that its calls pass, as they are written.

use super::{assert_read_as, assert_refused};
use common::Rng;

const BOARD: &str = "board = [['A','B']]";
const CASE: &str = "board = [['A','B']]\nword = 'BA'";
/// None of these may hide a later change.
const EARLIER_USES: [&str; 5] = [
    "",
    "print(board, word)\n",
    "n = len(word) + board[0].size(); ",
    "f(board, word)\n",
    "if f(board, word):\n",
];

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
            text += &match rng.below(3) {
                0 => call(&*format!("'{word}'")),
                1 => format!("word = '{word}'\n{}", call("word")),
                _ => format!("target = '{word}'\n\n{}", call("target")),
            };
            cases.push(format!("W{} {word}", boards[which].unwrap()));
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
    ] {
        assert_read_as(&format!("{BOARD}\n{code}"), "AB BA + AB X");
    }
    for board in [
        "let b: [[Character]] = [['A','B']]",
        "s = Solution()\nb = [['A','B']]",
    ] {
        let text = format!("{board}\ns.f(b, 'BA')\n\ns.f([['C']], 'X')\n\ns.f(b, 'AA')");
        assert_read_as(&text, "AB BA + C X + AB AA");
    }
    let copied = "b = [['A','B']]\nf(deepcopy(b), 'BA')\nf(b, 'X')";
    assert_read_as(copied, "AB BA + AB X");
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
fn a_case_that_is_passed_is_never_dropped() {
    let many = format!("for w in [{}]: f(board, w)", "'AB', ".repeat(21));
    for code in [
        &many,
        "word = 'XY'\nw = 'AB'\nf(board, w)",
        "word = 'AB'\nf(board, word)\nfor w in ['A', 'B']: f(board, w)",
        "word = 'AB'\nf(board, word)\nfor (w : {'A', 'B'}) f(board, w)",
        "for w in ['AB', 'A', 'B']: f(board, w)",
        "for w in ['BA', 'XY']: print(f(board, w))\nf(board, 'AB')",
        "words = ['BA', 'X']\nfor w in words: f(board, w)",
        "fill(board, 'X')\nf(board, 'AB')",
        "for w in ['ab', 'ba']: f(board, upper(w), w)",
        "word = 'AB'\nf(board, word)\n\nw = 'A B'\nf(board, w)",
        "w = 'AB'\nother = 'BA'\nf(board, w)",
    ] {
        assert_refused(&format!("{BOARD}\n{code}"), "expected");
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
    assert_refused("// b = [['A']]\n// w = 'A", "a quote that is closed");
}

#[test]
fn a_variable_that_changes_before_its_call_is_refused() {
    for change in [
        "word = input()",
        "word = input()\n// word = 'XY'",
        "word := input()",
        "word *= 3",
        "word = word * 3",
        "word = chop(word)",
        "word[0] = 'A'",
        "word[1] = 'B'",
        "word.append('B')",
        "input(word)",
        "sprintf(word, format);",
        "new InputStreamReader(file).read(board[0]);",
        "if (bool(board) && x) { turn(board); }",
        "void g(Rows board) { word[0] = 'X'; }",
        "void g(Rows board) { if (x) { go(board); } } turn(board);",
        "def g(board): pass\nturn(board)",
        "void g(Rows board); if (x) { turn(board); }",
        "x = word[0] = '#'",
        "cin >> word;",
        "cin>>n>>word>>m;",
        "strrev(word);",
        "turn(board)",
        "n = 1; grids::turn(&board);",
        "board = turned(board)",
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
        "turn(board, 2)",
        "if (x) turn(board);",
        "for (i = 0; i < n; i++) swap(board[i], top);",
        "getline(cin, word);",
        "strcat(word, tail);",
        "Chop(ref word);",
        "word = `${word}B`",
        "word << tail",
        "fill(board[0], 'X')",
        "board.rotate_left(1);",
        "board.each { turn(it) }",
        "board[0][0]++",
        "++board[0][0]",
        "board[r][c] ^= 32",
        "board[at[0]][c] = x",
        "board[:] = rows",
        "if x: del board[r]",
        "[board[r], top] = [top, board[r]]",
        "n, word = load()",
        "board.length = 0",
        "for (c = 0; c < n; ++c) cin >> board[r][c];",
        "this->turn(board);",
        "for row in board: turn(row)",
        "for i, row in enumerate(board): row[i] = x",
        "for (auto& row : board) for (char& c : row) c = x;",
        "top = board[0]; top.sort()",
    ] {
        for earlier in EARLIER_USES {
            let line = 3 + earlier.matches('\n').count();
            let text = format!("{CASE}\n{earlier}{change}\nf(board, word)");
            assert_refused(
                &text,
                &format!("line {line}: expected a variable that is only passed"),
            );
        }
    }
    for call in [
        "f(&mut board, word)",
        "f(board.clone(), word)",
        "f($board, $word)",
        "f(self.board, self.word)",
        "f(rows: board, w: word)",
        "f(\nboard\n, word)",
    ] {
        assert_refused(&format!("{CASE}\nboard = load()\n{call}"), "\"board\"");
    }
    let below_comment = format!("{CASE}\n// word = 'XY'\nword = input()\nf(board, word)");
    assert_refused(
        &below_comment,
        "line 4: expected a variable that is only passed",
    );
    let later = format!("{CASE}\nf(board, word)\nshuffle(board)\nf(board, 'AB')");
    assert_refused(&later, "line 4: expected a variable");
}

#[test]
fn an_edit_is_refused_at_the_variables_first_use() {
    let boards = [
        "[['A','B'],['C','D']]",
        "['AB','CD']",
        "[[A,B],[C,D]]",
        "{{A,B},{C,D}}",
        "[AB,CD]",
    ];
    for board in boards {
        for edit in [
            "b[0][1] = 'X'",
            "b[0][1] += 1",
            "b[0, 1] = 'X'",
            "b[r].pop()",
            "b[2] = 'EF'",
            "b.add('EF')",
        ] {
            for above in ["", "f(b, w)", "def f(b, w):", "b[r][c] = '#'"] {
                let text = format!("b = {board}\n{above}\n{edit}\n\nword = 'AC'");
                let line = if above.is_empty() { 3 } else { 2 };
                assert_refused(
                    &text,
                    &format!("line {line}: expected a variable that is only passed"),
                );
            }
        }
    }
}

#[test]
fn a_call_may_not_compute_its_word() {
    for word in [
        "word.substring(1)",
        "word * 3",
        "word[1:]",
        "&word[1..]",
        "lower(word)",
    ] {
        for earlier in EARLIER_USES {
            assert_refused(&format!("{CASE}\n{earlier}f(board, {word})"), "written out");
        }
    }
    for word in ["'${s}B'", "'%sB' % s", "'{}B'.format()"] {
        let text = format!("b = [['A','B']]\nword = {word}\nf(b, word)");
        assert_refused(&text, "a word, not a message");
    }
    assert_read_as("b = [['A','$']]\nf(b, '$A')", "A$ $A");
    assert_read_as("board = [['A','B']], word = '$A'", "AB $A");
}

#[test]
fn a_variable_may_be_printed_or_measured() {
    for code in [
        "printBoard(board); console.table(board)",
        "board.length != 2 && stop()",
        "print(word + ': ')",
        "// word = input()",
        "words = input(); my_word += x",
        "f(board=board, word=word)",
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

#[test]
fn a_word_is_never_paired_with_a_board_that_code_does_not_give_it() {
    let (b, c) = ("b = [['A','B']]", "c = [['C','D']]");
    let (unpassed, no_word) = ("each board and word in a call", "a word for each board");
    for (lines, cause) in [
        ([b, "f(b, 'AB')", c, "f(b, 'BA')"], unpassed),
        ([b, "f(c, 'CD')", c, "f(c, 'DC')"], unpassed),
        ([b, "word1 = 'AB'", "word2 = 'BA'", c], no_word),
        ([b, c, "f('CD', c)", "f('AB', b)"], no_word),
        ([b, c, "f(1, 2, 'CD', c)", "f(1, 3, 'AB', b)"], no_word),
        (
            [b, c, "w = 'CD'; f(c, w); g(b, w)", "f(b, 'AB')"],
            "one function",
        ),
        (
            [b, c, "f(cut(c, 1), 'CD')", "f(cut(b, 2), 'AB')"],
            "only passed",
        ),
    ] {
        assert_refused(&lines.join("\n"), cause);
    }
    for lines in [
        [b, "f('AB', b)", c, "f('CD', c)"],
        [b, "f(b, 1, 2, 'AB')", c, "f(c, 1, 2, 'CD')"],
        ["word = 'AB'", b, "word = 'CD'", c],
    ] {
        assert_read_as(&lines.join("\n"), "AB AB + CD CD");
    }
    for lines in [
        [b, c, "f(c.clone(), 'CD')", "f(b.clone(), 'AB')"],
        [b, c, "f(c, 1, 2, 'CD', yes)", "f(b, 1, 3, 'AB', no)"],
    ] {
        assert_read_as(&lines.join("\n"), "CD CD + AB AB");
    }
}

#[test]
fn any_other_use_is_refused_even_if_it_changes_nothing() {
    for code in [
        "board = [list(row) for row in board]",
        "word = list(word)",
        "board = np.array(board); word = word.toCharArray()",
        "copy = board[:]",
        "then match word[1:]",
        "n = len(board); c = tolower(board[0][0])",
        "n = word[10]",
        "if word == other: pass",
        "go(word => 1)",
        "check(board); assertEquals(2, word.size()); turn(board.clone())",
        "for row in board: print(row)",
        "for row in board: n += count(row)\nrow = []\nrow.sort()",
        "board.forEach(row => console.log(row))",
        "seen[word[0]]++; seen[board[0][0]] = 1",
        "let word = word.to_string();",
        "for (auto c : board[0]) ++seen[c];",
        "for (char[] row : board) lines.append(row);",
        "page(1).text = word",
        "Solution().show(board)",
        "def go(r, c):\n  board[r][c] = x\n  if (board[r][1]): go(r, 1)\n  board[r][c] = y",
        "print('for ' + word + (x ? ': ' : '! '))",
        "def f(board: Rows, word: str):\n  word = word[::-1]\n  word = reversed(word)",
        "def f(board, word)\n  go(board, word[1..])\nend",
    ] {
        assert_refused(
            &format!("{CASE}\n{code}\nf(board, word)"),
            "a variable that is only passed",
        );
    }
}

#[test]
fn a_parameter_hides_its_variable_until_the_closing_brace() {
    for function in [
        "function f(board, word) {\n  go(board, word.substr(1));\n}",
        "var f = function(board, word) { if (x) { turn(board); } go(board, word + x); };",
        "bool f(vector<vector<char>> board, string word) { turn(board); go(board); }",
        "bool f(Rows &board, string word)\n{ board = pad(x); go(board, word.substr(1)); }",
        "void go(\n  int r,\n  int c,\n  int[][] seen,\n  int[] path,\n  Rows board,\n  int k = 0\n) { board[r][c] = '#'; }",
    ] {
        let text = format!("{CASE}\nf(board, word)\n{function}\nf(board, 'AB')");
        assert_read_as(&text, "AB BA + AB AB");
    }
}

#[test]
fn a_variable_may_be_declared_again_with_its_type() {
    for kind in ["[[Character]]", "string[][]"] {
        let case = |row| format!("let b: {kind} = [[{row}]]\nf(b, 'A')\n");
        assert_read_as(&(case("'A','B'") + &case("'C','D'")), "AB A + CD A");
    }
}

#[test]
fn one_assignment_may_give_the_board_and_the_word() {
    for assignment in [
        "b, w = [['A','B']], 'BA'",
        "w, b = 'BA', [['A','B']]",
        "b, w, expected = [['A','B']], 'BA', True",
    ] {
        let calls = "f(b, w)\nf(b, 'X')";
        assert_read_as(&format!("{assignment}\n{calls}"), "AB BA + AB X");
        for change in ["b.reverse()", "w *= 2"] {
            let text = format!("{assignment}\n{change}\nf(b, w)");
            assert_refused(&text, "line 2: expected a variable that is only passed");
        }
    }
    assert_read_as("m = 1, b = [['A']], n = 1\nf(b, 'A')", "A A");
}

#[test]
fn a_call_ends_with_its_line_unless_a_comma_goes_on() {
    assert_read_as(
        &format!("{CASE}\nf(board,\n  word)\nf(board, 'AB')"),
        "AB BA + AB AB",
    );
    let text = format!("{BOARD}\nputs board, 1\nlabel 'xy'\nf(board, 'AB')");
    assert_read_as(&text, "AB AB");
}

#[test]
fn a_named_word_must_be_passed_whatever_its_letters() {
    let text = format!("{BOARD}\nword = 'xy'\nf(board, 'AB')");
    assert_refused(&text, "each board and word in a call");
}

#[test]
fn a_case_with_an_empty_board_is_not_left_out() {
    for text in [
        "f([], 'A')\nf([['A']], 'A')",
        "f([['A']], 'A')\nf([][]byte{}, 'A')",
        "f([['A']], 'A')\nf(vec![vec![]], 'B')",
        "[]\n'A'\n[['A']]\n'A'",
        "board = [['A']], word = 'A'\nboard = [[]], word = 'B'",
    ] {
        assert_refused(text, "a board with cells");
    }
    let named = "b = [['A']]\nf(b, 'A')\nc = []\nf(c, 'B')";
    assert_refused(named, "each board and word in a call");
    for code in ["seen = []", "old, b[r][c] = b[r][c], '#'"] {
        assert_read_as(&format!("{code}\nword = 'A'\nf([['A']], word)"), "A A");
    }
}

#[test]
fn rows_that_are_given_one_by_one_belong_to_their_variable() {
    for rows in [
        "b.append(['A','B'])\nb.append(['C','D'])",
        "b[0] = {'A','B'};\nb[1] = {'C','D'};",
        "self.b.add(['A','B'])\nself.b.add(['C','D'])",
    ] {
        assert_read_as(&format!("{rows}\nf(b, 'AC')"), "AB/CD AC");
        for change in ["turn(b)", "b = load()", "b[0, 1] = x"] {
            let text = format!("{rows}\n{change}\nf(b, 'AC')");
            assert_refused(&text, "line 3: expected a variable that is only passed");
        }
    }
}

#[test]
fn code_may_be_wrapped_as_a_formatter_does() {
    let code =
        "{\nlet b ~=~ vec![vec!['A','B']];\nlet w ~=~ 'BA';\nprint(~x,~ b~);\nf(~b~,~ w~);\n}";
    for wrapped in 0..code.matches('~').count() {
        let text = code.replacen('~', "", wrapped).replacen('~', "\n", 1);
        assert_read_as(&text.replace('~', ""), "AB BA");
    }
    assert_read_as("[\n[['A']],\n'Z',\nFalse,\n]", "A Z");
    let unclosed = "AB\nCD\nword = AC\nnext (harder\nEF\nGH\nword = EG";
    assert_read_as(unclosed, "AB/CD AC + EF/GH EG");
}

#[test]
fn code_around_the_calls_adds_no_case() {
    for (text, expected) in [
        (
            "b = [['A','B']]\nprint('YES' if f(b, 'AB') else 'NO')",
            "AB AB",
        ),
        (
            "b = [['A','B']]\nf(x, b, 'AB')\nf(y, b, 'BA')",
            "AB AB + AB BA",
        ),
        (
            "b = [['A','B']]\nw = 'BA'\nf(b, w);\nbool f(b, w) {\nreturn go(b, w, 0); }",
            "AB BA",
        ),
        ("b = [['A','B']]\nf(b.clone, 'BA')", "AB BA"),
        ("b = [['A']]\nf(b, 'A')\nsame(b, [['B']], 'B')", "A A + B B"),
        ("import \"fmt\"\nb = [['a','b']]\nf(b, 'ba')", "ab ba"),
    ] {
        assert_read_as(text, expected);
    }
}
