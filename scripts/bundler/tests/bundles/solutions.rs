//! The solutions in `tests/fixtures`. Each sample's answer is what cargo's release build prints.

use bundler::{Edition, Judge, Release};

use crate::scratch::{bare_judge, files, package, read, Scratch};

const KIB: usize = 1024;

/// Bundles a fixture, checks it, and checks that CRLF sources give the very same file.
fn bundled(name: &str, limit: usize) -> String {
    let scratch = Scratch::fixture(name);
    let text = scratch.verified(&bare_judge());
    assert!(text.len() <= limit, "{} bytes", text.len());
    for file in files(&scratch.path("..")) {
        if file.extension().is_some_and(|extension| extension == "rs") {
            let windows = format!("\u{feff}{}", read(&file).replace('\n', "\r\n"));
            std::fs::write(file, windows).unwrap();
        }
    }
    assert_eq!(scratch.bundle(&bare_judge()).unwrap().text(), text);
    text
}

/// The fixtures put the word "unused" into everything that must not be bundled.
fn assert_nothing_unused(text: &str) {
    let own_code = text.split("\n// itertools").next().unwrap().to_lowercase();
    for line in own_code.lines().filter(|line| !line.contains("#[allow(")) {
        assert!(!line.contains("unused"), "{line}");
    }
}

fn judge_with_crates() -> Judge {
    let crates = [("itertools", "0.14.0"), ("proconio", "0.5.0")];
    Judge {
        rustc: Release {
            major: 1,
            minor: 89,
        },
        editions: vec![Edition::E2024],
        crates: crates
            .map(|(name, version)| (name.to_owned(), version.parse().unwrap()))
            .into(),
        ..bare_judge()
    }
}

#[test]
fn markers() {
    let text = bundled("markers", 16 * KIB);
    let source = include_str!("../fixtures/markers/src/main.rs");
    assert!(
        text.starts_with(source),
        "the solution comes first, as it is"
    );
    assert!(text.contains("// proconio 0.5.0, https://github.com/statiolake/proconio-rs, MIT"));
    assert!(text.contains("// Copyright 2019 statiolake"));
    assert!(!text.contains("itertools") && !text.contains("mod common"));
}

#[test]
fn everyday() {
    let text = bundled("everyday", 32 * KIB);
    assert!(text.contains("// Permission is hereby granted"));
    assert!(!text.contains("mod either"));
}

#[test]
fn heavy() {
    let text = bundled("heavy", 64 * KIB);
    assert!(text.contains("// either 1."));
}

#[test]
fn awkward() {
    let text = bundled("awkward", 64 * KIB);
    assert!(text.contains(include_str!("../fixtures/awkward/src/report/mod.rs")));
    assert!(!text.contains("area_is_side_squared"));
}

#[test]
fn derive() {
    bundled("derive", 64 * KIB);
}

#[test]
fn fastout() {
    bundled("fastout", 64 * KIB);
}

#[test]
fn crates_under_every_name() {
    bundled("names", 64 * KIB);
}

#[test]
fn macros_keep_their_meaning() {
    assert_nothing_unused(&bundled("macros", 64 * KIB));
}

#[test]
fn code_that_is_never_named_stays_if_it_matters() {
    let text = bundled("unnamed", 64 * KIB);
    assert_nothing_unused(&text);
    assert!(text.contains("/// A doc comment that stays.\n#[derive"));
    assert!(text.contains("{\n    Point::default() // A comment that stays.\n}\n\npub struct"));
}

#[test]
fn features_are_settled_and_tests_removed() {
    let text = bundled("features", 64 * KIB);
    assert_nothing_unused(&text);
    assert!(text.contains("    // A plain comment that stays.\n"));
}

#[test]
fn edition_2021_is_made_valid_in_2024() {
    bundled("editions", 64 * KIB);
}

#[test]
fn another_members_features_and_errors_do_not_count() {
    let scratch = Scratch::fixture("features");
    let alone = scratch.bundle(&bare_judge()).unwrap();
    let wants_fast = "[dependencies]\nmy-maths = { path = \"../features/my-maths\" }";
    let members =
        read(&scratch.path("../Cargo.toml")).replace("[\"features\"", "[\"other\", \"features\"");
    assert!(members.contains("other"));
    scratch
        .write("../Cargo.toml", &members)
        .write("../other/Cargo.toml", &package("other", wants_fast))
        .write("../other/src/main.rs", "fn main( {");
    assert_eq!(scratch.bundle(&bare_judge()).unwrap().text(), alone.text());
}

#[test]
fn the_judges_crates_stay_imports() {
    for name in ["names", "macros"] {
        let text = Scratch::fixture(name).verified(&judge_with_crates());
        assert!(!text.contains("mod itertools") && !text.contains("mod proconio"));
    }
}

#[test]
fn newer_syntax_is_used_only_where_the_judge_needs_and_has_it() {
    let scratch = Scratch::new("borrow");
    scratch
        .write("samples/1.in", "")
        .write("samples/1.out", "[1, 0]\n")
        .write(
            "src/main.rs",
            r#"fn indices(list: &[usize]) -> impl Iterator<Item = usize> { 0..list.len() }
        fn main() {
            let mut list = vec![1];
            for i in indices(&list) { list.push(i); }
            println!("{list:?}");
        }"#,
        );
    assert!(scratch.verified(&judge_with_crates()).contains("use<>"));
    assert!(!scratch
        .bundle(&bare_judge())
        .unwrap()
        .text()
        .contains("use<>"));
}

