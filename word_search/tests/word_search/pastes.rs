//! What people paste gets its right answer, or a refusal that names the cause.

use crate::checks;
use std::process::Command;
use word_search::input;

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

fn assert_refused(text: &str, cause: &str) {
    let (status, message) = run(text);
    let is_refused = status == Some(2) && message.contains(cause);
    assert!(is_refused, "{text}\n{message}");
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
        "cache['k'] = 1\nboard = [[A,B],[C,D]]\nword = 'ABD'",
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

const COMMENTS: [(&str, &str); 12] = [
    ("//", ""),
    ("// ", ""),
    ("#", ""),
    ("# ", ""),
    ("##", ""),
    ("#\t", ""),
    ("--", ""),
    ("-- ", ""),
    ("% ", ""),
    ("/*", "*/"),
    ("/* ", " */"),
    ("/**\n * ", "\n */"),
];

/// Makes a comment of all from a `~` to the end of its line. One block serves several lines.
fn comment_out(text: &str, start: &str, end: &str) -> String {
    let rewrite = |line: &str| match line.split_once('~') {
        Some((code, comment)) => format!("{code}{start}{comment}{end}\n"),
        None => format!("{line}\n"),
    };
    let text = String::from_iter(text.lines().map(rewrite));
    match end {
        "" => text,
        _ => text.replace(&format!("{end}\n{start}"), "\n"),
    }
}

#[test]
fn a_row_that_is_commented_out_is_no_part_of_the_board() {
    for (start, end) in COMMENTS {
        for text in [
            "b = [\n['A','B'],\n~['X','Y'],\n['C','D']]\nword = 'AC'",
            "b = [~['X','Y'],\n['A','B'],\n['C','D']]\nword = 'AC'",
            "f(vec![vec!['A','B'], ~vec!['X','Y'],\nvec!['C','D']], \"AC\")",
            "['AB', ~'XY',\n'CD']\n'AC'",
        ] {
            match end {
                "" => assert_read_as(&comment_out(text, start, end), "AB/CD AC"),
                _ => assert_refused(&comment_out(text, start, end), "no comment inside"),
            }
        }
        for rows in [
            "['A','B']\n~['X','Y']\n['C','D']",
            "AB\n~XY\nCD",
            "~X,Y\nA,B\nC,D",
        ] {
            let text = comment_out(&format!("{rows}\n'AC'"), start, end);
            assert_eq!(run(&text).0, Some(2), "{text}");
        }
    }
}

#[test]
fn what_only_looks_like_a_comment_is_read() {
    for (text, expected) in [
        ("[[# .]\n[. #]]\n'#.'", "#./.# #."),
        ("[[a # b] [c d e]]\n'a#'", "a#b/cde a#"),
        ("In src/*.rs\n[['A','B']], word = 'AB'", "AB AB"),
        (
            "f([['A']], 'A') // see f(x), /* too\nf([['B']], 'B')",
            "A A + B B",
        ),
        ("[[a,#],[%,b]]\n'a#'", "a#/%b a#"),
        ("Case #3: [['A','B']], word = 'AB'\nThanks", "AB AB"),
        ("Try this -- [['A','B']], word = 'AB'\nThanks", "AB AB"),
        ("func test() {\n#expect(f([['A','B']], \"AB\"))\n}", "AB AB"),
        (
            "See (https://example.com/) b = [['A','B']], word = 'AB'",
            "AB AB",
        ),
        (
            "// any of src/*\nf([['A','B']], 'AB')\n/* f([['X']], 'Y') */",
            "AB AB",
        ),
    ] {
        assert_read_as(text, expected);
    }
}

#[test]
fn a_block_may_begin_where_another_ends() {
    for blocks in [
        "/* one */ /* ",
        "/* one */ /*",
        "/* one *//* ",
        "/* one *//*",
        "/*one*//*",
        "/*one*//*two*//*",
    ] {
        let text = format!("{blocks}f([['C']], 'DC')*/\nf([['A','B']], 'AB')");
        assert_read_as(&text, "AB AB");
    }
}

/// Each way to put a comment that holds an `old` word beside the `live` text.
fn beside_comments(live: &str, old: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for (start, end) in COMMENTS {
        let comment = format!("{start}word = '{old}'{end}");
        lines.extend(["", " ", "\t"].map(|gap| [live, gap, &comment].concat()));
        if !end.is_empty() {
            lines.extend(["", " "].map(|gap| [&comment, gap, live].concat()));
        }
    }
    lines
}

#[test]
fn a_comment_does_not_take_the_place_of_a_bare_word_on_its_line() {
    for board in ["b = [['A','B'],['C','D']]", "[[A,B],[C,D]]", "AB\nCD"] {
        for (lives, old, answer) in [
            (
                ["ABD", "word = ABD", "A B D", "/* new */ ABD"],
                "XY",
                "true\n",
            ),
            (
                ["ABX", "word = ABX", "A B X", "/* new */ ABX"],
                "AB",
                "false\n",
            ),
        ] {
            for line in lives.iter().flat_map(|live| beside_comments(live, old)) {
                let (status, output) = run(&format!("{board}\n{line}"));
                assert!(status == Some(2) || output == answer, "{board}\n{line}");
            }
        }
        assert_refused(&format!("{board}\nABD//word = 'XY'"), "may be a comment");
        assert_refused(&format!("{board}\nABX // word = 'AB'"), "may be a comment");
        assert_read_as(&format!("{board}\nCase #1: 'AC'"), "AB/CD AC");
    }
    assert_read_as("// [['A','B']]\n// Case #1: 'AB'", "AB AB");
    assert_read_as("[['A','B']]\n/* word = 'BA' */ word = AB", "AB AB");
    assert_read_as("f([['A','B']], /* word */ 'AB')", "AB AB");
    assert_read_as(
        "r1 = {'A','B'}; /* low */ r2 = {'C','D'}; word = 'AC'",
        "AB/CD AC",
    );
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
fn a_line_that_begins_with_a_semicolon_is_no_row_among_others() {
    assert_refused("AB\n; XY\nCD\nAC", "rows written alike");
    assert_read_as("[['A','B']]\nAB\n; note", "AB AB");
}

#[test]
fn a_program_may_hide_a_newer_case_than_the_one_in_its_comment() {
    let program = "def visit(row, col):
        if is_outside(row, col): return
        cells[row][col] = '#'
        for step in steps(row, col):
            visit(step.row, step.col)\n";
    for (start, end) in COMMENTS {
        let old = comment_out("~b = [['A','B']], word = 'AB'", start, end);
        for newer in [
            "",
            "g(['XY','YZ'], w)",
            "g(b, 'X')",
            "g('[[X,Y]]', w)",
            "Input:\n2 2\nXY\nZW\nXZ",
            "b = [[X,Y],[Z,W]]",
            "XYZ\nXY",
            "12\n34\n124",
            "XX\nXX\nXXX",
            "word = XY",
            "w = XY",
            "XY",
        ] {
            assert_refused(&format!("{old}\n{program}{newer}"), "commented out");
            assert_refused(&format!("{old}\n{newer}\n{program}"), "commented out");
        }
    }
}

#[test]
fn a_case_that_is_commented_out_gives_way_to_one_that_is_not() {
    for (start, end) in COMMENTS {
        let comment_out = |text| comment_out(text, start, end);
        for text in [
            "~b = [['C','D']]\nb = [['A','B']]\nword = 'AB'\n~word = 'DC'",
            "b = [['A','B']]\n~word = 'BA'\nexist(b, 'AB')",
            "exist([['A','B']], 'AB')\n~exist([\n~['C','D']\n~], 'DC')",
            "~b = [['C','D']], word = 'DC'\nb = [['A','B']]\nAB",
            "b = [['A','B']]\nword = AB\n~word = 'DC'",
            "~should be found\nb = [['A','B']]\nAB",
            "b = [['A','B']]\nw = 'AB' ~word = 'DC'",
            "b = [['A','B']]; ~b = [['C','D']]\nw = 'AB';~word = 'DC'",
            "~f(\"[['C','D']]\", 'DC')\nf([['A','B']], 'AB')",
            // Here the comment has the only case.
            "~b = [['A','B']], word = 'AB'\nprint(exist(board, word))",
            "~b = [['A','B']]\nword = 'AB'",
            "b = [['A','B']]\n~word = 'AB'",
        ] {
            assert_read_as(&comment_out(text), "AB AB");
        }
        for text in [
            "~b = [['X','Y']]\nb = [[A,B],[C,D]]\nword = 'AB'",
            "~b = [['X','Y']], word = 'XY'\n['AB','CD']\nword = 'AB'",
            "~b = [['X','Y']], word = 'XY'\n2 3\nA B C\nD E F\nAB",
            "[[A,B],[C,D]]\nword = AB\n~word = 'XY'",
            "~b = [['X','Y']], word = 'YZ'\nAB\nCD\nABD",
            "A B\nC D\nD\n~b = [['X','Y']], word = 'YZ'",
            // Any text may be a new case, even if it has no two rows of one width.
            "~b = [['X','Y']], word = 'YZ'\nABC\nAB",
            "~b = [['X','Y']], word = 'YZ'\n[[A,B]]\nword = AB",
            "f('[[A,B],[C,D]]', 'AB')\n~f([['X','Y']], 'YZ')",
            "~b = [['X','Y']], word = 'YZ'\nXY",
            "~b = [['A','B']], word = 'AB'\nprint('result', 'ok')\nputs('ok')",
            // The comment's last word is written as the line below it is.
            "[[A,B],[C,D]]\n~word = 'XY' -> false\nAB",
            "[[A,B],[C,D]]\n~word = XY too\nw = AB",
            "~b = [['X','Y']], word = 'YZ' fails\nAB\nCD\nAC",
        ] {
            assert_refused(&comment_out(text), "commented out");
        }
    }
}

#[test]
fn a_margin_changes_nothing() {
    let wide = ["//", "///", "//!", "##", "--", ">", ">>>"];
    let any = [&wide[..], &["#", "%", "*"]].concat();
    let many = "[['A','B'],['C','D']]\n'DB'\n".repeat(1500);
    for (text, margins) in [
        ("AB\nCD\nDB", &wide[..]),
        ("2 2\nA B\nC D\nDB", &wide),
        ("Input:\n\n2 2\nAB\nCD\nDB", &wide),
        ("A,B\nC,D\nword = DB", &wide),
        ("[\n['A','B'],\n['C','D']\n]\nword = DB", &any),
        (&many, &any),
    ] {
        let expected = run(text);
        assert!(expected.1.starts_with("true"), "{text}");
        for margin in margins {
            let marked = String::from_iter(text.lines().map(|line| format!("{margin} {line}\n")));
            assert_eq!(run(&marked), expected, "{marked:.40}");
        }
    }
}

#[test]
fn a_row_or_word_of_symbols_is_no_margin() {
    for (text, expected) in [
        ("###\n#a#\n###\n'#a'", "###/#a#/### #a"),
        ("a*\n**\n**\n*b\nword = ab", "a*/**/**/*b ab"),
        ("#,a\n#,b\n##", "#a/#b ##"),
        ("[['%','%']]\n%%", "%% %%"),
        ("#,.\n.,#\n#.", "#./.# #."),
        ("XX\n--\n'XX--'", "XX/-- XX--"),
        ("##\n## #a\n##\n## b#\n## '#a'", "#a/b# #a"),
    ] {
        assert_read_as(text, expected);
    }
}

#[test]
fn a_list_may_wrap_anywhere() {
    let tokens = "board = [ [ 'A' , 'B' , 'E' ] , [ 'C' , 'D' , 'F' , ] ] , word = 'ABD'";
    let mut rng = common::Rng::new(1);
    for _ in 0..200 {
        let spaced = |token| [token, ["", " ", "\n"][rng.below(3)]];
        let text = String::from_iter(tokens.split(' ').flat_map(spaced));
        assert_eq!(read(&text), "ABE/CDF ABD", "{text}");
    }
}

#[test]
fn a_backslash_among_quoted_items_is_no_cell() {
    for text in [
        "b = [['A','B'], \\\n['C','D']]\nw = 'AC'",
        "b = ['AB', \\\n'CD']\n'AC'",
        r#"board = \[\["A","B"\],\["C","D"\]\], word = "AC""#,
    ] {
        assert_read_as(text, "AB/CD AC");
    }
    assert_read_as("[[A,\\],[\\,D]]\n'AD'", r"A\/\D AD");
    assert_read_as("[['A','\\\\']]\n\\", r"A\ \");
}

#[test]
fn a_table_may_be_as_narrow_or_as_wide_as_any_board() {
    for (open, gap, close) in [("", ",", ""), ("[", ",", "]"), ("| ", " | ", " |")] {
        // With its signs, a row of 1001 cells is longer than any plain row.
        for width in [1, 1001, 2000] {
            let row = |letter| format!("{open}{}{close}", vec![letter; width].join(gap));
            let text = format!("{}\n{}\nA,B", row("A"), row("B"));
            assert_eq!(run(&text), (Some(0), "true\n".into()), "{text:.20}");
        }
    }
}

#[test]
fn a_board_that_code_keeps_flat_is_not_taken_for_one_row() {
    for text in [
        "\"ABCDEF\",2,3,\"AD\"",
        "print(search('ABCDEF', 2, 3, 'AD'))",
        "cells = 'ABCDEF'\nword = 'AD'",
        "char b[2][3] = {'A','B','C','D','E','F'};\nchar *word = \"AD\";",
        "hasPath(new char[]{'A','B','C','D'}, 2, 2, \"AC\")",
        "b = array(['A','B','C','D']).reshape(2, 2)\nword = 'AC'",
        "b = [\n'A',\n'B',\n'C',\n'D'\n]\nword = 'AC'",
        "b[0][0] = 'A';\nb[0][1] = 'B';\nb[1][0] = 'C';\nb[1][1] = 'D';\nword = 'AC'",
    ] {
        assert_refused(text, "not one flat string or list");
    }
    for text in [
        "b = [['A','B','C','D']], word = 'AB'",
        "b = ['ABCD'], word = 'AB'",
        "'ABCD'\n'AB'",
        "['A','B','C','D']\n'AB'",
        "f([['A','B','C','D']], 'AB')",
        "f(listOf(listOf('A','B','C','D')), 'AB')",
    ] {
        assert_read_as(text, "ABCD AB");
    }
    assert_read_as("b = [['A'],['B'],['C'],['D']], w = 'AB'", "A/B/C/D AB");
    // Five cells make no other rectangle.
    assert_read_as("b = 'ABCDE', word = 'AB'", "ABCDE AB");
}

#[test]
fn another_separator_than_the_cells_have_ends_a_row() {
    let separators = [" ", ",", ", ", ";", " | "];
    for cells in separators {
        for rows in separators.iter().filter(|rows| rows.trim() != cells.trim()) {
            let board = ["A B C", "D E F"].map(|row| row.replace(' ', cells));
            for (start, end) in [("", ""), ("b = [", "]")] {
                let text = format!("{start}{}{end}\n'AD'", board.join(rows));
                assert_read_as(&text, "ABC/DEF AD");
            }
        }
    }
    assert_read_as("[|A,B|C,D|]\nAC", "AB/CD AC");
    assert_read_as("(A,B;C,D)\nAC", "AB/CD AC");
    assert_refused("go(x, y + 1);\nb[r][c] = '1';", "a board and a word");
    assert_refused("A,B C\nD,E,F\n'AD'", "a row of 2 cells");
}

#[test]
fn symbols_that_may_lay_out_a_board_never_cause_a_false() {
    let joined = [" ", ",", ";", "|", "/", "-", "\\n", " / "].map(|gap| format!("ABC{gap}DEF"));
    let others = [
        "b=ABC|DEF",
        "\"ABC;DEF\"",
        "\"ABC\",\"DEF\"",
        "A,B,C/D,E,F",
        "A-B-C\nD-E-F",
        "A & B & C\nD & E & F",
        "A,B,C,\nD,E,F;",
        "[ABC\nDEF]",
        "\"\"\"ABC\nDEF\"\"\"",
        "[A][B][C]\n[D][E][F]",
        "(A) (B) (C)\n(D) (E) (F)",
    ];
    for board in joined.iter().map(String::as_str).chain(others) {
        for word in ["ADE", "\"ADE\"", "word = ADE"] {
            let (status, output) = run(&format!("{board}\n{word}"));
            assert!(status == Some(2) || output == "true\n", "{board}\n{word}");
        }
    }
    assert_refused("ABC DEF\nAD", "one row a line");
    assert_refused("[A][B]\n[C][D]\nAC", "a board in rows");
}

#[test]
fn symbols_that_look_like_layout_may_still_be_cells() {
    for (text, expected) in [
        ("1 5\nab|cd\nbc", "ab|cd bc"),
        ("2 3\na-b\nc-d\n'ab'", "a-b/c-d ab"),
        ("[['a','-','b'],['c','-','d']]\n'ab'", "a-b/c-d ab"),
        ("ab|cd\nc|d", "ab|cd c|d"),
        ("ab|cd\ndc", "ab|cd dc"),
        ("ab|cd\nax", "ab|cd ax"),
        ("ab|cde\nbc", "ab|cde bc"),
        ("a-b\n-cd\nab", "a-b/-cd ab"),
        ("-ab\ncd-\nac", "-ab/cd- ac"),
        ("a#b\nc#d\nab", "a#b/c#d ab"),
        ("a b c d\nac", "abcd ac"),
        ("a b\nc d\nad", "ab/cd ad"),
        ("ab cd\nef gh\nac", "abcd/efgh ac"),
        ("[['a','b' 'c','d']]\nac", "abcd ac"),
        ("[a] [b] [c] [d]\nac", "a/b/c/d ac"),
        ("[[a],[b],\n[c],[d]]\nac", "a/b/c/d ac"),
    ] {
        assert_read_as(text, expected);
    }
}

#[test]
fn a_string_may_hold_a_board_or_a_whole_case() {
    for text in [
        r#"check("[['A','B'],['C','D']]", "ABD", true);"#,
        r#"b = parse("[[\"A\",\"B\"],[\"C\",\"D\"]]"); word = "ABD""#,
        r#"{"input": "board = [[\"A\",\"B\"],[\"C\",\"D\"]], word = \"ABD\"", "output": "true"}"#,
        "{\n'input': \"[['A','B'],['C','D']]\\n'ABD'\",\n'output': 'true'\n}",
        r#"run("[['A','B'],\r\n['C','D']]\r\nABD")"#,
        "# Hard (12%)\n# Example: '[[\"A\",\"B\"],[\"C\",\"D\"]]\\n\"ABD\"'",
        "// f(\"[['X']]\", \"XY\");\nf(\"[['A','B'],['C','D']]\", \"ABD\");",
    ] {
        assert_read_as(text, "AB/CD ABD");
    }
    let statement = "[['A','B']]\nword = 'BA'\nword = 'C'\nword = 'B'";
    let twice = format!("Example: \"[['A','B']]\\n'BA'\"\n{statement}");
    assert_read_as(&twice, "AB BA + AB C + AB B");
    // The call belongs to the first string, so the second is no message.
    assert_read_as(r#"f("[['A','B']]", "A#")"#, "AB A#");
    // Here the strings are a row and a word.
    assert_read_as(r#"["[['a']]"], "[[""#, "[['a']] [[");
    assert_read_as(r#"[["[","a"]], "[[a]]""#, "[a [[a]]");

    let replaced = "b = [['X']]\nb = parse(\"[['A']]\")\nword = 'A'";
    assert_refused(replaced, "a word for each board");
    assert_refused(&format!("{replaced}\nword = 'B'\nword = 'C'"), "one word");
    assert_refused(r#"{id: "BA", input: "[['A','B']]\nXY"}"#, "one word");
    assert_refused(r#"f("[['A','B']], word = AB.")"#, "on their own");
    assert_refused(r#"f("[['A','B'],['C']]", "AB")"#, "a row of 2 cells");
}

#[test]
fn a_word_that_is_quoted_twice_is_refused_on_a_board_of_letters() {
    for word in [r#""'AB'""#, r#""\"AB\"""#, r#""`A`""#] {
        assert_refused(&format!("[['A','B']]\n{word}"), "one pair of quotes");
    }
    assert_read_as(r#"[["'","A","B"]], "'AB'""#, "'AB 'AB'");
    // With or without the inner quotes, this word is false.
    assert_read_as(r#"[["A","B"]], "'XY'""#, "AB 'XY'");
}

#[test]
fn a_sentences_punctuation_is_never_part_of_the_word() {
    let cause = "a sentence's punctuation";
    for word in [
        "Is it \"AB?\"",
        "the word 'AB,' is",
        "word = “AB.”",
        "‘ AB ’",
    ] {
        assert_refused(&format!("[['A','B']]\n{word}"), cause);
    }
    assert_refused(r#"Case: '[["A","B"]]\n“AB.”'"#, cause);
    assert_read_as(r#"run('[["A","B"]]\n"AB."')"#, "AB AB.");
    assert_read_as("[['A','B']]\n单词：\n\"AB.\"", "AB AB.");
    assert_read_as("[['A','B']]\nString word = \"AB?\";", "AB AB?");
    assert_read_as("[['A','?']]\nIs it “A?”", "A? A?");
}

#[test]
fn a_message_never_stands_in_for_a_word_that_is_missing() {
    for message in ["print('found:', f(b, w))", "println!(\"{}\", f(b, w));"] {
        assert_refused(&format!("b = [['A','B']]\n{message}"), "not a message");
    }
    assert_read_as("f([['A','#']], String::from(\"A#\"))", "A# A#");
    assert_read_as("f([['A','B']], String::from(\"XY\"))", "AB XY");
    assert_read_as("f([['A','B']], \"A#\")", "AB A#");
}

#[test]
fn a_label_or_a_result_never_stands_in_for_a_word_that_is_missing() {
    for text in [
        "Input\nboard =\n[['A','B']]\nword =",
        "Accepted\n[['A','B']]",
        "Input: board = [['A','B']], word",
        "[['A','B']]\nOutput: 1",
        "AB\nCD\nAC\nOutput: Yes",
        "char b[1][2] = {{'A','B'}};\nint n = 2;",
    ] {
        assert_refused(text, "one word for each board");
    }
    for (text, expected) in [
        ("b = [['A','B']]\nXY", "AB XY"),
        ("board:\nAB\nCD\nXY", "AB/CD XY"),
        ("[['A','B']], word = XY", "AB XY"),
        ("[['A','B']], target = 'XY'", "AB XY"),
        ("[['A','B']], target = AX", "AB AX"),
        ("BA\n[['A','B']]", "AB BA"),
    ] {
        assert_read_as(text, expected);
    }
}

#[test]
fn a_row_of_one_cell_is_no_index() {
    for text in [
        "board=[[A],[B]]\nword=AB",
        "exist([[A],[B]], 'AB')",
        "vec![vec![A], vec![B]]\nAB",
        "[A][B]\nA,B",
        "board=[['A'],\n['B']], word='AB'",
    ] {
        assert_read_as(text, "A/B AB");
    }
}

#[test]
fn a_word_of_one_letter_is_not_joined_to_its_neighbours() {
    for text in [
        "b = [['A','B']]\nexist(b, 'A')",
        "b = [['A','B']]\nword = 'A'\n'x'",
        "b = [['A','B']]\nword = A\nwhy 'false'",
    ] {
        assert_eq!(read(text), "AB A", "{text}");
    }
}

#[test]
fn a_word_may_have_letters_that_the_board_lacks() {
    for text in [
        "b = [['a','b']]\nexist(b, 'xy')",
        "[['a','b']]\n'xy'\nit is a bug",
        "[['a','b']]\n'xy'\n---",
        "[['a','b']]\nword = 'xy'\nab",
        "def exist(board, word: str):\n  pass\nexist([['a','b']], 'xy')",
    ] {
        assert_eq!(read(text), "ab xy", "{text}");
    }
    assert_eq!(read("[['w','o','r','d']]\nword = xy"), "word xy");
}

#[test]
fn another_list_is_never_taken_for_the_board() {
    for board in [
        "AB\nCD",
        "2 2\nA,B\nC,D",
        "[[A,B],[C,D]]",
        "((A,B),(C,D))",
        "['AB','CD']",
    ] {
        for word in ["ABD", "'ABD'", "word = ABD", "word = 'ABD'"] {
            for list in [
                "path: [[0,0],[0,1]]",
                "d = ['up','dn']",
                "a[0]",
                "a['x'] = 1",
            ] {
                for text in [
                    [board, word, list].join("\n"),
                    [list, board, word].join("\n"),
                ] {
                    let (status, printed) = run(&text);
                    assert!(
                        status == Some(2) || printed == "true\n",
                        "{text}\n{printed}"
                    );
                }
            }
        }
    }
}

#[test]
fn talk_on_the_words_line_is_never_the_word() {
    for board in ["[['A','B']]", "[[A,B]]", "1 2\nAB", "AB"] {
        for word in ["word = AB", "Word: AB", "word = 'AB'"] {
            for talk in [" gives 'no'", " Output: 'no'", ": no", " => 'no'"] {
                let text = format!("{board}\n{word}{talk}");
                let (status, printed) = run(&text);
                let is_refused = status == Some(2) && printed.contains("word");
                assert!(is_refused || printed == "true\n", "{text}\n{printed}");
            }
        }
    }
}

#[test]
fn the_last_row_never_stands_in_for_a_word_that_was_skipped() {
    for rows in ["AB\nCD", "A,B\nC,D", "'AB'\n'CD'", "AB\nAB"] {
        for word in [
            "word =",
            "word = true",
            "ABD: true",
            "word = AB Output: true",
        ] {
            assert_refused(&format!("{rows}\n{word}"), "a row or the word");
        }
    }
    for text in [
        "Input:\n2 2\nAB\nCD\nAC\nOutput: true",
        "AB\nCD\nword = AC\nOutput: true",
        "```\nAB\nCD\nAC\n```",
    ] {
        assert_read_as(text, "AB/CD AC");
    }
}

#[test]
fn a_row_is_never_lost_in_the_words_name() {
    for board in ["ABC\nDEF", "abc\ndef", "A B C\nD E F", "1 2 3\n4 5 6"] {
        for word in [" 'AD'", " word = AD", " w: 'AD'"] {
            assert_refused(&format!("{board}{word}"), "one a line");
        }
    }
    for (text, expected) in [
        ("ABCD\nEFGH\nfind 'AE'", "ABCD/EFGH AE"),
        ("abcd\nefgh\nword is 'ae'", "abcd/efgh ae"),
        ("abc\ndef\nkey = ad", "abc/def ad"),
        ("A B\nC D\nI want 'AC'", "AB/CD AC"),
        ("a b c d\ne f g h\nfind 'ae'", "abcd/efgh ae"),
    ] {
        assert_read_as(text, expected);
    }
}

#[test]
fn part_of_an_expression_is_never_the_board_or_the_word() {
    for word in [
        "'A'*5",
        "'A' * n + 'B'",
        "5 * 'A'",
        "'AB' +\n'BA'",
        "start + 'B'",
        "'A'.repeat(5)",
        "strings.Repeat(\"A\", 5)",
    ] {
        assert_refused(&format!("b = [['A','B']]\nword = {word}"), "expression");
    }
    for board in [
        "[['A','B']] * 2",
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
        "[['A','B']]\nword = 'AB' for example",
        "b = [['A','B']], word = 'AB'\nprint('found: ' + f(b, word))",
        "b = [['A','B']], word_no_repeat = 'AB'",
        "b = [['A','B']]\nprintln(f(b, 'AB') + ' is the answer')",
        "def test_repeat():\n f([['A','B']], 'AB')",
    ] {
        assert_read_as(text, "AB AB");
    }
}

#[test]
fn the_answer_below_bare_rows_is_never_the_word() {
    assert_read_as("AB\nCD\nABD\ntrue", "AB/CD ABD");
    assert_read_as("A B\nC D\nAC\nTrue", "AB/CD AC");
    assert_refused("AB\nCD\nAC\ntrue", "may be a row or the word");
    assert_read_as("AB\ntrue", "AB true");
    assert_read_as("tr\neu\ntrue", "tr/eu true");
    assert_read_as("2 2\nAB\nCD\ntrue", "AB/CD true");
}

#[test]
fn a_word_that_comes_first_is_never_the_board() {
    assert_refused("word = 'AB'\nboard = 'ABC'", "then one word");
}

#[test]
fn lines_of_one_width_are_not_always_rows() {
    assert_eq!(read("```\nABC\nDEF\nABE\n```"), "ABC/DEF ABE");
    assert_eq!(read("A,B,C\n\"ABC\"\ntrue"), "ABC ABC");
    assert_eq!(read("ABCD\n'AB'\nThanks"), "ABCD AB");
    assert_eq!(read("board:\nA,B,C,\nD,E,F,\nABE"), "ABC/DEF ABE");
    assert_eq!(read("grid=\n[A,B]\n[C,D]\nABD"), "AB/CD ABD");
    // The last line has only characters of the first.
    assert_eq!(read("board = [['w','a']]\nword=wa"), "wa wa");
    assert_eq!(read("grid=[[s,e]]\ns=se"), "se se");
    assert_eq!(read("exist([['A','B']], 'AB'\n)"), "AB AB");
}

#[test]
fn a_board_of_random_characters_needs_no_size() {
    let mut rng = common::Rng::new(1);
    for width in 3..60 {
        let mut row = || Vec::from_iter((0..width).map(|_| b'!' + rng.below(94) as u8));
        let rows = Vec::from_iter((0..10).map(|_| row()));
        let text = [rows.join(&b'\n'), b"\nab".to_vec()].concat();
        let puzzles = input::read(common::Input::new(std::io::Cursor::new(text)));
        assert_eq!(puzzles[0].board.cells(), rows.concat());
    }
}

#[test]
fn each_of_several_boards_marks_its_word_in_its_own_way() {
    let text = "board = [['A']], word = 'B'\n[['C']]\n'D'";
    assert_eq!(read(text), "A B + C D");
    let table = "[\n  [[['A']], 'B', true],\n  [[['C']], 'D', false],\n]";
    assert_eq!(read(table), "A B + C D");
}

#[test]
fn one_board_may_have_a_series_of_words() {
    let text = "Step to 'near' cells.\n[['A','B']]\nSo word = 'BA' is in.\nSo word = 'C' is not.";
    assert_eq!(run(text), (Some(0), "true\nfalse\n".into()));
    let series = |count| format!("['AB','CD']\n{}", "word = 'AC'\n".repeat(count));
    assert_eq!(run(&series(20)), (Some(0), "true\n".repeat(20)));
    for text in [
        &series(21),
        "[['A','B']], word = 'AB'\nThe word 'BA' is there too.",
        // The second word is meant for another board.
        "AB\nCD\nword = 'AB'\nEF\nGH\nword = 'EF'",
        "[['A','B']], word = 'AB'\n[[E,F]], word = 'EF'",
        "[['A','B']], word = 'AB'\n['EF'], word = 'EF'",
        "[A,B], word = 'AB'\n[E,F], word = 'EF'",
        "[['A','B']]\nword = 'AB'\nEF\nGH\nword = 'EF'",
        "b = [['A','B']]\nword = 'AB'\nb = load(f)\nword = 'EF'",
        "word = 'EF'\nb = [['A','B']]\nword = 'AB'",
    ] {
        assert_refused(text, "one word");
    }
}

#[test]
fn signs_are_cells_where_the_evidence_says_so() {
    for (text, expected) in [
        ("2 3\na,b\nc,d\nab", "a,b/c,d ab"),
        ("1 4\n\"ab\"\n\"ab\"", "\"ab\" \"ab\""),
        ("2 2\n[[\n]]\n[]", "[[/]] []"),
        ("1 4\n(ab)\n(a,b)", "(ab) (a,b)"),
        ("1 3\na\"a\nab\"a\"", "a\"a ab\"a\""),
        ("1 3\na\"a\nabc\"a\"", "a\"a abc\"a\""),
        ("a'a\nabcd'a'", "a'a abcd'a'"),
        ("bba\"a\"\nb", "bba\"a\" b"),
        ("ba[[\na", "ba[[ a"),
        ("' ( '\na a )\n) ' (\naa", "'('/aa)/)'( aa"),
        ("[',','a']\n['=','[']\n['a',';']\n',='", ",a/=[/a; ,="),
        ("a,b\nc,d\na,b", "a,b/c,d a,b"),
        ("a,b\nc,d\na,,d", "a,b/c,d a,,d"),
        ("a,b\n,cd\nac", "a,b/,cd ac"),
        ("a,\"\nb,\"\nab", "a,\"/b,\" ab"),
        ("aaa\nb,b\nb", "aaa/b,b b"),
        ("\"a\"\nab\"\n'b'\nab", "\"a\"/ab\"/'b' ab"),
        ("# a\n# b\n'#a'", "#a/#b #a"),
        ("# a\n# b\n# a", "#a/#b #a"),
        ("//a\n//b\n//a", "//a///b //a"),
        ("//a\n//b\n//c", "//a///b //c"),
        ("//aa/\n//a/", "//aa/ //a/"),
        ("2 4\n//ab\n//cd\n//bd", "//ab///cd //bd"),
        ("1 3\n## a\n## a", "##a ##a"),
        ("# | a\n# | b\n# a", "#a/#b #a"),
        ("a//b\n'a/'", "a//b a/"),
        ("a:b\nc:d\nac", "a:b/c:d ac"),
        ("a=b\na=b", "a=b a=b"),
        ("((\n))\n()", "((/)) ()"),
        ("b,b()\nb)(", "b,b() b)("),
        ("(}\n#(\n}b\n(#\n}(\n(", "(}/#(/}b/(#/}( ("),
        ("ab[c\n}def\nc", "ab[c/}def c"),
        ("][\n[[\n[[]", "][/[[ [[]"),
        ("{}{{\n{{}", "{}{{ {{}"),
        ("a,b\n,cd\na;b", "a,b/,cd a;b"),
        ("a[[\n'b'\n[b", "a[[/'b' [b"),
        ("[[\"a\"]] // it's one\n\"a// b\"", "a a// b"),
        ("[\"a#\", \"-,\"]\n\"a-,\"", "a#/-, a-,"),
        ("a#a\na#a\naa", "a#a/a#a aa"),
        ("ab\nab#", "ab ab#"),
        ("1 2\nab\nab.", "ab ab."),
        ("a#\nab.", "a# ab."),
        ("+-+\n-+-\n++", "+-+/-+- ++"),
        ("[\"+-+\", \"-+-\"]\n\"+-\"", "+-+/-+- +-"),
        ("'a'b\nb'aa\naab'\nab", "'a'b/b'aa/aab' ab"),
        ("a / / b\n\"a/\"", "a//b a/"),
        ("[[\",\",\"[\"],[\"'\",\"=\"]]\n\",[=\"", ",[/'= ,[="),
    ] {
        assert_read_as(text, expected);
    }
}

#[test]
fn a_second_reading_never_starts_a_long_search() {
    // With the signs as cells, both are false at once. Without them, that takes a long proof.
    let crowded = include_str!("../../families/crowded-8x8.txt");
    let lines = Vec::from_iter(crowded.lines().skip(1).take(9));
    let with_commas = |line: &&str| Vec::from_iter(line.chars().map(String::from)).join(",");
    let table = Vec::from_iter(lines.iter().map(with_commas)).join("\n");
    assert_refused(&table, "cells or punctuation");
    let comment = format!("//z{}\n//{}", lines[..8].join("\n//z"), lines[8]);
    assert_refused(&comment, "a space after each //");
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
            "2 2\nAB\nCD\nword ABD",
            "line 4: expected rows written alike, one a line",
        ),
        ("word = AB\nA,B\nC,D", "other text, then one word"),
        ("[[\"a\"]]\n[[\"b\"]]\n\"a\"", "a word for each board"),
        ("[[\"a\"],[]]\n\"a\"", "alike, found \"\""),
        ("[[\"A\",\"B\"]]\n**word:** AB", "on their own"),
        ("3 2\nA,B\nC,D\nABD", "3 rows before the word, found 2"),
        ("2 3\nA,B\nC,D\nw='AB'", "a row of 3 cells, found 2"),
        ("2 3\nA,B\nC,D\nab='AB'", "a row of 3 cells, found 2"),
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
        ("Input\nA,B,C\nD,E,F\nABE", "written alike"),
        ("[['A','#']], 'A#'\nputs('ok')", "one word for each"),
        (
            "['A','B']\n'C','D']\n'AB'",
            "line 2: expected rows written alike",
        ),
        ("AB\nCD\nA-B-D", "on their own"),
        (
            "/**\n2 2\nAB\nCD\n'ABD'\n*/",
            "line 1: expected a row of bare",
        ),
        (
            "---\nA,B\nC,D\nword = ABD",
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
        ("['board' => [['A']], 'word' => 'A']", "one word for each"),
        ("[A,B]\nB,A]\n'ABAB'", "line 2: expected rows written alike"),
        ("['A','B']\n['C','D']", "a board and a word"),
        ("AB/CD\nword = ABD", "a row of bare cells"),
        ("[\"(ab,c)\"]\n\"ab\"", "a row of bare cells"),
        (
            "AB\nCD\nXY AB",
            "line 3: expected rows written alike, one a line",
        ),
        ("[['A','B']]\nAB gives 'no'", "one word for each"),
        ("f([['t','r','u','e']], 'true', 'msg')", "one word for each"),
        (
            "[['A','B']]\n//word = 'AB'\nputs('ok')",
            "one word for each",
        ),
        ("# 2 2\n# A B\n# C D\n# word = DB", "with no margin"),
        ("* A B\n* C D\n* 'DB'", "with no margin"),
        ("# AB\n# CD\n# ABD", "written alike"),
        ("My grid is\nA B\nC D\nword = AB", "other text"),
        ("[[]]\n\"A\"", "1 to 2000 letters"),
        ("[[\"ș\"]]\n\"A\"", "printable ASCII"),
    ] {
        assert_refused(text, cause);
    }
}

/// The status, and all that was printed.
fn run(text: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_word_search"));
    let output = checks::run(&mut command, text.as_bytes());
    let printed = [output.stdout, output.stderr].concat();
    (output.status.code(), String::from_utf8(printed).unwrap())
}
