//! For the tools' tests: a workspace in a temporary folder, with `common`, the templates and the
//! judges, and no problem yet.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;
use toml_edit::{Array, DocumentMut, Value};
use walkdir::WalkDir;

/// The root of the real workspace.
pub fn repository() -> &'static Path {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    here.ancestors().nth(2).unwrap()
}

/// All scratch workspaces share one build cache, so no two may have a package of the same name.
pub struct Scratch(TempDir);

impl Default for Scratch {
    fn default() -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        let real = fs::read_to_string(repository().join("Cargo.toml")).unwrap();
        let mut manifest: DocumentMut = real.parse().unwrap();
        manifest["workspace"]["members"] = Array::from_iter(["scripts/none"]).into();
        let common = repository().join("common");
        manifest["workspace"]["dependencies"]["common"]["path"] = common.to_str().unwrap().into();
        manifest["profile"].as_table_mut().unwrap().remove("dev");
        let checked = &mut manifest["profile"]["checked"];
        (checked["opt-level"], checked["lto"]) = (1.into(), "off".into());
        scratch.write("Cargo.toml", manifest.to_string());

        // Cargo wants at least one member.
        let none = "[package]\nname = 'none'\nedition = '2021'";
        scratch.write("scripts/none/Cargo.toml", none);
        scratch.write("scripts/none/src/lib.rs", "");
        let cache = Value::from(repository().join("target/scratch").to_str().unwrap());
        scratch.write(".cargo/config.toml", format!("build.target-dir = {cache}"));
        for path in ["Cargo.lock", "scripts/judges.toml", "scripts/templates"] {
            scratch.copy(&repository().join(path), path);
        }
        scratch
    }
}

impl Scratch {
    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    #[track_caller]
    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).expect(file)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    /// Adds lines to the end of a file.
    pub fn append(&self, file: &str, lines: &str) {
        self.write(file, format!("{}\n{lines}", self.read(file)));
    }

    /// Copies a file, or all that is in a folder.
    pub fn copy(&self, from: &Path, to: &str) {
        for entry in WalkDir::new(from).into_iter().map(Result::unwrap) {
            if entry.file_type().is_file() {
                let inside = entry.path().strip_prefix(from).unwrap();
                let target: PathBuf = Path::new(to).iter().chain(inside).collect();
                self.write(target.to_str().unwrap(), fs::read(entry.path()).unwrap());
            }
        }
    }

    /// Puts a folder on the list of members.
    pub fn list(&self, folder: &str) {
        let mut manifest: DocumentMut = self.read("Cargo.toml").parse().unwrap();
        let members = manifest["workspace"]["members"].as_array_mut().unwrap();
        members.push(folder);
        self.write("Cargo.toml", manifest.to_string());
    }

    /// A member in edition 2021 with this `main.rs`. `rest` follows its `[package]` table.
    pub fn member(&self, name: &str, main: &str, rest: &str) {
        let package = format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'");
        self.write(
            &format!("{name}/Cargo.toml"),
            format!("{package}\n{rest}\n"),
        );
        self.write(&format!("{name}/src/main.rs"), main);
        self.list(name);
    }

    /// `program`, to be run in the root and without the settings of whoever runs the tests.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("NO_COLOR", "1");
        command
            .env_remove("CARGO_TARGET_DIR")
            .env_remove("RUST_BACKTRACE");
        command
    }
}

/// A command that has ended.
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// stdout, then stderr.
    pub fn text(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }

    /// Asserts the status, and that each phrase is on one of the streams.
    #[track_caller]
    pub fn expect(self, status: i32, phrases: &[&str]) -> Self {
        let text = self.text();
        assert_eq!(self.status, status, "{text}");
        for phrase in phrases {
            assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
        }
        self
    }

    /// Asserts that none of the phrases is on either stream.
    #[track_caller]
    pub fn without(self, phrases: &[&str]) -> Self {
        let text = self.text();
        for phrase in phrases {
            assert!(!text.contains(phrase), "{phrase:?} in:\n{text}");
        }
        self
    }
}
