//! Process groups, resource limits and usage on Unix.

use super::Limits;
use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{getrlimit, kill_process_group, setrlimit, Pid, Resource, Rlimit, Signal};
use std::fs;
use std::os::fd::FromRawFd;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

const USUAL_STACK: u64 = 8 << 20;

/// Keeps signals for the runner's group, such as Ctrl-C, from a process.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

/// For a supervisor's one child, which inherits the limits that are set here.
pub fn prepare(command: &mut Command, limits: Limits) {
    set_limit(Resource::Core, 0);
    set_limit(Resource::Stack, limits.memory.max(USUAL_STACK));
    // The system stops a spinning program even if its supervisor is killed.
    set_limit(Resource::Cpu, limits.time.as_secs() + 2);
    // SAFETY: the supervisor never uses its stdout. Handing it over closes it here, so that a pipe
    // ends when the program closes it.
    command.stdout(unsafe { Stdio::from_raw_fd(1) });
    // A hook makes std use `fork`. After `vfork`, the child's peak memory would include ours.
    // SAFETY: the hook does nothing.
    unsafe { command.process_group(0).pre_exec(|| Ok(())) };
}

/// As far as the system allows.
fn set_limit(resource: Resource, wanted: u64) {
    let maximum = getrlimit(resource).maximum;
    let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
    let _ = setrlimit(resource, Rlimit { current, maximum });
}

pub fn kill_tree(id: u32) {
    // This fails harmlessly once the group is gone.
    let _ = Pid::from_raw(id as i32).map(|group| kill_process_group(group, Signal::KILL));
}

pub use kill_tree as kill_orphans;

/// Processor time and resident memory so far. `None` without Linux's /proc.
pub fn usage(id: u32) -> Option<(Duration, u64)> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    // Fields have the numbers of proc_pid_stat(5). The second is a name in brackets.
    let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks: u64 = (14..=17).map(field).sum::<Option<_>>()?;
    let time = Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
    Some((time, field(24)? * page_size() as u64))
}
