use crate::{assert_report, Tool, ACTOR};
use scratch::Scratch;

#[test]
fn whoever_fails_first_is_blamed() {
    let scratch = Scratch::default();
    scratch.problem("dialogue", ACTOR, "io = 'interactive'\ntime-limit-ms = 400");
    // The solution's script, then the interactor's.
    #[rustfmt::skip]
    let cases: &[(&str, &str, &str, &[&str])] = &[
        ("samples/1", "say 1;hear 2;say 3|expect 1;say 2;expect 3;drain", "AC", &[]),
        ("cases/rejected", "say 0;hear 2|expect 1", "WA", &["> 0", "assertion"]),
        ("cases/told-off", "say 0;hear 2|hear 0;say -1;log bad query;sleep 50;exit 1", "WA", &["> 0\n       < -1", "bad query"]),
        ("cases/spins-after", "say 0;spin|expect 1", "WA", &[]),
        ("cases/panics", "say 1;overflow|expect 1;expect 3", "RE", &["> 1", "attempt to add"]),
        ("cases/panics-last", "say 1;drain;overflow|expect 1", "RE", &[]),
        ("cases/leaves", "say 1|expect 1;expect 3", "WA", &[]),
        ("cases/spins", "spin|expect 1", "TLE", &["time limit"]),
        ("cases/unflushed", "mumble 1;hear 2|expect 1", "TLE", &["both wait", "flush"]),
        ("cases/broken", "hear 1|overflow", "FAIL", &["the interactor itself"]),
    ];
    for (name, scripts, ..) in cases {
        scratch.case(&format!("dialogue/{name}"), scripts, "");
    }
    scratch
        .run("test")
        .expect(1, &["SKIP", "--helper interactor"]);
    scratch.write("dialogue/examples/dialogue_interactor.rs", ACTOR);
    let ran = scratch.run("test");
    for (name, _, verdict, phrases) in cases {
        assert_report(&ran, name, verdict, phrases);
    }

    let generator = "fn main() { print!(\"say {}|expect 1\", std::env::args().nth(2).unwrap()) }";
    scratch.write("dialogue/examples/dialogue_generate.rs", generator);
    scratch
        .run("stress dialogue --size 2")
        .expect(1, &["WA", "> 2", "stress-1.in"]);

    scratch.write("dialogue/examples/dialogue_check.rs", "fn main() { eprint!(\"{}\", std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap()); std::process::exit(1) }");
    scratch.case("dialogue/cases/tout", "|write-arg 2", "");
    assert_report(
        &scratch.run("test --case tout"),
        "cases/tout",
        "WA",
        &["checker:\n       written"],
    );
}
