//! No other text is taken for the word.

use super::{assert_no_other_answer, assert_read_as, assert_refused, read, run};

#[test]
fn a_word_that_is_quoted_twice_is_refused_on_a_board_of_letters() {
    for word in [r#""'AB'""#, r#""\"AB\"""#, r#""`A`""#] {
        assert_refused(&format!("[['A','B']]\n{word}"), "one pair of quotes");
    }
    assert_read_as(r#"[["'","A","B"]], "'AB'""#, "'AB 'AB'");
    // With or without the inner quotes, this word is false.
    assert_read_as(r#"[["A","B"]], "'XY'""#, "AB 'XY'");
    assert_read_as(r#"[["A","B"]], "''""#, "AB ''");
}

#[test]
fn a_sentences_punctuation_is_never_part_of_the_word() {
    let cause = "a sentence's punctuation";
    for word in [
        "Is it \"AB?\"",
        "f'{w} is there'",
        "the word 'AB,' is",
        "word = “AB.”",
        "‘ AB ’",
    ] {
        assert_refused(&format!("[['A','B']]\n{word}"), cause);
    }
    assert_refused("AB\nCD\nf'{w} is there'", cause);
    assert_refused(r#"Case: '[["A","B"]]\n“AB.”'"#, cause);
    assert_read_as(r#"run('[["A","B"]]\n"AB."')"#, "AB AB.");
    assert_read_as("[['A','B']]\n单词：\n\"AB.\"", "AB AB.");
    assert_read_as("[['A','B']]\nString word = \"AB?\";", "AB AB?");
    assert_read_as("[['A','?']]\nIs it “A?”", "A? A?");
}

#[test]
fn a_method_may_mend_a_word_that_does_not_suit_the_board() {
    let text = |word| format!("b = [['A','B']]\nword = {word}");
    for word in [
        "' AB'.trim()",
        "'A,B'.split(',')",
        "'ab'.upcase",
        "'Ab'.swapcase()",
    ] {
        assert_refused(&text(word), "expression");
    }
    assert_read_as(&text("'XY'.to_string()"), "AB XY");
    assert_read_as(&text("'ab'. Why?"), "AB ab");
    assert_refused("Print 'YES' or 'NO'.Example", "rows written alike");
    assert_refused("Print \"YES\" or \"NO\".AB", "rows written alike");
}

#[test]
fn a_word_in_several_strings_is_not_cut_short() {
    let text = |rest: &str| format!("b = [['A','B']]\nword = 'AB'{rest}");
    for joint in [
        "", " ", "\n  ", " \\\n", " . ", " .. ", " & ", " <> ", "\n ~ ",
    ] {
        assert_refused(&text(&format!("{joint}'AB'")), "in one string");
    }
    for rest in [
        ", 'BA'",
        " not 'BA'",
        " ('BA')",
        " -> 'no'",
        " -> '?'",
        " // 'BA'",
        "\nBA",
    ] {
        assert_read_as(&text(rest), "AB AB");
    }
    assert_read_as("f([['A','B']], word='AB') == 'BA'", "AB AB");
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
fn the_answer_below_bare_rows_is_never_the_word() {
    assert_read_as("AB\nCD\nABD\ntrue", "AB/CD ABD");
    assert_read_as("A B\nC D\nAC\nTrue", "AB/CD AC");
    assert_refused("AB\nCD\nAC\ntrue", "may be a row or the word");
    assert_read_as("AB\ntrue", "AB true");
    assert_read_as("tr\neu\ntrue", "tr/eu true");
    assert_read_as("2 2\nAB\nCD\ntrue", "AB/CD true");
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
fn calls_that_pass_one_variable_make_a_series() {
    let calls = "yes(f(b, 'BA')); // 1\nno(s.f(b, 'AA'));\nno(f(b, 'X'));";
    let solution = "steps = {{0, 1}, {1, 0}};\nif (x) { b[r][c] = '#'; }";
    for text in [
        format!("{solution}\nb = [['A','B']]\n{calls}"),
        format!("b = [['A','B']]\n{calls}\n{solution}"),
    ] {
        assert_read_as(&text, "AB BA + AB AA + AB X");
    }
    for print in ["println!('{}'", "printf('%d'"] {
        let text = format!("b = [['A','B']]\n{print}, f(b, 'BA'));\n{print}, f(b, 'AA'));");
        assert_read_as(&text, "AB BA + AB AA");
    }
    for text in [
        "b = [['A','B']]\nf(b, 'BA'); b = parse('EF GH')\nf(b, 'EF')",
        "b = [['A','B']]\nf(b, 'BA'); b = ['%F']\nf(b, 'EF')",
        "b = [['A','B']]\nf(x, b), 'BA'\nf(x, b), 'EF'",
        "b = [['A','B']]\nc = ['EF']\nf(c, 'EF')\nf(c, 'FE')",
    ] {
        assert_refused(text, "one word");
    }
    let unused_board = "c = ['EF','GH']\nb = [['A','B']]\nf(c, 'EF')\nf(c, 'GH')";
    assert_refused(unused_board, "each board beside its word");
}

#[test]
fn a_case_in_a_call_is_never_skipped_as_a_label_or_a_message() {
    assert_read_as("b = [['A','B']]\nf(b, 'BA')\nf(b, 'xy')", "AB BA + AB xy");
    let two_boards = "b = ['AB','CD']\nf(b, 'AC')\nc = [['E']]\nf(c, 'xy')";
    assert_read_as(two_boards, "AB/CD AC + E xy");
    for odd in ["A B", "true"] {
        let text = format!("b = [['A','B']]\nf(b, 'BA')\nf(b, '{odd}')");
        assert_refused(&text, "one word");
    }
    assert_read_as("b = [['A','B']]\nf(b, 'BA')\n// f(b, 'xy')", "AB BA");
}

#[test]
fn calls_that_pass_a_copy_of_the_board_are_never_skipped() {
    let text = |copy| format!("b = [['A','B']]\nf({copy}, 'AB')\nf({copy}, 'X')\nf(b, 'BA')");
    for copy in ["b.clone()", "&b.to_vec()", "b.to_owned()", "b.copy()"] {
        assert_read_as(&text(copy), "AB AB + AB X + AB BA");
    }
    let text = |call| format!("b = [['A','B']]\n{call}'AB')\n{call}'XY')\nf(b, 'BA')");
    for call in ["f(deepcopy(b), ", "f(b.slice(), ", "check("] {
        assert_refused(&text(call), "one word");
    }
    assert_read_as(&text("// check("), "AB BA");
    assert_read_as("b = [['A','B']]\nf(b.clone,'BA')", "AB BA");
    for talk in [
        "say('AB')",
        "say('YES')\nsay('NO')",
        "seen = ('AB',\n'XY')",
        "seen = new String[]{'AB', 'XY'}",
        "swap(A, B)\nswap(B, A)",
    ] {
        assert_read_as(&format!("[['A','B']]\nword = 'BA'\n{talk}"), "AB BA");
    }
}

#[test]
fn a_label_needs_no_sign_before_a_word_in_capitals() {
    for word in ["word\tABD", "Word\tABD\t\t", "and the word is ABD"] {
        assert_read_as(&format!("A\tB\nC\tD\n{word}"), "AB/CD ABD");
    }
    assert_read_as("2 2\nAB\nCD\nword ABD", "AB/CD ABD");
    for talk in ["Word Search", "WORD SEARCH", "a password IDEA", "word I"] {
        assert_refused(&format!("A B\nC D\n{talk}"), "expected");
    }
}

#[test]
fn a_word_is_not_skipped_with_the_string_above_it() {
    for above in ["Yes", "case 1", "true"] {
        let text = format!("b = [['A','B']]\n'{above}'\n'AB'\nw = ('AA')");
        assert_refused(&text, "one word");
    }
    let cases = "b = [['A','B']]\ns='AB', return 'true'\ns='AA', return 'false'";
    assert_refused(cases, "one word");
    assert_read_as("f([['A','B']], 'BA') ? 'Yes' :\n'NO!'", "AB BA");
}

#[test]
fn a_string_in_another_case_than_the_board_is_a_label() {
    for text in [
        "describe('exist', () => f([['A','B']], 'BA'))",
        "['board' => [['A','B']], 'word' => 'BA']",
        "if (f([['A','B']], 'BA'))\n  print('Yes');\nelse\n  print('No');",
    ] {
        assert_read_as(text, "AB BA");
    }
    assert_read_as("f([['a','b']], 'ba') ? 'YES' : 'NO'", "ab ba");
    for second in ["'ba'", "'XY'", "'A1'"] {
        let text = format!("b = [['A','B']]\nx = f(b, 'BA')\ny = f(c, {second})");
        assert_refused(&text, "one word for each");
    }
    assert_read_as("[['A','B']]\nword = 'BA'\nword = 'xy'", "AB BA + AB xy");
}

#[test]
fn what_a_solution_blanks_a_cell_with_is_no_word() {
    let text = |blank, word| format!("b[r][c] = '{blank}'\nf([['A','B','1']], '{word}')");
    for blank in ["", "0", "X", "#"] {
        assert_read_as(&text(blank, "BA"), "AB1 BA");
    }
    for blank in ["1", "A", "00"] {
        assert_refused(&text(blank, "BA"), "one word");
    }
    assert_refused("b = [['A','B']]\nw = 'X'\nprint('DONE')", "one word");
}

#[test]
fn strings_in_different_calls_make_no_board() {
    let text =
        "b = vec![vec!['A','B']];\nlet word = String::from(\"BA\");\nprintln!(\"{}\", f(b, word));";
    assert_read_as(text, "AB BA");
    assert_read_as(
        "do b.add(\"AB\");\nb.add(\"CD\");\nword = \"AC\"",
        "AB/CD AC",
    );
    assert_no_other_answer("top(\"AB\");\nlow(\"CD\");\nword = \"AC\"", "true\n");
    assert_no_other_answer("word = \"AC\"\ntop(\"AB\");\nlow(\"CD\");", "true\n");
}

#[test]
fn a_string_is_a_word_unless_it_holds_a_whole_board() {
    for word in ["A['B']", "[['AB'],['BA']]", "A'B']]", "[['B']"] {
        assert_read_as(&format!("[['A','B']]\n\"{word}\""), &format!("AB {word}"));
    }
}

#[test]
fn text_beside_the_word_is_skipped_only_if_it_is_less_well_marked() {
    for (text, expected) in [
        ("[A B], 'AB'", "AB AB"),
        ("b = [['A','B']] word_no_repeat = 'AB'", "AB AB"),
        ("[['A','B']]\n'AB' gives f() + 1", "AB AB"),
        ("g(board, i)\nboard = [['A','B']]\nf(board, 'AB')", "AB AB"),
        ("b = [['A','B']]\nword = A\nB", "AB A"),
        ("b = [['A','B']]\nword = 'A', 'x'", "AB A"),
        ("[['A','B']]\nword = 'true'\nprint('xy')", "AB true"),
        ("f([['a','b']], 'ba') ? 'YES' :\n'NO'", "ab ba"),
        ("[['a','b']]\n'output': 'true'\nba", "ab ba"),
        ("ab\nac\nanswer for 'ac'", "ab/ac ac"),
        (
            "2 2\nAB\nCD\n'ABD'\nExpected\nfalse, got\nnothing",
            "AB/CD ABD",
        ),
        ("AB\nCD\nAB D", "AB/CD ABD"),
        ("ABCD\n'AB'\n谢谢", "ABCD AB"),
    ] {
        assert_read_as(text, expected);
    }
    for text in [
        "b = [['A','B']]\nw = 'ab'\nprint('BA')",
        "[['A','B']]\nword = AB\nword = BA",
        "[[A,B]]\nword = XY\nw = AB",
        "(('A')),(x)\nA",
    ] {
        assert_refused(text, "one word");
    }
}

#[test]
fn three_quotes_are_one() {
    for text in [
        "AB\n\"\"\"BA\"\"\"",
        "b = [['A','B']]\nword = '''BA'''",
        "\"\"\"Is \"AB\" there?\"\"\"\nb = [['A','B']]\nw = 'BA'",
        "def test():\n  '''It turns.'''\n  b = [['A','B']]\n  assert f(b, 'BA')",
    ] {
        assert_read_as(text, "AB BA");
    }
    assert_read_as("[['A','B']]\nword = '''B''A'''", "AB B''A");
    assert_refused("[['A','B']]\nword = '''B\nA'''", "ends with a quote");
}

#[test]
fn a_list_of_cases_may_begin_with_a_word_of_one_letter() {
    let cases = "[{word: 'A', board: [['A']]}, {word: 'C', board: [['B']]}]";
    assert_read_as(cases, "A A + B C");
    for text in [
        r#"[{"word": "A", "board": [["B"]]}]"#,
        "[{target: 'A', board: [['B']]}]",
        "[('A', [['B']])]",
        "b = [['B']]\nprint(f('A', b))",
    ] {
        assert_read_as(text, "B A");
    }
    for slip in ["[('A',B),('C','D')]", "[['A',{'B'],['C','D']]"] {
        assert_refused(&format!("{slip}\nword = 'AC'"), "written alike");
    }
}

#[test]
fn words_for_one_board_may_share_a_line() {
    let calls = "f(board, 'BA') returns true, but f(board, 'AA') does not.";
    assert_read_as(&format!("[['A','B']]\n{calls}"), "AB BA + AB AA");
    assert_read_as(&format!("board = [['A','B']]\n{calls}"), "AB BA + AB AA");
}

#[test]
fn a_programs_other_strings_are_no_cases_on_a_lower_case_board() {
    let case = "b = [['a','b']]\nf(b, 'ba')";
    for above in [
        "import \"fmt\"",
        "describe('exist', () => {",
        "if word == '': return",
        "void show() { printf(\"%c \", c);\nprintf(\"\\n\"); }",
    ] {
        assert_read_as(&format!("{above}\n{case}"), "ab ba");
    }
    assert_read_as(&format!("{case} ? 'yes' : 'no'"), "ab ba");
    for below in ["check('zz')", "Solver(b).find('zz')", "f('zz', b)"] {
        assert_refused(&format!("{case}\n{below}"), "one word for each");
    }
    assert_refused(&format!("check('aa')\n{case}"), "one word for each");
}

#[test]
fn a_name_in_brackets_does_not_outrank_another_string() {
    for code in [
        "if (word == 'AA') return",
        "def f(word='AA'): pass",
        "user = {password: 'AA'}",
    ] {
        assert_no_other_answer(&format!("b = [['A','B']]\nw = 'BA'\n{code}"), "true\n");
    }
}
