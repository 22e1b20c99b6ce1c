//! What cannot be bundled is refused by name, and only if the solution reaches it.

use bundler::Judge;

use crate::scratch::{bare_judge, package, Scratch};

fn assert_refused(scratch: &Scratch, main: &str, words: &[&str]) {
    let result = scratch.write("src/main.rs", main).bundle(&bare_judge());
    let error = format!("{:#}", result.err().expect(main));
    assert!(
        words.iter().all(|word| error.contains(word)),
        "{main}: {error}"
    );
}

fn with_hard_crates() -> Scratch {
    let scratch = Scratch::new("hard");
    let dependencies = "[dependencies]\nmagic.path = \"magic\"\nscripted.path = \"scripted\"";
    scratch
        .write("Cargo.toml", &package("hard", dependencies))
        .write("magic/Cargo.toml", &package("magic", "[lib]\nproc-macro = true"))
        .write(
            "magic/src/lib.rs",
            "use proc_macro::TokenStream;
            #[proc_macro] pub fn conjure(code: TokenStream) -> TokenStream { code }
            #[proc_macro_derive(Charm)] pub fn derive(_: TokenStream) -> TokenStream { TokenStream::new() }
            #[proc_macro_attribute] pub fn fastout(_: TokenStream, code: TokenStream) -> TokenStream { code }",
        )
        .write("scripted/Cargo.toml", &package("scripted", ""))
        .write("scripted/build.rs", r#"fn main() { println!("cargo:rustc-link-lib=m") }"#)
        .write("scripted/src/lib.rs", "pub fn run() {}")
        .write(
            "src/lib.rs",
            "use scripted::run;
            pub fn easy() {}
            pub fn calls_scripted() { run() }
            pub fn calls_magic() { magic::conjure!(()) }
            pub fn includes() -> u8 { include!(\"number.rs\") }",
        );
    scratch
}

#[test]
fn procedural_macros_and_build_scripts() {
    let scratch = with_hard_crates();
    for (main, words) in [
        ("fn main() { hard::calls_magic() }", ["`conjure`", "magic"]),
        (
            "use magic::*; #[derive(Charm)] struct A; fn main() {}",
            ["`Charm`", "procedural"],
        ),
        ("#[magic::fastout] fn main() {}", ["`fastout`", "magic"]),
        (
            "fn main() { hard::calls_scripted() }",
            ["scripted", "outside Rust"],
        ),
        ("fn main() { hard::includes(); }", ["`include!`", "hard"]),
    ] {
        assert_refused(&scratch, main, &words);
    }
}

#[test]
fn what_is_not_reached_is_no_obstacle() {
    let scratch = with_hard_crates();
    scratch.write("src/main.rs", "fn main() { hard::easy() }");
    let bundle = scratch.bundle(&bare_judge()).unwrap();
    assert!(bundle
        .text()
        .contains("mod hard {\n            pub fn easy() {}\n}"));
}

#[test]
fn sources_that_cannot_be_read() {
    let scratch = Scratch::new("broken");
    for (main, words) in [
        ("fn main() {\n let = 1; }", ["main.rs:2", "syntax error"]),
        ("\n\nfn main() { \"", ["main.rs:3", "syntax error"]),
        ("wrap! { mod hidden; }", ["`mod hidden;`", "macro"]),
        ("mod gone; fn main() {}", ["`gone`", "gone.rs"]),
        ("#[path = \"main.rs\"] mod again;", ["`again`", "itself"]),
        (
            "#[cfg_attr(unix, path = \"a.rs\")] mod b;",
            ["`b`", "#[path]"],
        ),
        (
            "const A: &str = include_str!(\"gone\");",
            ["`include_str!`", "readable"],
        ),
        (
            "const A: &str = include_str!(concat!(\"main\", \".rs\"));",
            ["`include_str!`", "literal"],
        ),
    ] {
        assert_refused(&scratch, main, &words);
    }
}

#[test]
fn a_judge_with_its_own_main_needs_something_to_call() {
    let supplies = vec!["main".to_owned(), "Solution".to_owned()];
    let scratch = Scratch::new("plain");
    let result = scratch.write("src/main.rs", "fn main() {}").bundle(&Judge {
        supplies,
        ..bare_judge()
    });
    let error = result.err().unwrap().to_string();
    assert!(error.contains("examples/plain_bare.rs"), "{error}");
}
