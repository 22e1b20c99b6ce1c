//! Code is never run, so a board or word that it changes gets no answer.

use super::{assert_read_as, assert_refused};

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
fn a_board_may_be_passed_under_another_name() {
    let text = |code| format!("{CASE}\ngrid = board\n{code}\nf(grid, word)");
    assert_read_as(&text("f(grid, word)"), "AB BA");
    assert_refused(
        &text("turn(grid)"),
        "line 4: expected a variable that keeps",
    );
    let replaced = "b = [['A']]\nc = [['B']]\nf(c, 'B')\nb = c\nf(b, 'A')";
    assert_refused(replaced, "line 4: expected a variable that keeps");
}

#[test]
fn an_edit_is_seen_late_in_a_long_line() {
    let filler = "n = size(board); é = 1; ".repeat(30);
    let text = |code| format!("{CASE}\n{filler}{code}; {filler}\nf(board, word)");
    assert_refused(
        &text("turn(board)"),
        "line 3: expected a variable that keeps",
    );
    assert_read_as(&text("n = 2"), "AB BA");
}

#[test]
fn an_edit_is_refused_in_its_own_line() {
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
            "b[r].pop()",
            "b[2] = 'EF'",
            "b.add('EF')",
        ] {
            for above in ["", "f(b, w)", "def f(b, w):", "b[r][c] = '#'"] {
                let text = format!("b = {board}\n{above}\n{edit}\n\nword = 'AC'");
                assert_refused(&text, "line 3: expected one board, which no");
            }
        }
    }
}

#[test]
fn rows_may_be_set_one_by_one_in_their_order() {
    for (start, end) in [
        ("", ""),
        ("void main() {\nchar[][] b = new char[2][2];\n", "\n}"),
    ] {
        let text = |[top, low]: [usize; 2]| {
            format!("{start}b[{top}] = {{'A','B'}};\nb[{low}] = {{'C','D'}};\nf(b, 'AC');{end}")
        };
        assert_read_as(&text([0, 1]), "AB/CD AC");
        assert_read_as(&text([1, 2]), "AB/CD AC");
        assert_refused(&text([0, 0]), "a variable that keeps");
        assert_refused(&text([1, 0]), "a variable that keeps");
    }
    assert_read_as("b = []\nb.add('AB')\nb.add('CD')\nf(b, 'AC')", "AB/CD AC");
    let popped = "r = ['A','B']\nb.push(r)\nr = ['C','D']\nb.pop()\nf(b, 'AC')";
    assert_refused(popped, "no other line changes");
}

#[test]
fn a_call_with_a_string_shows_that_a_name_is_no_parameter() {
    let start = "b = [['A','B']]\ndef f(b, w):\n  turn(b)\nf(b, 'AB')";
    assert_read_as(&format!("{start}\nf(b, 'BA')"), "AB AB + AB BA");
    assert_refused(&format!("{start}\nturn(b)\nf(b, 'BA')"), "line 5");
}

#[test]
fn rows_that_are_pushed_after_a_call_need_a_new_board() {
    let text =
        |line| format!("b.push(['A','B'])\nf(b, 'AB')\n{line}\nb.push(['C','D'])\nf(b, 'AC')");
    assert_refused(&text(""), "line 4: expected one board, which no");
    for line in ["b = []", "Rows b;", "vector<vector<char>> b;"] {
        assert_read_as(&text(line), "AB AB + CD AC");
        let third = format!("{}\nf(b, 'DC')", text(line));
        assert_read_as(&third, "AB AB + CD AC + CD DC");
    }
    for row in ["'EF'", "['E','F']"] {
        let added = format!("b = ['AB', 'CD']\nb.add({row})\nword = 'CE'");
        assert_refused(&added, "line 2: expected one board, which no");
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
        "board = np.array(board); word = word.toCharArray()",
        "printBoard(board); console.table(board)",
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
        "board.length != 2 && stop()",
        "def go(r, c):\n  board[r][c] = x\n  if (board[r][1]): go(r, 1)\n  board[r][c] = y",
        "print(word + ': ')",
        "print('for ' + word + (x ? ': ' : '! '))",
        "// word = input()",
        "words = input(); my_word += x",
        "f(board=board, word=word)",
        "def f(board: Rows, word: str):\n  word = word[::-1]\n  word = reversed(word)",
        "def f(board, word)\n  go(board, word[1..])\nend",
        "function f(board, word) {\n  go(board, word.substr(1));\n}",
        "bool f(vector<vector<char>> board, string word) { turn(board); go(board); }",
        "bool f(Rows &board, string word)\n{ board = pad(x); go(board, word.substr(1)); }",
    ] {
        assert_read_as(&format!("{CASE}\n{code}\nf(board, word)"), "AB BA");
    }
    assert_read_as(&format!("{CASE}\nf(board, word)\nword = input()"), "AB BA");
    let result = "r = f([['A']], 'A')\nshow(r)\nb = [['B']]\nr = f(b, 'B')\nshow(r)";
    assert_read_as(result, "A A + B B");
    let returned = format!("return r[0]\n{CASE}\nr = f(board, word)\nshow(r)");
    assert_read_as(&returned, "AB BA");
    let rows = "b = arrayOf(\nrowOf('A', 'B'),\nrowOf('C', 'D'))\nf(b, 'AC')";
    let later = format!("{rows}\nsame(rowOf(x))\nn = g(rowOf(y))");
    assert_read_as(&later, "AB/CD AC");
    let typed = "const b: string[][] = [['A','B']];\nconst w: string = 'BA';\nf(b, w)";
    assert_read_as(typed, "AB BA");
    let again = "b = [['A','B']]\nword = 'BA'\ng(f(b, word))\nword = 'AA'\ng(f(b, word))";
    assert_read_as(again, "AB BA + AB AA");
}
