//! `new --from`: another problem, or a package.

use crate::{Tool, ACTOR};
use scratch::Scratch;

/// New problems here have no dependencies, which would take most of a test's time to build.
fn without_crates() -> Scratch {
    let scratch = Scratch::default();
    let manifest = "[package]\nedition = '2021'\n[package.metadata.problem]\n";
    scratch.write("scripts/templates/manifest.toml", manifest);
    scratch
}

#[test]
fn a_copy_has_all_but_the_solutions() {
    let scratch = without_crates();
    scratch.problem("model", "// secret", "time-limit-ms = 700\nfinished = true");
    scratch.write(
        "model/README.md",
        "# Model\n\nThe task.\n\n## Solutions\n\nsecret",
    );
    scratch.case("model/samples/1", "say 1", "out 1");
    scratch.case("model/cases/judge/big", "say 2", "ans 2");
    scratch.case("model/cases/odd", "secret", "out 3");
    scratch.write(
        "model/examples/model_check.rs",
        "mod rules;\nfn main() { rules::check() }",
    );
    scratch.write(
        "model/examples/rules/mod.rs",
        "pub fn check() { std::process::exit(7) }",
    );
    for file in [
        "src/lib.rs",
        "examples/model_short.rs",
        "examples/model_big/main.rs",
        "examples/model_baseline.py",
    ] {
        scratch.write(&format!("model/{file}"), "// secret");
    }
    scratch
        .run("new attempt --from model")
        .expect(0, &["time-limit-ms = 700"]);
    for entry in walkdir::WalkDir::new(scratch.path("attempt")) {
        let text = std::fs::read_to_string(entry.unwrap().path()).unwrap_or_default();
        assert!(
            !text.contains("secret") && !text.contains("finished"),
            "{text}"
        );
    }
    assert_eq!(scratch.read("attempt/README.md"), "# Model\n\nThe task.\n");
    scratch.write("attempt/src/main.rs", ACTOR);
    scratch
        .run("test attempt")
        .expect(1, &["PART samples/1", "PART cases/big", "2 failed"]);
}

#[test]
#[ignore = "slow"]
fn a_copy_builds_from_the_real_templates() {
    let scratch = Scratch::default();
    scratch.run("new doubled").expect(0, &[]);
    let blank = scratch.read("doubled/src/main.rs");
    let solved = blank.replace("outln!(n)", "outln!(2 * n)");
    scratch.write("doubled/src/main.rs", &solved);
    scratch.write("doubled/examples/doubled_brute.rs", &solved);
    let generate = r#"fn main() { println!("{}", std::env::args().nth(2).unwrap()) }"#;
    scratch.write("doubled/examples/doubled_generate.rs", generate);
    scratch.case("doubled/samples/1", "21", "out 42");

    scratch.run("new redoubled --from doubled").expect(0, &[]);
    assert_eq!(scratch.read("redoubled/src/main.rs"), blank);
    scratch
        .run("test redoubled")
        .expect(1, &["WA   samples/1"])
        .without(&["warning"]);
    scratch
        .run("stress redoubled --seed 1 --seconds 60")
        .expect(1, &["stress-1.in"]);
    scratch.write("redoubled/src/main.rs", solved);
    scratch.run("test redoubled").expect(0, &["2 passed"]);
}

fn kattis_package(scratch: &Scratch, manifest: &str) {
    scratch.write("package/problem.yaml", manifest);
    scratch.case("package/data/sample/1", "say yes  100", "ans YES 101");
    scratch.write("package/data/sample/1.out", "as the statement shows it");
    scratch.case("package/data/secret/group/1", "say 2", "ans 1");
}

#[test]
fn a_kattis_package_brings_its_cases_limits_and_way_of_comparing() {
    let scratch = without_crates();
    kattis_package(
        &scratch,
        "name: {en: Sum}\nlimits: {time_limit: 1.5, memory: 512}",
    );
    scratch.write(
        "package/data/test_group.yaml",
        "output_validator_args: [float_tolerance, 0.01]",
    );
    let settings = ["time-limit-ms = 1500", "memory-limit-mb = 512"];
    scratch
        .run("new packaged --from package")
        .expect(0, &settings);
    scratch.write("packaged/src/main.rs", ACTOR);
    scratch
        .run("test")
        .expect(1, &["AC   samples/1", "WA   cases/group/1"]);
}

#[test]
fn what_cannot_run_or_leads_outside_is_refused_by_name() {
    let custom = "validation: custom";
    #[rustfmt::skip]
    let packages = [
        ("type: [interactive, multi-pass]", "note", "", "multi-pass"),
        ("type: submit-answer", "note", "", "submit-answer"),
        ("", "data/secret/testdata.yaml", "output_validator_flags: case_sensitive", "different"),
        ("validator_flags: lenient", "note", "", "lenient"),
        (custom, "output_validators/v/Check.java", "", "not in C++ or Python"),
        (custom, "output_validators/v/build", "", "a way of its own"),
        (custom, "output_validators/v/v.cc", " # include \"../../../x.h\"", "outside its folder"),
    ];
    for (manifest, file, text, cause) in packages {
        let scratch = Scratch::default();
        kattis_package(&scratch, manifest);
        scratch.write(&format!("package/{file}"), text);
        scratch
            .run("new refused --from package")
            .expect(2, &[cause]);
        assert!(!scratch.path("refused").exists());
    }
    #[cfg(unix)]
    for (link, target) in [
        ("data/secret/2.in", "Cargo.toml"),
        ("data/secret/more", "scripts"),
        ("statement", "scripts"),
    ] {
        let scratch = Scratch::default();
        kattis_package(&scratch, "");
        std::os::unix::fs::symlink(scratch.path(target), scratch.path("package").join(link))
            .unwrap();
        scratch
            .run("new refused --from package")
            .expect(2, &[link, "leads out of the package"]);
    }
}

#[test]
#[ignore = "slow"]
fn packages_bring_their_validators() {
    let scratch = Scratch::default();
    kattis_package(&scratch, "validation: custom\nvalidator_flags: yes");
    let validator = "#include <iostream>\n#include \"status.h\"\n\
        int main(int, char** args) { std::string s; std::cin >> s; return status(s == args[4]); }";
    scratch.write("package/output_validators/v/main.cc", validator);
    scratch.write("package/output_validators/v/status.h", "int status(bool);");
    scratch.write(
        "package/output_validators/v/status.cc",
        "int status(bool ok) { return 43 - ok; }",
    );
    scratch.run("new validated --from package").expect(0, &[]);
    scratch.write("validated/src/main.rs", ACTOR);
    scratch
        .run("test validated")
        .expect(1, &["AC   samples/1", "WA   cases/group/1"]);

    scratch.write("library/common/testlib.h", "#define POINTS 7");
    scratch.write("library/graph/p/info.toml", "title = 'Path'\ntimelimit = 5");
    scratch.write(
        "library/graph/p/checker.cpp",
        "#include \"testlib.h\"\nint main() { return POINTS; }",
    );
    scratch
        .run("new library_p --from library/graph/p")
        .expect(2, &["not generated"]);
    for name in ["example_00", "max_00"] {
        scratch.write(&format!("library/graph/p/in/{name}.in"), "");
        scratch.write(&format!("library/graph/p/out/{name}.out"), "");
    }
    scratch
        .run("new library_p --from library/graph/p")
        .expect(0, &["time-limit-ms = 5000"]);
    scratch.write("library_p/src/main.rs", ACTOR);
    scratch
        .run("test library_p")
        .expect(1, &["PART samples/example_00", "PART cases/max_00"]);
}
