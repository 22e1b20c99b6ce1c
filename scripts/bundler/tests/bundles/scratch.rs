//! A temporary workspace with one solution, which may use `common`, proconio and itertools.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use bundler::{Bundle, Compiler, Edition, Entry, Judge, Optimisation, Release};
use tempfile::TempDir;

pub const HERE: &str = env!("CARGO_MANIFEST_DIR");

/// A judge without crates, whose files must suit the oldest compiler and the newest edition.
pub fn bare_judge() -> Judge {
    Judge {
        name: "bare".to_owned(),
        hosts: Vec::new(),
        rustc: Release {
            major: 1,
            minor: 73,
        },
        editions: vec![Edition::E2021, Edition::E2024],
        crates: [].into(),
        source_limit: None,
        supplies: Vec::new(),
        calls: None,
    }
}

pub fn package(name: &str, rest: &str) -> String {
    format!("[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2021\"\n{rest}\n")
}

pub struct Scratch {
    root: TempDir,
    name: String,
}

impl Scratch {
    pub fn new(name: &str) -> Self {
        let scratch = Self {
            root: tempfile::tempdir().unwrap(),
            name: name.to_owned(),
        };
        let real = Path::new(HERE).join("../..");
        let mut manifest: toml::Table = read(&real.join("Cargo.toml")).parse().unwrap();
        manifest.remove("profile");
        manifest["workspace"]["members"] = vec![name].into();
        scratch.write("../Cargo.toml", &manifest.to_string());
        scratch.write("../Cargo.lock", &read(&real.join("Cargo.lock")));
        scratch.copy(&real.join("common"), "../common");
        // Crates that cargo has built once serve every test and every run.
        let cache = toml::Value::from(concat!(env!("CARGO_TARGET_TMPDIR"), "/bundles"));
        scratch.write(
            "../.cargo/config.toml",
            &format!("build.target-dir = {cache}"),
        );
        let crates =
            ["common", "itertools", "proconio"].map(|it| format!("{it}.workspace = true\n"));
        scratch.write(
            "Cargo.toml",
            &package(name, &format!("[dependencies]\n{}", crates.concat())),
        );
        scratch
    }

    /// A copy of the solution in `tests/fixtures/NAME`.
    pub fn fixture(name: &str) -> Self {
        let scratch = Self::new(name);
        scratch.copy(&Path::new(HERE).join("tests/fixtures").join(name), "");
        scratch
    }

    /// `path` is relative to the solution's folder.
    pub fn path(&self, path: &str) -> PathBuf {
        self.root.path().join(&self.name).join(path)
    }

    pub fn write(&self, path: &str, text: &str) -> &Self {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    fn copy(&self, folder: &Path, to: &str) {
        for file in files(folder) {
            let inside = Path::new(to).join(file.strip_prefix(folder).unwrap());
            self.write(inside.to_str().unwrap(), &read(&file));
        }
    }

    pub fn bundle(&self, judge: &Judge) -> Result<Bundle> {
        Bundle::new(
            &self.path("Cargo.toml"),
            &Entry::Binary(self.name.clone()),
            judge,
        )
    }

    /// Checks that the bundle for `judge` answers the sample in every edition, and returns it.
    pub fn verified(&self, judge: &Judge) -> String {
        let bundle = self.bundle(judge).unwrap();
        let expected = read(&self.path("samples/1.out"));
        for output in outputs(&bundle, judge, &self.path("samples/1.in")).unwrap() {
            assert_eq!(output, expected);
        }
        bundle.text().to_owned()
    }
}

/// What `bundle` prints for `input`, in each of the judge's editions.
pub fn outputs(bundle: &Bundle, judge: &Judge, input: &Path) -> Result<Vec<String>> {
    let run_in = |(compiler, edition)| {
        let folder = tempfile::tempdir()?;
        output(
            &bundle.compile(&compiler, edition, Optimisation::None, folder.path())?,
            input,
        )
    };
    Compiler::for_judge(judge)?
        .into_iter()
        .map(run_in)
        .collect()
}

pub fn output(program: &Path, input: &Path) -> Result<String> {
    let output = Command::new(program).stdin(File::open(input)?).output()?;
    anyhow::ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

pub fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// The files under `folder`, at any depth.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}
