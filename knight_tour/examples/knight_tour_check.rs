//! Takes `INPUT OUTPUT ANSWER`, and accepts any legal path that is longest. Statuses are testlib's:
//! 0 accepted, 1 wrong, 3 cannot judge.
//!
//! The referee knows the optimum, so ANSWER may be empty. If it is not, it must be a legal answer to
//! this input: anything else means that the case is damaged, which is no fault of the solution's.

mod referee;

use common::read_text;
use itertools::Itertools;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

const REFUSAL: &str = "Datele nu corespund restrictiilor impuse";

enum Fault {
    Wrong(String),
    CannotJudge(String),
}

fn main() -> ExitCode {
    let files: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let (status, comment) = verdict(&files);
    eprint!("{comment}");
    ExitCode::from(status)
}

/// The status, and what to say.
pub fn verdict(files: &[PathBuf]) -> (u8, String) {
    match check(files) {
        Ok(()) => (0, String::new()),
        Err(Fault::Wrong(comment)) => (1, comment + "\n"),
        Err(Fault::CannotJudge(comment)) => (3, comment + "\n"),
    }
}

fn check(files: &[PathBuf]) -> Result<(), Fault> {
    use Fault::{CannotJudge, Wrong};
    let [input, output, answer] = files else {
        return Err(CannotJudge("the arguments are INPUT OUTPUT ANSWER".into()));
    };
    let fault_in = |file| move |fault| CannotJudge(format!("in the {file} file, {fault}"));
    let task = read_text(input).and_then(|text| task(&text));
    let task = task.map_err(fault_in("input"))?;
    let answer = read_text(answer).map_err(fault_in("expected"))?;
    if !answer.trim().is_empty() {
        legal(answer.trim(), task).map_err(fault_in("expected"))?;
    }
    let output = fs::read(output).map_err(|error| fault_in("output")(error.to_string()))?;
    let output = String::from_utf8_lossy(&output);
    let judged = legal(&output, task).and_then(|steps| match task {
        Some([n, m, x, y]) => referee::judge(&steps, n, m, x, y),
        None => Ok(()),
    });
    judged.map_err(Wrong)
}

/// `n m x y`, or `None` if they are outside the limits.
type Task = Option<[usize; 4]>;

fn task(text: &str) -> Result<Task, String> {
    // A negative or huge number becomes 0, which is outside the limits too.
    let number = |token: &str| {
        let digits = token.strip_prefix(['+', '-']).unwrap_or(token);
        let is_integer = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
        is_integer.then(|| token.parse().unwrap_or(0))
    };
    let numbers: Option<Vec<usize>> = text.split_whitespace().map(number).collect();
    let Some(&[n, m, x, y]) = numbers.as_deref() else {
        return Err("expected four integers".into());
    };
    let fits = n.max(m) <= 100 && (1..=n).contains(&x) && (1..=m).contains(&y);
    Ok(fits.then_some([n, m, x, y]))
}

/// The steps in `text` if it shows a path of any length, or none if it rightly refuses the task.
fn legal(text: &str, task: Task) -> Result<Vec<u32>, String> {
    match task {
        None if text.trim() == REFUSAL => Ok(Vec::new()),
        None => Err(format!("expected {REFUSAL:?}")),
        Some([n, m, x, y]) => {
            let steps = board(text, n, m)?;
            referee::path_length(&steps, m, x, y).map(|_| steps)
        }
    }
}

fn board(text: &str, n: usize, m: usize) -> Result<Vec<u32>, String> {
    let rows = text
        .trim_end()
        .lines()
        .map(|line| line.split_whitespace().collect_vec())
        .collect_vec();
    if rows.len() != n || rows.iter().any(|row| row.len() != m) {
        return Err(format!("expected {n} lines of {m} numbers"));
    }
    let step = |token: &&str| {
        token
            .parse()
            .map_err(|_| format!("{token:?} is not a step"))
    };
    rows.iter().flatten().map(step).collect()
}
