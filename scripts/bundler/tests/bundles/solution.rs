//! One solution in a scratch workspace, and the judges that the tests bundle it for.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use bundler::{Bundle, Compiler, Edition, Entry, Judge, Judges, Optimisation, Release};
use scratch::{Ran, Scratch};
use walkdir::WalkDir;

pub const KIB: usize = 1024;
pub const CRATES: &str =
    "common.workspace = true\nitertools.workspace = true\nproconio.workspace = true\n";

/// A judge without crates and with one edition, which is the quickest to check.
pub fn plain_judge() -> Judge {
    Judge {
        name: "plain".to_owned(),
        hosts: Vec::new(),
        rustc: Release {
            major: 1,
            minor: 73,
        },
        editions: vec![Edition::E2021],
        crates: [].into(),
        source_limit: None,
        supplies: Vec::new(),
        calls: None,
    }
}

/// One whose files must suit the oldest compiler and the newest edition.
pub fn strict_judge() -> Judge {
    let editions = vec![Edition::E2021, Edition::E2024];
    Judge {
        editions,
        ..plain_judge()
    }
}

pub fn real_judge(name: &str) -> Judge {
    let judges = Judges::load(scratch::repository()).unwrap();
    judges.named(name).unwrap().clone()
}

pub fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

pub struct Solution {
    pub scratch: Scratch,
    name: String,
}

impl Solution {
    pub fn new(name: &str, dependencies: &str) -> Self {
        let (scratch, name) = (Scratch::default(), name.to_owned());
        scratch.member(&name, "", &format!("[dependencies]\n{dependencies}"));
        scratch.write(&format!("{name}/samples/1.in"), "");
        Self { scratch, name }
    }

    /// A copy of `tests/fixtures/NAME`, with the usual crates and those of its `deps.toml`.
    pub fn fixture(name: &str) -> Self {
        let folder = fixtures().join(name);
        let more = fs::read_to_string(folder.join("deps.toml")).unwrap_or_default();
        let solution = Self::new(name, &format!("{CRATES}{more}"));
        solution.scratch.copy(&folder, name);
        solution
    }

    /// `path` is relative to the solution's folder.
    pub fn path(&self, path: &str) -> PathBuf {
        self.scratch.path(&self.name).join(path)
    }

    pub fn write(&self, path: &str, text: &str) -> &Self {
        self.scratch.write(&format!("{}/{path}", self.name), text);
        self
    }

    /// A library in the folder `name`. `rest` follows its `[package]` table.
    pub fn library(&self, name: &str, code: &str, rest: &str) -> &Self {
        let package = format!("[package]\nname = '{name}'\nedition = '2021'\n{rest}");
        self.write(&format!("{name}/Cargo.toml"), &package)
            .write(&format!("{name}/src/lib.rs"), code)
    }

    pub fn in_edition_2024(&self) -> &Self {
        self.write(
            "Cargo.toml",
            &read(&self.path("Cargo.toml")).replace("2021", "2024"),
        )
    }

    pub fn bundle(&self, judge: &Judge) -> Result<Bundle> {
        let entry = Entry::Binary(self.name.clone());
        Bundle::new(&self.path("Cargo.toml"), &entry, judge)
    }

    #[track_caller]
    pub fn text(&self, judge: &Judge) -> String {
        self.bundle(judge).unwrap().text().to_owned()
    }

    /// Checks that the bundle fits `judge` and answers the sample in every edition.
    #[track_caller]
    pub fn verified(&self, judge: &Judge) -> String {
        let bundle = self.bundle(judge).unwrap();
        let size = bundle.text().len();
        assert!(
            judge.source_limit.is_none_or(|limit| size <= limit),
            "{size} bytes"
        );
        let mut builds = Compiler::for_judge(judge).unwrap();
        builds.retain(|(_, edition)| bundle.editions().contains(edition));
        assert!(!builds.is_empty(), "the bundle has no edition");
        for (compiler, edition) in builds {
            let program = self.compile(&bundle, &compiler, edition).unwrap();
            assert_eq!(
                self.run(&mut Command::new(program)),
                read(&self.path("samples/1.out"))
            );
        }
        bundle.text().to_owned()
    }

    pub fn compile(
        &self,
        bundle: &Bundle,
        compiler: &Compiler,
        edition: Edition,
    ) -> Result<PathBuf> {
        bundle.compile(compiler, edition, Optimisation::None, &self.path(""))
    }

    /// What `command` prints for the sample.
    #[track_caller]
    pub fn run(&self, command: &mut Command) -> String {
        let input = File::open(self.path("samples/1.in")).unwrap();
        Ran::of(command.stdin(input)).expect(0, &[]).stdout
    }

    /// Why its bundle does not compile.
    #[track_caller]
    pub fn compile_error(&self, judge: &Judge) -> String {
        let (bundle, compiler) = (self.bundle(judge).unwrap(), Compiler::current().unwrap());
        let built = self.compile(&bundle, &compiler, judge.editions[0]);
        built.unwrap_err().to_string()
    }

    #[track_caller]
    pub fn assert_refused(&self, judge: &Judge, words: &[&str]) {
        let error = format!("{:#}", self.bundle(judge).err().expect(words[0]));
        assert!(words.iter().all(|word| error.contains(word)), "{error}");
    }
}

/// `limit` counts the bytes that are not white space.
#[track_caller]
pub fn assert_at_most(limit: usize, text: &str) {
    let size: usize = text.split_whitespace().map(str::len).sum();
    assert!(size <= limit, "{size} bytes");
}

pub fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// The Rust files under `folder`, at any depth.
pub fn sources(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = WalkDir::new(folder)
        .into_iter()
        .map(|it| it.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "rs"))
}
