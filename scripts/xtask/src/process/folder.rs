//! A temporary folder for a run, with the files that take its output. Making and removing one
//! costs as much as a trivial case, so they are used again.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use tempfile::TempDir;

const STREAMS: [&str; 2] = [".stdout", ".stderr"];

/// Every folder made so far. One that only this list holds is free.
static ALL: Mutex<Vec<Arc<Folder>>> = Mutex::new(Vec::new());

pub struct Folder {
    dir: TempDir,
    /// stdout and stderr.
    pub streams: [File; 2],
}

impl Folder {
    /// A folder with empty streams and nothing else. It is the caller's until the `Arc` drops.
    pub fn take() -> io::Result<Arc<Self>> {
        let free = ALL
            .lock()
            .unwrap()
            .iter()
            .find(|folder| Arc::strong_count(folder) == 1)
            .cloned();
        if let Some(folder) = free {
            if folder.clear().unwrap_or(false) {
                return Ok(folder);
            }
            ALL.lock()
                .unwrap()
                .retain(|other| !Arc::ptr_eq(other, &folder));
        }
        let dir = tempfile::tempdir()?;
        let [stdout, stderr] = STREAMS.map(|name| File::create(dir.path().join(name)));
        let folder = Arc::new(Self {
            dir,
            streams: [stdout?, stderr?],
        });
        ALL.lock().unwrap().push(folder.clone());
        Ok(folder)
    }

    /// False if the last program left files of its own, or removed ours.
    fn clear(&self) -> io::Result<bool> {
        for mut stream in &self.streams {
            if stream.metadata()?.len() > 0 {
                stream.set_len(0)?;
            }
            stream.rewind()?;
        }
        let names = fs::read_dir(&self.dir)?.map(|entry| Ok(entry?.file_name()));
        let names = names.collect::<io::Result<Vec<_>>>()?;
        Ok(names.len() == STREAMS.len() && STREAMS.iter().all(|ours| names.contains(&ours.into())))
    }

    pub fn path(&self) -> &Path {
        self.dir.path()
    }

    pub fn stdout(&self) -> PathBuf {
        self.path().join(STREAMS[0])
    }

    pub fn stderr(&self) -> PathBuf {
        self.path().join(STREAMS[1])
    }

    pub fn largest_stream(&self) -> u64 {
        let sizes = self
            .streams
            .iter()
            .flat_map(File::metadata)
            .map(|file| file.len());
        sizes.max().unwrap_or(0)
    }

    pub fn remove_all() {
        for folder in ALL.lock().unwrap().drain(..) {
            let _ = fs::remove_dir_all(folder.path());
        }
    }
}
