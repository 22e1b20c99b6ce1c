//! Runs a program within limits, in a folder of its own.
//!
//! Its output goes to files, so no pipe can fill up or be held open by a child. A
//! [`supervisor`] starts it, measures it and stops it.

mod exit;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod os;
pub mod supervisor;

pub use exit::{exit, temp_dir, uninterrupted};

use crate::text;
use anyhow::{anyhow, bail, Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;
use supervisor::{Orders, STDERR, STDOUT, STOP};
use tempfile::TempDir;

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Limits {
    /// Processor time, so that a busy machine makes no difference.
    pub time: Duration,
    /// Resident bytes. The stack may take all of them.
    pub memory: u64,
    /// Bytes on each of stdout, stderr and the output file.
    pub output: u64,
}

impl Limits {
    /// For generators, brute forces, checkers and drawing programs.
    pub const HELPER: Self = Self {
        time: Duration::from_secs(10),
        memory: 4 << 30,
        output: 256 << 20,
    };

    /// How long a program may go without using the processor.
    fn idle(self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }

    /// How long a program may take in all, however little it computes.
    pub fn clock(self) -> Duration {
        5 * self.idle()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Limit {
    Time,
    /// It spent too long asleep or waiting.
    Clock,
    Memory,
    Output,
}

/// Something to run: an executable, or an interpreter with its script.
#[derive(Clone, Debug)]
pub struct Program {
    pub path: PathBuf,
    pub args: Vec<OsString>,
}

impl From<PathBuf> for Program {
    fn from(path: PathBuf) -> Self {
        let args = Vec::new();
        Self { path, args }
    }
}

/// A run that is being set up.
pub struct Job {
    program: Program,
    orders: Orders,
    folder: TempDir,
    stdin: Stdio,
}

impl Job {
    pub fn new(program: &Program, limits: Limits) -> Result<Self> {
        Ok(Self {
            program: program.clone(),
            orders: Orders {
                limits,
                outputs: vec![STDOUT.into(), STDERR.into()],
            },
            folder: temp_dir()?,
            stdin: Stdio::null(),
        })
    }

    /// The program's current folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        let args = args.into_iter().map(|arg| arg.as_ref().to_owned());
        self.program.args.extend(args);
        self
    }

    pub fn stdin(mut self, path: &Path) -> Result<Self> {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        self.stdin = file.into();
        Ok(self)
    }

    /// Holds a file that the program will write to the output limit.
    pub fn limit_file(&mut self, name: &str) {
        self.orders.outputs.push(name.into());
    }

    /// Runs it to its end, or until it passes a limit. Its children do not outlive it.
    pub fn run(self) -> Result<Run> {
        let stdout = File::create(self.folder().join(STDOUT))?;
        self.start(stdout.into())?.wait()
    }

    /// Starts it with pipes to its stdin and from its stdout.
    pub fn converse(mut self) -> Result<(Running, ChildStdin, ChildStdout)> {
        self.stdin = Stdio::piped();
        let mut running = self.start(Stdio::piped())?;
        let child = &mut running.supervisor;
        let (stdin, stdout) = child.stdin.take().zip(child.stdout.take()).unwrap();
        Ok((running, stdin, stdout))
    }

    fn start(self, stdout: Stdio) -> Result<Running> {
        let mut command = supervisor::command(&self.orders, &self.program)?;
        command.current_dir(self.folder.path());
        command.stdin(self.stdin).stdout(stdout);
        Ok(Running {
            supervisor: command.spawn().context("cannot start a supervisor")?,
            limits: self.orders.limits,
            folder: self.folder,
        })
    }
}

pub struct Running {
    supervisor: Child,
    limits: Limits,
    folder: TempDir,
}

impl Running {
    /// A function that stops the program, for a thread other than the one that waits for it.
    pub fn stopper(&self) -> impl Fn() + Send + 'static {
        let sign = self.folder.path().join(STOP);
        // The folder may be gone, but then so is the program.
        move || drop(fs::write(&sign, ""))
    }

    pub fn wait(self) -> Result<Run> {
        let report = self.supervisor.wait_with_output()?.stderr;
        let ending: Result<Ending, String> = serde_json::from_slice(&report)
            .with_context(|| format!("a supervisor failed: {}", text::visible(&report)))?;
        Ok(Run {
            ending: ending.map_err(|cause| anyhow!(cause))?,
            limits: self.limits,
            folder: self.folder,
        })
    }
}

/// What a supervisor saw.
#[derive(Deserialize, Serialize)]
pub struct Ending {
    /// `None` after a signal.
    code: Option<i32>,
    /// Such as `exit status: 101`.
    status: String,
    pub exceeded: Option<Limit>,
    pub processor: Duration,
    pub clock: Duration,
    pub peak_memory: u64,
}

/// A program that has ended. Its files last as long as this does.
pub struct Run {
    pub ending: Ending,
    limits: Limits,
    folder: TempDir,
}

impl Run {
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn stdout(&self) -> PathBuf {
        self.file(STDOUT)
    }

    pub fn stderr(&self) -> PathBuf {
        self.file(STDERR)
    }

    /// Its exit status, if it ended by itself and within the limits.
    pub fn code(&self) -> Option<i32> {
        self.ending.code.filter(|_| self.ending.exceeded.is_none())
    }

    /// For a program that has to succeed: the error says how `who` ended, with its stderr.
    pub fn or_error(self, who: &str) -> Result<Self> {
        if self.code() != Some(0) {
            let stderr = text::tail("stderr", &self.stderr(), text::FEW_LINES);
            bail!("{who} failed: {}\n{}", self.cause(), stderr.trim_end());
        }
        Ok(self)
    }

    /// Why it ended.
    pub fn cause(&self) -> String {
        let (ending, limits) = (&self.ending, self.limits);
        match ending.exceeded {
            Some(Limit::Time) => format!("over the time limit of {:?}", limits.time),
            Some(Limit::Clock) => format!(
                "stopped after {:.1?} on the clock and {} ms of processor time: it sleeps or waits",
                ending.clock,
                ending.processor.as_millis()
            ),
            Some(Limit::Memory) => format!("over the memory limit of {} MB", limits.memory >> 20),
            Some(Limit::Output) => format!("too much output: over {} MB", limits.output >> 20),
            None => ending.status.clone(),
        }
    }
}

/// Whether a tool of the system, such as a compiler, can be started and works.
pub fn is_installed(program: &OsStr) -> bool {
    let output = Command::new(program).arg("--version").output();
    output.is_ok_and(|output| output.status.success())
}
