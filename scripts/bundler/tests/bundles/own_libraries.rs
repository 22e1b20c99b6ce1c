//! Whole programs with their own libraries. A sample's answer is what cargo's release build prints.

use std::fs;

use scratch::Ran;

use crate::solution::*;

/// The fixtures put the word "unused" into everything that must not be bundled.
fn assert_nothing_unused(text: &str) {
    let own_code = text.split("\n// itertools").next().unwrap().to_lowercase();
    for line in own_code.lines().filter(|line| !line.contains("#[allow(")) {
        assert!(!line.contains("unused"), "{line}");
    }
}

#[test]
fn crates_under_every_name() {
    Solution::fixture("names").verified(&plain_judge());
}

#[test]
fn macros_keep_their_meaning() {
    assert_nothing_unused(&Solution::fixture("macros").verified(&plain_judge()));
}

#[test]
fn macros_between_items_lose_what_is_unused_and_keep_their_layout() {
    let solution = Solution::fixture("expanded");
    let text = solution.verified(&plain_judge());
    assert_nothing_unused(&text);
    let list = "squared! {\n    u8 => |it: &u8| *it;\n    Square => |it: &Square| it.0;\n}";
    assert!(text.contains(list), "{text}");

    // Unlike the checks, this is a debug build.
    let mut rustc = solution
        .write("../debug.rs", &text)
        .scratch
        .command("rustc");
    rustc.args(["--edition=2021", "--emit=metadata", "debug.rs"]);
    Ran::of(&mut rustc).expect(0, &[]);
}

#[test]
fn code_that_is_never_named_stays_if_it_matters() {
    let text = Solution::fixture("unnamed").verified(&plain_judge());
    assert_nothing_unused(&text);
    assert!(text.contains("/// A doc comment that stays.\n#[derive"));
    assert!(text.contains("{\n    Point::default() // A comment that stays.\n}\n\npub struct"));
}

#[test]
fn what_dead_code_calls_stays_with_it() {
    let solution = Solution::new("dead_inside", "");
    let library = "pub struct A;
        impl A { fn helper(&self) {} }
        pub fn one() -> u8 { fn dead() { A.helper() } 1 }";
    solution
        .write("src/lib.rs", library)
        .write(
            "src/main.rs",
            r#"fn main() { print!("{}", dead_inside::one()) }"#,
        )
        .write("samples/1.out", "1")
        .verified(&plain_judge());
}

#[test]
fn features_are_settled_whatever_the_other_members_and_the_line_ends() {
    let solution = Solution::fixture("features");
    let text = solution.verified(&plain_judge());
    assert_nothing_unused(&text);
    assert!(text.contains("    // A plain comment that stays.\n"));

    let wants_fast = "[dependencies]\nmy-maths = { path = '../features/my-maths' }";
    solution.scratch.member("other", "fn main( {", wants_fast);
    for file in sources(&solution.path("")) {
        let windows = format!("\u{feff}{}", read(&file).replace('\n', "\r\n"));
        fs::write(file, windows).unwrap();
    }
    assert_eq!(solution.text(&plain_judge()), text);
}

