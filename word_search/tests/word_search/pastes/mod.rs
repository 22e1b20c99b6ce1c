//! What people paste gets its right answer, or a refusal that names the cause.

mod calls;
mod comments;
mod lines;
mod lists;
#[cfg(unix)]
mod report;
mod signs;
mod typical;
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
        "[AB,CD]\nABD",
        "[AB,CD],\nABD",
        "vec![vec![A,B],vec![C,D]]\nABD",
        "[[A,B],[C,D]]\nA,B,D",
        "b=((A,B),(C,D));\nword=ABD",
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
        "[['A','B'],['C','D']] で word = 「ABD」 のとき",
        "```\n2 2\nAB\nCD\nABD\n```",
        "Example 1:\nInput:\n```text\n2 2\nAB\nCD\nABD\n```\nOutput:\n```\ntrue\n```",
        "Input:\n2 2\nAB\nCD\nABD\nOutput: true",
        "```text\nAB\nCD\nABD\n```",
        "```A B\nC D\nABD```",
        "AB\nCD\n```ABD\n```",
        "```AB\nCD\n'ABD'```",
        "> AB\n> CD\n'ABD'",
        "Given:\n```text\nA B\nC D\n```\nFind:\n```text\n\"ABD\"\n```",
        "| A | B |\n| C | D |\nword = | A | B | D |",
        "AB\nCD\nword: A B D",
        "(AB)\n(CD)\nword = ABD",
        "Given a board, find it: `[[A,B],[C,D]]`, `\"ABD\"`",
        "board=[['A','B'],\n['C','D']], word='ABD'",
        // From source code.
        "int main() {\n  char b[2][2] = {{'A','B'},{'C','D'}};\n  string word = \"ABD\";\n  puts(exist(b, word) ? \"yes\" : \"no\");\n}",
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
        "exist([][]byte{{'A','B'},{'C','D'}}, `ABD`)",
        "char board[2][2]{{'A','B'},{'C','D'}};\nstring word = \"ABD\";",
        "n = len(b[0])\nassert exist([['A','B'],['C','D']], 'ABD')",
        "void test() {\n  assertTrue(exist(new char[][]{{'A','B'},{'C','D'}}, \"ABD\"));\n}",
        "void Test()\n{\n  Check(new[]{\"AB\", \"CD\"}, \"ABD\");\n}",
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
fn a_rare_form_may_be_refused_but_is_not_misread() {
    for text in [
        "[A,B],[C,D]\nABD",
        "A,B;C,D\nABD",
        "A B;C D\nABD",
        "[[“ A ”,“B”],[“C”,“D”]]\n«\u{202f}ABD\u{a0}»",
        "// AB\n// CD\n//\n// ABD",
        "//\n// 2 2\n// AB\n// CD\n// ABD",
        "board = ['A' 'B'; 'C' 'D']\nword = \"ABD\"",
        "row1 = {'A','B'}; row2 = {'C','D'}; word = 'ABD'",
        "char board[2][2] = {'A','B',\n  'C','D'};\nchar *word = \"ABD\";",
        "board = ['A' 'B'\n  'C' 'D']\nword = \"ABD\"",
    ] {
        assert_no_other_answer(text, "true\n");
    }
}

