//! Rows without brackets are found in the middle of talk, and none is lost.

use super::{assert_no_other_answer, assert_read_as, assert_refused};

#[test]
fn a_size_marks_a_sample_in_a_statement_or_a_panel() {
    for (above, below) in [
        ("Sample Input 1", "Sample Output 1\nYES"),
        ("Print \"YES\" or \"NO\".\nExample\nInput", "Output\nNO"),
        ("Wrong Answer\nInput (stdin)", "Your Output (stdout)\nfalse"),
        ("$ cat in.txt", "$"),
        ("input", "output\nyes"),
        ("INPUT", "OUTPUT\nYES"),
        ("예제 입력 1", "예제 출력 1\n1"),
        ("1", ""),
        ("/**", "*/"),
    ] {
        for rows in ["YEB\nCSD", "Y E B\nC S D", "Y,E,B\nC,S,D"] {
            for (word, case) in [("EY", false), ("BDSC", true), ("BDXC", false), ("E", true)] {
                let cased = |text: &str| {
                    if case {
                        text.to_lowercase()
                    } else {
                        text.into()
                    }
                };
                let text = format!("{above}\n2 3\n{}\n{}\n{below}", cased(rows), cased(word));
                assert_read_as(&text, &cased(&format!("YEB/CSD {word}")));
            }
        }
    }
    assert_read_as("Input:\n2 2\n[A,B]\n[C,D]\nword = AC", "AB/CD AC");
    assert_refused("Input\n2 3\nABC\nDE\nAB", "line 4: expected a row of 3");
    let too_long = format!("Input\n1 2\nAB\n{}\nOutput", "A".repeat(100_001));
    assert_refused(&too_long, "line 4: expected 1 to 100000 letters");
}

#[test]
fn spaced_letters_mark_rows_in_a_chat() {
    for rows in [
        "A B\nC D",
        "A\tB\nC\tD",
        "A, B,\nC,  D",
        "| A | B |\n| C | D |",
    ] {
        for text in [
            "Try this one\n@\nABD",
            "Is ABD in this one?\n@\nI get a wrong answer.",
            "A grid of mine is\n@\nword = ABD",
            "word = ABD\n@",
            "---\n@\nword = ABD",
            "My DFS fails on\n```\n@\n```\nwhen it looks for \"ABD\". Why?",
        ] {
            assert_read_as(&text.replace('@', rows), "AB/CD ABD");
        }
    }
    assert_read_as("You wrote:\n> A B\n> C D\n> ABD\nIt hangs.", "AB/CD ABD");
    assert_read_as("so it is\ni t\ns o\nand the word is 'sot'", "it/so sot");
    assert_read_as("GRID:\nG R\nD I\nG D", "GR/DI GD");
    assert_read_as("try a grid\na b\nc d\nword = abd", "ab/cd abd");
    assert_read_as("Input\nA B\nC D\nAC\nOutput\ntrue", "AB/CD AC");
}

#[test]
fn lines_of_one_width_are_rows_if_nothing_else_has_their_case() {
    for text in [
        "Input\n@\nAFG\nOutput\ntrue",
        "Hello,\nis this one right?\nGrid:\n@\nWord: AFG\nBest regards",
        "ok so\n@\nword = AFG",
        "Word: AFG\n@",
    ] {
        assert_read_as(&text.replace('@', "ABCDE\nFGHIJ"), "ABCDE/FGHIJ AFG");
    }
    assert_read_as("Input\nab\ncd\nacd\nOutput\ntrue", "ab/cd acd");
    assert_read_as("Grid: AB\nCD\nEF\nword = DB", "AB/CD/EF DB");
    for text in [
        // A row would be lost.
        "Try this\nAB\nCDE\nFGH\nword = CD",
        "Try this\nABCx\nDEF\nGHI\nword = DE",
        // Other text would be a row.
        "Word: ADE\nABC\nDEF\nYES\nWhy false?",
    ] {
        assert_refused(text, "expected");
    }
}

#[test]
fn a_label_beside_spaced_rows_is_no_row_whatever_its_width() {
    for text in ["grid\n@", "board\n@", "@\nword", "GRID\n@\nWord"] {
        let text = text.replace('@', "a b c d\ne f g h") + "\nag";
        assert_read_as(&text, "abcd/efgh ag");
    }
    assert_read_as("grid\na b c d\na g", "abcd ag");
    assert_read_as("Input\nA,B,C\nD,E,F\nABE", "ABC/DEF ABE");
    for no_word in ["find ag", "Thanks", "false"] {
        assert_refused(&format!("input\na,b,c\nd,e,f\n{no_word}"), "expected");
    }
    // Rows may still be typed in both ways.
    assert_read_as("ab\nc d\ne f\nace", "ab/cd/ef ace");
    assert_read_as("b a\nGa\naa", "ba/Ga aa");
    assert_read_as("grid\nabcd\nefgh\nag", "grid/abcd/efgh ag");
    assert_read_as("3 4\ngrid\na b c d\ne f g h\nag", "grid/abcd/efgh ag");
}

