//! A workspace in a temporary folder, for running the commands as a user does.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap()
}

/// All scratch workspaces share a target folder, so their problems need names of their own.
pub struct Scratch(TempDir);

pub struct Ran {
    pub status: i32,
    /// stdout, then stderr.
    pub text: String,
}

impl Ran {
    #[track_caller]
    pub fn expect(self, status: i32, parts: &[&str]) -> Self {
        assert_eq!(self.status, status, "{}", self.text);
        for part in parts {
            assert!(self.text.contains(part), "no {part:?} in:\n{}", self.text);
        }
        self
    }
}

impl Scratch {
    pub fn new() -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        let real = fs::read_to_string(repository().join("Cargo.toml")).unwrap();
        let mut manifest: toml_edit::DocumentMut = real.parse().unwrap();
        let common = repository().join("common");
        manifest["workspace"]["members"] = toml_edit::Array::from_iter(["scripts/none"]).into();
        manifest["workspace"]["dependencies"]["common"]["path"] = common.to_str().unwrap().into();
        manifest["profile"].as_table_mut().unwrap().remove("dev");
        manifest["profile"]["checked"]["opt-level"] = 1.into();
        scratch.write("Cargo.toml", &manifest.to_string());
        // Cargo wants at least one member.
        scratch.write(
            "scripts/none/Cargo.toml",
            "[package]\nname = 'none'\nedition = '2021'",
        );
        scratch.write("scripts/none/src/lib.rs", "");
        for file in ["Cargo.lock", "scripts/judges.toml"] {
            scratch.copy(file, file);
        }
        for file in ["manifest.toml", "main.rs", "generate.rs", "brute.rs"] {
            let file = format!("scripts/templates/{file}");
            scratch.copy(&file, &file);
        }
        scratch
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    pub fn copy(&self, from_repository: &str, to: &str) {
        self.write(
            to,
            &fs::read_to_string(repository().join(from_repository)).unwrap(),
        );
    }

    /// A new problem with this `main.rs`, and these lines of settings.
    pub fn problem(&self, name: &str, main: &str, settings: &str) {
        self.run(&["new", name]).expect(0, &[]);
        self.write(&format!("{name}/src/main.rs"), main);
        let (file, header) = (format!("{name}/Cargo.toml"), "[package.metadata.problem]\n");
        self.write(
            &file,
            &self
                .read(&file)
                .replace(header, &format!("{header}{settings}\n")),
        );
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("scratch");
        command
            .args(args)
            .current_dir(&self.0)
            .env("CARGO_TARGET_DIR", target);
        command
            .env("CARGO_NET_OFFLINE", "true")
            .env("NO_COLOR", "1");
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        run(&mut self.command(args))
    }
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        text,
    }
}
