//! A Kattis or ICPC problem package, in the legacy format or a later one.

use super::package::Package;
use crate::project::{draft::Draft, Helper};
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use toml_edit::Array;
use yaml_rust2::{Yaml, YamlLoader};

pub const MANIFEST: &str = "problem.yaml";
/// Where the package sets none.
const MEMORY_MB: f64 = 2048.0;

pub fn draft(package: &Package, name: &str) -> Result<Draft> {
    let manifest = yaml(package, Path::new(MANIFEST))?;
    let kinds = [words(&manifest["type"]), words(&manifest["validation"])].concat();
    let is = |kind: &str| kinds.iter().any(|own| own == kind);
    let mut draft = Draft::default();
    for kind in &kinds {
        match kind.as_str() {
            "pass-fail" | "default" | "custom" | "interactive" => {}
            "scoring" | "score" => draft.note("Each case passes or fails; no score is added up."),
            _ => bail!("a problem of the type {kind:?} cannot be run here"),
        }
    }
    for folder in ["include", "static_validator"] {
        ensure!(
            !package.has(folder),
            "a problem with the folder {folder:?} cannot be run here"
        );
    }

    let title = &manifest["name"];
    if let Some(title) = title.as_str().or(title["en"].as_str()) {
        draft.set("title", title);
    }
    set_limits(package, &manifest, &mut draft)?;
    draft.set("protocol", "kattis");
    if is("interactive") {
        draft.set("io", "interactive");
    }
    let args = [
        words(&manifest["validator_flags"]),
        copy_cases(package, &mut draft)?,
    ]
    .concat();
    let is_legacy = manifest["problem_format_version"]
        .as_str()
        .is_none_or(|it| it.starts_with("legacy"));
    let has_validator =
        package.has("output_validator") || (!is_legacy && package.has("output_validators"));
    if is("custom") || is("interactive") || has_validator {
        ensure!(
            manifest["constants"].is_badvalue(),
            "a validator with \"constants\" cannot be built here"
        );
        let dir = validator(package)?;
        let helper = match is("interactive") {
            true => Helper::Interactor,
            false => Helper::Check,
        };
        package.copy_helper(&dir, &package.files(&dir)?, name, helper, &mut draft)?;
        if !args.is_empty() {
            draft.set("validator-args", Array::from_iter(args));
        }
    } else {
        set_comparison(&args, &mut draft)?;
    }
    for folder in ["statement", "problem_statement"] {
        for file in package.files(folder)? {
            draft.copy(&file, &package.locate(&file)?);
        }
    }
    Ok(draft)
}

fn set_limits(package: &Package, manifest: &Yaml, draft: &mut Draft) -> Result<()> {
    let number = |yaml: &Yaml| words(yaml).first()?.parse::<f64>().ok();
    let mut seconds = number(&manifest["limits"]["time_limit"]);
    if seconds.is_none() && package.has(".timelimit") {
        let text = package.text(".timelimit")?;
        seconds = Some(text.trim().parse().context(".timelimit")?);
    }
    match seconds {
        Some(seconds) => draft.set("time-limit-ms", (seconds * 1000.0).ceil() as i64),
        None => draft.note("It states no time limit, so the default applies."),
    }
    let memory = number(&manifest["limits"]["memory"]).unwrap_or(MEMORY_MB);
    draft.set("memory-limit-mb", memory as i64);
    Ok(())
}