#[test]
fn an_unspaced_word_below_spaced_rows_is_no_row() {
    for rows in ["A B C\nD E F", "A\tB\tC\nD\tE\tF"] {
        for trailer in ["YES", "Thanks", "1"] {
            assert_read_as(&format!("{rows}\nABE\n{trailer}"), "ABC/DEF ABE");
        }
        // These may well be the word, so the plain form holds.
        for word in ["FEE", "END", "ABE"] {
            assert_read_as(
                &format!("{rows}\nABE\n{word}"),
                &format!("ABC/DEF/ABE {word}"),
            );
        }
    }
    assert_read_as("ABC\nDEF\nABE\nYES", "ABC/DEF/ABE YES");
}

#[test]
fn no_row_is_lost_in_the_talk() {
    for rows in [
        "ABC\nD E F\nG H I",
        "A B C\nD E F\nGHI",
        "A B C\nD E F\nG H",
        "A B C\nD E F\nG H I.",
        "first A B C\nD E F\nG H I",
        "A B C\nD E F\nand then\nG H I",
        "D E F",
        "A B|C D\nE F|G H",
        "2 3\nABC\nDEF\nGHI",
        "2 4\nABC\nDEF",
        "2 3\nABC\nDEF\nand\n2 3\nGHI\nJKL",
    ] {
        assert_refused(&format!("Try this\n{rows}\nword = 'DEF'"), "expected");
    }
}

#[test]
fn a_row_with_other_cells_than_letters_is_no_talk() {
    for row in ["I # #", "I,1,2", "I##", "IJ.", "I j 1"] {
        for text in [
            "board:\n@\nB C D\nE F I\nword = 'IB'",
            "board:\nE F I\nB C D\n@\nword = 'IB'",
        ] {
            assert_no_other_answer(&text.replace('@', row), "true\n");
        }
    }
}

#[test]
fn talk_does_not_stand_in_for_the_word() {
    for text in [
        // No word.
        "Input\n2 2\nAB\nCD\nOutput\nYES",
        "try this\nt h\ni s",
        "Problem B\nA B\nC D",
        "Try this\nY E\nS D\nWord found: YES",
        // Two words.
        "Find ABD in\nE N\nD B\nD A\nEND",
        "find 'abd' in\ne n\nd b\nd a\nend",
        "abd\nis in\ne n\nd b\nd a\nend",
        "word = AX\nA B\nC D\nABD",
        // Part of a word.
        "Find AB CX in\nA B\nC D",
        "Find 'AB#' in\nA B\nC D",
        "Try this\nA B\nC D\nword = 'AB' * 2",
    ] {
        assert_refused(text, "expected");
    }
}

#[test]
fn a_board_in_code_comes_before_bare_rows() {
    assert_read_as(
        "/*\nA B\nB A\n*/\nb = ['XB', 'AX']\nword = 'AB'",
        "XB/AX AB",
    );
}

#[test]
fn numbers_and_brackets_in_the_talk_are_no_rows() {
    for text in [
        "Try this\n2,2\nA B\nC D\nDB",
        "Input:\n2 2\nAB\nCD\nDB\n3 1 4 1",
        "Try this\nA B\nC D\nword = DB\n(see\nabove)",
    ] {
        assert_read_as(text, "AB/CD DB");
    }
    assert_read_as("Try this\nA B\nC D\nD", "AB/CD D");
    assert_read_as("Input:\n2 2\n“AB”\n“CD”\nABD", "AB/CD ABD");
    assert_read_as("Input:\n2 2\nA1\nC2\nAC\nOutput: true", "A1/C2 AC");
    assert_read_as("Test 4\n[['A','B']], word = 'AB'", "AB AB");
}

#[test]
fn a_row_is_never_lost_in_the_words_name() {
    for board in ["ABC\nDEF", "A B C\nD E F"] {
        for word in [" 'AD'", " word = AD", " w: 'AD'"] {
            assert_refused(&format!("{board}{word}"), "one a line");
        }
    }
    for (text, expected) in [
        ("ABCD\nEFGH\nfind 'AE'", "ABCD/EFGH AE"),
        ("abcd\nefgh\nword is 'ae'", "abcd/efgh ae"),
        ("AB\nCD\n/* note */ 'AC'", "AB/CD AC"),
        ("abc\ndef\nkey = ad", "abc/def ad"),
        ("A B\nC D\nI want 'AC'", "AB/CD AC"),
        ("a b c d\ne f g h\nfind 'ae'", "abcd/efgh ae"),
    ] {
        assert_read_as(text, expected);
    }
}

