//! A list keeps all its cells and its shape.

use super::{assert_no_other_answer, assert_read_as, assert_refused, read, run};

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
fn a_row_may_be_in_a_call_or_have_a_method() {
    for board in [
        "b.push_back({'A','B'});\nb.push_back({'C','D'});",
        "b.append(['A','B'])\nb.append(['C','D'])",
        "b = ['AB'.split(''), 'CD'.split('')]",
        "b = ['AB', 'CD'].map(r => r.split(''))",
        "b = Array(\n'AB'.toCharArray,\n'CD'.toCharArray\n)",
    ] {
        assert_read_as(&format!("{board}\nf(b, 'AC')"), "AB/CD AC");
    }
    for text in [
        "b = ['AxB'.split('x'), 'CxD'.split('x')]\nf(b, 'AC')",
        "b = ['A'.$x, 'C'.$y]\nf(b, 'AC')",
        "b = ['BA'.chars.reverse, 'DC'.chars.reverse]\nf(b, 'AC')",
        "b = [['A','B']]\nw = 'BA'.split('').reverse().join('')",
        "b = [['A','B']]\nw = new String('')\nprint('DONE')",
    ] {
        assert_refused(text, "expected");
    }
    let replaced = "b = [['A','B']]\nb = [['C','D']]\nf(b, 'AC')";
    assert_refused(replaced, "each board and word in a call");
    let unlike = "b.push(['A','B'])\nc.push(['C','D'])\nf(b, 'AC')";
    assert_refused(unlike, "all written alike");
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
        assert_refused(text, "expected a board");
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
}

#[test]
fn a_string_may_hold_a_board_or_a_whole_case() {
    for text in [
        r#"check("[['A','B'],['C','D']]", "ABD", true);"#,
        r#"b = parse("[[\"A\",\"B\"],[\"C\",\"D\"]]"); word = "ABD""#,
        "{\n'input': \"[['A','B'],['C','D']]\\n'ABD'\",\n'output': 'true'\n}",
        r#"run("[['A','B'],\r\n['C','D']]\r\nABD")"#,
        "# Hard (12%)\n# Example: '[[\"A\",\"B\"],[\"C\",\"D\"]]\\n\"ABD\"'",
        "// f(\"[['X']]\", \"XY\");\nf(\"[['A','B'],['C','D']]\", \"ABD\");",
    ] {
        assert_read_as(text, "AB/CD ABD");
    }
    let statement = "[['A','B']]\nword = 'BA'\nword = 'C'\nword = 'B'";
    let twice = format!("Example: \"[['A','B']]\\n'BA'\"\n{statement}");
    assert_read_as(&twice, "AB BA + AB BA + AB C + AB B");
    // The call belongs to the first string, so the second is no message.
    assert_read_as(r#"f("[['A','B']]", "A#")"#, "AB A#");
    // Here the string is a word.
    assert_read_as(r#"[["[","a"]], "[[a]]""#, "[a [[a]]");

    let replaced = "b = [['X']]\nb = parse(\"[['A']]\")\nword = 'A'";
    assert_refused(replaced, "a word for each board");
    assert_refused(r#"f("[['A','B']], word = AB.")"#, "a word for each board");
    assert_refused(r#"f("[['A','B'],['C']]", "AB")"#, "a row of 2 cells");
}

#[test]
fn a_row_of_one_cell_is_no_index() {
    for text in [
        "board=[[A],[B]]\nword=AB",
        "exist([[A],[B]], 'AB')",
        "vec![vec![A], vec![B]]\nAB",
        "board=[['A'],\n['B']], word='AB'",
    ] {
        assert_read_as(text, "A/B AB");
    }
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
                    assert_no_other_answer(&text, "true\n");
                }
            }
        }
    }
}

