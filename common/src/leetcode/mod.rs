//! Runs a LeetCode solution on examples pasted from its test box. Needs the feature `leetcode`.
//!
//! ```no_run
//! struct Solution;
//!
//! impl Solution {
//!     pub fn count(words: Vec<String>, letter: char) -> i32 {
//!         words.concat().matches(letter).count() as i32
//!     }
//! }
//!
//! // With the lines ["ab","ba"] and "a" as its input, this prints 2.
//! common::leetcode::run(Solution::count);
//! ```

mod method;
mod nodes;
#[cfg(test)]
mod tests;
mod value;

pub use nodes::{ListNode, TreeNode};

use method::Method;
use serde_json::{Deserializer, Value as Json};

/// Calls `method` for each example on stdin, and prints a line with its result as LeetCode shows
/// it. An example is one JSON value for each argument, of which there may be 1 to 9.
///
/// Arguments and results are integers, `f64`, `bool`, `char`, `String`, linked lists, trees and
/// vectors of these. A method with no result shows its first `&mut` argument. Bad input is
/// [refused](crate::refuse) before the first call. The stack is as deep as in [`run`](crate::run()).
pub fn run<Signature>(method: impl Method<Signature> + Send) {
    crate::run(move || {
        let mut stdin = crate::stdin();
        let lines: Vec<String> = std::iter::from_fn(|| stdin.raw_line()).collect();
        let examples = examples(&method, &lines.join("\n"));
        for arguments in examples.unwrap_or_else(|cause| crate::refuse(cause)) {
            crate::outln!(method.call(arguments));
            crate::flush();
        }
    });
}

/// The arguments of each call.
fn examples<S, M: Method<S>>(_: &M, text: &str) -> Result<Vec<M::Arguments>, String> {
    let mut stream = Deserializer::from_str(text).into_iter::<Json>();
    let (mut values, mut line, mut counted) = (Vec::new(), 1, 0);
    while let Some(value) = stream.next() {
        let value = value.map_err(|error| {
            format!("{error}; paste only the values, one a line, as LeetCode's test box has them")
        })?;
        line += text[counted..stream.byte_offset()].matches('\n').count();
        counted = stream.byte_offset();
        values.push((line, value));
    }
    if values.is_empty() || values.len() % M::COUNT != 0 {
        let (wanted, found) = (M::COUNT, values.len());
        return Err(format!(
            "expected as many values for each example as the method has arguments ({wanted}), \
             found {found} in all"
        ));
    }
    values.chunks(M::COUNT).map(M::read).collect()
}
