use crate::{Background, Tool};
use scratch::{Ran, Scratch};
use serde_json::{json, Value};
use std::io::{self, Write};
use std::net::TcpStream;

struct Listener {
    process: Background,
    address: String,
}

impl Listener {
    fn start(scratch: &Scratch, command: &str) -> Self {
        let process = Background::start(&mut scratch.tool(&format!("{command} --port 0")));
        let line = process.until("Listening on 127.0.0.1:");
        let address = line
            .split(' ')
            .nth(2)
            .unwrap()
            .trim_end_matches('.')
            .to_owned();
        Self { process, address }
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

    /// Sends what one click would, and returns what the listener says of it.
    fn click(&self, batch: &str, problems: &[Value]) -> String {
        for mut problem in problems.iter().cloned() {
            problem["batch"] = json!({"id": batch, "size": problems.len()});
            assert_eq!(self.post(EXTENSION, &problem), "200");
        }
        self.process.until("Next")
    }
}

const EXTENSION: &str = "chrome-extension://abc";

fn problem(title: &str, url: &str, input: &str, output: &str) -> Value {
    json!({
        "name": title, "group": "Some Judge - Round 1", "url": format!("https://{url}"),
        "interactive": false, "memoryLimit": 64, "timeLimit": 1500,
        "tests": [{"input": input, "output": output}],
        "input": {"type": "stdin"}, "output": {"type": "stdout"}, "batch": {"id": "b", "size": 2},
    })
}

#[test]
fn only_the_extension_is_heard_and_its_text_stays_text() {
    let scratch = Scratch::default();
    let mut listener = Listener::start(&scratch, "new --listen");
    let titled = |title| problem(title, "codeforces.com/contest/1/problems", "7", "7");
    let title = "../\"Ёж\"\n[workspace] $(x)";
    let _silent_client = TcpStream::connect(&listener.address).unwrap();
    assert_eq!(listener.post(EXTENSION, &titled(title)), "200");
    for origin in ["https://page.example", "null"] {
        assert_eq!(listener.post(origin, &titled("Page")), "403");
    }
    assert_eq!(listener.post(EXTENSION, &json!({"name": 1})), "400");
    assert_eq!(listener.send("Content-Length: 999999999999999", ""), "413");
    let second = titled("1000 — A+B").to_string();
    let chunks = format!("{:x}\r\n{second}\r\n0\r\n\r\n", second.len());
    assert_eq!(listener.send("Transfer-Encoding: chunked", &chunks), "200");
    assert!(listener.process.child.wait().unwrap().success());

    assert_eq!(scratch.read("p_1000_a_b/samples/1.in"), "7");
    let manifest: toml_edit::DocumentMut =
        scratch.read("iozh_workspace_x/Cargo.toml").parse().unwrap();
    let settings = &manifest["package"]["metadata"]["problem"];
    assert_eq!(settings["title"].as_str(), Some(title));
    assert_eq!(settings["judge"].as_str(), Some("codeforces"));
    assert_eq!(settings["time-limit-ms"].as_integer(), Some(1500));
    assert_eq!(settings["memory-limit-mb"].as_integer(), Some(64));
    let mut inside = scratch.tool("new --remove p_1000_a_b");
    Ran::of(inside.current_dir(scratch.path("iozh_workspace_x"))).expect(0, &["Took"]);
}

#[test]
fn one_problem_is_one_folder() {
    let scratch = Scratch::default();
    let listener = Listener::start(&scratch, "listen");
    let click =
        |n: usize, title, url| listener.click(&n.to_string(), &[problem(title, url, "", "")]);
    #[rustfmt::skip]
    let clicks = [
        ("B. Same", "codeforces.com/contest/4/problem/B", "Created contests/cf4/b:"),
        ("B. Тот же", "codeforces.net/problemset/problem/4/B?locale=ru", "Kept contests/cf4/b "),
        ("B. Same", "codeforces.com/contest/4/problems", "Kept contests/cf4/b "),
        ("C1. More", "codeforces.com/contest/4/problems", "Created contests/cf4/c1:"),
        ("C - Borrowed", "atcoder.jp/contests/abc042/tasks/arc058_a", "Created contests/abc042/c:"),
        ("A Plain Title", "other.example/p?id=1", "Created contests/some_judge_round_1/a_plain_title:"),
        ("A Plain Title", "other.example/p?id=1&lang=en", "Kept"),
        ("Problem 2. Cows", "other.example/p?id=2", "Created contests/some_judge_round_1/2:"),
        ("2) Goats", "other.example/p?id=3", "Created contests/some_judge_round_1/2_2:"),
    ];
    for (n, (title, url, expected)) in clicks.into_iter().enumerate() {
        let said = click(n, title, url);
        assert!(said.contains(expected), "{said}");
    }
    scratch.write("contests/cf4/b/src/main.rs", "// my work");
    scratch.run("new --remove cf4").expect(0, &[]);
    assert!(click(99, clicks[0].0, clicks[0].1).contains("back on the list"));
    assert!(scratch.read("Cargo.toml").contains("contests/cf4/*"));
    assert_eq!(scratch.read("contests/cf4/b/src/main.rs"), "// my work");
}

#[test]
#[cfg(unix)]
fn the_editor_gets_the_first_solution() {
    let scratch = Scratch::default();
    let setting = "[workspace.metadata.listen]\neditor = ['echo', 'editing']\n";
    scratch.append("Cargo.toml", setting);
    let listener = Listener::start(&scratch, "listen");
    assert_eq!(
        listener.post(
            EXTENSION,
            &problem("A. One", "cses.fi/problemset/task/1", "", "")
        ),
        "200"
    );
    assert!(listener
        .process
        .until("editing")
        .ends_with("contests/cses/1/src/main.rs\n"));
}

#[test]
#[ignore = "slow"]
fn two_contests_are_solved_and_bundled_with_no_edit_to_a_manifest() {
    let scratch = Scratch::default();
    let listener = Listener::start(&scratch, "listen");
    let third = problem(
        "A - Third",
        "atcoder.jp/contests/abc900/tasks/abc900_a",
        "1",
        "0.333333333",
    );
    let mut guess = problem(
        "B - Guess",
        "atcoder.jp/contests/abc900/tasks/abc900_b",
        "5 word",
        "",
    );
    guess["interactive"] = true.into();
    let mut even = problem(
        "A. Even",
        "codeforces.com/contest/900/problem/A",
        "8",
        "YES",
    );
    even["memoryLimit"] = 1.into();
    let mut filed = problem("B. Files", "codeforces.com/contest/900/problem/B", "7", "7");
    filed["input"] = json!({"type": "file", "fileName": "input.txt"});
    filed["output"] = json!({"type": "file", "fileName": "output.txt"});
    let mut ask = problem(
        "C. Ask",
        "codeforces.com/contest/900/problem/C",
        "5 word",
        "",
    );
    ask["interactive"] = true.into();
    let said = listener.click("1", &[third, guess]) + &listener.click("2", &[even, filed, ask]);
    for setting in [
        "tolerance = 0.000001",
        "ignore-case = true",
        "compare = \"tokens\"",
        "input-file = \"input.txt\"",
    ] {
        assert!(said.contains(setting), "{said}");
    }
    for name in ["abc900/b", "c"] {
        scratch
            .run(&format!("new {name} --helper interactor"))
            .expect(0, &[]);
    }

    let printing = |text| Some(format!("fn main() {{ println!(\"{text}\") }}"));
    // `None` leaves the template as it is.
    for (name, right, wrong) in [
        ("abc900/a", printing("0.3333334"), "0.3334"),
        ("abc900/b", None, "! guess"),
        ("cf900/a", printing("yes"), "no"),
        ("cf900/b", None, "7"),
        ("cf900/c", None, "? 4"),
    ] {
        let main = format!("contests/{name}/src/main.rs");
        right
            .into_iter()
            .for_each(|code| scratch.write(&main, code));
        scratch
            .run(&format!("t {name}"))
            .expect(0, &["1 passed"])
            .without(&["warning"]);
        scratch
            .run(&format!("bundle {name}"))
            .expect(0, &["passed: 1"]);
        scratch.write(&main, printing(wrong).unwrap());
        scratch.run(&format!("t {name}")).expect(1, &["WA"]);
        scratch.run(&format!("bundle {name}")).expect(1, &["WA"]);
    }
}
