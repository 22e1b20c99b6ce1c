//! What a problem's URL says: its contest, its letter, and which problem it is.

use crate::project::name::slug;
use bundler::Judges;
use itertools::Itertools;

/// The most that a part of a folder's name may have.
pub const CONTEST_LEN: usize = 34;
pub const LETTER_LEN: usize = 24;

#[derive(Debug, Default, PartialEq)]
pub struct Address {
    pub contest: Option<String>,
    pub letter: Option<String>,
    /// The same for all URLs of one problem.
    pub identity: Option<String>,
}

impl Address {
    pub fn of(judges: &Judges, url: &str) -> Self {
        let Some(judge) = judges.by_url(url) else {
            return Self::default();
        };
        let url = url.to_lowercase();
        let path = url.split(['?', '#']).next().unwrap_or_default();
        // The first two parts are the scheme and the host.
        let parts = path
            .split('/')
            .filter(|part| !part.is_empty())
            .skip(2)
            .collect_vec();
        let site = judge.name.as_str();
        let (contest, letter, problem) = match site {
            "atcoder" => atcoder(&parts),
            "codeforces" => codeforces(&parts),
            _ => archive(site, &parts),
        }
        .unwrap_or_default();
        Self {
            contest: slug(&contest, CONTEST_LEN),
            letter: slug(letter, LETTER_LEN),
            identity: (!problem.is_empty()).then(|| format!("{site}/{problem}")),
        }
    }
}

/// The contest, the letter, and the problem's name on the whole site. Each may be empty.
type Found<'a> = Option<(String, &'a str, String)>;

fn atcoder<'a>(parts: &[&'a str]) -> Found<'a> {
    match *parts {
        ["contests", contest, "tasks", task] => {
            // A task that is borrowed from another contest, or numbered, has its letter in the title.
            let own = task.strip_prefix(&format!("{}_", contest.replace('-', "_")));
            let letter = own.filter(|letter| letter.starts_with(char::is_alphabetic));
            Some((contest.into(), letter.unwrap_or_default(), task.into()))
        }
        ["contests", contest, ..] => Some((contest.into(), "", String::new())),
        _ => None,
    }
}

fn codeforces<'a>(parts: &[&'a str]) -> Found<'a> {
    let (kind, number, letter) = match *parts {
        [.., kind @ ("contest" | "gym"), number, "problem", letter] => (kind, number, letter),
        [.., kind @ ("contest" | "gym"), number, "problems"] => (kind, number, "0"),
        ["problemset", "problem", number, letter] => ("contest", number, letter),
        ["problemset", "gymproblem", number, letter] => ("gym", number, letter),
        _ => return None,
    };
    let contest = format!("{}{number}", if kind == "gym" { "gym" } else { "cf" });
    // 0 stands for the first problem, whatever its letter.
    Some(match letter {
        "0" => (contest, "", String::new()),
        _ => (contest, letter, format!("{number}/{letter}")),
    })
}

/// Most sites have a path like `problem/NAME`, perhaps after a contest's name.
fn archive<'a>(site: &str, parts: &[&'a str]) -> Found<'a> {
    let [ref before @ .., "problem" | "problems" | "task" | "no", name] = *parts else {
        return None;
    };
    let is_filler = |part: &&str| ["contest", "contests", "problems", "problemset"].contains(part);
    let contest = [site]
        .into_iter()
        .chain(before.iter().copied().filter(|part| !is_filler(part)))
        .join("_");
    // On Kattis a problem has one name in all contests.
    let problem = if site == "kattis" {
        name.into()
    } else {
        parts.join("/")
    };
    Some((contest, name, problem))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_give_folders_and_identities() {
        let judges = Judges::load(scratch::repository()).unwrap();
        for (url, expected) in [
            (
                "atcoder.jp/contests/abc400/tasks/abc400_d?lang=en",
                "abc400 d atcoder/abc400_d",
            ),
            (
                "atcoder.jp/contests/abc042/tasks/arc058_a",
                "abc042 - atcoder/arc058_a",
            ),
            (
                "atcoder.jp/contests/abc001/tasks/abc001_1",
                "abc001 - atcoder/abc001_1",
            ),
            ("atcoder.jp/contests/a-b/tasks/a_b_c", "a_b c atcoder/a_b_c"),
            (
                "codeforces.com/contest/1335/problem/B",
                "cf1335 b codeforces/1335/b",
            ),
            (
                "m1.codeforces.com/problemset/problem/1335/B/#x",
                "cf1335 b codeforces/1335/b",
            ),
            (
                "codeforces.com/group/Ab/contest/7/problem/E2",
                "cf7 e2 codeforces/7/e2",
            ),
            (
                "codeforces.com/gym/100001/problem/A",
                "gym100001 a codeforces/100001/a",
            ),
            ("codeforces.com/contest/4/problems", "cf4 - -"),
            (
                "codeforces.com/contest/../problem/%2e%2e",
                "cf 2e_2e codeforces/../%2e%2e",
            ),
            (
                "cses.fi/problemset/task/1689/",
                "cses 1689 cses/problemset/task/1689",
            ),
            ("cses.fi/345/task/A", "cses_345 a cses/345/task/a"),
            (
                "open.kattis.com/contests/xy/problems/hello",
                "kattis_xy hello kattis/hello",
            ),
            (
                "open.kattis.com/problems/hello",
                "kattis hello kattis/hello",
            ),
            ("other.example/contest/4/problem/B", "- - -"),
        ] {
            let Address {
                contest,
                letter,
                identity,
            } = Address::of(&judges, &format!("https://{url}"));
            let found = [contest, letter, identity].map(|part| part.unwrap_or("-".into()));
            assert_eq!(found.join(" "), expected, "{url}");
        }
    }
}
