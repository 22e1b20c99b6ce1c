//! Files for a judge that has its own `main`.

use bundler::Judge;

use crate::solution::*;

fn leetcode_case(name: &str, answer: &str) -> String {
    let main = read(&fixtures().join(format!("leetcode/{name}.rs")));
    Solution::new(name, "")
        .write("src/main.rs", &format!("#![allow(dead_code)]\n{main}"))
        .write("samples/1.out", answer)
        .verified(&real_judge("leetcode"))
}

#[test]
fn own_methods_on_the_judges_types_stay() {
    let text = leetcode_case("own_method", "true\n");
    assert!(text.contains("fn is_leaf"));
    for absent in ["struct", "fn new", "fn main", "#!["] {
        assert!(!text.contains(absent), "{text}");
    }
}

#[test]
fn a_solution_with_fields_stays() {
    let text = leetcode_case("solution_with_fields", "[1]\n");
    assert!(text.contains("struct Solution { nums"));
}

#[test]
fn the_solutions_idea_of_the_judges_types_is_not_trusted() {
    let main = "#[derive(Default)] struct ListNode { val: i32 }
        struct Solution;
        impl Solution { fn zero() -> i32 { ListNode::default().val } }
        fn main() {}";
    let error = Solution::new("derives", "")
        .write("src/main.rs", main)
        .compile_error(&real_judge("leetcode"));
    assert!(error.contains("`default`"), "{error}");
}

#[test]
fn a_task_to_design_a_type_starts_from_its_methods() {
    let judge = Judge {
        supplies: ["main", "Solution", "Node"].map(String::from).into(),
        calls: Some("Solution".to_owned()),
        ..plain_judge()
    };
    let design = "impl Design { fn seven() -> Node { Node::new(7) } }\nstruct Design;\n";
    let judges_side = r#"struct Solution;
        struct Node(u8);
        impl Node { fn new(n: u8) -> Self { Self(n) } }
        fn main() { print!("{}", Design::seven().0) }"#;
    let solution = Solution::new("design_task", "");
    solution.write("src/main.rs", &format!("{design}{judges_side}"));
    let text = solution.write("samples/1.out", "7").verified(&judge);
    assert!(text.starts_with(&format!("{design}\n//")), "{text}");

    solution.write("src/main.rs", "fn main() {}");
    solution.assert_refused(&judge, &["examples/design_task_plain.rs"]);
}

#[test]
fn a_librarys_harness_and_types_stay_out_and_run_the_bundles_own_text() {
    let library = r#"pub struct TreeNode { pub val: i32 }
        pub fn run(method: fn(TreeNode) -> &'static str) { print!("{}", method(TreeNode { val: 1 })) }
        pub fn place() -> &'static str { if cfg!(ONLINE_JUDGE) { "bundled" } else { "linked" } }"#;
    let main = "use rig::TreeNode;
        struct Solution;
        impl Solution { fn place(_: TreeNode) -> &'static str { rig::place() } }
        fn main() { rig::run(Solution::place) }";
    let (solution, judge) = (
        Solution::new("rigged", "rig.path = 'rig'"),
        real_judge("leetcode"),
    );
    solution
        .library("rig", library, "")
        .write("src/main.rs", main);
    let text = solution.write("samples/1.out", "bundled").verified(&judge);
    assert!(!text.contains("struct") && !text.contains("run"), "{text}");

    solution.write(
        "src/main.rs",
        &main.replace("_: TreeNode", "_: rig::TreeNode"),
    );
    solution.assert_refused(&judge, &["`use rig::TreeNode;`"]);
}

#[test]
#[ignore = "slow"]
fn main_may_share_a_librarys_type_with_the_bundle() {
    let main = r#"use sharing::Count;
        struct Solution;
        fn double(count: Count) -> u8 { count.0 * 2 }
        impl Solution { fn two() -> u8 { double(Count(1)) } }
        fn main() { print!("{}", double(sharing::Count(Solution::two()))) }"#;
    Solution::new("sharing", "")
        .write("src/lib.rs", "pub struct Count(pub u8);")
        .write("src/main.rs", main)
        .write("samples/1.out", "4")
        .verified(&real_judge("leetcode"));
}
