//! Verdicts, and how they are shown.

use crate::text::{self, BAD, GOOD};
use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// The checker gave some of the points.
    Partial,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RefereeFailed,
    /// The case itself is incomplete or cannot be read.
    BadCase,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::Partial => "PART",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RefereeFailed => "FAIL",
            Self::BadCase => "BAD",
        })
    }
}

/// A verdict, with the lines that explain it.
pub struct Ruling {
    pub verdict: Verdict,
    pub details: String,
}

impl Ruling {
    pub const ACCEPTED: Self = Self {
        verdict: Verdict::Accepted,
        details: String::new(),
    };

    pub fn new(verdict: Verdict, lines: impl AsRef<str>) -> Self {
        let mut ruling = Self {
            verdict,
            ..Self::ACCEPTED
        };
        ruling.add(lines);
        ruling
    }

    pub fn add(&mut self, lines: impl AsRef<str>) {
        for line in lines.as_ref().lines() {
            self.details.extend([line, "\n"]);
        }
    }

    pub fn accepts(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// Displays as one line, followed by the details. It has colours, so print it through `anstream`.
pub struct Report {
    pub name: String,
    pub ruling: Ruling,
    /// Processor time and peak memory.
    pub usage: Option<(Duration, u64)>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let style = if self.ruling.accepts() { GOOD } else { BAD };
        let (verdict, name) = (self.ruling.verdict, text::visible(self.name.as_bytes()));
        write!(f, "{style}{verdict:4}{style:#} {name:34}")?;
        if let Some((time, memory)) = self.usage {
            write!(
                f,
                " {:5} ms {:>9}",
                time.as_millis(),
                text::megabytes(memory)
            )?;
        }
        let mut lines = self.ruling.details.lines();
        lines.try_for_each(|line| write!(f, "\n     {line}"))
    }
}
