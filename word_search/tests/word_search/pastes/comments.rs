//! What is commented out never takes the place of what is not.

use super::{assert_no_other_answer, assert_read_as, assert_refused, run};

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
                assert_no_other_answer(&format!("{board}\n{line}"), answer);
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
fn a_comment_may_follow_any_code() {
    for text in [
        "b = [# two rows\n['A','B'],\n['C','D']]\n'AC'",
        "{{'A','B'}, // row 1\n{'C','D'}}\n'AC'",
        "b = ['AB', \\ // 'XY'\n'CD']\n'AC'",
    ] {
        assert_read_as(text, "AB/CD AC");
    }
    for text in [
        "b = [['A','B']]\nassert f(b, w) == 1 // w = 'BA'\nw = 'AB'",
        "b = [['A','B']]\nassert f(b, w) == 1 # w = 'BA'\nw = 'AB'",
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
        "f([['A']], 'A')\nold/*\nf([['B']], 'B') */",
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
    assert_refused("[['A','B']]\n'''AB\nBA'''", "one word for each");
}
