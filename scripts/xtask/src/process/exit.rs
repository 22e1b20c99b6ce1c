//! Ending this process, by Ctrl-C too, with nothing left behind or half done.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};
use tempfile::TempDir;

/// Holds all the temporary folders.
static TEMP: Mutex<Option<TempDir>> = Mutex::new(None);
static BUSY: Mutex<()> = Mutex::new(());

pub fn temp_dir() -> io::Result<TempDir> {
    let mut all = TEMP.lock().unwrap();
    match &*all {
        Some(all) => tempfile::tempdir_in(all),
        None => tempfile::tempdir_in(all.insert(tempfile::tempdir()?)),
    }
}

/// Ctrl-C waits until the result is dropped.
pub fn uninterrupted() -> MutexGuard<'static, ()> {
    BUSY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Programs that still run are stopped by their supervisors.
pub fn exit(status: i32) -> ! {
    let (_busy, temp) = (uninterrupted(), TEMP.lock().unwrap());
    if let Some(all) = &*temp {
        // A program that is just starting may add a file meanwhile.
        let _ = fs::remove_dir_all(all).or_else(|_| fs::remove_dir_all(all));
    }
    std::process::exit(status)
}
