//! Expands calls of `macro_rules!` macros, to learn which items they declare.
//!
//! An expansion is never written into a bundle. It only tells which parts of the macro and of the
//! call can be cut, so hygiene does not matter here, and rustc has the last word on what they mean.

mod matcher;
mod segments;
mod syntax;
mod template;

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};

use self::matcher::{Captures, Matcher};
pub use self::segments::{ItemKey, Segment};
use self::syntax::{Node, Side};
pub use self::template::Home;
use crate::tokens;

/// One `(pattern) => { template }` of a macro.
pub struct Rule {
    pattern: Vec<Node>,
    template: Vec<Node>,
    /// The items that the template spells out.
    pub segments: Vec<Segment>,
}

/// The tokens of each rule in a macro's `body`, with its semicolon.
pub fn split_rules(body: TokenStream) -> Vec<Vec<TokenTree>> {
    // A rule is a pattern, `=`, `>`, a template and a semicolon.
    tokens::list(body).chunks(5).map(Vec::from).collect()
}

impl Rule {
    pub fn parse(tokens: &[TokenTree]) -> Option<Self> {
        let [TokenTree::Group(pattern), _, _, TokenTree::Group(template), ..] = tokens else {
            return None;
        };
        let pattern = syntax::parse(pattern.stream(), Side::Pattern)?;
        let template = syntax::parse(template.stream(), Side::Template)?;
        Some(Self {
            segments: segments::find(&template, &pattern),
            pattern,
            template,
        })
    }

    /// Whether this rule does the same for each entry of a list, as `$($t:ty)*` with `$(…)*`.
    fn maps_a_list(&self) -> bool {
        let is_simple = |node: &Node| matches!(node, Node::Token(_) | Node::Variable { .. });
        let mut after = self.pattern.iter().skip_while(|node| is_simple(node));
        matches!(&self.template[..], [Node::Repetition(it)] if it.separator.is_empty())
            && matches!(after.next(), Some(Node::Repetition(_)))
            && after.all(|node| node.variables().is_empty())
    }
}

/// A call, and the rule that it matches.
pub struct Match<'a> {
    rules: &'a [Rule],
    arguments: &'a [TokenTree],
    pub rule: usize,
    captures: Captures,
    /// Where in the arguments each round of the pattern's first repetition is.
    rounds: Vec<Range<usize>>,
}

/// One entry of a list in a call's arguments.
pub struct ListEntry {
    /// The source text that takes it out of the call, if any can.
    pub cut: Option<Range<usize>>,
    pub expansion: TokenStream,
}

impl<'a> Match<'a> {
    pub fn find(rules: &'a [Rule], arguments: &'a [TokenTree]) -> Option<Self> {
        rules.iter().enumerate().find_map(|(rule, it)| {
            let (captures, rounds) = Matcher::run(&it.pattern, arguments)?;
            Some(Self {
                rules,
                arguments,
                rule,
                captures,
                rounds,
            })
        })
    }

    pub fn expand(&self, home: &Home) -> Option<TokenStream> {
        template::fill(&self.rules[self.rule].template, &self.captures, home)
    }

    /// The expansion entry by entry, if the call is a list that means the same with fewer entries.
    pub fn expand_list(&self, home: &Home) -> Option<Vec<ListEntry>> {
        if self.rounds.len() < 2 || !self.rules[self.rule].maps_a_list() {
            return None;
        }
        let (first, last) = (self.rounds.first()?, self.rounds.last()?);
        let (before, after) = (&self.arguments[..first.start], &self.arguments[last.end..]);
        let has_separator = first.end < self.rounds[1].start;
        let entry = |(i, round): (usize, &Range<usize>)| {
            let alone = [before, &self.arguments[round.clone()], after].concat();
            let alone = Match::find(self.rules, &alone).filter(|it| it.rule == self.rule)?;
            // An entry goes with the separator before it, and the first has none.
            let start = match i {
                0 => (!has_separator).then_some(round.start),
                _ => Some(self.rounds[i - 1].end),
            };
            Some(ListEntry {
                cut: start.map(|start| tokens::range(&self.arguments[start..round.end])),
                expansion: alone.expand(home)?,
            })
        };
        self.rounds.iter().enumerate().map(entry).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rules(body: &str) -> Vec<Rule> {
        let rules = split_rules(body.parse().unwrap());
        rules.iter().map(|it| Rule::parse(it).unwrap()).collect()
    }

    fn squeezed(code: impl ToString) -> String {
        code.to_string().replace(' ', "")
    }

    #[test]
    fn calls_expand_as_in_rustc() {
        for (body, call, expected) in [
            (
                "($($t:ty)*) => { $(f::<$t>();)* }",
                "u8 Vec<u8>",
                "f::<u8>();f::<Vec<u8>>();",
            ),
            ("($a:tt $b:tt) => { $b }", "=> 'a", "'a"),
            (
                "($a:tt = $b:tt) => { 1 }; ($($x:tt)*) => { 2 }",
                "a == b",
                "2",
            ),
            ("($i:ident) => { 1 }; ($e:expr) => { 2 }", "_x", "1"),
            ("($i:ident) => { 1 }; ($t:tt) => { 2 }", "_", "2"),
            (
                "($($k:ident: $($v:expr),*);* $(;)?) => { $($($k+$v)*)* }",
                "a: 1, 2; b:;",
                "a+1a+2",
            ),
            (
                "($v:vis fn $n:ident) => { $v struct $n; }",
                "fn a",
                "structa;",
            ),
            ("($l:literal $p:pat) => { $p $l }", "-1 A | B", "A|B-1"),
            (
                "($n:ident) => { m!($n, $other, $crate::x) }",
                "a",
                "m!(a,$other,crate::x)",
            ),
            (
                "($(#[$m:meta])+ $i:item) => { $i }",
                "/** a */ fn f() {}",
                "fnf(){}",
            ),
        ] {
            let (rules, arguments) = (rules(body), tokens::list(call.parse().unwrap()));
            let found = Match::find(&rules, &arguments).expect(body);
            assert_eq!(squeezed(found.expand(&Home::Caller).unwrap()), expected);
        }
    }

    #[test]
    fn entries_are_cut_only_where_the_rest_matches_the_same_rule() {
        let call = "u8, u16, u32";
        let cuts = |body| {
            let (rules, arguments) = (rules(body), tokens::list(call.parse().unwrap()));
            let entries = Match::find(&rules, &arguments)?.expand_list(&Home::Caller)?;
            let cut = |entry: ListEntry| entry.cut.map_or("", |range| &call[range]);
            Some(entries.into_iter().map(cut).collect::<Vec<_>>())
        };
        let list = "($($t:ty),*) => { $(impl A for $t {})* }";
        assert_eq!(cuts(list).unwrap(), ["", ", u16", ", u32"]);
        assert_eq!(cuts("($t:ty) => {}; ($($t:ty),*) => { $(m!($t);)* }"), None);
        assert_eq!(cuts("($($t:ty),*) => { struct A($($t),*); }"), None);
    }

    #[test]
    fn only_whole_items_of_a_template_are_segments() {
        let body = "($v:vis $n:ident $($more:tt)*) => {
            #[a] $v struct $n;
            impl $n { const A: B = B {}; }
            $($more)* fn after() {}
        }";
        let found = rules(body).remove(0).segments.into_iter();
        let texts: Vec<_> = found.map(|it| &body[it.range]).collect();
        let expected = ["#[a] $v struct $n;", "impl $n { const A: B = B {}; }"];
        assert_eq!(texts, [expected[0], expected[1], "const A: B = B {};"]);
    }
}