#[test]
fn code_and_crates_for_the_users_machine_stay_out() {
    let dependencies = "[target.'cfg(not(ONLINE_JUDGE))'.dependencies]\nhome.path = 'home'
        [target.'cfg(ONLINE_JUDGE)'.dependencies]\naway.path = 'away'";
    let main = r#"#[cfg(not(ONLINE_JUDGE))] use home::N;
        #[cfg(ONLINE_JUDGE)] use away::N;
        struct Run { #[cfg(not(ONLINE_JUDGE))] home: u8 /* and */, n: u8 }
        fn main() {
            let run = Run { #[cfg(not(ONLINE_JUDGE))] home: 0, n: N };
            print!("{} {}", run.n, cfg!(ONLINE_JUDGE))
        }"#;
    let text = Solution::new("local", dependencies)
        .library("home", "pub const N: u8 = 1;", "")
        .library("away", "pub const N: u8 = 2;", "")
        .write("src/main.rs", main)
        .write("samples/1.out", "2 true")
        .verified(&plain_judge());
    assert!(!text.contains("home") && !text.contains("ONLINE_JUDGE"));
}

#[test]
fn rare_forms_in_a_library_of_edition_2024_keep_their_meaning() {
    let library = r#"#[macro_export] macro_rules! r#try { () => { 1 } }
        mod inner { pub fn r#gen() -> u8 { r#try!() } pub fn unused() {} }
        pub use inner::{r#gen, unused};
        #[cfg_attr(feature = "on", doc = include_str!("lib.rs"), cfg_attr(feature = "on", repr(align(64))))]
        pub struct Wide(pub *const u8);
        fn never_called() { unsafe impl Send for Wide {} }"#;
    let main = r#"fn alignment<T: Send>() -> usize { align_of::<T>() }
        fn main() { print!("{} {}", rare::r#gen(), alignment::<rare::Wide>()) }"#;
    let text = Solution::new("rare", "[features]\ndefault = ['on']\non = []")
        .in_edition_2024()
        .write("src/lib.rs", library)
        .write("src/main.rs", main)
        .write("samples/1.out", "1 64")
        .verified(&real_judge("atcoder"));
    assert_nothing_unused(&text);
}

#[test]
fn a_macro_rule_stays_only_if_a_call_may_match_it() {
    let library = "pub mod inner {
            #[macro_export] macro_rules! pick { (a) => { 1 }; (b) => { $crate::two() }; }
            #[macro_export] macro_rules! idle {
                // A bracket (in a comment) does not open the rules.
                (c) => { 3 };
            }
        }
        pub fn two() -> u8 { 2 }";
    // A variable that is named like a macro does not call it.
    let main = r#"use rules::{idle, pick}; fn main() { let idle = pick!(a); print!("{}", idle) }"#;
    let solution = Solution::new("rules", "");
    solution
        .write("src/lib.rs", library)
        .write("src/main.rs", main);
    let text = solution
        .write("samples/1.out", "1")
        .verified(&plain_judge());
    assert!(!text.contains("two") && !text.contains("(c)"), "{text}");

    let hidden = "#[cfg(debug_assertions)] mod m { fn f() { rules::pick!(b); } }";
    solution.write("src/main.rs", &format!("{main}{hidden}"));
    assert!(solution.text(&plain_judge()).contains("fn two"));
}

#[test]
fn edition_2021_is_made_valid_in_2024() {
    Solution::fixture("editions").verified(&strict_judge());
}

#[test]
fn a_solution_in_edition_2024_may_use_older_libraries() {
    let library = "pub struct A(pub u8);
        impl A { pub fn gen(&self) -> u8 { self.0 } pub fn pow(&self) { println!(\"unused\") } }";
    let main = r#"fn main() {
        if let Some(a) = Some(older::A(3)) && a.0 > 0 { print!("{}", a.r#gen().pow(2)) }
    }"#;
    let text = Solution::new("newer", "older.path = 'older'")
        .in_edition_2024()
        .library("older", library, "")
        .write("src/main.rs", main)
        .write("samples/1.out", "9")
        .verified(&real_judge("codeforces"));
    assert!(text.starts_with(main));
    assert_nothing_unused(&text);
}

#[test]
fn newer_syntax_is_used_only_where_the_judge_needs_and_has_it() {
    let solution = Solution::new("borrow", "");
    solution.write("samples/1.out", "[1, 0]\n").write(
        "src/main.rs",
        r#"fn indices(list: &[usize]) -> impl Iterator<Item = usize> { 0..list.len() }
        fn main() {
            let mut list = vec![1];
            for i in indices(&list) { list.push(i); }
            println!("{list:?}");
        }"#,
    );
    assert!(solution.verified(&real_judge("atcoder")).contains("use<>"));
    assert!(!solution.text(&strict_judge()).contains("use<>"));
}

#[test]
fn looks_are_given_up_step_by_step_for_a_file_that_is_too_large() {
    let solution = Solution::new("tight", "");
    let library = "pub fn sum(a: u8, b: u8) -> u8 {\n    // Adds.\n    a + b\n}\n";
    let main = "fn unused() {}\n\n// Stays.\nfn main() { tight::sum(1, 2); }\n";
    solution
        .write("src/lib.rs", library)
        .write("src/main.rs", main);
    let mut judge = plain_judge();
    for (start, code) in [
        ("fn unused", "{\n    // Adds.\n    a + b\n}"),
        ("fn unused", "{\n    a + b\n}"),
        ("fn unused", "{\na + b\n}"),
        ("// Stays.\nfn main() { t", "{\na + b\n}"),
        ("// Stays.\nfn main() { t", "{a+b}"),
    ] {
        let bundle = solution.bundle(&judge).unwrap();
        let text = bundle.text();
        assert!(text.starts_with(start) && text.contains(code), "{text}");
        assert_eq!(
            bundle.notes().concat().contains("compacted"),
            code == "{a+b}"
        );
        judge.source_limit = Some(text.len() - 1);
    }
}

#[test]
fn only_the_first_compiler_errors_are_shown() {
    let calls: String = (0..50).map(|i| format!("missing_{i}();\n")).collect();
    let error = Solution::new("errors", "")
        .write("src/main.rs", &format!("fn main() {{ {calls} }}"))
        .compile_error(&plain_judge());
    assert_eq!(error.matches("error[E0425]").count(), 3, "{error}");
    assert!(error.ends_with("and 47 more"), "{error}");
}