#[test]
fn looks_are_given_up_step_by_step_for_a_file_that_is_too_large() {
    let scratch = Scratch::new("tight");
    let library = "pub fn sum(a: u8, b: u8) -> u8 {\n    // Adds.\n    a + b\n}\n";
    let main = "fn unused() {}\n\n// Stays.\nfn main() { tight::sum(1, 2); }\n";
    scratch
        .write("src/lib.rs", library)
        .write("src/main.rs", main);
    let mut judge = Judge {
        editions: vec![Edition::E2021],
        ..bare_judge()
    };
    for (start, code) in [
        ("fn unused", "{\n    // Adds.\n    a + b\n}"),
        ("fn unused", "{\n    a + b\n}"),
        ("fn unused", "{\na + b\n}"),
        ("// Stays.\nfn main() { t", "{\na + b\n}"),
        ("// Stays.\nfn main() { t", "{a+b}"),
    ] {
        let bundle = scratch.bundle(&judge).unwrap();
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
fn proconios_macros_work_through_a_re_export() {
    let scratch = Scratch::new("relay");
    scratch
        .write("samples/1.in", "5")
        .write("samples/1.out", "5\n")
        .write(
            "src/lib.rs",
            "pub use proconio::{derive_readable, fastout, input};",
        )
        .write(
            "src/main.rs",
            r#"use relay::*;
            #[derive_readable] struct One(u8);
            #[fastout] fn main() { input! { one: One } println!("{}", one.0); }"#,
        );
    scratch.verified(&bare_judge());
}

#[test]
fn a_judge_with_its_own_main_gets_only_what_it_calls() {
    let judge = Judge {
        supplies: ["main", "Solution", "Node"].map(String::from).into(),
        calls: Some("Solution".to_owned()),
        ..bare_judge()
    };
    let scratch = Scratch::new("called");
    scratch
        .write("samples/1.in", "")
        .write("samples/1.out", "7\n");
    for (declaration, name) in [
        ("struct Solution;", "Solution"),
        ("struct Design;", "Design"),
    ] {
        let method = format!("impl {name} {{ fn seven() -> Node {{ Node::new(7) }} }}\n");
        let judges_side = format!(
            "struct Node(u8);
            impl Node {{ fn new(n: u8) -> Self {{ Self(n) }} }}
            fn main() {{ println!(\"{{}}\", {name}::seven().0) }}\n"
        );
        scratch.write(
            "src/main.rs",
            &format!("{method}{declaration}\n{judges_side}"),
        );
        let text = scratch.verified(&judge);
        let own_type = if name == "Design" {
            "struct Design;\n"
        } else {
            ""
        };
        assert!(
            text.starts_with(&format!("{method}{own_type}\n//")),
            "{text}"
        );
    }
}

#[test]
fn macro_rules_that_no_call_matches_are_dropped() {
    let scratch = Scratch::new("rules");
    let main = r#"fn main() {
        proconio::input! { from proconio::source::once::OnceSource::from("2 5 6"), a: [u8] }
        println!("{:?}", itertools::izip!(&a, &a).last());
    }"#;
    scratch
        .write("src/main.rs", main)
        .write("samples/1.in", "")
        .write("samples/1.out", "Some((6, 6))\n");
    let text = scratch.verified(&bare_judge());
    assert!(!text.contains("STDIN_SOURCE") && !text.contains("@closure"));

    let call = "fn f() { proconio::input! { _n: u8 } }";
    for hidden in [
        format!("#[cfg(debug_assertions)] {call}"),
        format!("#[cfg(debug_assertions)] mod m {{ {call} }}"),
    ] {
        scratch.write("src/main.rs", &format!("{main}{hidden}"));
        let bundle = scratch.bundle(&bare_judge()).unwrap();
        assert!(bundle.text().contains("STDIN_SOURCE"));
    }
}

#[test]
fn code_and_crates_for_the_users_machine_stay_out() {
    let scratch = Scratch::new("local");
    let dependencies = "[target.'cfg(not(ONLINE_JUDGE))'.dependencies]\nhome.path = 'home'
        [target.'cfg(ONLINE_JUDGE)'.dependencies]\naway.path = 'away'";
    scratch
        .write("Cargo.toml", &package("local", dependencies))
        .write("home/Cargo.toml", &package("home", ""))
        .write("home/src/lib.rs", "pub const N: u8 = 1;")
        .write("away/Cargo.toml", &package("away", ""))
        .write("away/src/lib.rs", "pub const N: u8 = 2;")
        .write("samples/1.in", "")
        .write("samples/1.out", "2 true\n")
        .write(
            "src/main.rs",
            r#"#[cfg(not(ONLINE_JUDGE))] use home::N;
            #[cfg(ONLINE_JUDGE)] use away::N;
            fn main() { println!("{N} {}", cfg!(ONLINE_JUDGE)) }"#,
        );
    let text = scratch.verified(&bare_judge());
    assert!(!text.contains("home") && !text.contains("ONLINE_JUDGE"));
}

#[test]
fn a_variable_that_is_named_like_a_macro_does_not_keep_it() {
    let scratch = Scratch::new("tokens");
    // proconio's own code has a format argument named `input`.
    let main = "use proconio::source::*; fn main() { u8::read(&mut common::stdin()); }";
    let bundle = scratch
        .write("src/main.rs", main)
        .bundle(&bare_judge())
        .unwrap();
    assert!(bundle.text().contains("input = token") && !bundle.text().contains("macro_rules"));
}
