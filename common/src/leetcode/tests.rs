use super::{examples, ListNode, Method, TreeNode};
use std::cell::RefCell;
use std::convert::identity;
use std::rc::Rc;

type List = Option<Box<ListNode>>;
type Tree = Option<Rc<RefCell<TreeNode>>>;

/// The results with spaces between, or the refusal.
fn run<S>(method: impl Method<S>, text: &str) -> String {
    let results = |all: Vec<_>| Vec::from_iter(all.into_iter().map(|one| method.call(one)));
    examples(&method, text).map_or_else(identity, |all| results(all).join(" "))
}

#[test]
fn each_example_gets_a_result() {
    let pick = |a: Vec<i64>, i: i32| a[i as usize];
    assert_eq!(
        run(pick, "[2,7]\n1\n\n[ -3000000000,\n 4 ]\n0\n"),
        "7 -3000000000"
    );
    let nine =
        |a: i32, _: u32, _: bool, _: char, _: f64, _: String, _: List, _: Tree, i: i32| a - i;
    assert_eq!(run(nine, r#"5 1 true "x" 1 "" [] [] 2"#), "3");
}

#[test]
fn results_look_as_on_leetcode() {
    let text = r#"[["a b","\"\\","ș"],[]]"#;
    assert_eq!(run(identity::<Vec<Vec<String>>>, text), text);
    assert_eq!(
        run(identity::<Vec<char>>, r#"["a", "\""]"#),
        r#"["a","\""]"#
    );
    assert_eq!(
        run(identity::<Vec<f64>>, "[2, -0.123456]"),
        "[2.00000,-0.12346]"
    );
    assert_eq!(run(|n: i32| n > 0, "1\n0"), "true false");
    assert_eq!(run(identity::<Vec<List>>, "[[1,2],[]]"), "[[1,2],[]]");
}

#[test]
fn without_a_result_the_first_borrowed_argument_is_shown() {
    fn merge(k: i32, a: &mut Vec<i32>, b: &mut Vec<i32>) {
        a.push(k);
        a.append(b);
    }
    fn pop(a: &mut Vec<i32>) -> i32 {
        a.pop().unwrap()
    }
    fn behead(list: &mut List) {
        *list = list.take().unwrap().next;
    }
    assert_eq!(run(merge, "2\n[1]\n[3]"), "[1,2,3]");
    assert_eq!(run(pop, "[1,2]"), "2");
    assert_eq!(run(behead, "[1,2,3]\n[1]"), "[2,3] []");
}

#[test]
fn trees_go_level_by_level() {
    fn in_order(tree: Tree) -> Vec<i32> {
        tree.map_or(vec![], |node| {
            let TreeNode { val, left, right } = &*node.borrow();
            [in_order(left.clone()), vec![*val], in_order(right.clone())].concat()
        })
    }
    let tree = "[1,2,3,null,4,5,null,null,null,6,7]";
    assert_eq!(run(in_order, tree), "[2,4,1,6,5,7,3]");
    assert_eq!(run(identity::<Tree>, tree), tree);
    assert_eq!(
        run(identity::<Tree>, "[] [null] [1,null,null,null]"),
        "[] [] [1]"
    );
}

#[test]
fn bad_examples_are_refused_with_their_cause() {
    let method = |_: Vec<char>, _: Tree| 0;
    for (text, cause) in [
        ("", "arguments (2), found 0 in all"),
        ("[]\n[]\n[]", "arguments (2), found 3 in all"),
        ("[]\nroot = [1]", "line 2 column 1; paste only the values"),
        ("[]\n[1,", "line 2"),
        ("[]\n[]\n\n[\"ab\"]\n[]", "line 4: expected one character"),
        ("[]\n5", "line 2: expected a list, found 5"),
        ("[]\n[2147483648]", "that fits (i32), found 2147483648"),
        ("[]\n[1.5]", "that fits (i32), found 1.5"),
        ("[]\n[1,null,null,2]", "line 2: the tree's 2 has no parent"),
    ] {
        let refusal = run(method, text);
        assert!(refusal.contains(cause), "{refusal}");
    }
}
