use crate::Tool;
use scratch::Scratch;

#[test]
fn templates_never_pass_until_they_are_filled_in() {
    let scratch = Scratch::default();
    scratch.run("new own").expect(0, &[]);
    scratch.write(
        "own/src/main.rs",
        "fn main() { proconio::input! { n: u8 } assert!(n < 5); println!(\"{n}\") }",
    );
    let stress = || scratch.run("stress own --seed 1 --seconds 60");
    stress().expect(2, &["own_generate.rs", "own_brute.rs"]);
    stress().expect(2, &["the generator", "not yet implemented"]);
    let fill = |role, line| {
        let file = format!("own/examples/own_{role}.rs");
        let text = scratch.read(&file);
        scratch.write(
            &file,
            format!("{}{line}}}", text.split("todo!").next().unwrap()),
        );
    };
    fill("generate", "");
    stress().expect(2, &["the brute force", "not yet implemented"]);
    fill("brute", "println!(\"{n}\");");

    scratch.write("own/cases/stress-1.in", "my own");
    stress().expect(1, &["RE", "stress-2.in"]);
    let saved =
        ["1.in", "2.in", "2.out"].map(|file| scratch.read(&format!("own/cases/stress-{file}")));
    assert_eq!(saved, ["my own", "5\n", "5\n"]);
}
