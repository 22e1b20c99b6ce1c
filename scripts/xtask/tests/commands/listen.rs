use crate::Tool;
use scratch::Scratch;
use serde_json::{json, Value};
use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Stdio};

struct Listener {
    child: Child,
    said: BufReader<ChildStdout>,
    address: String,
}

impl Listener {
    fn start(scratch: &Scratch) -> Self {
        let mut command = scratch.tool("new --listen --port 0");
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (mut said, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        said.read_line(&mut line).unwrap();
        let address = line
            .split(' ')
            .nth(2)
            .unwrap()
            .trim_end_matches('.')
            .to_owned();
        assert!(address.starts_with("127.0.0.1:"), "{line}");
        Self {
            child,
            said,
            address,
        }
    }

    /// Returns the status code.
    fn send(&self, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(
            stream,
            "POST / HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n\r\n{body}"
        )
        .unwrap();
        io::read_to_string(stream).unwrap()[9..12].to_owned()
    }

    fn post(&self, origin: &str, problem: &Value) -> String {
        let body = problem.to_string();
        self.send(
            &format!("Origin: {origin}\r\nContent-Length: {}", body.len()),
            &body,
        )
    }

    fn finish(mut self) -> String {
        let said = io::read_to_string(&mut self.said).unwrap();
        assert!(self.child.wait().unwrap().success(), "{said}");
        said
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

const EXTENSION: &str = "chrome-extension://abc";

fn problem(title: &str, letter: &str, batch_size: usize) -> Value {
    json!({
        "name": title, "group": "Round 1", "url": format!("https://codeforces.com/contest/1/problem/{letter}"),
        "interactive": false, "memoryLimit": 64, "timeLimit": 1500,
        "tests": [{"input": "7\n", "output": "7\n"}, {"input": "8\n", "output": "8\n"}],
        "input": {"type": "stdin"}, "output": {"type": "stdout"}, "batch": {"id": "b", "size": batch_size},
    })
}

#[test]
fn a_contest_becomes_crates_that_pass_their_samples() {
    let scratch = Scratch::default();
    let echo = "fn main() { proconio::input! { n: u8 } println!(\"{n}\") }";
    scratch.write("scripts/templates/main.rs", echo);
    let listener = Listener::start(&scratch);
    let titles = ["../\"Ёж\"\n[workspace] $(x)", "1000 — A+B"];
    let _silent_client = TcpStream::connect(&listener.address).unwrap();
    assert_eq!(listener.post(EXTENSION, &problem(titles[0], "A", 2)), "200");
    assert_eq!(
        listener.post("https://page.example", &problem("Page", "P", 1)),
        "403"
    );
    assert_eq!(listener.post("null", &problem("Page", "P", 1)), "403");
    assert_eq!(listener.post(EXTENSION, &json!({"name": 1})), "400");
    assert_eq!(listener.send("Content-Length: 999999999999999", ""), "413");
    let second = problem(titles[1], "B", 2).to_string();
    let chunks = format!("{:x}\r\n{second}\r\n0\r\n\r\n", second.len());
    assert_eq!(listener.send("Transfer-Encoding: chunked", &chunks), "200");
    listener.finish();

    scratch.run("test").expect(
        0,
        &["iozh_workspace_x\n", "p_1000_a_b\n", "4 passed, 0 failed"],
    );
    let manifest: toml_edit::DocumentMut =
        scratch.read("iozh_workspace_x/Cargo.toml").parse().unwrap();
    let settings = &manifest["package"]["metadata"]["problem"];
    assert_eq!(settings["title"].as_str(), Some(titles[0]));
    assert_eq!(settings["judge"].as_str(), Some("codeforces"));
    assert_eq!(settings["time-limit-ms"].as_integer(), Some(1500));
    assert_eq!(settings["memory-limit-mb"].as_integer(), Some(64));
}

#[test]
fn nothing_is_overwritten_and_other_interfaces_are_named() {
    let scratch = Scratch::default();
    let send = |problem: &Value| {
        let listener = Listener::start(&scratch);
        assert_eq!(listener.post(EXTENSION, problem), "200");
        listener.finish()
    };
    let mut guess = problem("Guess", "A", 1);
    guess["interactive"] = true.into();
    assert!(send(&guess).contains("is interactive"));
    scratch.write("guess/src/main.rs", "fn main() {}");
    assert!(send(&guess).contains("Kept guess"));

    let mut namesake = problem("Guess", "B", 1);
    namesake["input"] = json!({"type": "file", "fileName": "guess.in"});
    let said = send(&namesake);
    assert!(said.contains("guess_2") && said.contains("files"), "{said}");
    assert_eq!(scratch.read("guess/src/main.rs"), "fn main() {}");
    scratch.run("test").expect(1, &["2 skipped"]);
}
