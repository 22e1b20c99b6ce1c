//! How a solution that is not interactive gets its input and gives its output.

use crate::process::{Job, Run};
use crate::project::{FileName, Settings};
use crate::text::{self, FEW_LINES};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// A file's name, or `None` for the standard stream.
#[derive(Clone)]
pub struct Channels {
    input: Option<FileName>,
    output: Option<FileName>,
}

impl Channels {
    pub fn of(settings: &Settings) -> Self {
        Self {
            input: settings.input_file.clone(),
            output: settings.output_file.clone(),
        }
    }

    pub fn connect(&self, mut job: Job, input: &Path) -> Result<Job> {
        if let Some(name) = &self.output {
            job.limit_file(name.as_str());
        }
        let Some(name) = &self.input else {
            return job.stdin(input);
        };
        // Unlike `fs::copy`, this leaves the case's permissions behind.
        let copy = || {
            io::copy(
                &mut File::open(input)?,
                &mut File::create(job.folder().join(name.as_str()))?,
            )
        };
        copy().with_context(|| format!("cannot copy {}", input.display()))?;
        Ok(job)
    }

    /// The file with the answer, or a message that it is missing.
    pub fn output(&self, run: &Run) -> Result<PathBuf, String> {
        let Some(name) = &self.output else {
            return Ok(run.stdout());
        };
        let path = run.file(name.as_str());
        match fs::metadata(&path) {
            Ok(file) if file.is_file() => Ok(path),
            _ => Err(format!(
                "the solution did not write its output file, {name}"
            )),
        }
    }

    /// The end of the output file and of stdout.
    pub fn printed(&self, run: &Run) -> String {
        let file = self.output.iter().map(FileName::as_str);
        let file: String = file
            .map(|name| text::tail(name, &run.file(name), FEW_LINES))
            .collect();
        file + &text::tail("stdout", &run.stdout(), FEW_LINES)
    }
}
