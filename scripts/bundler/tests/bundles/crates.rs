//! Solutions with other people's crates, and the small libraries that stand for their habits.

use bundler::Judge;

use crate::solution::*;

/// Checks a fixture for AtCoder, where it is the user's own file, and returns its bundle for `judge`.
fn bundled(name: &str, judge: &Judge) -> String {
    let solution = Solution::fixture(name);
    assert_only_imports(&solution);
    solution.verified(judge)
}

fn assert_only_imports(solution: &Solution) {
    let text = solution.verified(&real_judge("atcoder"));
    assert!(!text.contains("// Cut down to"), "{text}");
}

#[test]
fn proconio_comes_with_its_credit_and_in_its_own_layout() {
    let text = Solution::fixture("markers").verified(&plain_judge());
    assert_at_most(16 * KIB, &text);
    assert!(text.starts_with(include_str!("../fixtures/markers/src/main.rs")));
    assert!(text.contains("// proconio 0.5.0, https://github.com/statiolake/proconio-rs, MIT"));
    assert!(text.contains("// Copyright 2019 statiolake"));
    assert!(text.contains("{\n    tokens: Tokens,\n"));
    assert!(!text.contains("itertools") && !text.contains("mod common"));
}

#[test]
fn a_compatible_version_of_the_judges_crate_stays_an_import() {
    let solution = Solution::new("versions", "either = '1'");
    let main = "fn main() { either::Left::<u8, u8>(1); }\n";
    solution.in_edition_2024().write("src/main.rs", main);
    let with = |version: &str| Judge {
        crates: [("either".to_owned(), version.parse().unwrap())].into(),
        ..real_judge("atcoder")
    };
    let bundle = solution.bundle(&with("1.0.0")).unwrap();
    assert!(bundle.text().starts_with(&format!("{main}\n// Written by")));
    assert!(bundle.notes().concat().contains("atcoder has either 1.0.0"));
    assert!(solution.text(&with("0.1.7")).contains("mod either"));
}

#[test]
#[ignore = "slow"]
fn proconio_and_itertools() {
    for (name, limit) in [
        ("everyday", 32),
        ("heavy", 64),
        ("awkward", 8),
        ("derive", 16),
        ("fastout", 8),
    ] {
        assert_at_most(limit * KIB, &bundled(name, &strict_judge()));
    }
    for name in ["markers", "names", "macros"] {
        bundled(name, &strict_judge());
    }
}

#[test]
#[ignore = "slow"]
fn a_plain_solution_is_small() {
    let main = r#"fn main() {
        proconio::input! { n: usize, a: [i64; n] }
        println!("{}", a.iter().sum::<i64>());
    }"#;
    let text = Solution::new("plain_sum", CRATES)
        .write("samples/1.in", "2 3 4")
        .write("samples/1.out", "7\n")
        .write("src/main.rs", main)
        .verified(&real_judge("codeforces"));
    assert_at_most(8 * KIB, &text);
}

#[test]
#[ignore = "slow"]
fn proconios_macros_work_through_a_re_export() {
    let main = r#"use relay::*;
        #[derive_readable] struct One(u8);
        #[fastout] fn main() { input! { one: One } println!("{}", one.0); }"#;
    Solution::new("relay", CRATES)
        .write("samples/1.in", "5")
        .write("samples/1.out", "5\n")
        .write(
            "src/lib.rs",
            "pub use proconio::{derive_readable, fastout, input};",
        )
        .write("src/main.rs", main)
        .verified(&strict_judge());
}

#[test]
#[ignore = "slow"]
fn crates_that_fit_codeforces() {
    let judge = real_judge("codeforces");
    for name in ["acl_lazysegtree", "acl_modint", "seeded_rng"] {
        bundled(name, &judge);
    }
    for (name, limit) in [("num_gcd", 32), ("num_glob_unused", 16), ("union_find", 32)] {
        assert_at_most(limit * KIB, &bundled(name, &judge));
    }
}

#[test]
#[ignore = "slow"]
fn crates_that_fit_library_checker() {
    for name in ["big_product", "ordered_counts"] {
        bundled(name, &real_judge("library-checker"));
    }
}

#[test]
#[ignore = "slow"]
fn what_needs_the_system_is_refused_with_a_way_round() {
    let solution = Solution::fixture("thread_rng");
    assert_only_imports(&solution);
    let words = ["`rng` from rand", "operating system", "fixed seed"];
    solution.assert_refused(&real_judge("codeforces"), &words);
}

#[test]
#[ignore = "slow"]
fn macros_and_build_scripts_of_small_libraries() {
    for (name, absent) in [
        ("bound_in_macro", &["Walker", "Unrelated"][..]),
        ("build_script", &["unreached"]),
        ("doc_in_macro", &[]),
        ("glob_in_macro", &[]),
        ("impl_in_macro", &["Flow"]),
        ("macro_as_argument", &[]),
        ("mod_in_macro", &[]),
    ] {
        let text = bundled(name, &strict_judge());
        assert!(!absent.iter().any(|word| text.contains(word)), "{text}");
    }
}
