use crate::{Tool, ACTOR};
use scratch::{Ran, Scratch};
use std::fs::File;

#[test]
#[ignore = "slow"]
fn an_input_is_saved_with_the_best_answer_at_hand() {
    let scratch = Scratch::default();
    scratch.problem("saver", "fn main() {}", "");
    let save = |args: &str, input: &str| {
        scratch.write("stdin", input);
        let mut command = scratch.tool(&format!("case {args}"));
        command.stdin(File::open(scratch.path("stdin")).unwrap());
        Ran::of(command.current_dir(scratch.path("saver")))
    };
    let read = |file: &str| scratch.read(&format!("saver/cases/{file}"));
    save("", "\u{feff}say 1").expect(0, &["1.in", "no brute force"]);
    assert_eq!([read("1.in"), read("1.any")], ["say 1", ""]);

    scratch.write("saver/examples/saver_brute.rs", ACTOR);
    save("saver", "say 2").expect(0, &["2.in"]);
    save("edge.v2", "say 3").expect(0, &[]);
    save("saver edge.v2", "say 4").expect(2, &["already has"]);
    assert_eq!([read("2.out"), read("edge.v2.out")], ["2\n", "3\n"]);
    save("saver ../up", "say 5").expect(2, &["not a bare file name"]);
    save("", " \n").expect(2, &["empty"]);
    save("crash", "say half;abort").expect(0, &[".any", "the brute force failed"]);

    scratch.write(
        "saver/examples/saver_generate.rs",
        "fn main() { print!(\"spin {}\", std::env::args().nth(2).unwrap()) }",
    );
    save("big --size 99", "").expect(0, &["time limit of 1s"]);
    assert_eq!([read("big.in"), read("big.any")], ["spin 99", ""]);

    // A mistake in another problem's settings does not turn its name into a case's.
    scratch.problem("other", "fn main() {}", "timelimit = 3");
    save("other", "say 6").expect(2, &["timelimit"]);
    assert!(!scratch.path("saver/cases/other.in").exists());
}
