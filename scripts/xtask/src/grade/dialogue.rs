//! Plays a solution against an interactor, and blames whoever failed first.
//!
//! When one side fails, the other soon does too. So all that they say passes through here, and
//! the interactor is not told at once that a failed solution has left. If it rejects even so, it
//! did that for something that the solution said.

use super::crash;
use super::referee::{Referee, TOUT};
use super::report::{Ruling, Verdict};
use crate::process::{Job, Limit, Limits, Run};
use crate::text::{self, FEW_LINES};
use anyhow::Result;
use itertools::Itertools;
use std::collections::VecDeque;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{mpsc, Mutex};
use std::thread;
use std::time::Duration;

/// How long one side gets to finish by itself after the other has failed.
const GRACE: Duration = Duration::from_millis(500);
/// How many pieces of the dialogue are kept.
const KEPT: usize = 200;

pub struct Played {
    pub solution: Run,
    pub ruling: Ruling,
    /// The end of the dialogue.
    pub transcript: String,
    /// The file that the interactor left for a checker, with the run that holds it.
    pub written: Option<(Run, PathBuf)>,
}

pub fn play(
    solution: Job,
    limits: Limits,
    referee: &Referee,
    input: &Path,
    answer: Option<&Path>,
) -> Result<Played> {
    // The interactor has to outwait the solution.
    let time = Limits::HELPER.time.max(limits.clock());
    let interactor = referee.interact(
        Limits {
            time,
            ..Limits::HELPER
        },
        input,
        answer,
    )?;
    let (interactor, mut to_interactor, from_interactor) = interactor.converse()?;
    let (solution, mut to_solution, from_solution) = solution.converse()?;
    let (stop_solution, stop_interactor) = (solution.stopper(), interactor.stopper());
    let transcript = &Transcript::default();

    let (solution, interactor, ruled_unprompted) = thread::scope(|scope| {
        // Nothing is sent on these two: dropping the sender is the signal.
        let (line, hung_up) = mpsc::channel::<()>();
        let (solving, solved) = mpsc::channel::<()>();
        let (sender, ruled) = mpsc::channel();
        scope.spawn(move || transcript.relay("< ", from_interactor, &mut to_solution));
        scope.spawn(move || {
            transcript.relay("> ", from_solution, &mut to_interactor);
            let _ = hung_up.recv();
        });
        let interactor = scope.spawn(move || {
            let run = interactor.wait();
            let _ = sender.send(());
            if !run.as_ref().is_ok_and(|run| referee.ruling(run).accepts()) {
                let _ = solved.recv_timeout(GRACE);
                stop_solution();
            }
            run
        });

        let solution = solution.wait();
        drop(solving);
        let has_failed = !solution.as_ref().is_ok_and(|run| run.code() == Some(0));
        let ruled_unprompted = has_failed && ruled.recv_timeout(GRACE).is_ok();
        if has_failed {
            stop_interactor();
        }
        drop(line);
        (solution, interactor.join().unwrap(), ruled_unprompted)
    });
    let (solution, interactor) = (solution?, interactor?);

    let theirs = referee.ruling(&interactor);
    let ruling = match crash(&solution) {
        None => theirs,
        Some(_) if ruled_unprompted && !theirs.accepts() => theirs,
        Some(own) if !ruled_unprompted && solution.ending.exceeded == Some(Limit::Clock) => {
            standstill(own, &solution, &interactor)
        }
        Some(own) => own,
    };
    let written = interactor.file(TOUT);
    Ok(Played {
        solution,
        ruling,
        transcript: transcript.tail(),
        written: written.exists().then_some((interactor, written)),
    })
}

/// The solution was stopped while it waited, and the interactor had not finished.
fn standstill(mut ruling: Ruling, solution: &Run, interactor: &Run) -> Ruling {
    let busy = interactor.ending.processor;
    if busy > solution.ending.clock / 10 {
        let cause =
            format!("the interactor kept the solution waiting, and computed for {busy:.1?}");
        return Ruling::new(Verdict::RefereeFailed, cause);
    }
    ruling.add("the solution and the interactor both wait: is a flush missing after a line?");
    ruling
}

/// The latest pieces of text, each with its speaker's sign.
#[derive(Default)]
struct Transcript(Mutex<VecDeque<(&'static str, Vec<u8>)>>);

impl Transcript {
    fn relay(&self, sign: &'static str, mut from: impl Read, to: &mut impl Write) {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let mut pieces = self.0.lock().unwrap();
            if pieces.len() == KEPT {
                pieces.pop_front();
            }
            pieces.push_back((sign, buffer[..length].to_vec()));
            drop(pieces);
            // Talking to someone who has left is no fault in itself.
            let _ = to.write_all(&buffer[..length]);
        }
    }

    fn tail(&self) -> String {
        let (pieces, mut lines) = (self.0.lock().unwrap(), Vec::new());
        for (sign, turn) in &pieces.iter().chunk_by(|(sign, _)| *sign) {
            let said = turn.map(|(_, piece)| piece.clone()).concat();
            for line in said.trim_ascii_end().split(|&byte| byte == b'\n') {
                lines.extend([sign.as_bytes(), line, b"\n"].concat());
            }
        }
        match &lines[..] {
            [] => "neither side said anything".into(),
            _ => text::tail_of("dialogue (> solution, < interactor)", &lines, FEW_LINES),
        }
    }
}
