//! `new --listen`: makes a member of each problem that Competitive Companion sends.

use super::http;
use crate::project::create::{create, Draft};
use crate::project::name::Name;
use crate::project::{Io, Problem, Workspace};
use crate::text::visible;
use anstream::{eprintln, println};
use anyhow::{ensure, Context, Result};
use bundler::Judges;
use serde::Deserialize;
use std::collections::HashMap;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::mpsc;
use std::thread;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Sent {
    name: String,
    #[serde(default)]
    url: String,
    interactive: Option<bool>,
    memory_limit: Option<f64>,
    time_limit: Option<f64>,
    tests: Vec<Sample>,
    input: Option<Channel>,
    output: Option<Channel>,
    batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: String,
}

#[derive(Deserialize)]
struct Batch {
    id: String,
    size: usize,
}

pub fn listen(root: &Path, port: u16) -> Result<()> {
    // A workspace that cannot take a problem should say so before one is sent.
    Workspace::load(root)?;
    let judges = Judges::load(root)?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener =
        listener.with_context(|| format!("cannot listen on port {port}; try another --port"))?;
    println!(
        "Listening on {}. Click Competitive Companion's button on a problem or contest.",
        listener.local_addr()?
    );

    // The extension gives up on a slow reply, so requests are answered apart from the work.
    let (sender, problems) = mpsc::channel();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let sender = sender.clone();
            let parse =
                |body: &[u8]| serde_json::from_slice::<Sent>(body).or(Err(http::BAD_REQUEST));
            thread::spawn(move || match http::receive(&stream, parse) {
                Ok(sent) => drop(sender.send(sent)),
                Err(refusal) => eprintln!("Ignored a request: {refusal}"),
            });
        }
    });

    let (mut arrived, mut failures) = (HashMap::new(), 0);
    for sent in problems {
        if let Err(error) = add(&Workspace::load(root)?, &judges, &sent) {
            eprintln!("error: {:?}: {error:#}", sent.name);
            failures += 1;
        }
        let Some(batch) = sent.batch else { break };
        let count = arrived.entry(batch.id).or_insert(0);
        *count += 1;
        if *count >= batch.size {
            break;
        }
    }
    ensure!(
        failures == 0,
        "{failures} of the problems could not be added"
    );
    println!("Next: write NAME/src/main.rs, and run scripts/test.sh NAME --watch");
    Ok(())
}

fn add(workspace: &Workspace, judges: &Judges, sent: &Sent) -> Result<()> {
    let title = visible(sent.name.as_bytes());
    let mut problems = workspace.problem_packages().flat_map(Problem::new);
    if let Some(known) = problems.find(|problem| sent.is(problem)) {
        println!("Kept {} as it is: it already holds {title}", known.name);
        return Ok(());
    }
    let name = Name::derive(workspace, &sent.name, &sent.url)?;
    create(workspace, &name, &sent.draft(judges))?;
    println!("Created {name}: {title} (samples: {})", sent.tests.len());
    if let Some(obstacle) = sent.io().obstacle() {
        println!("  It {obstacle}, so test.sh does not run it.");
    }
    Ok(())
}

impl Sent {
    /// The title counts too, because some contests have one URL for all their problems.
    fn is(&self, problem: &Problem) -> bool {
        let (url, title) = (&problem.settings.url, &problem.settings.title);
        url.as_ref() == Some(&self.url) && title.as_ref().is_none_or(|title| *title == self.name)
    }

    fn io(&self) -> Io {
        let mut channels = self.input.iter().chain(&self.output);
        if self.interactive == Some(true) {
            Io::Interactive
        } else if channels.any(|channel| !channel.kind.starts_with("std")) {
            Io::Files
        } else {
            Io::Standard
        }
    }

    fn draft(&self, judges: &Judges) -> Draft {
        let limit = |sent: Option<f64>| {
            let whole = sent?.ceil() as u32;
            (whole > 0).then(|| i64::from(whole).into())
        };
        let io = match self.io() {
            Io::Standard => None,
            Io::Interactive => Some("interactive".into()),
            Io::Files => Some("files".into()),
        };
        let settings = [
            ("title", Some((&self.name).into())),
            ("url", Some((&self.url).into())),
            (
                "judge",
                judges.by_url(&self.url).map(|judge| (&judge.name).into()),
            ),
            ("time-limit-ms", limit(self.time_limit)),
            ("memory-limit-mb", limit(self.memory_limit)),
            ("io", io),
        ];
        Draft {
            settings: settings
                .into_iter()
                .filter_map(|(key, value)| Some((key, value?)))
                .collect(),
            samples: self
                .tests
                .iter()
                .map(|test| (test.input.clone(), test.output.clone()))
                .collect(),
        }
    }
}