#[test]
fn wide_signs_and_all_curly_quotes_read_as_a_keyboards() {
    let widen = |c: char| match "[]{},;|=:\"'".contains(c) {
        true => char::from_u32(c as u32 - '!' as u32 + '！' as u32).unwrap(),
        false => c,
    };
    for text in [
        "board=[[\"A\",\"B\"],[\"C\",\"D\"]],word=\"ABD\"",
        "b = {{'A','B'},{'C','D'}}; word = 'ABD';",
        "A;B\nC;D\nword=ABD",
        "|A|B|\n|C|D|\nword:ABD",
    ] {
        assert_read_as(&String::from_iter(text.chars().map(widen)), "AB/CD ABD");
    }
    for (open, close) in [('‚', '‘'), ('‛', '’'), ('‟', '”'), ('‹', '›'), ('『', '』')]
    {
        let text = format!("[[{open}A{close},{open}B{close}]] {open}BA{close}");
        assert_read_as(&text, "AB BA");
    }
    assert_read_as("[[“A”，“B”]] 里找（“BA”）", "AB BA");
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
fn what_is_unclear_is_refused_with_its_cause() {
    let refusals: &[(&str, &[&str])] = &[
        (
            "R C first, as the signs may be cells or punctuation",
            &[
                "a,b\nc,d\na,c",
                "//AB\n//CD\n\n//BD",
                "+-+-+\n|A|B|\n+-+-+\n|C|D|\n+-+-+\nABD",
                "[A,B],[C,D]]\nABD",
            ],
        ),
        (
            "a quote that is closed on its line",
            &[
                "2 2\nAB\nCD\n\"ABD",
                "['A','B']\n['C','D']\n'ABD",
                "[['A'],['B']]\n'AB",
                "\"ab\n\"cd\"\n\"ef\"\nword: \"ac\"",
                "ab'\n'cd'\n'ef'\nword: 'ac'",
                "[['A']]\nword = 'A'\nword = 'B",
            ],
        ),
        (
            "a word for each board, in quotes or on a line of its own",
            &[
                "[[\"a\"]]\n[[\"b\"]]\n\"a\"",
                "[[\"A\"]]\nOutput: true",
                "[[\"A\"]]\nfind A",
                "[[\"A\",\"B\"]]\nAB.",
                "[[\"A\",\"B\"]]\n**AB**",
                "AB\nCD\nABD.",
                "A B\nC D\n**ABD**",
                "AB\nCD\nA-B-D",
                "{{65,66},{67,68}}\n'AB'",
                "{{'AB','CD'},{'EF','GH'}}\n'AB'",
                "'AB'\n[A,B],[C,D]]",
                "exist([['A','B']], word)",
                "//[[A,B],[C,D]]\n//A,B,D",
                "[\"AB\"]\n[\"CD\", \"EF\"]\n\"AC\"",
                "[['A','B']]\nAB.\nwhy \"false\"?",
                "[['A','B']]\n**AB**\nIt says 'no'",
                "[['A']]\nprint(exist(board))",
                "[['A']]\nOutput: True",
                "['A','B']\n['C','D']",
                "AB\nCD\nXY AB",
                "[['A','B']]\n//word = 'AB'\nputs('ok')",
            ],
        ),
        (
            "one letter for each cell, in rows that are written alike",
            &[
                "[[\"a\"],[]]\n\"a\"",
                "[[\"A\",\"B\"], ...]\n\"AB\"",
                "[[\"A\",,\"B\"]]\n\"AB\"",
                "[['A', , 'B']], 'AB'",
                "[['A'], [ ], ['B']], 'AB'",
                "[['A','B'],['CD','E']], 'A'",
                "Wrong Answer\n[['A'],\n['B','CD']]\n'A'",
                "[[\"A\",\"\"]]\n\"A\"",
            ],
        ),
        (
            "a board as a list of rows or one row a line, all written alike, and a word",
            &[
                "[[],['A']], 'A'",
                "print(board)\nword = 'AB'",
                "# AB\n# CD\n# ABD",
                "[[]]\n\"A\"",
                "AB,CD\nE,F\nAE",
                "[[,'B']], 'AB'",
                "{ { , 'B' } }, 'AB'",
                "[A,B]]\nfind AB",
                "[[AB],[C,D]]\nword = ABD",
                "\",\",a\nb,c\n\"ab\"",
            ],
        ),
        ("a closing bracket", &["{\"AB\",\"CD\"\n\"ABD\""]),
        ("a row of 2 cells", &["3 2\nA,B\nC,D\nABD"]),
        (
            "a row of 3 cells",
            &[
                "2 3\nA,B\nC,D\nw='AB'",
                "2 3\nA,B\nC,D\nab='AB'",
                "1 3\nA,B\nword=AB",
            ],
        ),
        ("one letter for each cell", &["[[\"AB\",\"CD\"]]\n\"AB\""]),
        ("a size from 1 to 2000", &["Input:\n0 2\nAB\nAB"]),
        ("1 to 100000 letters", &["[[\"A\"]]\n\"\""]),
        (
            "a board and a word that are written out, not an expression",
            &["[[\"A\"]]\n\"A\"\n\"B\""],
        ),
        (
            "rows with only their cells, or each cell in quotes",
            &[
                "[\"A B\",\"C D\"]\n\"ABD\"",
                "[\"A,B\",\"C,D\"]\n\"ABD\"",
                "\"A,B\"\n\"C,D\"\n\"ABD\"",
                "'[[A,B]]'\n'AB'",
                "|A|B|\n|-|-|\n|C|D|\nABD",
                "AB/CD\nword = ABD",
                "[\"(ab,c)\"]\n\"ab\"",
            ],
        ),
        (
            "one word for each board",
            &[
                "['A','B']\n'C','D']\n'AB'",
                "['A','B']\n'C','D']",
                "word=AB [['A','B']]\nEND",
                "f([['t','r','u','e']], 'true', 'msg')",
            ],
        ),
        (
            "rows that are written alike, in one list or one a line",
            &[
                "['A','B']\n[['C','D']]\nword = 'CD'",
                "AB\nCD\nword = ABD\nprint(['x'])",
                "Input:\n1 2\nAB\nCD\nABD",
            ],
        ),
        ("a printable ASCII character", &["[[\"ș\"]]\n\"A\""]),
    ];
    for (cause, texts) in refusals {
        texts.iter().for_each(|text| assert_refused(text, cause));
    }
}

#[test]
fn a_refusal_names_the_line_and_what_it_found() {
    for (text, line, found) in [
        ("Wrong Answer\n\n[['A'],\n['B','CD']]\n'A'", 4, "\"CD\""),
        ("[['A','B'],\n['C']]\n'A'", 2, "1"),
        ("/* two\nlines */ [['A']]\n\nword = 'A", 4, "\"'\""),
        ("```\n|---|---|\n```\n[['A',,'B']]", 4, "\",\""),
        ("WHY\n[['A',,'B']], word = 'AB'", 2, "\"A\""),
        ("Input\n2 3\nABC\nDE\nAB", 4, "2"),
    ] {
        assert_refused(text, &format!("line {line}: expected"));
        assert_refused(text, &format!("found {found}\n"));
    }
}

#[test]
fn a_text_or_a_series_that_is_too_large_is_refused() {
    let parts = format!("[['A']]\n{}\n'A'", "x=".repeat(2_500_000));
    assert_refused(&parts, "line 2: expected at most 5000000 pieces of text");
    let rows = format!("'{}',", "A".repeat(2000)).repeat(2000);
    let words = "word = 'A'\nword = 'B'\n".repeat(40);
    assert_refused(&format!("[{rows}]\n{words}"), "letters in all cases");
}

#[test]
fn an_escaped_quote_begins_no_string() {
    assert_refused("[['A']]\nword = \\\"A\"", "a quote that is closed");
}

#[test]
fn a_hundred_thousand_examples_are_answered() {
    let example = "Example 1:\nInput: board = [['A'],['B']], word = 'BA'\nOutput: true\n";
    let answers = (Some(0), "true\n".repeat(100_000));
    assert!(run(&example.repeat(100_000)) == answers);
}