#[test]
fn each_of_several_boards_may_have_its_size() {
    let text = "2\n2 2\nab\ncd\nabd\n1 2\nX Y\nYX";
    assert_read_as(text, "ab/cd abd + XY YX");
    assert_read_as(
        "A B\nC D\nword = AC\n\nE F\nG H\nword = FH",
        "AB/CD AC + EF/GH FH",
    );
}

#[test]
fn a_table_may_have_labels_and_rules() {
    for rows in [
        "row 1: A B\nrow 2: C D",
        "| A | B |\n|---|---|\n| C | D |",
        "+---+---+\n| A | B |\n+---+---+\n| C | D |\n+---+---+",
        "┌───┬───┐\n│ A │ B │\n├───┼───┤\n│ C │ D │\n└───┴───┘",
        "╔═╦═╗\n║A║B║\n║C║D║\n╚═╩═╝",
    ] {
        assert_read_as(&format!("{rows}\nword: AC"), "AB/CD AC");
    }
}

#[test]
fn a_caption_that_fits_the_board_may_be_a_row() {
    for rows in ["NO\nAB\nCD", "AB\nCD\nNO"] {
        assert_refused(
            &format!("Try this\n{rows}\nword = 'NA'"),
            "rows that are written alike",
        );
    }
}

#[test]
fn a_row_with_a_letter_that_is_not_ascii_is_never_skipped() {
    for rows in [
        "aș\nab\ncd",
        "ab\ncd\nșa",
        "ș a\na b\nc d",
        "a b\nș d",
        "[['ș','a'],['b','c']]",
    ] {
        assert_refused(&format!("{rows}\nabd"), "ș");
    }
    assert_read_as("示例\nab\ncd\nabd", "ab/cd abd");
}

#[test]
fn a_row_of_another_width_is_never_taken_for_talk_or_the_word() {
    for gap in ["", " ", ","] {
        for odd in 0..5 {
            for width in [1, 2, 4, 7] {
                let row = |at| vec!["a"; if at == odd { width } else { 3 }].join(gap);
                let rows = [0, 1, 2, 3, 4].map(row).join("\n");
                for word in ["aaaaa", "\"aaaaa\"", "word = aaaaa"] {
                    assert_refused(&format!("{rows}\n{word}"), "expected");
                }
            }
        }
    }
}

#[test]
fn a_first_or_last_row_with_a_slip_is_not_skipped() {
    for (good, slips) in [
        ("A B C", ["A BC", "AB C", "A B C C"]),
        ("A,B,C", ["A,BC", "A,,C", "AA,B,C"]),
        ("'A','B','C'", ["'A','BB','C'", "'A','','C'", "'A','B','C"]),
    ] {
        for slip in slips {
            for rows in [[slip, good, good], [good, good, slip]] {
                assert_refused(&format!("{}\nword: ABC", rows.join("\n")), "expected");
            }
        }
    }
    assert_refused(
        "A B\nA B\nword = AB\n\nd e f\nd e f\nd ef\nword = 'de'",
        "line 7: expected rows",
    );
    assert_refused(
        "word = 'AC'\nb = [['A','B'],\n['C','D'],",
        "a closing bracket",
    );
    assert_refused(
        "[[\"A,\"B\"]]\n\"AB\"\n[[\"C\"]]\n\"C\"",
        "line 1: expected a quote",
    );
}

#[test]
fn blank_lines_may_stand_between_all_rows_or_below_the_last() {
    for text in [
        "2 2\nAB\nCD\n'AC'",
        "A,B\nC,D\nAC",
        "Try this\nA B\nC D\nword: AC",
    ] {
        assert_read_as(&text.replace('\n', "\n\n"), "AB/CD AC");
    }
    assert_read_as("Input\nAB\nCD\n\nAC\nOutput", "AB/CD AC");
    assert_refused("word = 'AC'\n3 2\nAB\nCD", "3 rows");
    assert_refused("A B C\nA B C\nA C\nWord\tABC", "one word for each board");
}

#[test]
fn talk_beside_the_rows_may_have_a_label_but_no_list_of_letters() {
    assert_read_as("a b\nc d\nword: ac\nname: bob", "ab/cd ac");
    assert_refused(
        "A B C\nA B C\nA, B, c!\nword: AB",
        "rows that are written alike",
    );
    assert_refused("A B C\nA B C\nA C\nWord\tAAX\n", "one word for each board");
}

#[test]
fn numbered_rows_must_count_up() {
    for form in [
        "b[#] = {'A','B'};",
        "row# = ['A','B']",
        "Row #: A B",
        "#: A B",
    ] {
        let text = |numbers: [&str; 2]| {
            let rows = numbers.map(|number| form.replace('#', number));
            rows.join("\n") + "\nword = 'AB'"
        };
        assert_read_as(&text(["9", "10"]), "AB/AB AB");
        for numbers in [["1", "0"], ["0", "0"], ["0", "2"]] {
            assert_refused(&text(numbers), "line 2: expected rows in the order");
        }
    }
}