/// Returns the validator's arguments, which have to be the same for all cases.
fn copy_cases(package: &Package, draft: &mut Draft) -> Result<Vec<String>> {
    let mut all_args = Vec::new();
    for (from, to) in [("data/sample", "samples"), ("data/secret", "cases")] {
        for input in package.files(from)? {
            if input.extension().is_none_or(|it| it != "in") {
                continue;
            }
            let has_extras = package.has(input.with_extension("files"))
                || setting(package, &input, &["args"])?.is_some();
            ensure!(
                !has_extras,
                "{input:?} comes with \"args\" or \"files\", which cannot be run here"
            );
            let args = setting(
                package,
                &input,
                &["output_validator_args", "output_validator_flags"],
            )?;
            all_args.push(args.unwrap_or_default());

            let copy = Path::new(to).join(input.strip_prefix(from)?);
            let answer = input.with_extension("ans");
            if package.has(&answer) {
                draft.copy(copy.with_extension("ans"), &package.locate(answer)?);
            }
            draft.copy(copy, &package.locate(input)?);
        }
    }
    match all_args.into_iter().all_equal_value() {
        Ok(args) => Ok(args),
        Err(None) => bail!("it has no case in data/sample or data/secret"),
        Err(Some((a, b))) => {
            bail!("its cases have different \"output_validator_args\", {a:?} and {b:?}")
        }
    }
}

/// From the case's own file, or else from the nearest group that sets one of the keys.
fn setting(package: &Package, input: &Path, keys: &[&str]) -> Result<Option<Vec<String>>> {
    let groups = input
        .ancestors()
        .skip(1)
        .flat_map(|dir| [dir.join("test_group.yaml"), dir.join("testdata.yaml")]);
    let files = [input.with_extension("yaml")].into_iter().chain(groups);
    for file in files.filter(|file| package.has(file)) {
        let settings = yaml(package, &file)?;
        if let Some(found) = keys
            .iter()
            .map(|&key| &settings[key])
            .find(|it| !it.is_badvalue())
        {
            return Ok(Some(words(found)));
        }
    }
    Ok(None)
}

/// The folder that has the validator's own files.
fn validator(package: &Package) -> Result<PathBuf> {
    let outer = ["output_validator", "output_validators"]
        .into_iter()
        .find(|it| package.has(it));
    let outer = outer.context("it has no folder output_validator")?;
    let entries = package.list(outer, 1)?;
    let has_only_folders = entries
        .iter()
        .all(|it| package.locate(it).is_ok_and(|it| it.is_dir()));
    match &entries[..] {
        [only] if has_only_folders => Ok(only.clone()),
        [_, _, ..] if has_only_folders => bail!("it has several output validators"),
        _ => Ok(outer.into()),
    }
}

/// What the default validator does with these arguments.
fn set_comparison(args: &[String], draft: &mut Draft) -> Result<()> {
    draft.set("compare", "tokens");
    draft.set("ignore-case", true);
    let (mut args, mut absolute, mut relative) = (args.iter(), None, None);
    while let Some(arg) = args.next() {
        let mut number = || {
            let number = args.next().and_then(|text| text.parse::<f64>().ok());
            number
                .map(Some)
                .with_context(|| format!("{arg} needs a number"))
        };
        match arg.as_str() {
            "case_sensitive" => draft.set("ignore-case", false),
            "space_change_sensitive" => draft.set("compare", "lines"),
            "float_absolute_tolerance" => absolute = number()?,
            "float_relative_tolerance" => relative = number()?,
            "float_tolerance" => [absolute, relative] = [number()?; 2],
            _ => bail!("the default validator has no argument {arg:?}"),
        }
    }
    if let Some(tolerance) = absolute.into_iter().chain(relative).reduce(f64::min) {
        draft.set("tolerance", tolerance);
    }
    if absolute != relative {
        draft.note("Its absolute and relative tolerances differ; here one number is both.");
    }
    Ok(())
}

fn yaml(package: &Package, file: &Path) -> Result<Yaml> {
    let documents =
        YamlLoader::load_from_str(&package.text(file)?).with_context(|| format!("{file:?}"))?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

/// A list's items, or the words of a single value.
fn words(yaml: &Yaml) -> Vec<String> {
    let scalar = |yaml: &Yaml| match yaml {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    };
    match yaml {
        Yaml::Array(items) => items.iter().filter_map(scalar).collect(),
        _ => scalar(yaml)
            .unwrap_or_default()
            .split_whitespace()
            .map(String::from)
            .collect(),
    }
}
