//! Makes a member of each problem that Competitive Companion sends.

use super::address::{Address, CONTEST_LEN, LETTER_LEN};
use super::companion::Sent;
use super::http;
use crate::files;
use crate::project::editor::Editor;
use crate::project::name::{slug, Place};
use crate::project::{entries, folder, CONTESTS};
use crate::text::visible;
use anstream::{eprintln, println};
use anyhow::{Context, Result};
use bundler::Judges;
use itertools::Itertools;
use std::collections::HashMap;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;

pub const DEFAULT_PORT: u16 = 10045;

/// Where new problems go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Root,
    Contests,
}

pub struct Listener {
    root: PathBuf,
    layout: Layout,
    judges: Judges,
    problems: Receiver<Sent>,
    /// How many have come, by batch.
    arrived: HashMap<String, usize>,
}

pub struct Arrival {
    /// `None` if the problem could not be added.
    pub dir: Option<PathBuf>,
    /// Within what one click sent.
    pub is_first: bool,
    pub is_last: bool,
}

impl Listener {
    pub fn bind(root: &Path, port: u16, layout: Layout) -> Result<Self> {
        let judges = Judges::load(root)?;
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let socket =
            socket.with_context(|| format!("cannot listen on port {port}; try another --port"))?;
        println!(
            "Listening on {}. Click Competitive Companion's button on a problem or contest.",
            socket.local_addr()?
        );

        // The extension gives up on a slow reply, so requests are answered apart from the work.
        let (sender, problems) = mpsc::channel();
        thread::spawn(move || {
            for stream in socket.incoming().flatten() {
                let sender = sender.clone();
                // A problem joins the queue before the reply, so a contest keeps its order.
                let take = move |body: &[u8]| {
                    let sent = serde_json::from_slice(body).or(Err(http::BAD_REQUEST))?;
                    sender.send(sent).or(Err(http::BAD_REQUEST))
                };
                thread::spawn(move || {
                    if let Err(refusal) = http::receive(&stream, take) {
                        eprintln!("Ignored a request: {refusal}");
                    }
                });
            }
        });
        let (root, arrived) = (root.into(), HashMap::new());
        Ok(Self {
            root,
            layout,
            judges,
            problems,
            arrived,
        })
    }

    /// Waits for a problem, adds it, and says so.
    pub fn next(&mut self) -> Result<Arrival> {
        let sent = self.problems.recv()?;
        let dir = self.add(&sent);
        let dir = dir
            .map_err(|error| eprintln!("error: {:?}: {error:#}", sent.name))
            .ok();
        let (count, size) = sent.batch.map_or((1, 1), |batch| {
            let count = self.arrived.entry(batch.id).or_insert(0);
            *count += 1;
            (*count, batch.size)
        });
        Ok(Arrival {
            dir,
            is_first: count == 1,
            is_last: count >= size,
        })
    }

    fn add(&self, sent: &Sent) -> Result<PathBuf> {
        let editor = Editor::open(&self.root)?;
        let workspace = &editor.workspace;
        let (contest, letter) = self.names(sent);
        let contest_dir = contest
            .as_ref()
            .map(|name| workspace.root.join(CONTESTS).join(name));
        let title = visible(sent.name.as_bytes());

        let holds_it = |dir: &Path, url: Option<&str>, title: Option<&str>| {
            let in_its_contest = dir.parent() == contest_dir.as_deref();
            url.is_some_and(|url| self.is_same(sent, url, title, in_its_contest))
        };
        let known = workspace.problem_packages().find(|package| {
            let settings = &package.metadata["problem"];
            holds_it(
                folder(package),
                settings["url"].as_str(),
                settings["title"].as_str(),
            )
        });
        if let Some(dir) = known.map(folder) {
            println!(
                "Kept {} as it is: it already holds {title}",
                workspace.shown(dir)
            );
            return Ok(dir.into());
        }
        let shelved = contest_dir.iter().flat_map(|dir| entries(dir)).find(|dir| {
            let [url, title] = stored_url_and_title(dir).unwrap_or_default();
            holds_it(dir, url.as_deref(), title.as_deref())
        });
        if let Some(dir) = shelved {
            let folder = workspace.shown(&dir).to_string().replace('\\', "/");
            editor.restore(&folder)?;
            println!("Kept {folder} as it is, and put it back on the list: {title}");
            return Ok(dir);
        }

        let place = Place::free(workspace, contest.as_deref(), &letter)?;
        let draft = sent.draft(&self.root, &self.judges)?;
        editor.add_problem(&place, &draft)?;
        println!(
            "Created {}: {title} (samples: {})",
            place.folder,
            sent.tests.len()
        );
        draft.report();
        Ok(workspace.root.join(place.folder))
    }

    /// The contest's folder, if problems get one, and the problem's.
    fn names(&self, sent: &Sent) -> (Option<String>, String) {
        let end_of_url = slug(&sent.url, usize::MAX)
            .unwrap_or_default()
            .split('_')
            .tail(2)
            .join("_");
        let by_title = slug(&sent.name, LETTER_LEN).or(slug(&end_of_url, LETTER_LEN));
        let by_title = by_title.unwrap_or("p".into());
        if self.layout == Layout::Root {
            return (None, by_title);
        }
        let address = Address::of(&self.judges, &sent.url);
        let contest = address
            .contest
            .or(slug(sent.group.as_deref().unwrap_or_default(), CONTEST_LEN));
        let letter = address
            .letter
            .or(slug(sent.letter().unwrap_or_default(), LETTER_LEN));
        (contest.or(Some("other".into())), letter.unwrap_or(by_title))
    }

    /// Where the URLs do not name problems the title counts too, because some contests have one
    /// URL for all their problems.
    fn is_same(&self, sent: &Sent, url: &str, title: Option<&str>, in_its_contest: bool) -> bool {
        match [url, &sent.url].map(|url| Address::of(&self.judges, url).identity) {
            [Some(own), Some(other)] => own == other,
            _ if url == sent.url => title.is_none_or(|title| title == sent.name),
            _ => in_its_contest && title == Some(&sent.name),
        }
    }
}

/// For a problem that is not on the list.
fn stored_url_and_title(dir: &Path) -> Option<[Option<String>; 2]> {
    let manifest = files::read_toml(&dir.join("Cargo.toml")).ok()?;
    let settings = manifest.get("package")?.get("metadata")?.get("problem")?;
    Some(["url", "title"].map(|key| Some(settings.get(key)?.as_str()?.into())))
}
