//! Runs a program within limits, in a folder of its own.
//!
//! Its output goes to files. So no pipe can fill up or be held open by a child, and this process
//! stays small, which matters because a child's peak memory starts at its parent's size.

#[cfg_attr(unix, path = "process/unix.rs")]
#[cfg_attr(not(unix), path = "process/windows.rs")]
mod os;

use crate::text;
use anyhow::{bail, Context, Result};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const POLL: Duration = Duration::from_millis(5);

/// The folder of each running program, by process id.
static RUNNING: Mutex<BTreeMap<u32, PathBuf>> = Mutex::new(BTreeMap::new());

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
    dir: TempDir,
}

impl Run {
    /// A file that lasts as long as the `Run`.
    pub fn stdout(&self) -> PathBuf {
        self.dir.path().join(".stdout")
    }

    pub fn stderr(&self) -> PathBuf {
        self.dir.path().join(".stderr")
    }

    pub fn succeeded(&self) -> bool {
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

/// Runs `command` to its end, or until it passes a limit. Its children do not outlive it.
pub fn run(mut command: Command, stdin: Option<&Path>, limits: Limits) -> Result<Run> {
    let dir = tempfile::tempdir()?;
    let stdout = File::create(dir.path().join(".stdout"))?;
    let stderr = File::create(dir.path().join(".stderr"))?;
    command.stdin(match stdin {
        Some(path) => File::open(path)
            .with_context(|| format!("cannot read {}", path.display()))?
            .into(),
        None => Stdio::null(),
    });
    command
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    // A backtrace would push a panic's message out of the part of stderr that is shown.
    command.env("RUST_BACKTRACE", "0");
    os::prepare(command.current_dir(&dir));

    let start = Instant::now();
    let child = command
        .spawn()
        .with_context(|| format!("cannot run {:?}", command.get_program()))?;
    let id = child.id();
    running().insert(id, dir.path().into());
    let exceeded = |time, memory: Option<u64>| {
        let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
        let checks = [
            (
                Limit::Output,
                size(&stdout).max(size(&stderr)) > limits.output,
            ),
            (
                Limit::Memory,
                memory.is_some_and(|bytes| bytes > limits.memory),
            ),
            (Limit::Time, time > limits.time),
        ];
        checks
            .into_iter()
            .find_map(|(limit, over)| over.then_some(limit))
    };
    let (done, waiting) = mpsc::channel::<()>();
    let (ended, time, stopped_for) = thread::scope(|scope| {
        let guard = scope.spawn(move || {
            while waiting.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                if let Some(limit) = exceeded(start.elapsed(), os::resident_memory(id)) {
                    os::kill_tree(id);
                    return Some(limit);
                }
            }
            None
        });
        let ended = os::wait(child);
        let time = start.elapsed();
        drop(done);
        (ended, time, guard.join().expect("the guard does not panic"))
    });
    running().remove(&id);
    let (status, peak_memory) = ended?;
    let exceeded = stopped_for.or_else(|| exceeded(time, peak_memory));
    Ok(Run {
        status,
        exceeded,
        time,
        peak_memory,
        limits,
        dir,
    })
}

/// Programs run in process groups of their own, which a terminal's Ctrl-C does not reach.
pub fn stop_children_on_interrupt() -> Result<()> {
    let stop = || {
        let running = running();
        for (&id, dir) in running.iter() {
            os::kill_tree(id);
            let _ = fs::remove_dir_all(dir);
        }
        std::process::exit(130);
    };
    ctrlc::set_handler(stop).context("cannot handle Ctrl-C")
}

fn running() -> std::sync::MutexGuard<'static, BTreeMap<u32, PathBuf>> {
    RUNNING.lock().expect("no holder of this lock panics")
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
