//! A guessing game over real pipes. If the source waited for more than a line, it would stall.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

fn guess() {
    let (mut stdin, mut out) = (common::stdin(), common::stdout());
    proconio::input! { from &mut stdin, mut high: with common::Int(1..=1000) }
    let mut low = 1;
    while low < high {
        let middle = (low + high) / 2;
        writeln!(out, "\n? {middle}");
        out.flush();
        match stdin.line() {
            Some("too low") => low = middle + 1,
            _ => high = middle,
        }
    }
    writeln!(out, "! {low}");
}

#[test]
fn each_answer_is_read_as_soon_as_its_line_ends() {
    // The test runs itself again as the other side.
    if env::var_os("GUESSER").is_some() {
        return guess();
    }
    for line_end in ["\n", "\r\n", "\r"] {
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .arg("each_answer_is_read")
            .env("GUESSER", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut replies, said) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(said)
                .lines()
                .for_each(|line| drop(sender.send(line)))
        });

        write!(replies, "1000{line_end}").unwrap();
        let found = loop {
            let line = lines
                .recv_timeout(Duration::from_secs(60))
                .expect("it stalled")
                .unwrap();
            match line
                .split_once(' ')
                .map(|(sign, n)| (sign, n.parse::<u32>()))
            {
                Some(("?", Ok(0..=616))) => write!(replies, "too low{line_end}").unwrap(),
                Some(("?", Ok(_))) => write!(replies, "enough{line_end}").unwrap(),
                Some(("!", Ok(n))) => break n,
                _ => {}
            }
        };
        assert_eq!(found, 617);
        assert!(child.wait().unwrap().success());
    }
}
