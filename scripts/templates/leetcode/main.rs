// Paste the examples from LeetCode's test box into samples/1.in, and their results into 1.out.
#[allow(unused_imports)]
use common::leetcode::{ListNode, TreeNode};

struct Solution;

// Replace this with the code from LeetCode's editor, and name its method in `main`.
impl Solution {
    pub fn solve(nums: Vec<i32>) -> i32 {
        nums.len() as i32
    }
}

fn main() {
    common::leetcode::run(Solution::solve);
}
