//! A problem as Competitive Companion sends it, and the settings that it needs.

use crate::project::{draft::Draft, FileName};
use anyhow::Result;
use bundler::Judges;
use serde::Deserialize;
use std::path::Path;

/// An empty program passes these limits on every system. Some judges state lower ones.
const LEAST_MS: u32 = 100;
const LEAST_MB: u32 = 8;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sent {
    pub name: String,
    /// The judge's and the contest's titles.
    pub group: Option<String>,
    #[serde(default)]
    pub url: String,
    interactive: Option<bool>,
    memory_limit: Option<f64>,
    time_limit: Option<f64>,
    pub tests: Vec<Sample>,
    input: Option<Channel>,
    output: Option<Channel>,
    pub batch: Option<Batch>,
}

#[derive(Deserialize)]
pub struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Channel {
    #[serde(rename = "type")]
    kind: String,
    file_name: Option<String>,
}

#[derive(Deserialize)]
pub struct Batch {
    pub id: String,
    pub size: usize,
}

impl Sent {
    /// The `B` of `B. Title`, `B - Title` or `Problem B: Title`.
    pub fn letter(&self) -> Option<&str> {
        let title = self.name.trim_start_matches("Problem ");
        let (letter, rest) = title.split_at(title.find(|c: char| !c.is_ascii_alphanumeric())?);
        let is_short = letter.trim_end_matches(|c: char| c.is_ascii_digit()).len() <= 2;
        let is_set_off = [". ", ") ", ": ", " - "]
            .iter()
            .any(|sign| rest.starts_with(sign));
        (is_short && is_set_off && !letter.is_empty()).then_some(letter)
    }

    pub fn draft(&self, root: &Path, judges: &Judges) -> Result<Draft> {
        let mut draft = Draft::default();
        draft.set("title", &self.name);
        draft.set("url", &self.url);
        let judge = judges.by_url(&self.url).map(|judge| judge.name.as_str());
        if let Some(judge) = judge {
            draft.set_judge(root, judge)?;
        }
        self.set_limits(&mut draft);
        if self.interactive == Some(true) {
            draft.set("io", "interactive");
            draft.note(
                "It is interactive: `new.sh PROBLEM --helper interactor` starts its other side.",
            );
        } else {
            self.set_files(&mut draft);
            self.set_comparison(&mut draft, judge);
        }
        for (sample, n) in self.tests.iter().zip(1..) {
            draft.write(format!("samples/{n}.in"), &sample.input);
            draft.write(format!("samples/{n}.out"), &sample.output);
        }
        Ok(draft)
    }

    fn set_limits(&self, draft: &mut Draft) {
        for (key, sent, least) in [
            ("time-limit-ms", self.time_limit, LEAST_MS),
            ("memory-limit-mb", self.memory_limit, LEAST_MB),
        ] {
            let Some(limit @ 1..) = sent.map(|limit| limit.ceil() as u32) else {
                continue;
            };
            draft.set(key, i64::from(limit.max(least)));
            if limit < least {
                draft.note(format!(
                    "The judge's {key} is {limit}, which an empty program may exceed here."
                ));
            }
        }
    }

    fn set_files(&self, draft: &mut Draft) {
        let channels = [("input-file", &self.input), ("output-file", &self.output)];
        let files = channels.into_iter().filter_map(|(key, channel)| {
            let file = channel.as_ref().filter(|it| !it.kind.starts_with("std"))?;
            let name = FileName::try_from(file.file_name.clone().unwrap_or_default());
            Some(name.map(|name| (key, name)))
        });
        match files.collect::<Result<Vec<_>>>() {
            Ok(files) if files.is_empty() => {}
            Ok(files) => {
                draft.set("io", "files");
                files
                    .iter()
                    .for_each(|(key, name)| draft.set(key, name.as_str()));
            }
            Err(_) => {
                draft.set("io", "files");
                draft.note("Its files have no plain names: set input-file and output-file.");
            }
        }
    }

    fn set_comparison(&self, draft: &mut Draft, judge: Option<&str>) {
        let tokens = || {
            self.tests
                .iter()
                .flat_map(|sample| sample.output.split_whitespace())
        };
        // AtCoder asks for `Yes` and `No`, and means just that.
        let is_yes_or_no = |token| {
            matches!(token, "YES" | "NO")
                || (matches!(token, "Yes" | "No") && judge != Some("atcoder"))
        };
        if !draft.has("ignore-case") && tokens().any(is_yes_or_no) {
            draft.set("ignore-case", true);
        }
        let is_decimal = |token: &str| {
            token.contains('.') && !token.ends_with('.') && token.parse::<f64>().is_ok()
        };
        if !draft.has("tolerance") && tokens().any(is_decimal) {
            draft.set("tolerance", 1e-6);
        }
    }
}
