//! What people paste gets its right answer, or a refusal that names the cause.

mod block;
mod boards;
mod calls;
mod cells;
mod chat;
mod comments;
#[cfg(unix)]
mod report;
mod signs;
mod typical;
mod uses;
mod words;

use crate::checks;
use std::process::Command;
use word_search::input;

/// The status, and all that was printed.
fn run(text: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_word_search"));
    let output = checks::run(&mut command, text.as_bytes());
    let printed = [output.stdout, output.stderr].concat();
    (output.status.code(), String::from_utf8(printed).unwrap())
}

/// Each board's rows and its word, as in `AB/CD AB`.
fn read(text: &str) -> String {
    let show = |puzzle: input::Puzzle| {
        let rows = (0..puzzle.board.rows()).map(|row| puzzle.board.row(row));
        let rows = rows.collect::<Vec<_>>().join(&b'/');
        String::from_utf8([rows, puzzle.word].join(&b' ')).unwrap()
    };
    let puzzles = input::read(common::Input::new(std::io::Cursor::new(text.to_string())));
    let shown: Vec<String> = puzzles.into_iter().map(show).collect();
    shown.join(" + ")
}

/// The program runs first, since a refusal inside `read` would end all the tests.
fn assert_read_as(text: &str, expected: &str) {
    assert_eq!(run(text).0, Some(0), "{text}");
    assert_eq!(read(text), expected, "{text}");
}

/// For a text that may be refused, but never misread.
fn assert_no_other_answer(text: &str, answer: &str) {
    let (status, printed) = run(text);
    assert!(status == Some(2) || printed == answer, "{text}\n{printed}");
}

fn assert_refused(text: &str, cause: &str) {
    let (status, message) = run(text);
    let is_refused = status == Some(2) && message.contains(cause);
    assert!(is_refused, "{text:.2000}\n{message}");
}

