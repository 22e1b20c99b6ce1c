//! Linked lists and trees, with the fields, derives and constructors that LeetCode gives them.

use super::value::{items, list, Value};
use serde_json::Value as Json;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::iter::successors;
use std::rc::Rc;

/// A node of a linked list, which is written as its values: `[1,2,3]`.
#[derive(PartialEq, Eq, Clone, Debug)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    pub fn new(val: i32) -> Self {
        Self { val, next: None }
    }
}

impl Value for Option<Box<ListNode>> {
    fn read(json: &Json) -> Result<Self, String> {
        let values = Vec::read(json)?.into_iter();
        Ok(values.rfold(None, |next, val| Some(Box::new(ListNode { val, next }))))
    }

    fn show(&self) -> String {
        let nodes = successors(self.as_deref(), |node| node.next.as_deref());
        list(nodes.map(|node| node.val.show()))
    }
}

/// A node of a binary tree. A tree is written level by level: the root, and then the two children
/// of each node in turn, with `null` for a missing one and none at the end.
///
/// ```text
///   1
///    \
///     2      [1,null,2,3]
///    /
///   3
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    pub fn new(val: i32) -> Self {
        let (left, right) = (None, None);
        Self { val, left, right }
    }
}

impl Value for Option<Rc<RefCell<TreeNode>>> {
    fn read(json: &Json) -> Result<Self, String> {
        let node = |json: &Json| match json {
            Json::Null => Ok(None),
            _ => i32::read(json).map(|val| Some(Rc::new(RefCell::new(TreeNode::new(val))))),
        };
        let nodes: Result<Vec<Self>, _> = items(json)?.iter().map(node).collect();
        let mut nodes = nodes?.into_iter();
        let root = nodes.next().flatten();
        let mut parents = VecDeque::from_iter(root.clone());
        while let Some(parent) = parents.pop_front() {
            let mut parent = parent.borrow_mut();
            (parent.left, parent.right) = (nodes.next().flatten(), nodes.next().flatten());
            parents.extend(parent.left.iter().chain(&parent.right).cloned());
        }
        match nodes.flatten().next() {
            Some(node) => Err(format!("the tree's {} has no parent", node.borrow().val)),
            None => Ok(root),
        }
    }

    fn show(&self) -> String {
        let (mut values, mut queue) = (Vec::new(), VecDeque::from([self.clone()]));
        while let Some(place) = queue.pop_front() {
            let node = place.as_ref().map(|node| node.borrow());
            values.push(node.as_ref().map(|node| node.val));
            queue.extend(
                node.iter()
                    .flat_map(|node| [node.left.clone(), node.right.clone()]),
            );
        }
        while values.last() == Some(&None) {
            values.pop();
        }
        list(
            values
                .iter()
                .map(|val| val.map_or("null".into(), |val| val.show())),
        )
    }
}
