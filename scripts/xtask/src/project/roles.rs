//! The programs in a problem's folder, and what each is for.

use super::folder;
use cargo_metadata::{Package, PackageId, Target};
use clap::ValueEnum;
use itertools::Itertools;
use std::fmt;
use std::path::{Path, PathBuf};

/// The roles that help to judge a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Helper {
    #[value(alias = "checker")]
    Check,
    Interactor,
    #[value(alias = "generator")]
    Generate,
    Brute,
}

impl Helper {
    pub fn role(self) -> &'static str {
        match self {
            Self::Check => "check",
            Self::Interactor => "interactor",
            Self::Generate => "generate",
            Self::Brute => "brute",
        }
    }

    /// Whether someone who puts `word` in a file's name probably means this role.
    pub fn resembles(self, word: &str) -> bool {
        let other_names: &[&str] = match self {
            Self::Check => &["checker", "chk", "judge", "validator"],
            Self::Interactor => &["interact", "interactive"],
            Self::Generate => &["gen", "generator"],
            Self::Brute => &["bruteforce", "naive"],
        };
        let word = word.to_lowercase();
        strsim::damerau_levenshtein(&word, self.role()) <= 1 || other_names.contains(&&*word)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The main file, or the folder of a C++ program in several files.
    pub path: PathBuf,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Language {
    Rust(PackageId, Box<Target>),
    Cpp,
    Python,
}

impl Source {
    pub fn rust(package: &Package, target: &Target) -> Self {
        Self {
            path: target.src_path.clone().into(),
            language: Language::Rust(package.id.clone(), target.clone().into()),
        }
    }

    /// The C++ or Python program that is this file, or that this folder holds.
    pub fn foreign(path: PathBuf) -> Option<Self> {
        let is_python = |file: &PathBuf| file.extension().is_some_and(|own| own == "py");
        let (path, language) = if !cpp_files(&path).is_empty() {
            (path, Language::Cpp)
        } else if is_python(&path) {
            (path, Language::Python)
        } else {
            let scripts = entries(&path).into_iter().filter(is_python).collect_vec();
            let is_main =
                |file: &&PathBuf| file.ends_with("main.py") || file.ends_with("__main__.py");
            let main = scripts.iter().exactly_one().ok();
            (
                main.or(scripts.iter().find(is_main))?.clone(),
                Language::Python,
            )
        };
        Some(Self { path, language })
    }

    pub fn target(&self) -> Option<&Target> {
        match &self.language {
            Language::Rust(_, target) => Some(target),
            _ => None,
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.target() {
            Some(target) => f.write_str(&target.name),
            None => write!(f, "{}", self.path.file_name().unwrap_or_default().display()),
        }
    }
}

/// The C++ sources that `path` is, or holds.
pub fn cpp_files(path: &Path) -> Vec<PathBuf> {
    let is_cpp = |file: &PathBuf| {
        let extension = file.extension().unwrap_or_default();
        ["cpp", "cc", "cxx"].iter().any(|known| extension == *known)
    };
    let files = entries(path).into_iter().chain([path.to_owned()]);
    files.filter(is_cpp).collect()
}

/// What is in a folder and not hidden, in order. Nothing if it is no folder.
pub fn entries(dir: &Path) -> Vec<PathBuf> {
    let entries = dir.read_dir().into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    shown.map(|entry| entry.path()).sorted().collect()
}

/// Each example named `PROBLEM_ROLE` with its role, those in Rust first. `-` counts as `_`.
pub fn examples(package: &Package) -> Vec<(String, Source)> {
    let targets = package.targets.iter().filter(|target| target.is_example());
    let rust = targets.map(|target| (target.name.clone(), Source::rust(package, target)));
    let paths = entries(&folder(package).join("examples")).into_iter();
    let foreign = paths.filter_map(|path| {
        let stem = path.file_stem()?.to_str()?.to_owned();
        Some((stem, Source::foreign(path)?))
    });
    let prefix = format!("{}_", package.name.replace('-', "_"));
    let with_role = |(name, source): (String, Source)| {
        let role = name.replace('-', "_").strip_prefix(&prefix)?.to_owned();
        Some((role, source))
    };
    rust.chain(foreign).filter_map(with_role).collect()
}
