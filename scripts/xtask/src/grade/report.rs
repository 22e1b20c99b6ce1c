//! Verdicts, and how they are shown.

use crate::text::{self, BAD, GOOD};
use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CheckerFailed,
    /// The case itself is incomplete or cannot be read.
    BadCase,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CheckerFailed => "FAIL",
            Self::BadCase => "BAD",
        })
    }
}

/// Displays as one line, followed by the details unless the case is accepted. It has colours, so
/// print it through `anstream`.
pub struct Report {
    pub name: String,
    pub verdict: Verdict,
    pub details: String,
    pub time: Duration,
    pub peak_memory: Option<u64>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let style = if self.verdict == Verdict::Accepted {
            GOOD
        } else {
            BAD
        };
        let (verdict, name) = (self.verdict, text::visible(self.name.as_bytes()));
        let (ms, memory) = (self.time.as_millis(), text::megabytes(self.peak_memory));
        write!(
            f,
            "{style}{verdict:4}{style:#} {name:34} {ms:5} ms {memory:>9}"
        )?;
        self.details
            .lines()
            .try_for_each(|line| write!(f, "\n     {line}"))
    }
}
