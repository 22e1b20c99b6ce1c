//! Finds the items that a template spells out, each of which can be cut from it alone.

use std::ops::Range;

use proc_macro2::{Delimiter, TokenTree};

use super::syntax::Node;
use crate::tokens;

/// The text of one item in a template.
pub struct Segment {
    pub key: ItemKey,
    pub range: Range<usize>,
    /// The `$(…)*` around it, which must go with its last item.
    pub repetitions: Vec<Range<usize>>,
}

/// Where an item's keyword starts and its last token ends. Both come through an expansion
/// unchanged, which tells the segment that an expanded item was made from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ItemKey(usize, usize);

impl ItemKey {
    pub fn of(item: &[TokenTree]) -> Option<Self> {
        let keyword = item.iter().find(|token| is_keyword(token))?;
        let start = keyword.span().byte_range().start;
        Some(Self(start, item.last()?.span().byte_range().end))
    }
}

/// The `!` of a macro call counts as one.
fn is_keyword(token: &TokenTree) -> bool {
    let keywords = "const enum fn impl mod static struct trait type union use";
    keywords.split(' ').any(|it| tokens::is_word(token, it)) || tokens::is_symbol(token, '!')
}

pub fn find(template: &[Node], pattern: &[Node]) -> Vec<Segment> {
    let variables = pattern.iter().flat_map(Node::variables);
    let visibilities = variables.filter(|(_, fragment)| *fragment == "vis");
    let mut finder = Finder {
        visibilities: visibilities.map(|(name, _)| name).collect(),
        found: Vec::new(),
    };
    finder.items(template);
    finder.found
}

struct Finder<'a> {
    visibilities: Vec<&'a str>,
    found: Vec<Segment>,
}

impl Finder<'_> {
    /// Returns whether `nodes` are nothing but segments.
    fn items(&mut self, mut nodes: &[Node]) -> bool {
        let mut is_covered = true;
        while let Some(first) = nodes.first() {
            let mut length = 1;
            match first {
                Node::Repetition(it) if it.separator.is_empty() && ends_item(first) => {
                    let inner = self.found.len();
                    if self.items(&it.body) {
                        for segment in &mut self.found[inner..] {
                            segment.repetitions.push(it.range.clone());
                        }
                    } else {
                        is_covered = false;
                    }
                }
                _ => {
                    let is_last = |&i: &usize| {
                        ends_item(&nodes[i]) && !nodes.get(i + 1).is_some_and(|it| it.is(";"))
                    };
                    length = (0..nodes.len())
                        .find(is_last)
                        .map_or(nodes.len(), |i| i + 1);
                    is_covered &= self.item(&nodes[..length]).is_some();
                }
            }
            nodes = &nodes[length..];
        }
        is_covered
    }

    fn item(&mut self, nodes: &[Node]) -> Option<()> {
        let is_keyword =
            |it: &Node| matches!(it, Node::Token(it) if it.len() == 1 && is_keyword(&it[0]));
        let keyword = nodes.iter().position(is_keyword)?;
        let last = nodes.last().filter(|it| ends_item(it))?;
        // The name of a called macro may be a variable. Any other could hold items of its own.
        let head = &nodes[..keyword.saturating_sub(usize::from(nodes[keyword].is("!")))];
        let is_whole =
            head.iter().all(|it| self.is_modifier(it)) && !matches!(last, Node::Repetition(_));
        if is_whole {
            self.found.push(Segment {
                key: ItemKey(nodes[keyword].range().start, last.range().end),
                range: nodes[0].range().start..last.range().end,
                repetitions: Vec::new(),
            });
        }
        let has_items = ["impl", "trait", "mod"]
            .iter()
            .any(|it| nodes[keyword].is(it));
        if let (Node::Group(_, body), true) = (last, has_items) {
            self.items(body);
        }
        is_whole.then_some(())
    }

    fn is_modifier(&self, node: &Node) -> bool {
        match node {
            Node::Token(_) | Node::Group(..) => true,
            Node::Variable { name, .. } => name == "crate" || self.visibilities.contains(&&**name),
            Node::Repetition(it) => matches!(&it.body[..], [hash, _] if hash.is("#")),
        }
    }
}

fn ends_item(node: &Node) -> bool {
    match node {
        Node::Group(group, _) => group.delimiter() == Delimiter::Brace,
        Node::Repetition(it) => it.body.last().is_some_and(ends_item),
        _ => node.is(";"),
    }
}
