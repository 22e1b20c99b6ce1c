//! Symbols are cells only where the evidence says so.

use super::{assert_no_other_answer, assert_read_as, assert_refused, read};
use word_search::input;

#[test]
fn symbols_that_may_lay_out_a_board_never_cause_a_false() {
    let joined = [" ", ",", ";", "|", "/", "-", " / "].map(|gap| format!("ABC{gap}DEF"));
    let others = [
        "b=ABC|DEF",
        "\"ABC;DEF\"",
        "\"ABC\",\"DEF\"",
        "A,B,C/D,E,F",
        "A-B-C\nD-E-F",
        "A & B & C\nD & E & F",
        "A,B,C,\nD,E,F;",
        "[ABC\nDEF]",
        "[A][B][C]\n[D][E][F]",
        "(A) (B) (C)\n(D) (E) (F)",
    ];
    for board in joined.iter().map(String::as_str).chain(others) {
        for word in ["ADE", "\"ADE\"", "word = ADE"] {
            assert_no_other_answer(&format!("{board}\n{word}"), "true\n");
        }
    }
    assert_refused("ABC DEF\nAD", "cells or punctuation");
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
        ("[[a],[b],\n[c],[d]]\nac", "a/b/c/d ac"),
    ] {
        assert_read_as(text, expected);
    }
}

#[test]
fn the_separators_that_a_spreadsheet_puts_beside_the_word_are_no_letters() {
    for text in [
        "A,B,C\nD,E,F\nABE,,",
        "A,B,C\nD,E,F\n,ABE,",
        "A,B,C,,\nD,E,F,,\nABE,,,,",
        "2 3\nA,B,C\nD,E,F\nABE,,",
        "|A|B|C|\n|D|E|F|\n|ABE|||",
    ] {
        for separator in [",", ";"] {
            assert_read_as(&text.replace(',', separator), "ABC/DEF ABE");
        }
    }
    assert_read_as("a,b\nc,d\nac,", "a,b/c,d ac,");
    assert_refused("A,B,C\nD,E,F\nABE,", "cells or punctuation");
    assert_refused("A,B,C\nD,E,F\nAB,E,", "cells or punctuation");
    assert_refused("[['A',,,'B']]\n'AB'", "written alike");
}

#[test]
fn lines_of_one_width_are_not_always_rows() {
    assert_eq!(read("```\nABC\nDEF\nABE\n```"), "ABC/DEF ABE");
    assert_eq!(read("A,B,C\n\"ABC\"\ntrue"), "ABC ABC");
    assert_eq!(read("board:\nA,B,C,\nD,E,F,\nABE"), "ABC/DEF ABE");
    assert_eq!(read("grid=\n[A,B]\n[C,D]\nABD"), "AB/CD ABD");
    // The last line has only characters of the first.
    assert_eq!(read("board = [['w','a']]\nword=wa"), "wa wa");
    assert_eq!(read("w=A,B\nAB"), "AB AB");
    assert_eq!(read("grid=[[s,e]]\ns=se"), "se se");
    assert_eq!(read("exist([['A','B']], 'AB'\n)"), "AB AB");
}

#[test]
fn an_unspaced_line_above_spaced_rows_may_be_their_word() {
    assert_refused("MAP\nE H M\nT A A\nO T P", "line 1: expected");
    assert_read_as("3 3\nMAP\nE H M\nT A A\nO T P", "MAP/EHM/TAA OTP");
    assert_read_as("MAP\nE H M\nT A A\nO T", "MAP/EHM/TAA OT");
    assert_read_as("MAP\nE H M\nTAA\nO T P", "MAP/EHM/TAA OTP");
    assert_read_as("M A P\nE H M\nT A A\nO T P", "MAP/EHM/TAA OTP");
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
        ("a,b\n,cd\n\"a,b\"", "a,b/,cd a,b"),
        ("2 3\na = [\n, # b\nword: a,#", "a=[/,#b a,#"),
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
        ("2 3\na, b\nc,d\nab", "a,b/c,d ab"),
        ("//\n//a", "// //a"),
        ("a[[bc]]\nbc", "a[[bc]] bc"),
        ("'',\na", "'', a"),
        ("a,\nb,\nab", "a,/b, ab"),
        ("a / / b\n\"a/\"", "a//b a/"),
        ("[[\",\",\"[\"],[\"'\",\"=\"]]\n\",[=\"", ",[/'= ,[="),
    ] {
        assert_read_as(text, expected);
    }
}

