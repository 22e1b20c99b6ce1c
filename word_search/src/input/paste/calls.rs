//! Follows a program from top to bottom, to tell which strings its calls pass with which board.
//!
//! ```text
//!   b = [['A']]; c = [['B']]
//!   w = "B"; f(c, w)                  the second board and B
//!   for x in ["AB", "BA"]: f(b, x)    the first board and, as x is unknown, the last list of strings
//! ```

use super::{fail, text::variable, List};
use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

/// The places of a board and its word among the lists.
pub type Case = (usize, usize);
/// The place of a board, and the variable that a call has for it.
type Passed<'a> = (usize, &'a str);

/// Marks the words that are passed. Gives their cases in order, unless a board may be another one.
pub fn follow(lists: &mut [List]) -> Vec<Case> {
    let mut program = Program::default();
    // The program is in the comments if no board stands outside them.
    let is_live = lists.iter().any(List::is_live_board);
    for list in lists.iter().filter(|list| list.commented != is_live) {
        let names = list.names.iter().flat_map(|name| name.split('.'));
        names.for_each(|name| program.strike_out(variable(name)));
        if list.quoted {
            program.read_value(list);
        } else if list.is_variables() || program.passed.is_some() {
            program.read_arguments(list);
        }
    }
    // Word Search II has no call: `board = [['A']], words = ["AB", "BA"]`.
    if let (Some(board), Some(_)) = (program.values.get("board"), program.values.get("words")) {
        if program.cases.is_empty() && !lists.iter().any(|list| list.named) {
            program.add_strings((board.at, ""));
        }
    }

    let (mut cases, is_unsure) = (program.cases, program.is_unsure);
    for at in program.after_changes {
        lists[at].may_have_new_board = true;
    }
    // The last strings before a solution's `dfs(b, i, j)` may be the rows of a board.
    let boards = BTreeSet::from_iter(cases.iter().map(|&(board, _)| board));
    cases.retain(|(_, word)| !boards.contains(word));
    for &(board, word) in &cases {
        lists[word].passed_with = Some(board);
    }
    if is_unsure {
        cases.clear();
    }
    cases
}

#[derive(Default)]
struct Program<'a> {
    cases: Vec<Case>,
    is_unsure: bool,
    /// The list that each variable was last given.
    values: BTreeMap<&'a str, &'a List>,
    /// The places of words whose board may have changed since its last word.
    after_changes: Vec<usize>,
    /// The last strings in brackets. Single letters among them break them into several lists.
    strings: Vec<&'a List>,
    /// The board of the open call, until it has its word.
    passed: Option<Passed<'a>>,
    /// The function that each word's variable was first passed to.
    functions: BTreeMap<usize, String>,
    /// The board of each word.
    boards: BTreeMap<usize, usize>,
    /// The variable of each board that has had a word, until an index, a method or `=` strikes it
    /// out. All the boards that are not known share one place.
    holders: BTreeMap<Option<usize>, Option<&'a str>>,
}

impl<'a> Program<'a> {
    fn read_value(&mut self, list: &'a List) {
        // A solution's `word[i] = '#'` gives `word` no value.
        if list.is_board() || !list.is_index || list.is_in_call() {
            (self.values).extend(list.variables().map(|name| (name, list)));
        }
        if let Some(board) = self.passed.take().filter(|_| !list.is_board()) {
            return self.add(board, list.at);
        } else if let Some(name) = &list.passed_after {
            self.hold(self.place_of(name), name, list.at);
        }
        // The board may be written out in the call, as in `f([['A']], "A")`.
        self.passed = (list.is_board() && list.is_argument()).then_some((list.at, ""));

        let goes_on = |last: &&List| last.closed == 0 && last.at + 1 == list.at;
        if list.separator == Some(',') && self.strings.last().is_some_and(goes_on) {
            self.strings.push(list);
        } else if may_list_words(list) {
            self.strings = vec![list];
        }
    }

    fn read_arguments(&mut self, list: &'a List) {
        let mut has_unknown = false;
        for name in list.items().map(variable) {
            match (self.passed, self.value(name)) {
                (None, Some(board)) if board.is_board() => self.passed = Some((board.at, name)),
                (Some(board), Some(word)) if !word.is_board() => {
                    self.refuse_second_board(list, board.0, word);
                    self.add(board, word.at);
                }
                (passed, _) => has_unknown = passed.is_some(),
            }
        }
        let ended = (list.closed > 0).then(|| self.passed.take()).flatten();
        if let Some(board) = ended.filter(|_| has_unknown) {
            self.add_strings(board);
        }
    }

    /// Each word gets one line, so the second case in `f(b, w); f(c, w)` would be lost.
    fn refuse_second_board(&mut self, call: &List, board: usize, word: &List) {
        // `not f` is the same function, but `def f` is the solution, whose `board` may be any board.
        let name = call.names.last().map_or("", |name| name.trim());
        let function = name.replace("not ", "").replace('!', "");
        let is_same = *self.functions.entry(word.at).or_insert(function.clone()) == function;
        if is_same && self.boards.get(&word.at).is_some_and(|&last| last != board) {
            fail(&word.rows[0], "a word that is passed with only one board");
        }
    }

    /// The `w` in `for (w : {"AB", "C"})` has none, as it was given only the first of the strings.
    fn value(&self, name: &str) -> Option<&'a List> {
        let value = *self.values.get(name)?;
        let is_part = self.strings.len() > 1 && self.strings[0].at == value.at;
        (!is_part).then_some(value)
    }

    fn add_strings(&mut self, board: Passed<'a>) {
        let strings = take(&mut self.strings);
        if strings.last().is_some_and(|last| last.closed > 0) {
            strings.iter().for_each(|list| self.add(board, list.at));
        }
    }

    /// A word may come again in a solution's own calls, and there `board` may be any board.
    fn add(&mut self, (board, name): Passed<'a>, word: usize) {
        self.passed = None;
        if let Some(earlier) = self.boards.insert(word, board) {
            self.is_unsure |= earlier != board;
        } else {
            self.cases.push((board, word));
            self.hold(Some(board), name, word);
        }
    }

    fn hold(&mut self, board: Option<usize>, name: &'a str, word: usize) {
        let last = self.holders.insert(board, Some(name));
        if last.is_some_and(|holder| holder != Some(name)) {
            self.after_changes.push(word);
        }
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.values.get(name).map(|list| list.at)
    }

    fn strike_out(&mut self, name: &str) {
        let holder = self.holders.get_mut(&self.place_of(name));
        if let Some(holder) = holder.filter(|holder| **holder == Some(name)) {
            *holder = None;
        }
    }
}

/// Letters in two brackets are a board, unless the first is a loop's, as in `for (w of ["A", "B"])`.
fn may_list_words(list: &List) -> bool {
    let has_several = list.closed == 0 || list.items().nth(1).is_some();
    match list.is_board() {
        true => !list.of_letters || list.opened.ends_with("([") || list.opened.ends_with("({"),
        false => list.opened.ends_with(['[', '{']) && has_several,
    }
}
