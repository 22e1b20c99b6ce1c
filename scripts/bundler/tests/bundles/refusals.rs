//! What cannot be bundled is refused by name, and only if the solution reaches it.

use crate::solution::{plain_judge, Solution};

#[test]
fn procedural_macros_and_native_code() {
    let solution = Solution::new("hard", "magic.path = 'magic'\nnative.path = 'native'");
    let magic = "use proc_macro::TokenStream;
        #[proc_macro] pub fn conjure(code: TokenStream) -> TokenStream { code }
        #[proc_macro_derive(Charm)] pub fn derive(_: TokenStream) -> TokenStream { TokenStream::new() }
        #[proc_macro_attribute] pub fn fastout(_: TokenStream, code: TokenStream) -> TokenStream { code }";
    let library = r#"use native::run;
        pub fn easy() {}
        pub fn calls_native() { run() }
        pub fn calls_magic() { magic::conjure!(()) }
        pub mod made { include!("made.rs"); }"#;
    let script = r#"fn main() { println!("cargo:rustc-link-lib=m") }"#;
    solution
        .library("magic", magic, "[lib]\nproc-macro = true")
        .library("native", "pub fn run() {}", "")
        .write("native/build.rs", script)
        .write("src/lib.rs", library);
    for (main, words) in [
        (
            "fn main() { hard::calls_magic() }",
            ["`calls_magic` from hard", "`conjure` of magic"],
        ),
        (
            "use magic::*; #[derive(Charm)] struct A; fn main() {}",
            ["`Charm`", "Write out"],
        ),
        ("#[magic::fastout] fn main() {}", ["`fastout`", "magic"]),
        (
            "fn main() { hard::calls_native() }",
            ["`calls_native` from hard", "native, which"],
        ),
        (
            "fn main() { hard::made::f() }",
            ["`include!` in hard", "module"],
        ),
    ] {
        solution
            .write("src/main.rs", main)
            .assert_refused(&plain_judge(), &words);
    }
    let text = solution
        .write("src/main.rs", "fn main() { hard::easy() }")
        .text(&plain_judge());
    assert!(
        text.contains("mod hard {\n        pub fn easy() {}\n}"),
        "{text}"
    );
}

#[test]
fn sources_that_cannot_be_read() {
    let solution = Solution::new("broken", "");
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
        solution
            .write("src/main.rs", main)
            .assert_refused(&plain_judge(), &words);
    }
}
