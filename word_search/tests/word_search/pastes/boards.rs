//! A board keeps all its rows and its shape.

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
fn rows_may_be_turned_into_lists_but_not_changed() {
    let case = |row, rows| format!("b = [{row} for r in {rows}]\nw = 'AC'");
    for rows in ["['AB', 'CD']", "('AB', 'CD')", "[\n'AB',\n'CD',\n]"] {
        assert_read_as(&case("list(r)", rows), "AB/CD AC");
    }
    for row in ["list(r.upper())", "list(r[1:])", "list(r) * 2"] {
        assert_refused(&case(row, "['AB', 'CD']"), "expected");
    }
    assert_refused(&case("list(r)", "['A', 'B', 'C', 'D']"), "flat");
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
    for two_boards in [
        "b = [['A','B']]\nb = [['C','D']]",
        "b.push(['A','B'])\nc.push(['C','D'])",
    ] {
        assert_refused(&format!("{two_boards}\nf(b, 'AC')"), "a word for each");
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
    assert_read_as("(|A,B|;|C,D|)\nAC", "AB/CD AC");
    for board in ["(A,B;C,D)", "(A,B|C,D)", "[[A,B;C,D]]", "[[A B | C D]]"] {
        assert_read_as(&format!("{board}\nAC"), "AB/CD AC");
    }
    assert_read_as("[['A','B' 'C','D']]\n'AC'", "ABCD AC");
    assert_refused("go(x, y + 1);\nb[r][c] = '1';", "a board and a word");
    assert_refused("A,B C\nD,E,F\n'AD'", "a row of 2 cells");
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
fn boards_above_their_words_pair_up_only_in_the_order_that_is_meant() {
    let (top, low) = ("b.add(List.of('A','B'));", "b.add(List.of('C','D'));");
    for (first, second) in [("f(b, 'AC')", "f(b, 'BD')"), ("word = 'AC'", "word = 'BD'")] {
        assert_refused(
            &[top, low, first, second].join("\n"),
            "line 2: expected one board",
        );
        let above = [top, "b = make();", low, first, second];
        assert_refused(&above.join("\n"), "beside its word");
        assert_refused(&[top, first, low, second].join("\n"), "changes or replaces");
        let anew = [top, first, "b = make();", low, second];
        assert_read_as(&anew.join("\n"), "AB AC + CD BD");
    }
    for other in ["c", "old_b", "bb", "self.c"] {
        let apart = |calls: &str| format!("b = [['A','B']]\n{other} = [['C','D']]\n{calls}");
        let in_order = apart(&format!("f(b, 'AC')\nf(&{other}, 'BD')"));
        assert_read_as(&in_order, "AB AC + CD BD");
        let swapped = apart(&format!("f({other}, 'BD')\nf(b, 'AC')"));
        assert_read_as(&swapped, "CD BD + AB AC");
    }
}

#[test]
fn a_word_is_never_paired_with_a_board_that_code_does_not_give_it() {
    let (b, c) = ("b = [['A','B']]", "c = [['C','D']]");
    for lines in [
        [b, "f(b, 'AB')", c, "f(b, 'BA')"],
        [b, "f(c, 'CD')", c, "f(c, 'DC')"],
        [b, "word1 = 'AB'", "word2 = 'BA'", c],
        [b, c, "w = 'CD'; f(c, w); g(b, w)", "f(b, 'AB')"],
        [b, c, "f('CD', c)", "f('AB', b)"],
        [b, c, "f(cut(c, 1), 'CD')", "f(cut(b, 2), 'AB')"],
        [b, c, "f(1, 2, 'CD', c)", "f(1, 3, 'AB', b)"],
    ] {
        assert_refused(&lines.join("\n"), "beside its word");
    }
    for lines in [
        [b, "f('AB', b)", c, "f('CD', c)"],
        [b, "f(b, 1, 2, 'AB')", c, "f(c, 1, 2, 'CD')"],
        [b, c, "word1 = 'AB'", "word2 = 'CD'"],
        ["word = 'AB'", b, "word = 'CD'", c],
    ] {
        assert_read_as(&lines.join("\n"), "AB AB + CD CD");
    }
    for lines in [
        [b, c, "f(c.clone(), 'CD')", "f(b.clone(), 'AB')"],
        [b, c, "f(c, 1, 2, 'CD', yes)", "f(b, 1, 3, 'AB', no)"],
    ] {
        assert_read_as(&lines.join("\n"), "CD CD + AB AB");
    }
}

#[test]
fn a_bare_list_in_code_is_never_the_board() {
    for text in [
        "steps = [[0,1],[1,0]]\nb = ['AB']\nword = 'BA'",
        "b = Array('AB')\nseen.add([r, c])\nword = 'BA'",
        "steps = [[0,1],[1,0]]\nprint('Done')",
        "cache['k'] = 1\nboard = [[A,B],[C,D]]\nword = 'ABD'",
    ] {
        assert_refused(text, "each cell in quotes");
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
        ("AB\nCD\n/* note */ 'AC'", "AB/CD AC"),
        ("abc\ndef\nkey = ad", "abc/def ad"),
        ("A B\nC D\nI want 'AC'", "AB/CD AC"),
        ("a b c d\ne f g h\nfind 'ae'", "abcd/efgh ae"),
    ] {
        assert_read_as(text, expected);
    }
}

#[test]
fn a_word_that_comes_first_is_never_the_board() {
    assert_refused("word = 'AB'\nboard = 'ABC'", "then one word");
}

#[test]
fn rows_may_have_different_names_but_not_different_brackets() {
    for text in [
        "top('A','B')\nlow('C','D')\nword = 'AC'",
        "b = [list('AB'), ('CD')]\nword = 'AC'",
        "top (AB)\nlow (CD)\nword = 'AC'",
    ] {
        assert_read_as(text, "AB/CD AC");
    }
    assert_refused("['A','B'],('C','D')\n'AC'", "rows written alike");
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
        assert_refused(text, "one letter for each cell");
    }
    assert_refused("B,A]]\n[[A,B,A]]\n'AB'", "one word");
}

#[test]
fn a_board_that_code_changes_or_does_not_pass_is_refused() {
    for text in [
        "b = [['A','B']]\nb[0][1] = 'A'\nword = 'AA'",
        "char[][] b = {{'A','B'}}; b[0][1] = 'X'; String word = \"AX\";",
        "top = ['A','B']\nlow = ['C','D']\nword = 'AB'\nlow[0] = 'X'",
        "b = [['A','B']]\nb[-1][-1] = '#'\nf(b, 'AB')",
        "b = [['A','B']]\nb[0, 1] = 'X'\nword = 'AX'",
        "b = [['A','B']]\nb[r].append('X')\nword = 'BX'",
        "b = [['A','B']]\nb[0][1] = 7\nf(b, 'AB')",
        "b = [['A','B']]\nb[0] = list('BB')\nf(b, 'AB')",
        "b = [['A','B']]\nseen[0] = '#'\nb[0][1] = '#'\nword = 'AB'",
        "b = [['A','B']]\nb[r][c] = 'X'\nword = 'AX'",
        "b = [['A','B']]\nb.pop()\nword = 'AB'",
        "b.push(['A','B']); b.push(['C','D']); b.pop(); f(b, 'BD')",
        "b.Add(['A','B']); b.Add(row); f(b, 'AC')",
        "word = 'AB'\nb = [['A','B']]\nself.b[r].reverse()\nf(b, word)",
        "b = [['A']]\nf(b, 'A')\nc = [['B']]\nc.clear()\nf(c, 'B')",
        "b = [['A','B']]\nc = 'X'\nb[0][1] = c\nword = 'AX'",
    ] {
        assert_refused(text, "changes or replaces");
    }
    for text in [
        "c = ['EF','GH']\nb = [['A','B']]\nf(c, 'EF')",
        "c = ['BA','AB']\nb = [['A','B']]\nf(&c, 'BAB')",
    ] {
        assert_refused(text, "a word for each board");
    }
    for set in [
        "b[r][c] = '#'",
        "n = len(b[0]); b[r][c] = '#'",
        "seen.pop(); b[r][c + 1] = '#'",
    ] {
        let text = |code| format!("b = [['A','B']]\n{code}\nf(b, 'AB')");
        assert_refused(&text(set), "line 2: expected a variable that keeps");
        let undone = format!("{set}\n{}", set.replace("'#'", "old"));
        assert_read_as(&text(&undone), "AB AB");
    }
    for other in [
        "// b[0][1] = 'X'",
        "seen[0][1] = 'X'",
        "if b[0][1] == 'B': pass",
        "b[0].size(); b.length()",
        "seen.pop()",
        "c = ['EF','GH']",
        "old_b = ['EF','GH']",
        "b = 'x y'",
    ] {
        assert_read_as(&format!("b = [['A','B']]\n{other}\nf(b, 'AB')"), "AB AB");
    }
    assert_read_as("b = [['A','B']]\nword = 'AX'\nputs('X!')", "AB AX");
    assert_read_as("old_b = [['A','B']]\nb[0][1] = '#'\nword = 'AB'", "AB AB");
    assert_read_as("b[0][1] = '#'\nb = [['A','B']]\nf(b, 'AB')", "AB AB");
}
