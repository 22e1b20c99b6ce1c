//! What the judges accept, read from a file that the user can edit.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{anyhow, ensure, Context, Result};
use cargo_metadata::semver::Version;
use serde::Deserialize;

use crate::{Edition, Release};

/// One table of `judges.toml`, whose header explains the fields.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Judge {
    #[serde(skip)]
    pub name: String,
    #[serde(default)]
    pub hosts: Vec<String>,
    pub rustc: Release,
    pub editions: Vec<Edition>,
    #[serde(default)]
    pub crates: BTreeMap<String, Version>,
    pub source_limit: Option<usize>,
    #[serde(default)]
    pub supplies: Vec<String>,
    pub calls: Option<String>,
}

impl Judge {
    /// Whether a submission is a whole program, rather than code that the judge calls.
    pub fn takes_program(&self) -> bool {
        self.supplies.is_empty()
    }

    /// The editions to submit a solution of edition `own` in: none that is older, if possible.
    pub(crate) fn editions_for(&self, own: Edition) -> Vec<Edition> {
        let mut editions = self.editions.clone();
        editions.sort();
        // The strictest judge lists editions that its compiler does not have.
        if editions.last() >= Some(&own) && self.rustc >= own.first_release() {
            editions.retain(|&edition| edition >= own);
        }
        editions
    }
}

/// All known judges, in the order of their names.
#[derive(Clone, Debug)]
pub struct Judges(Vec<Judge>);

impl Judges {
    /// Where a workspace keeps its judges, relative to its root.
    pub const FILE: &'static str = "scripts/judges.toml";

    /// Reads the judges of the workspace at `root`.
    pub fn load(root: &Path) -> Result<Self> {
        let path = root.join(Self::FILE);
        let read = || Self::parse(&fs::read_to_string(&path)?);
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    fn parse(text: &str) -> Result<Self> {
        let tables: BTreeMap<String, Judge> = toml::from_str(text)?;
        let named = tables.into_iter().map(|(name, judge)| {
            ensure!(!judge.editions.is_empty(), "{name} has no edition");
            Ok(Judge { name, ..judge })
        });
        named.collect::<Result<_>>().map(Self)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Judge> {
        self.0.iter()
    }

    /// The judge of that name, or an error that lists the known ones.
    pub fn named(&self, name: &str) -> Result<&Judge> {
        self.iter().find(|judge| judge.name == name).ok_or_else(|| {
            let known: Vec<_> = self.iter().map(|judge| judge.name.as_str()).collect();
            anyhow!(
                "unknown judge {name:?}; {} has {}",
                Self::FILE,
                known.join(", ")
            )
        })
    }

    /// The judge whose site `url` is on.
    pub fn by_url(&self, url: &str) -> Option<&Judge> {
        let (_scheme, rest) = url.split_once("://")?;
        let authority = rest.split(['/', '\\', '?', '#']).next()?;
        let host = authority.rsplit('@').next()?.split(':').next()?;
        let dotted = format!(".{}", host.to_lowercase());
        let covers = |domain: &String| dotted.ends_with(&format!(".{}", domain.to_lowercase()));
        self.iter().find(|judge| judge.hosts.iter().any(covers))
    }

    /// An imaginary judge whose files suit every judge that takes a whole program.
    pub fn strictest(&self) -> Result<Judge> {
        let judges = || self.iter().filter(|judge| judge.takes_program());
        let oldest = judges().map(|judge| judge.rustc).min();
        let mut editions: Vec<_> = judges().flat_map(|judge| judge.editions.clone()).collect();
        editions.sort();
        editions.dedup();
        Ok(Judge {
            name: "any judge".to_owned(),
            hosts: Vec::new(),
            rustc: oldest.with_context(|| format!("no judge in {} takes a program", Self::FILE))?,
            editions,
            crates: BTreeMap::new(),
            source_limit: judges().filter_map(|judge| judge.source_limit).min(),
            supplies: Vec::new(),
            calls: None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const THREE: &str = r#"
        old = { hosts = ["old.example"], rustc = "1.70", editions = ["2021"], source-limit = 900 }
        new = { rustc = "1.90", editions = ["2024", "2021"], source-limit = 500 }
        calls = { rustc = "1.60", editions = ["2018"], source-limit = 1, supplies = ["main"] }
    "#;

    #[test]
    fn a_url_belongs_to_a_domain_or_its_subdomains() {
        let judges = Judges::parse(THREE).unwrap();
        for (url, is_old) in [
            ("https://old.example/problem/1", true),
            ("http://WWW.Old.Example:8080?x", true),
            ("https://bold.example/", false),
            ("https://old.example.org/", false),
            ("https://old.example@other.example/", false),
            ("https://other.example/old.example", false),
            ("old.example", false),
        ] {
            let found = judges.by_url(url).map(|judge| judge.name.as_str());
            assert_eq!(found, is_old.then_some("old"), "{url}");
        }
    }

    #[test]
    fn the_strictest_judge_ignores_those_that_supply_main() {
        let judge = Judges::parse(THREE).unwrap().strictest().unwrap();
        assert_eq!(judge.rustc.to_string(), "1.70");
        assert_eq!(judge.editions, [Edition::E2021, Edition::E2024]);
        assert_eq!(judge.source_limit, Some(500));
    }

    #[test]
    fn mistakes_are_named() {
        for (text, cause) in [
            (r#"a = { rustc = "new", editions = ["2021"] }"#, "\"new\""),
            (r#"a = { rustc = "1.73", editions = ["2020"] }"#, "2020"),
            (r#"a = { rustc = "1.73", editions = [] }"#, "no edition"),
            (r#"a = { rustc = "1.73", limit = 1 }"#, "`limit`"),
        ] {
            let error = Judges::parse(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
        let unknown = Judges::parse(THREE).unwrap().named("x").unwrap_err();
        assert!(unknown.to_string().ends_with("calls, new, old"));
    }
}
