//! The simplest solution that is surely right. It gets only small inputs, so it may be slow.

use common::input;

fn main() {
    input! { n: usize }
    todo!("print the answer for n = {n}, then delete this line");
}
