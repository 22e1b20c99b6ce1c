//! What is commented out never takes the place of what is not.

use super::{assert_no_other_answer, assert_read_as, assert_refused};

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
            assert_read_as(&comment_out(text, start, end), "AB/CD AC");
        }
        let rows = comment_out("['A','B']\n~['X','Y']\n['C','D']\n'AC'", start, end);
        assert_no_other_answer(&rows, "true\n");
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
        ("[['A','B']]\nCase #1: 'BA'", "AB BA"),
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

#[test]
fn a_case_that_is_commented_out_gives_way_to_one_that_is_not() {
    for (start, end) in COMMENTS {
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
        ] {
            assert_read_as(&comment_out(text, start, end), "AB AB");
        }
        for live in [
            "[[A,B],[C,D]]\nword = ABD",
            "['AB','CD']\n'ABD'",
            "2 2\nA B\nC D\nABD",
            "AB\nCD\nABD",
        ] {
            let text = format!("~b = [['X','Y']], word = 'YZ'\n{live}");
            assert_read_as(&comment_out(&text, start, end), "AB/CD ABD");
        }
        let text = comment_out("b = [['A','B']]\n~word = 'AB'", start, end);
        assert_refused(&text, "a word for each board");
    }
}

#[test]
fn a_margin_changes_nothing() {
    for margin in ["//", "///", "#", "*", ">", ">>>"] {
        let lines = ["[", "['A','B'],", "['C','D']", "]", "word = DB"];
        assert_read_as(
            &lines.map(|line| format!("{margin} {line}\n")).concat(),
            "AB/CD DB",
        );
    }
    assert_read_as("> 2 2\n> AB\n> CD\n> DB", "AB/CD DB");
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
    ] {
        assert_read_as(text, expected);
    }
}

#[test]
fn a_comment_may_follow_any_code() {
    for text in [
        "b = [# two rows\n['A','B'],\n['C','D']]\n'AC'",
        "{{'A','B'}, // row 1\n{'C','D'}}\n'AC'",
        "b = ['AB', \\ // 'XY'\n'CD']\n'AC'",
    ] {
        assert_read_as(text, "AB/CD AC");
    }
    for text in [
        "b = [['A','B']]\nassert f(x, y) == 1 // w = 'BA'\nw = 'AB'",
        "b = [['A','B']]\nassert f(x, y) == 1 # w = 'BA'\nw = 'AB'",
        "[['A','B']] // 'XY'\n'AB'",
    ] {
        assert_read_as(text, "AB AB");
    }
    assert_read_as(
        "b = [['A','B']]\nf(b, 'BA') # see (1)\nf(b, 'AB')",
        "AB BA + AB AB",
    );
    assert_refused(
        "// [['A','B']], word = 'AB'\n[['C']]",
        "a word for each board",
    );
}

#[test]
fn a_comment_inside_another_begins_nothing() {
    assert_read_as(
        "f([['A']], 'A') // see src, /* too\nf([['B']], 'B')",
        "A A + B B",
    );
    for text in [
        "/* a // b = 1 */ f([['A']], 'A')\n// f([['B']], 'B')",
        "/*\na // b = 1 */ f([['A']], 'A')\n// f([['B']], 'B')",
    ] {
        assert_read_as(text, "A A");
    }
}

#[test]
fn a_docstring_is_a_comment_if_the_code_has_a_board() {
    let example = "Input: board = [['C','D']], word = 'CC'";
    let code = "def test():\n  b = [['A','B']]\n  assert f(b, 'BA')";
    for (start, end) in [("\"\"\"", "\"\"\""), ("'''", "'''"), ("=begin", "=end")] {
        for doc in [
            format!("{start}\n{example}\n{end}"),
            format!("{start} Word Search\n\n{example}\nOutput: false {end}"),
        ] {
            assert_read_as(&format!("{doc}\n{code}"), "AB BA");
            assert_read_as(&format!("{code}\n{doc}"), "AB BA");
            assert_read_as(&format!("{doc}\nclass Solution: pass"), "CD CC");
        }
    }
    let doctest = "def f(b, w):\n  '''Finds it.\n\n  >>> f([['A','B']], 'BA')\n  True\n  '''";
    assert_read_as(doctest, "AB BA");
}

#[test]
fn a_comment_beside_bare_rows_is_neither_the_word_nor_a_row() {
    for rows in ["AB\nCD", "A B\nC D", "A,B\nC,D"] {
        for word in ["ABX", "word = ABX", "A B X"] {
            for comment in [" // @", "// @", " # @", " -- @", " /* @ */", "/*@*/"] {
                let comment = comment.replace('@', "word = 'AB'");
                assert_read_as(&format!("{rows}\n{word}{comment}"), "AB/CD ABX");
            }
        }
    }
    assert_read_as(
        "// [['X','Y']], word = 'XY'\n[[a,b],[c,d]]\nword = ac",
        "ab/cd ac",
    );
    assert_read_as("AB\n/* XY */\nCD\nAC", "AB/CD AC");
    assert_no_other_answer("/*\n2 2\nAB\nCD\nAC\n*/\nmain\nfoo", "true\n");
    assert_read_as("2 2\n#A\nBC\n'AC'", "#A/BC AC");
    assert_read_as("A#\nBC\nword: A # B", "A#/BC A#B");
    assert_read_as("AB\nCD\nEF\n# Word: AC", "AB/CD/EF AC");
}