#[test]
fn punctuation_is_never_taken_for_cells() {
    for text in [
        // Typed.
        "2 2\nAB\nCD\n\"ABD\"",
        "2 2\nAB\nCD\nword = ABD",
        "2 2\nAB\nCD\nword: 'ABD';",
        "2 2\nA,B\nC,D\nA,B,D",
        "2 2\n[['A','B'],['C','D']]\nABD",
        "AB\nCD\n“ABD”",
        "AB\nCD\n`ABD`",
        "AB\nCD\n\"ABD\"\ntrue",
        "A\u{a0}B\nC\u{a0}D\nA B D",
        "A,B\nC,D\nABD",
        "A, B,\nC, D\n\"ABD\"",
        "A;B\nC;D\nword=ABD",
        "| A | B |\n| C | D |\nABD",
        "board:\nAB\nCD\nword:\nABD",
        "\"AB\",\n\"CD\"\n\"ABD\"",
        "\"AB\"\n\"CD\"\n\"ABD\"",
        "[A B]\n[C D]\nABD",
        "['A', 'B']\n['C', 'D']\nABD",
        "[[A, B], [C, D]]\nABD",
        "[[A,B],[C,D]]\nABD",
        "board=[[A,B],[C,D]]\nword=ABD",
        "[A,B],[C,D]\nABD",
        "[AB,CD]\nABD",
        "[AB,CD],\nABD",
        "vec![vec![A,B],vec![C,D]]\nABD",
        "[[A,B],[C,D]]\nA,B,D",
        "b=((A,B),(C,D));\nword=ABD",
        "A,B;C,D\nABD",
        "A B;C D\nABD",
        "A; B\nC; D\nABD",
        // From a statement, a result panel or a chat.
        "Input: grid = [[\"A\",\"B\"],[\"C\",\"D\"]], target = \"ABD\"\nOutput: true\nExplanation: see above.",
        "**Input:** board = [[\"A\",\"B\"],[\"C\",\"D\"]], word = ABD\nOutput: true",
        "Input\nboard =\n[[\"A\",\"B\"],[\"C\",\"D\"]]\nword =\n\"ABD\"\nOutput\nfalse\nExpected\ntrue",
        "Input:\n[[\"A\",\"B\"],[\"C\",\"D\"]], word = \"ABD\"",
        "TypeError: undefined (reading '0')\nboard =\n[['A','B'],['C','D']]\nword =\n'ABD'",
        "board=[\n[\"A\",\"B\"],[\"C\",\"D\"]] \"ABD\"",
        "示例 1：\n输入：board = [['A','B'],['C','D']]，word = \"ABD\"\n输出：true",
        "输入\nboard =\n[[\"A\",\"B\"],[\"C\",\"D\"]]\nword =\n\"ABD\"\n输出\ntrue\n预期结果\ntrue",
        "board = [[“A”,“B”],[‘C’,’D’]], word = “ABD”",
        "```json\n{\"word\": \"ABD\", \"board\": [[\"A\", \"B\"], [\"C\", \"D\"]]}\n```",
        "{\n  \"board\": [\n    \"AB\",\n    \"CD\"\n  ],\n  \"word\": \"ABD\"\n}",
        "Here’s my board: [[‘A’,‘B’],[‘C’,‘D’]] and it’s “ABD”, why’s that wrong?",
        "[[A，B]，[C，D]]\n单词：ABD",
        "Essaie [['A','B'],['C','D']] et word = « ABD » !",
        "[[“ A ”,“B”],[“C”,“D”]]\n«\u{202f}ABD\u{a0}»",
        "[['A','B'],['C','D']] で word = 「ABD」 のとき",
        "```\n2 2\nAB\nCD\nABD\n```",
        "Example 1:\nInput:\n```text\n2 2\nAB\nCD\nABD\n```\nOutput:\n```\ntrue\n```",
        "Input:\n2 2\nAB\nCD\nABD\nOutput: true",
        "```text\nAB\nCD\nABD\n```",
        "```A B\nC D\nABD```",
        "AB\nCD\n```ABD\n```",
        "```AB\nCD\n'ABD'```",
        "> AB\n> CD\n'ABD'",
        "// AB\n// CD\n//\n// ABD",
        "//\n// 2 2\n// AB\n// CD\n// ABD",
        "Given:\n```text\nA B\nC D\n```\nFind:\n```text\n\"ABD\"\n```",
        "| A | B |\n| C | D |\nword = | A | B | D |",
        "AB\nCD\nword: A B D",
        "(AB)\n(CD)\nword = ABD",
        "Given a board, find it: `[[A,B],[C,D]]`, `\"ABD\"`",
        "board=[['A','B'],\n['C','D']], word='ABD'",
        // From source code.
        "int main() {\n  char b[2][2] = {{'A','B'},{'C','D'}};\n  string word = \"ABD\";\n  puts(exist(b, word) ? \"yes\" : \"no\");\n}",
        "board = ['A' 'B'; 'C' 'D']\nword = \"ABD\"",
        "{{'A','B'},{'C','D'}}\nABD",
        "char[][] board = {{'A','B'},\n{'C','D'}};\nString word = \"ABD\";",
        "exist(new char[][]{new char[]{'A','B'}, new char[]{'C','D'}}, \"ABD\");",
        "char board[2][2] = {{'A','B'},{'C','D'}}; char word[] = \"ABD\";",
        "std::vector<std::vector<char>> board{{'A','B'},{'C','D'}};\nstd::string word{\"ABD\"};",
        "let board = vec![\n  vec!['A', 'B'], // top\n  vec!['C', 'D'],\n];\nlet word = \"ABD\".to_string();",
        "assert!(Solution::exist(vec![vec![b'A', b'B'], vec![b'C', b'D']], String::from(\"ABD\")));",
        "board := [][]byte{{'A', 'B'}, {'C', 'D'}}\nword := \"ABD\"",
        "board: List[List[str]] = [list(\"AB\"), list(\"CD\")]\nword = 'ABD'\nprint(exist(board, word))",
        "val board = arrayOf(charArrayOf('A','B'), charArrayOf('C','D'))\nval word = \"ABD\"",
        "{{'A','B'},\n{'C','D'}};\nABD",
        "word = 'ABD', board = [['A' 'B']\n ['C' 'D']]",
        "(('A', 'B'), ('C', 'D')), 'ABD'",
        "{{A,B},\n{C,D}};\nABD",
        "[['AB'],['CD']]\n'ABD'",
        "row1 = {'A','B'}; row2 = {'C','D'}; word = 'ABD'",
        "exist([][]byte{{'A','B'},{'C','D'}}, `ABD`)",
        "char board[2][2]{{'A','B'},{'C','D'}};\nstring word = \"ABD\";",
        "n = len(b[0])\nassert exist([['A','B'],['C','D']], 'ABD')",
        "void test() {\n  assertTrue(exist(new char[][]{{'A','B'},{'C','D'}}, \"ABD\"));\n}",
        "void Test()\n{\n  Check(new[]{\"AB\", \"CD\"}, \"ABD\");\n}",
        "char board[2][2] = {'A','B',\n  'C','D'};\nchar *word = \"ABD\";",
        "board = ['A' 'B'\n  'C' 'D']\nword = \"ABD\"",
        "Input: board = {{A,B},{C,D}}, word = \"ABD\"\nOutput: 1",
        "`AB`\n`CD`\n`ABD`",
        "Row 1: [A,B]\nRow 2: [C,D]\nword: ABD",
        "2 2\nAB\nCD\n\"ABD\"\nExpected\ntrue",
        "AB\nCD\nword = ABD\nExpected\ntrue",
        "[['A','B'],['C','D']]\nABD\nTrue",
        // A list of lists ends the board, whatever is around it.
        "f(listOf(\n  listOf('A','B'),\n  listOf('C','D'),\n), \"ABD\") shouldBe true",
        "val b = listOf(listOf('A','B'), listOf('C','D'))\ncheck(f(b, \"ABD\"), eq(true))",
        "{[][]byte{\n  {'A','B'},\n  {'C','D'},\n}, \"ABD\", true},",
        "[[['A','B'],['C','D']], 'ABD']",
        "val (b, w) = arrayOf(arrayOf('A','B'), arrayOf('C','D')) to \"ABD\"",
        "val b: Array[Array[Char]] = Array(Array('A','B'), Array('C','D'))\nval w = \"ABD\"",
        "new object[] { new char[][] { ['A','B'], ['C','D'] }, \"ABD\", true };",
        "'works' in {\n  exist(Array(Array('A','B'), Array('C','D')), word = \"ABD\")",
        // An index is no board, but other lists touch a name too.
        "n = len(b[0])\nAB\nCD\n\"ABD\"",
        "cache['k'] = 1\nboard = [['A','B'],['C','D']]\nword = 'ABD'",
        "board = ['AB', 'CD']\nword = 'ABD'\nprint(result['ok'])",
        "board = String[\"AB\", \"CD\"]\nword = \"ABD\"\nx = [0]",
        "board = [%w[A B], %w[C D]]\nword = 'ABD'",
        "var b = new char[2][] {new char[2]{'A','B'}, new char[2]{'C','D'}};\nvar w = \"ABD\";",
        "AB\nCD\nword = ABD\nx = [0]",
        "AB\nCD\nword = ABD\nb[0]",
        // Other strings are less well marked than the word.
        "import \"fmt\"\nb := [][]byte{{'A','B'},{'C','D'}}\nword := \"ABD\"",
        "char b[2][2] = {{'A','B'},{'C','D'}};\nchar word[] = \"ABD\";\nputs(\"done\");",
        "let b = [['A','B'],['C','D']];\nprintln!(\"{}\", exist(b, \"ABD\"));",
        "$b = [['A','B'],['C','D']];\necho exist($b, 'ABD') ? 'true' : 'false';",
        "it('turns a corner', () => exist([['A','B'],['C','D']], 'ABD'))",
        "[['A','B'],['C','D']]\nABD\nwhy \"false\"?",
        "'''\nb = [['A','B'],['C','D']]\nword = 'ABD'\n'''",
        "\"\"\"\nb = [['A','B'],['C','D']]\nword = 'ABD'\n\"\"\"",
        // Variables are neither a board nor a word.
        "b = [[A,B],[C,D]]\nw = ABD\nprint(exist(b, w))",
        "AB\nCD\nword = ABD\nprint(exist(board, word))",
        "List(List(A, B), List(C, D))\nABD",
        "b = [['A','B'],['C','D']]\nr = exist(b, 'ABD')\nlog('{}', r)",
        // A comment is skipped inside a list, unless the list began in one.
        "b = [\n['A','B'],\n//['X','Y'],\n['C','D'], # last\n]\nword = 'ABD'",
        "b =\n//[\n// ['A','B'],['C','D']\n//]\nword = 'ABD'",
        "// b = [['A','B'],['C','D']]\n// word = 'ABD'",
        "// b =\n//[\n//  ['A','B'],\n//  ['C','D']\n//]\n//\n//word = 'ABD' is there",
        "# b = [\n#   ['A','B'],\n#   ['C','D']\n# ]\n#\n# exist(b, 'ABD')",
        " * [\n * ['A','B'],\n * ['C','D']\n * ], word = 'ABD'",
        // Code after `word =` is not the word.
        "AB\nCD\nword: str = r'ABD'",
        "AB\nCD\nword = b'ABD'",
        "AB\nCD\nlet word = String::from(\"ABD\");",
        "AB\nCD\nString word = new String(\"ABD\");",
        "AB\nCD\nword = ABD, Output: true",
        "Word Search: Input: board = [['A','B'],['C','D']], word = ABD",
        "wordGrid = [['A','B'],['C','D']]\nABD",
        "wordSearch(listOf(listOf('A','B'), listOf('C','D')), \"ABD\")",
    ] {
        assert_eq!(run(text), (Some(0), "true\n".into()), "{text}");
        assert_eq!(read(text), "AB/CD ABD", "{text}");
    }
}

