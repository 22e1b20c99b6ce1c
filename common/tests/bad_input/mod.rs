//! Checks that each problem's tests make on its binary: bad input gets one line and status 2.

use common::Rng;
use std::io::{self, Write};
use std::process::{Child, Command, Output, Stdio};
use std::{fs, thread};

fn spawn(command: &mut Command) -> Child {
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

/// Runs `command` with `input` on its stdin.
pub fn run(command: &mut Command, input: &[u8]) -> Output {
    feed(command, input, b"")
}

/// Sends `start`, then `forever` for as long as the program reads.
fn feed(command: &mut Command, start: &[u8], forever: &[u8]) -> Output {
    let mut child = spawn(command);
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || -> io::Result<()> {
            stdin.write_all(start)?;
            let block = forever.repeat(10_000);
            while !block.is_empty() {
                stdin.write_all(&block)?;
            }
            Ok(())
        });
        child.wait_with_output().unwrap()
    })
}

fn assert_refused(output: &Output, input: &[u8]) {
    let stderr = String::from_utf8_lossy(&output.stderr);
    let one_line =
        stderr.starts_with("error: ") && stderr.lines().count() == 1 && stderr.len() < 400;
    let refused = output.status.code() == Some(2) && output.stdout.is_empty() && one_line;
    assert!(refused, "{}: {output:?}", input.escape_ascii());
}

fn damage(input: &mut Vec<u8>, rng: &mut Rng) {
    let junk: [&[u8]; 14] = [
        b"\n",
        b" ",
        b"-",
        b"0",
        b"1",
        b",",
        b"[",
        b"]",
        b"\"",
        b"\\u",
        b"\xff",
        b"\0",
        "ș".as_bytes(),
        b"99999999999999999999",
    ];
    let at = rng.range(0..=input.len());
    let end = input.len().min(at + rng.below(4));
    match rng.below(5) {
        0 => input.truncate(at),
        1 => drop(input.drain(at..end)),
        2 => drop(input.splice(at..at, input[at..end].to_vec())),
        3 => input.insert(at, rng.below(256) as u8),
        _ => drop(input.splice(at..end, rng.pick(&junk).to_vec())),
    }
}

/// Damages the inputs in the current problem's `samples/` and `cases/`.
pub fn damaged_inputs_never_panic(exe: &str) {
    let files = ["samples", "cases"]
        .iter()
        .flat_map(|dir| fs::read_dir(dir).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    let inputs = paths.filter(|path| path.extension().is_some_and(|ending| ending == "in"));
    let mut inputs: Vec<_> = inputs.map(|path| fs::read(path).unwrap()).collect();
    // A large case, once damaged, may be a hard one.
    inputs.retain(|input| input.len() < 200);
    inputs.sort();
    let (mut rng, mut answered) = (Rng::new(2), 0);
    for _ in 0..1000 {
        let mut input = rng.pick(&inputs).clone();
        for _ in 0..rng.range(1..=3) {
            damage(&mut input, &mut rng);
        }
        let output = run(&mut Command::new(exe), &input);
        if output.status.success() && !output.stdout.is_empty() && output.stderr.is_empty() {
            answered += 1;
        } else {
            assert_refused(&output, &input);
        }
    }
    assert!((20..900).contains(&answered), "{answered} were answered");
}

/// Each pair is a start, and what follows it without end.
pub fn endless_streams_are_refused(exe: &str, own: &[(&str, &str)]) {
    let any = [("", "\0"), ("", "1"), ("", "1\n"), ("", " ")];
    for (start, forever) in any.iter().chain(own) {
        let output = feed(&mut Command::new(exe), start.as_bytes(), forever.as_bytes());
        assert_refused(&output, forever.as_bytes());
    }
}

pub fn a_closed_output_is_no_panic(exe: &str) {
    let mut child = spawn(&mut Command::new(exe));
    drop(child.stdout.take());
    let sample = fs::read("samples/1.in").unwrap();
    child.stdin.take().unwrap().write_all(&sample).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}
