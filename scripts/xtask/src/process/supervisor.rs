//! A second copy of this tool, which runs one program and reports on it.
//!
//! It is a process rather than a thread for two reasons. A child's peak memory starts at its
//! parent's size, so the parent has to be small. And it outlives a runner that is killed, to stop
//! the program.

use super::{os, Ending, Limit, Limits, Program};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{env, thread};
use wait4::Wait4;

/// Files in the program's folder. The last one appears when the runner wants the program stopped.
pub(super) const STDOUT: &str = ".stdout";
pub(super) const STDERR: &str = ".stderr";
pub(super) const STOP: &str = ".stop";

const FLAG: &str = "--supervise";
const POLL: Duration = Duration::from_millis(10);

/// Found at the start, because Linux forgets it once cargo replaces the file.
static THIS_TOOL: OnceLock<PathBuf> = OnceLock::new();

pub fn this_tool() -> &'static Path {
    THIS_TOOL.get().expect("main calls take_over first")
}

#[derive(Deserialize, Serialize)]
pub(super) struct Orders {
    pub limits: Limits,
    /// The files that the output limit applies to.
    pub outputs: Vec<String>,
}

/// The program gets the supervisor's stdin and stdout. The report comes on its stderr.
pub(super) fn command(orders: &Orders, program: &Program) -> Result<Command> {
    let mut command = Command::new(this_tool());
    command.arg(FLAG).arg(serde_json::to_string(orders)?);
    command.arg(&program.path).args(&program.args);
    command.stderr(Stdio::piped());
    os::detach(&mut command);
    Ok(command)
}

/// Does not return if this process was started as a supervisor.
pub fn take_over() -> Result<()> {
    if env::args_os().nth(1).is_some_and(|first| first == FLAG) {
        let report = supervise().map_err(|error| format!("{error:#}"));
        // The lock keeps the heartbeat out of the report.
        let mut runner = io::stderr().lock();
        let _ = runner.write_all(&serde_json::to_vec(&report)?);
        std::process::exit(0);
    }
    let path = env::current_exe()?;
    THIS_TOOL.get_or_init(|| path);
    Ok(())
}

fn supervise() -> Result<Ending> {
    static ORDERS: OnceLock<Orders> = OnceLock::new();
    static STOPPED_FOR: OnceLock<Limit> = OnceLock::new();

    let mut args = env::args_os().skip(2);
    let (orders, program) = args.next().zip(args.next()).context("no program")?;
    let orders: Orders = serde_json::from_slice(orders.as_encoded_bytes())?;
    let orders = ORDERS.get_or_init(|| orders);
    let mut command = Command::new(&program);
    command.args(args).stderr(File::create(STDERR)?);
    os::prepare(&mut command, orders.limits);

    let start = Instant::now();
    let child = command.spawn();
    let mut child = child.with_context(|| format!("cannot run {}", program.display()))?;
    drop(command);
    let id = child.id();
    thread::spawn(move || {
        if let Some(limit) = watch(id, orders, start) {
            STOPPED_FOR.get_or_init(|| limit);
        }
        os::kill_tree(id);
    });
    let ended = child.wait4()?;
    let clock = start.elapsed();
    os::kill_orphans(id);

    let (processor, peak_memory) = (ended.rusage.utime + ended.rusage.stime, ended.rusage.maxrss);
    let exceeded = orders.exceeded(processor, peak_memory);
    Ok(Ending {
        code: ended.status.code(),
        status: ended.status.to_string(),
        exceeded: exceeded.or(STOPPED_FOR.get().copied()),
        processor,
        clock,
        peak_memory,
    })
}

/// Returns when the program has to stop: for a limit, or because the runner is gone or wants it.
fn watch(id: u32, orders: &Orders, start: Instant) -> Option<Limit> {
    let (mut used, mut last_active) = (Duration::ZERO, start);
    loop {
        thread::sleep(POLL);
        let heartbeat = io::stderr().write_all(b" ");
        if heartbeat.is_err() || Path::new(STOP).exists() {
            return None;
        }
        let (processor, memory) = os::usage(id).unwrap_or_default();
        if processor > used {
            (used, last_active) = (processor, Instant::now());
        }
        let limits = orders.limits;
        let stalls = last_active.elapsed() > limits.idle() || start.elapsed() > limits.clock();
        let exceeded = orders.exceeded(processor, memory);
        if let Some(limit) = exceeded.or(stalls.then_some(Limit::Clock)) {
            return Some(limit);
        }
    }
}

impl Orders {
    fn exceeded(&self, processor: Duration, memory: u64) -> Option<Limit> {
        let mut outputs = self.outputs.iter().flat_map(fs::metadata);
        if outputs.any(|file| file.len() > self.limits.output) {
            Some(Limit::Output)
        } else if memory > self.limits.memory {
            Some(Limit::Memory)
        } else {
            (processor > self.limits.time).then_some(Limit::Time)
        }
    }
}