#[test]
fn a_backslash_among_quoted_items_is_no_cell() {
    for text in [
        "b = [['A','B'], \\\n['C','D']]\nw = 'AC'",
        "b = ['AB', \\\n'CD']\n'AC'",
        "b = [['A','B'],\n\\\n['C','D']]\nw = 'AC'",
        r#"board = \[\["A","B"\],\["C","D"\]\], word = "AC""#,
    ] {
        assert_read_as(text, "AB/CD AC");
    }
    assert_read_as("[['A','\\\\']]\n\\", r"A\ \");
}

#[test]
fn a_cell_beside_a_method_is_never_lost() {
    for text in [
        "b = ['AB', .CD]\n'AC'",
        "b = ['AB'.chars + x, 'CD'.chars]\nf(b, 'AC')",
        "b = List.of(List.of('', 'A'), List.of('B'))\n'AB'",
        "[['A'.to_string(), B]]\n'AB'",
        "List.of(List.of('A'.trim(), ''))\n'A'",
        "List.of(List.of('A'.code, 'B'.f ''))\n'A'",
        "b = ['AB'.split(''), 1]\n'A'",
    ] {
        assert_refused(text, "written alike");
    }
}

#[test]
fn what_stands_around_each_cell_is_no_cell() {
    let mut rng = common::Rng::new(2);
    for (form, gap) in [
        ("'@',", "\n"),
        ("'@',", ""),
        ("@", "\n"),
        ("@,", " "),
        ("@|", ""),
        ("“@”,", "\n"),
        ("« @ »,", "\n"),
        ("b'@',", "\n"),
        ("b'@',", " "),
        ("\"@\".to_string(),", " "),
        ("'@'.toByte(),", " "),
        ("'@', // x", "\n"),
        ("'@', // @", "\n"),
        ("'@', // '@'", "\n"),
        ("'@','@',", "\n"),
    ] {
        for _ in 0..15 {
            let cells = [(); 12].map(|()| *rng.pick(&["A", "b", "x", "7", ".", "+"]));
            let lines = cells.map(|cell| form.replace('@', cell)).join(gap);
            let copies = if form == "'@','@'," { 2 } else { 1 };
            let row = cells.map(|cell| cell.repeat(copies)).concat();
            let text = format!("[[\n{lines}\n],[\n{lines}\n]]\n'{}'", cells[0]);
            assert_read_as(&text, &format!("{row}/{row} {}", cells[0]));
        }
    }
}

#[test]
fn a_slip_late_in_a_row_is_seen() {
    for slip in [",'F',", "''',", r"'\',", " F ,", "'F'...,", "'F']"] {
        let text = format!("[['A','B','C','D','E',{slip}'H']]\n'AB'");
        assert_refused(&text, "expected");
    }
    for cell in ["'b'.trim().upper()", "2*'B'"] {
        assert_refused(&format!("[['A',{cell}]]\n'AB'"), "written alike");
    }
}

#[test]
fn the_lines_of_a_spoilt_list_are_no_board() {
    for slip in ["'AB',", "B,", "'',", "'\\n',", "[],"] {
        let text = format!("[[\n'A',\n'B',\n{slip}\n'C',\n'D'\n]]\n'AB'");
        assert_refused(&text, "line 4: expected one letter for each cell");
    }
}

#[test]
fn a_cell_may_be_an_escape_or_a_space() {
    assert_read_as(r#"[["\u0041","\\","\/","\""," "]] "A\\""#, r#"A\/"  A\"#);
}

#[test]
fn any_character_may_be_a_cell_in_leetcodes_forms() {
    let mut rng = common::Rng::new(4);
    for _ in 0..300 {
        let (mut text, mut cases) = (String::new(), Vec::new());
        for example in 1..=rng.range(1..=3) {
            let letters = [(); 6].map(|()| char::from(b' ' + rng.below(95) as u8));
            let [a, b, c, d] = [0, 1, 2, 3].map(|at| format!("{:?}", letters[at].to_string()));
            let word = String::from_iter(&letters[rng.below(6)..]);
            let mut pick = |choices: &[&str]| rng.pick(choices).to_string();
            text += &pick(&["", &format!("Example {example}:\n"), "Input: "]);
            text += &(pick(&["", "board = "]) + &format!("[[{a},{b}],[{c},{d}]]"));
            text += &(pick(&[" ", ",\n", "\n"]) + &pick(&["", "word = "]) + &format!("{word:?}"));
            text += &pick(&["\n", " Output: true\n", "\nOutput: false\n"]);
            let [top, low] = [0, 2].map(|at| String::from_iter(&letters[at..at + 2]));
            cases.push(format!("{top}/{low} {word}"));
        }
        assert_read_as(&text, &cases.join(" + "));
    }
}

#[test]
fn a_loop_may_turn_rows_into_lists_but_not_change_them() {
    let python = |row| format!("b = [{row} for r in ['AB', 'CD']]\nw = 'AC'");
    let script = |row| format!("b = ['AB', 'CD'].map(r => {row})\nw = 'AC'");
    let kept = ["list(r)", "[*r]", "[c for c in r]"].map(python);
    for text in kept.iter().chain(&["r.split('')", "[...r]"].map(script)) {
        assert_read_as(text, "AB/CD AC");
    }
    for row in ["list(r) * 2", "r + r", "r.upper()", "r[1:]", "r[::-1]"] {
        assert_refused(&python(row), "written out");
        assert_refused(&script(row), "written out");
    }
    assert_read_as("Question: look for 'AB' in [['A','B']]", "AB AB");
}

#[test]
fn a_list_of_one_letter_is_a_board_if_it_is_named_so() {
    let text = "board = [\"AB\",\"CD\"]\nword = \"AC\"\nboard = [\"z\"]\nword = \"z\"";
    assert_read_as(text, "AB/CD AC + z z");
    assert_read_as("board[0] = ['A']\nboard[1] = ['B']\nword = 'AB'", "A/B AB");
    assert_read_as("List(List(A), List(B))\nAB", "A/B AB");
}

#[test]
fn a_row_that_a_formatter_wrapped_is_written_like_the_others() {
    let forms = [
        "String::from(\"@\")",
        "String::from(\n  \"@\",\n)",
        "String::from(\n\"@\"\n)",
    ];
    for top in forms {
        for bottom in forms {
            let [top, bottom, word] = [(top, "ab"), (bottom, "cd"), (top, "ac")]
                .map(|(form, text)| form.replace('@', text));
            assert_read_as(
                &format!("b = vec![{top}, {bottom}];\nword = {word};"),
                "ab/cd ac",
            );
        }
    }
    assert_refused("b = [['ab'], 'cd']\nword = 'ac'", "one word for each board");
}

#[test]
fn only_a_conversion_is_folded_away() {
    for (text, expected) in [
        ("grid = {\"ab\", \"cd\"};\nstring word(\"ac\");", "ab/cd ac"),
        ("[[['A'],['B']]], 'AB'", "A/B AB"),
        ("{{string(\"A\"), string(\"B\")}}\n\"AB\"", "AB AB"),
        (
            "List.of(List.of('A','B'), List.of('C','D'))\n'AC'",
            "AB/CD AC",
        ),
        ("[['C','H']] CHART", "CH CHART"),
    ] {
        assert_read_as(text, expected);
    }
    assert_refused(
        "b = [list('AB' 'CD')]\nword = 'AB'",
        "one letter for each cell",
    );
    assert_refused("[['A', n*'B']]\n'AB'", "one letter for each cell");
    assert_refused("[[A,B],\n[C,D],,]\nAB", "one letter for each cell");
    assert_refused(
        "vec![vec!['A'],, vec!['B']]\n'AB'",
        "one letter for each cell",
    );
}

#[test]
fn a_quote_that_is_not_escaped_costs_no_cell_and_no_case() {
    for row in ["'A','''", "''','A'", "'A', ''', 'B'"] {
        let text = format!("[['A','B']]\n'AB'\n[[{row}]]\n'A'");
        for quote in ["'", "\""] {
            assert_refused(&text.replace('\'', quote), "a quote that is closed");
        }
    }
}