#[test]
fn a_tab_parts_words_as_a_space_does() {
    for text in [
        "AB\nCD\nABD #note",
        "AB\nCD\nABD please",
        "2 2\nAB\nCD\nAB D",
    ] {
        let spaced = run(text);
        for gap in ["\t", " \t", "\t "] {
            assert_eq!(run(&text.replace(' ', gap)), spaced, "{text}");
        }
    }
}

#[test]
fn part_of_an_expression_is_never_the_board_or_the_word() {
    for word in [
        "'A'*5",
        "'A' * n + 'B'",
        "5 * 'A'",
        "5*'A'",
        "s+'B'",
        "s[0]+'B'",
        "len(s)*'A'",
        "(n + 1)*k*'A'",
        "s\nword += 'B'",
        "'AB' +\n'BA'",
        "start + 'B'",
        "start! + 'B'",
        "s\nword! += 'B'",
        "'A'.repeat(5)",
        "'A'.repeat 5",
        "repeat 'A'",
        "Repeat ('A', 5)",
        "strings.Repeat(\"A\", 5)",
        "'ab'.upper()",
        "'ab'.toUpperCase();",
        "'A'.concat('B')",
        "'A B'.replace(' ', '')",
        "strtolower('AB')",
        "reverse 'BA'",
        "'BA'[::-1]",
        "'XAB'[1:]",
        "'XAB'.slice(1)",
        "'XAB'.trim().slice(-2)",
        "'ABX'.substring(0, 2)",
        "'A'.plus(rest)",
    ] {
        assert_refused(&format!("b = [['A','B']]\nword = {word}"), "expression");
    }
    for board in [
        "[['A','B']] * 2",
        "2*[['A','B']]",
        "top + [['A','B']]",
        "['AB', 2*'CD']",
        "[['A'] * 3 for _ in range(3)]",
        "[['A','B'] for _ in range(2)]",
    ] {
        assert_refused(&format!("b = {board}\nword = 'AB'"), "expression");
    }
    for text in [
        "b = [['A','B']], word = **'AB'**",
        "/* [['A','B']], word = 'AB' */",
        "char b[1][2] = {{'A','B'}}, *word = \"AB\";",
        "* [['A','B']]\n* 'AB'",
        "*board*: [['A','B']]\n*word*: 'AB'",
        "the *board* [['A','B']]\nthe *word* 'AB'",
        "[['A','B']]\nin C++ 'AB'",
        "Is “AB”(the word) in [['A','B']]?",
        "b = [['A','B']], word = 'AB'.split('')",
        "[['A','B']]\nword = 'AB' for example",
        "b = [['A','B']], word = 'AB'\nprint('found: ' + f(b, word))",
        "b = [['A','B']], word_no_repeat = 'AB'",
        "b = [['A','B']]\nprintln(f(b, 'AB') + ' is the answer')",
        "def test_repeat():\n f([['A','B']], 'AB')",
        "Grid upper{{'A','B'}}; word = 'AB'.to_owned();",
        "[['A','B']]\nin upper case it is 'AB'. Lower case fails",
    ] {
        assert_read_as(text, "AB AB");
    }
    for board in ["[[*'AB'],[*'CD']]", "(char*[]){\"AB\",\"CD\"}"] {
        assert_read_as(&format!("b = {board}\nword = 'AC'"), "AB/CD AC");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    for (text, cause) in [
        ("a,b\nc,d\na,c", "cells or punctuation"),
        (
            "//AB\n//CD\n\n//BD",
            "line 4: expected a space after each //",
        ),
        (
            "2 2\nAB\nCD\n\"ABD",
            "line 4: expected text that ends with a quote",
        ),
        ("['A','B']\n['C','D']\n'ABD", "text that ends with a quote"),
        ("[['A'],['B']]\n'AB", "text that ends with a quote"),
        ("[['A']]\nword = 'A'\nword = 'B", "ends with a quote"),
        (
            "2 2\nAB\nCD\nfind ABD",
            "line 4: expected rows written alike, one a line",
        ),
        ("[[\"a\"]]\n[[\"b\"]]\n\"a\"", "a word for each board"),
        ("[[\"a\"],[]]\n\"a\"", "alike, found \"\""),
        ("3 2\nA,B\nC,D\nABD", "3 rows before the word, found 2"),
        ("2 3\nA,B\nC,D\nw='AB'", "a row of 3 cells, found 2"),
        ("2 3\nA,B\nC,D\nab='AB'", "a row of 3 cells, found 2"),
        ("1 3\nA,B\nword=AB", "a row of 3 cells, found 2"),
        ("Word: AB\nAB\nCD", "other text, then one word"),
        ("a,b\n,cd\n\"a,b\"", "line 2: expected rows written alike"),
        (
            "AB,CD\nE,F\nAE",
            "line 1: expected rows written alike, one a line",
        ),
        ("[[\"AB\",\"CD\"]]\n\"AB\"", "one letter for each cell"),
        ("[[\"A\",\"B\"], ...]\n\"AB\"", "written alike"),
        ("[[\"A\",,\"B\"]]\n\"AB\"", "alike, found \"\""),
        ("[[],['A']], 'A'", "written alike"),
        ("[[,'B']], 'AB'", "written alike"),
        ("{ { , 'B' } }, 'AB'", "written alike"),
        ("[['A', , 'B']], 'AB'", "alike, found \"\""),
        ("[['A'], [ ], ['B']], 'AB'", "alike, found \"\""),
        ("[['A','B'],['CD','E']], 'A'", "alike, found \"CD\""),
        ("Wrong Answer\n[['A'],\n['B','CD']]\n'A'", "line 3"),
        ("Input:\n0 2\nAB\nAB", "line 2: expected a size"),
        ("[[\"A\",\"\"]]\n\"A\"", "line 1"),
        ("[[\"A\"]]\nOutput: true", "a word"),
        ("[[\"A\"]]\n\"\"", "1 to 100000 letters"),
        (
            "[[\"A\"]]\n\"A\"\n\"B\"",
            "line 3: expected one word for each board",
        ),
        ("[[\"A\"]]\nfind A", "as word = 'AB'"),
        ("[[\"A\",\"B\"]]\nAB.", "on their own"),
        ("[[\"A\",\"B\"]]\n**AB**", "on their own"),
        ("[[\"A\",\"B\"]]\nAB (expected)", "on their own"),
        ("[[\"A\",\"B\"]]\nword (string): AB", "as word = 'AB'"),
        ("Hello\n\"AB\"\n\"CD\"\nword = \"ABD\"", "written alike"),
        ("[\"A B\",\"C D\"]\n\"ABD\"", "a row of bare cells"),
        ("[\"A,B\",\"C,D\"]\n\"ABD\"", "a row of bare cells"),
        ("\"A,B\"\n\"C,D\"\n\"ABD\"", "a row of bare cells"),
        ("'[[A,B]]'\n'AB'", "a row of bare cells"),
        ("|A|B|\n|-|-|\n|C|D|\nABD", "line 2: expected a row of bare"),
        ("+-+-+\n|A|B|\n+-+-+\n|C|D|\n+-+-+\nABD", "written alike"),
        ("AB\nCD\nABD.", "on their own"),
        ("A B\nC D\n**ABD**", "on their own"),
        ("[['A','#']], 'A#'\nputs('ok')", "one word for each"),
        (
            "['A','B']\n'C','D']\n'AB'",
            "line 2: expected rows written alike",
        ),
        ("AB\nCD\nA-B-D", "on their own"),
        ("/**\nAB\nCD\n'ABD'\n*/", "line 1: expected a row of bare"),
        (
            "---\nA,B\nC,#\nword = ABD",
            "line 1: expected a row of bare",
        ),
        ("{{65,66},{67,68}}\n'AB'", "one letter for each cell"),
        (
            "{{'AB','CD'},{'EF','GH'}}\n'AB'",
            "one letter for each cell",
        ),
        ("'AB'\n[A,B],[C,D]]", "brackets in pairs"),
        ("{\"AB\",\"CD\"\n\"ABD\"", "a closing bracket"),
        ("[A,B],[C,D]]\nABD", "brackets in pairs"),
        ("[A,B]]\nfind AB", "brackets in pairs"),
        ("['A','B']\n'C','D']", "a word in quotes"),
        ("[[A,B]]\n[B,A]", "a word in quotes"),
        ("['A','B']\n[['C','D']]\nword = 'CD'", "line 1"),
        ("'A' ',' 'B'\n'AB'", "a row of bare cells"),
        ("[[AB],[C,D]]\nword = ABD", "written alike"),
        ("exist([['A','B']], word)", "a word in quotes"),
        ("//[[A,B],[C,D]]\n//A,B,D", "one word for each"),
        ("print(board)\nword = 'AB'", "a board and a word"),
        ("\",\",a\nb,c\n\"ab\"", "or each cell in quotes"),
        ("AB\nCD\nword = ABD\nprint(['x'])", "one word for each"),
        (
            "[\"AB\"]\n[\"CD\", \"EF\"]\n\"AC\"",
            "one letter for each cell",
        ),
        ("[['A','B']], word = AB\nIt says 'no'", "one word for each"),
        ("[['A','B']]\nIt says 'no' again\nAB", "one word for each"),
        ("[['A','B']]\nAB.\nwhy \"false\"?", "one word for each"),
        ("[['A','B']]\n**AB**\nIt says 'no'", "one word for each"),
        (
            "it('works', () => f([['A','B']], `AB`))",
            "one word for each",
        ),
        (
            "Input:\n1 2\nAB\nCD\nABD",
            "1 rows before the word, found 2",
        ),
        ("[['A']]\nprint(exist(board))", "a board and a word"),
        ("[['A']]\nOutput: True", "a board and a word"),
        ("['board' => ['AB'], 'word' => 'AB']", "written alike"),
        ("['board' => [['a']], 'word' => 'a']", "one word for each"),
        ("[A,B]\nB,A]\n'ABAB'", "line 2: expected rows written alike"),
        ("['A','B']\n['C','D']", "a board and a word"),
        ("AB/CD\nword = ABD", "a row of bare cells"),
        ("[\"(ab,c)\"]\n\"ab\"", "a row of bare cells"),
        (
            "AB\nCD\nXY AB",
            "line 3: expected rows written alike, one a line",
        ),
        ("[['A','B']]\nAB gives 'no'", "one word for each"),
        ("word=AB [['A','B']]\nEND", "one word for each"),
        ("f([['t','r','u','e']], 'true', 'msg')", "one word for each"),
        (
            "[['A','B']]\n//word = 'AB'\nputs('ok')",
            "one word for each",
        ),
        ("# 2 2\n# A B\n# C D\n# word = DB", "with no margin"),
        ("* A B\n* C D\n* 'DB'", "with no margin"),
        ("# AB\n# CD\n# ABD", "written alike"),
        ("My grid is\nAB\nCD\nword = AB", "other text"),
        ("[[]]\n\"A\"", "1 to 2000 letters"),
        ("[[\"ș\"]]\n\"A\"", "printable ASCII"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn a_text_of_over_a_million_parts_is_refused() {
    let text = format!("[['A']]\n{}'A'", "x=".repeat(1_000_001) + "\n");
    assert_refused(&text, "line 2: expected under a million parts");
    let row = format!("[{}]", "a::b::c('A'),".repeat(1000));
    assert_refused(&row.repeat(400), "line 1: expected under a million parts");
}

#[test]
fn a_line_of_over_a_million_parts_is_refused_before_its_end() {
    for (parts, found) in [
        ("[", "\"[[["),
        ("x=", "\"=x="),
        ("7 77 ", "\"7"),
        ("\"[['A']]\"", "\"[['A']]\""),
    ] {
        let text = format!("start {}\n'A'", parts.repeat(1_100_000));
        assert_refused(&text, &format!("under a million parts, found {found}"));
    }
}

#[test]
fn a_hundred_thousand_examples_are_answered() {
    let example = "Example 1:\nInput: board = [['A'],['B']], word = 'BA'\nOutput: true\n";
    let answers = (Some(0), "true\n".repeat(100_000));
    assert!(run(&example.repeat(100_000)) == answers);
}