#[test]
fn rows_with_their_own_variables_must_be_used_as_they_stand() {
    for (rows, [top, bottom]) in [
        ("r1 = ['A','B']\nr2 = ['C','D']", ["r1", "r2"]),
        ("$r_0 = 'AB';\n$r_1 = 'CD';", ["$r_0", "$r_1"]),
        ("Row r1{'A','B'};\nRow r2{'C','D'};", ["r1", "r2"]),
    ] {
        let text = |code: &str| {
            let code = code.replace("TOP", top).replace("END", bottom);
            format!("{rows}\nword = 'AC'\n{code}\n")
        };
        for code in ["", "b = [TOP, END]", "b.push(TOP);\nb.push(END);"] {
            assert_read_as(&text(code).repeat(2), "AB/CD AC + AB/CD AC");
        }
        for code in [
            "b = [END, TOP]",
            "b.push(TOP);",
            "b = [TOP, END, TOP]",
            "b.push(END);\nb.push(TOP);",
            "TOP.reverse()\nb = [TOP, END]",
        ] {
            assert_refused(&text(code), "line 1: expected rows that are each used once");
        }
    }
}

#[test]
fn rows_are_told_from_the_talk_that_touches_them() {
    for (text, expected) in [
        ("row1 = \"AB\"\nrow2 = \"CD\"\nword = \"AC\"", "AB/CD AC"),
        ("'A'\n'B'\nword = 'AB'", "A/B AB"),
        ("Hello\nABCDE\nFGHIJ\nword: AF", "ABCDE/FGHIJ AF"),
        ("AB\nCD\n'AC'\nEF\nGH\n'EG'", "AB/CD AC + EF/GH EG"),
        ("Cześć\nec\nzd\nword: ez", "ec/zd ez"),
        ("A---B\nCDEFG\nword = 'A-'", "A---B/CDEFG A-"),
        ("Ciao\ns,h\nc,e\ne la parola è 'she'", "sh/ce she"),
        ("Word: AB\nAB\nCD", "AB/CD AB"),
    ] {
        assert_read_as(text, expected);
    }
    assert_refused(
        "Try this\n1 2 3\n4 5 6\nand\n7 8 9 1\nword = 14",
        "line 5: expected rows that are written alike",
    );
    assert_refused(
        "Try this\nA B C\nD E F\nand\nG H i j\nword = AD",
        "line 5: expected rows that are written alike",
    );
}

#[test]
fn a_row_with_an_accent_is_not_left_out() {
    for text in [
        "én\nop\nal\n\nplant",
        "IW\nDÉ\nword = WIND",
        "ezbr\nocéa\nzebra",
    ] {
        assert_refused(text, "rows that are written alike");
    }
    assert_read_as("输入\nAB\nCD\nABD", "AB/CD ABD");
}

#[test]
fn a_heading_in_brackets_is_no_board() {
    assert_read_as("[예제 입력]\n2 2\nAB\nCD\nAC\n[예제 출력]\n1", "AB/CD AC");
    assert_refused("[[Я,Б]]\n[[A,B]]\nAB", "a word for each board");
}

#[test]
fn a_case_in_bare_rows_is_not_left_out_beside_one_in_brackets() {
    let listed = "board = [['X','Y'],['Z','X']], word = 'XY'";
    for bare in [
        "AB\nCD\nABD",
        "ab\ncd\nabd",
        "Input\n2 2\nab\ncd\nabd",
        "a b\nc d\nword: abd",
        "A,B\nC,D\nword = ABD",
        "A B C\nfind AB",
        "a a\na a\naaa",
        "Input\n3 1\nA\nB\nC\nAB",
    ] {
        for text in [format!("{listed}\n\n{bare}"), format!("{bare}\n\n{listed}")] {
            assert_refused(&text, "boards that are all written alike");
        }
    }
    for other in [
        "Explanation:\nX Y\nZ X",
        "Explanation:\n[\nX Y\nZ X\n]",
        "Stdout\nX\nY",
        "Stdout\nX Y Z",
        "OK\nOK",
        "i, j",
        "end\nend",
        "0 1\n1 1",
        "row,\ncol,",
    ] {
        assert_read_as(&format!("{listed}\n{other}"), "XY/ZX XY");
    }
    assert_read_as("[['A','B']]\nAB\nOK", "AB AB");
    let program = "b = [['X','Y']]\nf(b, 'XY')\n[[A,B],[C,D]] ABD";
    assert_refused(program, "boards that are all written alike");
}
