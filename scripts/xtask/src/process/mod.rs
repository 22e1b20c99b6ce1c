//! Runs a program within limits, in a folder of its own.
//!
//! Its output goes to files. So no pipe can fill up or be held open by a child, and this process
//! stays small, which matters because a child's peak memory starts at its parent's size.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod os;

use crate::text;
use anyhow::{bail, Context, Result};
use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, Once};
use std::thread;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const STREAMS: [&str; 2] = [".stdout", ".stderr"];
const POLL: Duration = Duration::from_millis(5);

/// By process id.
static RUNNING: Mutex<BTreeMap<u32, Running>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// By the clock on the wall.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes on each of stdout and stderr.
    pub output: u64,
}

impl Limits {
    /// For generators, brute forces, checkers and drawing programs.
    pub const HELPER: Self = Self {
        time: Duration::from_secs(10),
        memory: 4 << 30,
        output: 256 << 20,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time,
    Memory,
    Output,
}

pub struct Run {
    pub status: ExitStatus,
    pub exceeded: Option<Limit>,
    pub time: Duration,
    pub peak_memory: Option<u64>,
    limits: Limits,
    folder: Arc<TempDir>,
}

impl Run {
    /// A file that lasts as long as the `Run`.
    pub fn stdout(&self) -> PathBuf {
        self.folder.path().join(STREAMS[0])
    }

    pub fn stderr(&self) -> PathBuf {
        self.folder.path().join(STREAMS[1])
    }

    fn succeeded(&self) -> bool {
        self.exceeded.is_none() && self.status.success()
    }

    /// For a program that has to succeed: the error says how `who` ended, with its stderr.
    pub fn or_error(self, who: &str) -> Result<Self> {
        if !self.succeeded() {
            let stderr = text::tail("stderr", &self.stderr())?;
            bail!("{who} failed: {}\n{}", self.ending(), stderr.trim_end());
        }
        Ok(self)
    }

    /// Why it ended, such as `exit status: 101`.
    pub fn ending(&self) -> String {
        match self.exceeded {
            Some(Limit::Time) => format!("over the time limit of {:?}", self.limits.time),
            Some(Limit::Memory) => {
                format!("over the memory limit of {} MB", self.limits.memory >> 20)
            }
            Some(Limit::Output) => format!("too much output: over {} MB", self.limits.output >> 20),
            None => self.status.to_string(),
        }
    }
}

struct Running {
    start: Instant,
    limits: Limits,
    folder: Arc<TempDir>,
    stopped_for: Option<Limit>,
}

impl Running {
    fn exceeded(&self, time: Duration, memory: Option<u64>) -> Option<Limit> {
        let checks = [
            (
                Limit::Output,
                STREAMS
                    .iter()
                    .flat_map(|name| self.folder.path().join(name).metadata())
                    .any(|file| file.len() > self.limits.output),
            ),
            (Limit::Memory, memory > Some(self.limits.memory)),
            (Limit::Time, time > self.limits.time),
        ];
        let first = checks
            .into_iter()
            .find_map(|(limit, over)| over.then_some(limit));
        self.stopped_for.or(first)
    }
}

/// Runs `command` to its end, or until it passes a limit. Its children do not outlive it.
pub fn run(command: Command, stdin: Option<&Path>, limits: Limits) -> Result<Run> {
    wait(spawn(command, stdin, limits)?)
}

fn spawn(mut command: Command, stdin: Option<&Path>, limits: Limits) -> Result<Child> {
    static GUARD: Once = Once::new();
    GUARD.call_once(|| drop(thread::spawn(guard)));

    let folder = Arc::new(tempfile::tempdir()?);
    let [stdout, stderr] = STREAMS.map(|name| File::create(folder.path().join(name)));
    command.stdin(match stdin {
        Some(path) => File::open(path)
            .with_context(|| format!("cannot read {}", path.display()))?
            .into(),
        None => Stdio::null(),
    });
    command.stdout(stdout?).stderr(stderr?);
    os::prepare(command.current_dir(folder.path()));

    let start = Instant::now();
    let child = command
        .spawn()
        .with_context(|| format!("cannot run {:?}", command.get_program()))?;
    let id = child.id();
    RUNNING.lock().unwrap().insert(
        id,
        Running {
            start,
            limits,
            folder,
            stopped_for: None,
        },
    );
    Ok(child)
}

fn wait(child: Child) -> Result<Run> {
    let id = child.id();
    let ended = os::wait(child);
    let running = RUNNING
        .lock()
        .unwrap()
        .remove(&id)
        .context("lost track of a program")?;
    let (time, limits) = (running.start.elapsed(), running.limits);
    let (status, peak_memory) = ended?;
    let exceeded = running.exceeded(time, peak_memory);
    Ok(Run {
        status,
        exceeded,
        time,
        peak_memory,
        limits,
        folder: running.folder,
    })
}

/// Stops each program that passes a limit.
fn guard() {
    loop {
        thread::sleep(POLL);
        for (&id, running) in RUNNING.lock().unwrap().iter_mut() {
            let time = running.start.elapsed();
            if time >= POLL && running.stopped_for.is_none() {
                running.stopped_for = running.exceeded(time, os::resident_memory(id));
                if running.stopped_for.is_some() {
                    os::kill_tree(id);
                }
            }
        }
    }
}

/// Ends this process, and leaves no program running and no folder behind. Ctrl-C must come here
/// too, because it does not reach the programs' own process groups.
pub fn exit(status: i32) -> ! {
    let running = RUNNING.lock().unwrap();
    running.keys().for_each(|&id| os::kill_tree(id));
    for program in running.values() {
        let _ = std::fs::remove_dir_all(program.folder.path());
    }
    std::process::exit(status)
}
