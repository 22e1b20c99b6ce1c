use crate::Tool;
use scratch::Scratch;

#[test]
#[ignore = "slow"]
fn a_solution_gets_a_row_beside_its_baseline() {
    let scratch = Scratch::default();
    let main =
        "fn main() { assert_eq!(std::io::read_to_string(std::io::stdin()).unwrap(), \"7\") }";
    scratch.problem(
        "timed",
        main,
        "bench = [{ name = 'seven', input.text = '7' }]",
    );
    scratch.write("timed/examples/timed_baseline_same.rs", main);
    scratch
        .run("bench")
        .expect(0, &["| timed   | seven |", "| baseline_same |", "× "]);

    // A program that fails must not be reported as fast.
    let manifest = scratch.read("timed/Cargo.toml");
    scratch.write(
        "timed/Cargo.toml",
        manifest.replace(" }]", ", baselines = ['baseline-same'] }]"),
    );
    scratch.write(
        "timed/examples/timed_baseline_same.rs",
        "fn main() { panic!() }",
    );
    scratch.run("bench").expect(1, &["baseline-same failed"]);
}
