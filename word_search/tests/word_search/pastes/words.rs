//! No other text is taken for the word.

use super::{assert_read_as, assert_refused, read, run};

#[test]
fn a_sentences_punctuation_is_never_part_of_the_word() {
    let cause = "a sentence's punctuation";
    for word in ["the word 'AB,' is", "word = “AB.”", "‘ AB ’"] {
        assert_refused(&format!("[['A','B']]\n{word}"), cause);
    }
    assert_refused(r#"Case: '[["A","B"]]\n“AB.”'"#, cause);
    assert_read_as(r#"run('[["A","B"]]\n"AB."')"#, "AB AB.");
    assert_read_as("[['A','B']]\nString word = \"AB?\";", "AB AB?");
    assert_read_as("[['A','?']]\nIs it “A?”", "A? A?");
}

#[test]
fn a_method_may_mend_a_word_that_does_not_suit_the_board() {
    let text = |word| format!("b = [['A','B']]\nword = {word}");
    for word in ["' AB'.trim()", "'ab'.upcase", "'Ab'.swapcase()"] {
        assert_refused(&text(word), "expression");
    }
    assert_read_as(&text("'XY'.to_string()"), "AB XY");
    assert_read_as(&text("'ab'. Why?"), "AB ab");
}

#[test]
fn a_word_in_several_strings_is_not_cut_short() {
    let text = |rest: &str| format!("b = [['A','B']]\nword = 'AB'{rest}");
    for joint in [
        "", " ", "\n  ", " \\\n", " . ", " .. ", " & ", " <> ", "\n ~ ",
    ] {
        assert_refused(&text(&format!("{joint}'AB'")), "expression");
    }
    for rest in [" not 'BA'", " -> 'no'", " // 'BA'", "\nBA"] {
        assert_read_as(&text(rest), "AB AB");
    }
    assert_read_as("f([['A','B']], word='AB') == 'BA'", "AB AB");
}

#[test]
fn a_message_never_stands_in_for_a_word_that_is_missing() {
    for message in ["print('found:', f(b, w))", "println!(\"{}\", f(b, w));"] {
        assert_refused(
            &format!("b = [['A','B']]\n{message}"),
            "a word for each board",
        );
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
        assert_refused(text, "word for each board");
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
        for word in ["word =", "word = true"] {
            assert_refused(&format!("{rows}\n{word}"), "a word for each board");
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
    assert_refused("AB\nCD\nAC\ntrue", "a word for each board");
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
    for text in [
        "[['A','B']], word = 'AB'\nThe word 'BA' is there too.",
        // The second word is meant for another board.
        "[['A','B']]\nword = 'AB'\nEF\nGH\nword = 'EF'",
        "b = [['A','B']]\nword = 'AB'\nb = load(f)\nword = 'EF'",
        "word = 'EF'\nb = [['A','B']]\nword = 'AB'",
    ] {
        assert_refused(text, "one word");
    }
}

#[test]
fn a_label_needs_no_sign_before_a_word_in_capitals() {
    for word in ["word\tABD", "Word\tABD\t\t", "and the word is ABD"] {
        assert_read_as(&format!("A\tB\nC\tD\n{word}"), "AB/CD ABD");
    }
    assert_read_as("2 2\nAB\nCD\nword ABD", "AB/CD ABD");
    for talk in ["Word Search", "WORD SEARCH", "word I"] {
        assert_refused(&format!("A B\nC D\n{talk}"), "expected");
    }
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
    for second in ["'AB'", "'XY'"] {
        let text = format!("b = [['A','B']]\nx = f(b, 'BA')\ny = f(c, {second})");
        assert_refused(&text, "each board and word in a call");
    }
    assert_read_as("[['A','B']]\nword = 'BA'\nword = 'xy'", "AB BA + AB xy");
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
        ("b = [['A','B']] word_no_repeat = 'AB'", "AB AB"),
        ("[['A','B']]\n'AB' gives f() + 1", "AB AB"),
        ("g(board, i)\nboard = [['A','B']]\nf(board, 'AB')", "AB AB"),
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
    assert_refused("[[A,B]]\nword = XY\nw = AB", "one word");
}

#[test]
fn a_list_of_cases_may_begin_with_a_word_of_one_letter() {
    let cases = "[{word: 'A', board: [['A']]}, {word: 'C', board: [['B']]}]";
    assert_read_as(cases, "A A + B C");
    for text in [
        r#"[{"word": "A", "board": [["B"]]}]"#,
        "[{target: 'A', board: [['B']]}]",
        "b = [['B']]\nprint(f(word='A', rows=b))",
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
        "'ab'.upper()",
        "'ab'.toUpperCase();",
        "'A'.concat('B')",
        "'A B'.replace(' ', '')",
        "'BA'[::-1]",
        "'XAB'[1:]",
        "'XAB'.slice(1)",
        "'XAB'.trim().slice(-2)",
        "'ABX'.substring(0, 2)",
        "'A'.plus(rest)",
    ] {
        assert_refused(&format!("b = [['A','B']]\nword = {word}"), "expression");
    }
    for board in ["[['A','B']] * 2", "2*[['A','B']]", "top + [['A','B']]"] {
        assert_refused(&format!("b = {board}\nword = 'AB'"), "expression");
    }
    for text in [
        "b = [['A','B']], word = **'AB'**",
        "/* [['A','B']], word = 'AB' */",
        "char b[1][2] = {{'A','B'}}, *word = \"AB\";",
        "* [['A','B']]\n* 'AB'",
        "*board*: [['A','B']]\n*word*: 'AB'",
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
    assert_read_as("b = (char*[]){\"AB\",\"CD\"}\nword = 'AC'", "AB/CD AC");
}

#[test]
fn a_label_may_be_bold_or_italic() {
    for mark in ["**", "*", "***"] {
        for board in ["[['A','B']]", "\nAB"] {
            let text = format!("{mark}Board:{mark} {board}\n{mark}word:{mark} BA");
            assert_read_as(&text, "AB BA");
        }
    }
    assert_read_as("[[\"A\",\"B\"]]\n**word:** AB", "AB AB");
    assert_read_as("[['*','B']]\n**word:** *B", "*B *B");
    assert_read_as("[['*','B']]\n*word:*B", "*B *B");
}

#[test]
fn a_string_that_is_punctuated_printed_or_changed_is_no_word() {
    for word in [
        "Is it \"AB?\"",
        "f'{w} is there'",
        "print('BA')",
        "word = strtolower('AB')",
        "word = Repeat('A', 5)",
    ] {
        assert_refused(&format!("b = [['A','B']]\n{word}"), "a word for each board");
    }
}

#[test]
fn no_word_of_several_is_dropped() {
    for words in [
        "words = ['BA', 'X']",
        "words: BA, AB",
        "Try 'AB' and 'BA'",
        "'BA' is in, but 'AB' is not",
        "word = 'AB'\nf(x, 'XY')",
    ] {
        assert_refused(&format!("[['A','B']]\n{words}"), "one word for each board");
    }
    for board in ["[[E,F]]", "['EF']"] {
        assert_read_as(
            &format!("[['A','B']], word = 'AB'\n{board}, word = 'EF'"),
            "AB AB + EF EF",
        );
    }
}

#[test]
fn a_named_word_does_not_hide_another_that_looks_like_one() {
    let text = |first, other| format!("b = [['A','B']]\n{first}\n{other}");
    for other in [
        "user = {password: 'AA'}",
        "def f(word='AA'): pass",
        "word = 'AA'",
    ] {
        for first in ["w = 'BA'", "w = 'XY'"] {
            assert_refused(&text(first, other), "one word for each board");
        }
    }
    assert_read_as(&text("name = 'easy'", "word = 'AA'"), "AB AA");
}

#[test]
fn a_label_is_no_variable() {
    let text = "board [['A']], word 'A'\nboard [['B']], word 'B'";
    assert_read_as(text, "A A + B B");
}

#[test]
fn a_word_that_a_function_is_applied_to_is_refused() {
    for word in ["reverse 'BA'", "repeat 'A'", "'A,B'.split(',')"] {
        assert_refused(&format!("b = [['A','B']]\nword = {word}"), "written out");
    }
}

#[test]
fn a_well_marked_word_has_no_rival_in_a_remark() {
    for (text, expected) in [
        ("b = ['ab','cd']\nword = b'ac'\nname = 'easy'", "ab/cd ac"),
        ("[['A','B']]\n**Word:** `BA`\nIt starts at 'B'.", "AB BA"),
        ("[['A','B']]\n'BA'\nWhy not 'AB'?", "AB BA"),
        ("Try this\na b\nc d\nmy word\tac", "ab/cd ac"),
        ("It says 'easy'\n[['A']]\nA\n[['B']]\nB", "A A + B B"),
    ] {
        assert_read_as(text, expected);
    }
    assert_refused(
        "char[,] b = new char[1, 2] {{'A','B'}};\nf(b, 'BA')\n\nf([['C']], 'X')\n\nf(b, 'AA')",
        "one word for each board",
    );
}

#[test]
fn a_bare_word_is_not_cut_at_a_sign() {
    for text in [
        "AB\nCD\nAB'D",
        "2 2\nAB\nCD\nA’BD",
        "[['A','B']]\nword = AB'D",
        "2 3\n1+2\n5-3\n1+2=3",
        "a+b\ncde\na+b=c",
    ] {
        assert_refused(text, "the sign beside it may be part of it");
    }
    assert_read_as("2 3\n1+2\n5-3\nword1 = 1+2", "1+2/5-3 1+2");
    assert_read_as("sa\nbc\ns = sa", "sa/bc sa");
    assert_read_as("[['A','B']] I'm after AB", "AB AB");
}

#[test]
fn an_apostrophe_does_not_end_a_quoted_word() {
    assert_read_as("[[“A”,“’”]]\n‘A’A’", "A' A'A");
}

#[test]
fn no_word_of_a_series_is_left_out_for_its_letters() {
    for (start, end) in [("str = '", "'"), ("word: ", ""), ("f(board, '", "')")] {
        for odd in ["ab", "A1", "A-B", "ÀB"] {
            for words in [["AB", odd], [odd, "AB"]] {
                let lines = words.map(|word| format!("{start}{word}{end}"));
                let text = format!("[['A','B']]\n{}", lines.join("\n"));
                assert_refused(&text, "a word in the letters of its board");
            }
        }
    }
}

#[test]
fn a_bare_word_that_is_named_may_stand_inside_a_line() {
    for text in [
        "MATH 201\nA B\nC D\nDoes the word ABD occur?",
        "Stuck on LX 79:\nAB\nCD\nand the word is `ABD`. Why?",
        "=== RUN\nboard=[[A B] [C D]] word=ABD got=false\n--- FAIL",
    ] {
        assert_read_as(text, "AB/CD ABD");
    }
    assert_read_as("board=[[a b] [c d]] word=abd got=false", "ab/cd abd");
    for text in [
        "[['A','B']]\nthe word AB and XY too",
        "[['A','B']]\nword=AB other=XY",
        "Word SEARCH help\nS E A\nR C H\nfind XYZ now",
    ] {
        assert_refused(text, "one word for each board");
    }
    assert_refused("[['a','b']]\nword:\nmy output: no", "a word for each board");
}

#[test]
fn a_named_word_is_not_left_without_a_board() {
    let listed = "board = [['X','Y']], word = 'XY'";
    for lost in ["Q\nword = M", "A # B\n# E F\nWord: A#E"] {
        for text in [format!("{listed}\n\n{lost}"), format!("{lost}\n\n{listed}")] {
            assert_refused(&text, "a board for each word");
        }
    }
    assert_refused("[['A']]\nword = A# word = 'B'", "a board for each word");
    for code in ["word: str", "word = s"] {
        assert_read_as(&format!("{code}\n{listed}"), "XY XY");
    }
}

#[test]
fn talk_never_stands_in_for_a_word_in_other_letters() {
    for talk in [" FAILED", "\nFAILED", "\n\nstatus: FAILED"] {
        let text = format!("board=[[A, F, I], [E, D, L]], word=ab{talk}");
        assert_refused(&text, "letters of its board, found \"ab\"");
    }
}

#[test]
fn a_name_that_has_its_value_names_nothing_below_it() {
    assert_read_as("AB\nCD\nword = AC\n\"Wrong Answer\"", "AB/CD AC");
    assert_read_as("AB\nCD\nWord\n\"AC\"", "AB/CD AC");
}
