use crate::Tool;
use scratch::Scratch;

/// Prints SIZE digits that depend on SEED.
const DIGITS: &str = r#"fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<u64>().unwrap());
    (0..size).for_each(|i| print!("{}", (seed + i).pow(2) / 7 % 10));
}"#;

/// A program that prints `result`, an expression of its input `s`.
fn printing(result: &str) -> String {
    format!("fn main() {{ let s = std::io::read_to_string(std::io::stdin()).unwrap(); print!(\"{{}}\", {result}) }}")
}

#[test]
#[ignore = "slow"]
fn a_wrong_answer_is_found_shrunk_and_saved_once() {
    let scratch = Scratch::default();
    let count = printing("s.matches('9').count()");
    scratch.problem("nines", &printing("s[1..].matches('9').count()"), "");
    scratch.write("nines/examples/nines_generate.rs", DIGITS);
    scratch.write("nines/examples/nines_brute.rs", &count);
    scratch.write("nines/cases/stress-1.any", "my own");
    for _ in 0..2 {
        scratch
            .run("stress nines --seed 1 --seconds 60")
            .expect(1, &["WA", "diff", "stress-2.in"]);
    }
    let saved =
        ["1.any", "2.in", "2.out"].map(|file| scratch.read(&format!("nines/cases/stress-{file}")));
    assert_eq!(saved, ["my own", "9", "1"]);
    scratch.run("test").expect(1, &["WA   cases/stress-2"]);
    scratch
        .run("stress nines --solution brute --seed 1 --seconds 0.1")
        .expect(0, &["inputs passed"]);
}

#[test]
#[ignore = "slow"]
fn a_large_size_finds_a_time_out_without_the_brute_force() {
    let scratch = Scratch::default();
    let quadratic =
        printing("(0..s.len()).map(|i| s[i..].matches(|c| c == '9').count()).sum::<usize>()");
    scratch.problem(
        "slow",
        &quadratic,
        "stress-size = 900000\ntime-limit-ms = 300",
    );
    scratch.write("slow/examples/slow_generate.rs", DIGITS);
    scratch.write("slow/examples/slow_brute.rs", &quadratic);
    scratch
        .run("stress slow --seed 1 --seconds 0.1")
        .expect(0, &["add --size 900000"]);
    scratch
        .run("stress slow --seed 1 --size 900000")
        .expect(1, &["TLE", "Only crashes and limits"]);
    assert_eq!(scratch.read("slow/cases/stress-1.in").len(), 900_000);
    assert!(scratch.path("slow/cases/stress-1.any").exists());
}

#[test]
#[ignore = "slow"]
fn templates_never_pass_until_they_are_filled_in() {
    let scratch = Scratch::default();
    scratch.run("new own").expect(0, &[]);
    scratch.write("own/src/main.rs", printing("s"));
    let stress = || scratch.run("stress own --seed 1 --seconds 0.1");
    stress().expect(2, &["own_generate.rs", "own_brute.rs"]);
    stress().expect(2, &["the generator", "not yet implemented"]);
    scratch.write("own/examples/own_generate.rs", DIGITS);
    stress().expect(2, &["the brute force", "not yet implemented"]);
}