#[test]
fn a_second_reading_never_starts_a_long_search() {
    // With the signs as cells, both are false at once. Without them, that takes a long proof.
    let crowded = include_str!("../../../families/crowded-8x8.txt");
    let lines = Vec::from_iter(crowded.lines().skip(1).take(9));
    let with_commas = |line: &&str| Vec::from_iter(line.chars().map(String::from)).join(",");
    let table = Vec::from_iter(lines.iter().map(with_commas)).join("\n");
    assert_refused(&table, "cells or punctuation");
    let comment = format!("//z{}\n//{}", lines[..8].join("\n//z"), lines[8]);
    assert_refused(&comment, "cells or punctuation");
}

#[test]
fn a_table_keeps_its_signs_only_for_a_word_that_they_may_spell() {
    assert_read_as("a,b\nc,d\na,d", "a,b/c,d a,d");
    assert_read_as("A;B\nC;D\nWort;AC", "AB/CD AC");
    assert_read_as("a,b\nc,d\n,,,", "a,b/c,d ,,,");
}

#[test]
fn a_strings_own_quotes_and_escapes_are_no_cells() {
    for quotes in ["\"\"\"", "'''"] {
        assert_read_as(&format!("{quotes}ABC\nDEF{quotes}\nADE"), "ABC/DEF ADE");
    }
    assert_refused("ABC\\nDEF\nADE", "R C first");
    assert_read_as("1 8\nABC\\nDEF\nADE", "ABC\\nDEF ADE");
    assert_read_as("ABCD\n'AB'\nThanks", "ABCD AB");
}

#[test]
fn what_stands_beside_every_line_never_causes_a_false() {
    for form in ["+@", "-@", "@\\", "@<br>", "> > @"] {
        for text in ["ABC\nDEF\nEB", "A B C\nD E F\nEB", "2 3\nABC\nDEF\nEB"] {
            let lines = text.lines().map(|line| form.replace('@', line));
            assert_no_other_answer(&Vec::from_iter(lines).join("\n"), "true\n");
        }
    }
    assert_read_as("> > A B\n> > C D\n> > word: AC", "AB/CD AC");
    assert_read_as("+AB\n+CD\n+A", "+AB/+CD +A");
    assert_read_as("+A+\n+CD\n+D", "+A+/+CD +D");
    assert_read_as("2 3\n+AB\n+CD\n+D", "+AB/+CD +D");
}

#[test]
fn signs_that_only_come_near_a_margin_a_table_or_a_list_are_cells() {
    for text in [
        "Baa+\na+B+\naaaa+",
        ",\\AA\nA",
        ";1#\n;#",
        "+++b|\n++b+",
        "+b}++{\n}{{{{{\nbb}b+{\nb}}{}{\n{+{{b+\nb{",
        "#'\n''\n##b'",
        "'''ab\na;'''\nab",
        "a['b']\nbaabba\nab",
    ] {
        let (rows, word) = text.rsplit_once('\n').unwrap();
        assert_read_as(text, &format!("{} {word}", rows.replace('\n', "/")));
    }
}

#[test]
fn a_cell_that_a_chat_has_curled_is_refused_wherever_it_stands() {
    for cell in ['’', '“', '，', '：', '］', '＝'] {
        for at in 0..12 {
            let mut cells = Vec::from_iter("ABCDEFGHIJKL".chars().map(String::from));
            cells[at] = cell.into();
            for gap in ["", " "] {
                let rows = Vec::from_iter(cells.chunks(3).map(|row| row.join(gap)));
                let cause = format!("a printable ASCII character, found \"{cell}\"");
                assert_refused(&format!("{}\nEH", rows.join("\n")), &cause);
            }
        }
    }
}
