//! Process groups and resource usage on Unix.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::{fs, io};

pub fn prepare(command: &mut Command) {
    let no_core_dump = || {
        let none = libc::rlimit {
            rlim_cur: 0,
            rlim_max: 0,
        };
        // SAFETY: `none` outlives the call.
        unsafe { libc::setrlimit(libc::RLIMIT_CORE, &none) };
        Ok(())
    };
    // A hook also makes std use `fork`. After `vfork`, the child's peak memory would include the
    // most that this process has ever held.
    // SAFETY: the hook makes one system call, and neither allocates nor locks.
    unsafe { command.process_group(0).pre_exec(no_core_dump) };
}

pub fn kill_tree(id: u32) {
    // SAFETY: the call takes no pointers. It fails harmlessly once the group is gone.
    unsafe { libc::killpg(id as libc::pid_t, libc::SIGKILL) };
}

/// `None` without Linux's /proc. There the memory limit is checked only at the end.
pub fn resident_memory(id: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    Some(rest.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

/// The status and the peak memory.
pub fn wait(child: Child) -> io::Result<(ExitStatus, Option<u64>)> {
    let mut status = 0;
    // SAFETY: `rusage` holds only integers.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values of the right types.
    while unsafe { libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    kill_tree(child.id());
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok((
        ExitStatus::from_raw(status),
        Some(usage.ru_maxrss as u64 * unit),
    ))
}
