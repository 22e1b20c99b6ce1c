//! Exit statuses.

use std::fmt;

/// How a command that could do its work ended. An `Err` is wrong usage or bad input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Success,
    Failure,
}

impl Outcome {
    pub fn of(success: bool) -> Self {
        match success {
            true => Self::Success,
            false => Self::Failure,
        }
    }
}

/// Marks an error as the solution's own, which has status 1 like a wrong answer.
#[derive(Debug)]
pub struct SolutionFault(pub anyhow::Error);

impl fmt::Display for SolutionFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:#}", self.0)
    }
}

impl std::error::Error for SolutionFault {}

pub fn status(result: &anyhow::Result<Outcome>) -> i32 {
    match result {
        Ok(Outcome::Success) => 0,
        Ok(Outcome::Failure) => 1,
        Err(error) if error.is::<SolutionFault>() => 1,
        Err(_) => 2,
    }
}
