//! Reads crates one at a time, and decides which dependencies are bundled and which the judge has.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use cargo_metadata::semver::{Version, VersionReq};
use cargo_metadata::{Package, PackageId, Target};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::flatten::{self, Settings};
use super::packages::{self, Edge, Packages};
use super::{Cfg, Crate, CrateId, Credit, Dependency, Form, Role, ENTRY};
use crate::cargo::{run_build_script, Imported, Profile};
use crate::text::Source;
use crate::{tokens, Compiler, Edition, Judge};

pub struct Loader<'a> {
    packages: &'a Packages,
    judge: &'a Judge,
    compiler: &'a Compiler,
    /// Where each crate comes from, and the form that it was listed in.
    targets: Vec<(&'a Package, &'a Target, Form)>,
    /// The judge's crates that the code read so far names.
    provided: BTreeMap<&'a PackageId, &'a Package>,
}

impl<'a> Loader<'a> {
    pub fn new(packages: &'a Packages, judge: &'a Judge, compiler: &'a Compiler) -> Self {
        Self {
            packages,
            judge,
            compiler,
            targets: Vec::new(),
            provided: BTreeMap::new(),
        }
    }

    /// Reads the entry point, and lists its dependencies.
    pub fn start(&mut self) -> Result<Vec<Crate>> {
        let mut crates = Vec::new();
        let (package, target) = (self.packages.root()?, self.packages.entry_target()?);
        self.list(&mut crates, package, target, Form::Unread)?;
        self.read(&mut crates, ENTRY)?;
        Ok(crates)
    }

    /// Reads an unread crate, and lists its dependencies.
    pub fn read(&mut self, crates: &mut Vec<Crate>, id: CrateId) -> Result<()> {
        let ((package, target, _), role) = (self.targets[id], crates[id].role);
        let features = self.packages.features(package).into_iter().flatten();
        let mut cfg = Cfg {
            set: features.map(|name| format!("feature={name:?}")).collect(),
            is_complete: role == Role::ThirdParty,
        };
        let has_script = package.targets.iter().any(Target::is_custom_build);
        let mut is_native = false;
        if has_script {
            let script = run_build_script(&self.packages.manifest, &package.id, self.compiler)?;
            is_native = !script.linked_libs.is_empty();
            cfg.set.extend(script.cfgs);
        }
        let settings = Settings {
            role,
            cfg,
            is_edition_2015: target.edition.as_str() == "2015",
        };
        let root_file = target.src_path.as_std_path();
        let source = Source::lex(flatten::flatten(root_file, &settings)?)?;
        // Bindings pick their declarations for this machine, and may not suit the judge's.
        is_native |=
            has_script && role == Role::ThirdParty && has_extern_block(source.tokens.clone());
        if is_native {
            crates[id].form = Form::System;
            return Ok(());
        }
        crates[id].source = source;
        crates[id].form = Form::Source;
        crates[id].credit = (role == Role::ThirdParty).then(|| Credit::of(package, root_file));

        let mut edges = self.packages.dependencies(package, role == Role::Entry);
        if let (Role::Entry, Some(library)) = (role, packages::library(package)) {
            edges.push(Edge {
                name: &library.name,
                package,
                is_portable: true,
            });
        }
        let text = &crates[id].source.text;
        let words = || text.split(|c: char| c != '_' && !c.is_alphanumeric());
        edges.retain(|edge| words().any(|word| word == edge.name));
        for edge in edges {
            let dependency = self.dependency(crates, &edge, role)?;
            crates[id]
                .dependencies
                .insert(edge.name.to_owned(), dependency);
        }
        Ok(())
    }

    fn dependency(
        &mut self,
        crates: &mut Vec<Crate>,
        edge: &Edge<'a>,
        user: Role,
    ) -> Result<Dependency> {
        let package = edge.package;
        let library = packages::library(package)
            .with_context(|| format!("{} has no Rust library", package.name))?;
        if self.judges_version(package).is_some() {
            self.provided.insert(&package.id, package);
            return Ok(Dependency::Provided(library.name.clone()));
        }
        let form = match user {
            _ if library.is_proc_macro() => Form::ProcMacro,
            Role::ThirdParty if !edge.is_portable => Form::System,
            _ => Form::Unread,
        };
        let is_same = |it: &(_, &Target, Form)| std::ptr::eq(it.1, library) && it.2 == form;
        Ok(Dependency::Bundled(
            match self.targets.iter().position(is_same) {
                Some(id) => id,
                None => self.list(crates, package, library, form)?,
            },
        ))
    }

    fn list(
        &mut self,
        crates: &mut Vec<Crate>,
        package: &'a Package,
        target: &'a Target,
        form: Form,
    ) -> Result<CrateId> {
        let role = match package.source {
            _ if crates.is_empty() => Role::Entry,
            Some(_) => Role::ThirdParty,
            None if package.id == self.packages.root()?.id => Role::OwnLibrary,
            None => Role::PathCrate,
        };
        let text = match form {
            // The names of its macros are all in the first file.
            Form::ProcMacro => flatten::read(target.src_path.as_std_path())?,
            _ => String::new(),
        };
        self.targets.push((package, target, form));
        crates.push(Crate {
            name: target.name.replace('-', "_"),
            package: package.name.to_string(),
            role,
            form,
            edition: match target.edition.as_str() {
                "2015" | "2018" => Edition::E2018,
                "2021" => Edition::E2021,
                _ => Edition::E2024,
            },
            source: Source::lex(text)?,
            dependencies: BTreeMap::new(),
            credit: None,
        });
        Ok(crates.len() - 1)
    }

    /// The judge's version of `package`, if the two are compatible.
    fn judges_version(&self, package: &Package) -> Option<&'a Version> {
        let judges = self.judge.crates.get(package.name.as_str())?;
        let (older, newer) = (judges.min(&package.version), judges.max(&package.version));
        let is_compatible = VersionReq::parse(&format!("^{older}")).ok()?.matches(newer);
        (package.source.is_some() && is_compatible).then_some(judges)
    }

    /// The judge's crates.
    pub fn provided(&self) -> Imported {
        Imported {
            manifest: self.packages.manifest.clone(),
            packages: self.provided.keys().map(|&id| id.clone()).collect(),
            profile: Profile::Release,
        }
    }

    /// The judge's crates and the entry point's own dependencies, with the features that it asks for.
    pub fn linked(&self, entry: &Crate) -> Imported {
        let own: BTreeSet<_> = entry
            .libraries()
            .map(|id| self.targets[id].0.id.clone())
            .collect();
        let mut linked = self.provided();
        if !own.is_empty() {
            linked.packages.extend(own);
            linked.packages.insert(self.targets[ENTRY].0.id.clone());
            linked.profile = Profile::Dev;
        }
        linked
    }

    /// One for each of the judge's crates that was checked in another version.
    pub fn notes(&self) -> Vec<String> {
        let note = |package: &&Package| {
            let Package { name, version, .. } = package;
            let judges = self.judges_version(package).filter(|it| *it != version)?;
            let judge = &self.judge.name;
            Some(format!(
                "{judge} has {name} {judges}, and this was checked with {version}"
            ))
        };
        self.provided.values().filter_map(note).collect()
    }
}

fn has_extern_block(code: TokenStream) -> bool {
    let tokens = tokens::list(code);
    (0..tokens.len()).any(|i| match &tokens[i..] {
        [word, TokenTree::Literal(_), block, ..] if tokens::is_word(word, "extern") => {
            tokens::group(block, Delimiter::Brace).is_some()
        }
        [TokenTree::Group(group), ..] => has_extern_block(group.stream()),
        _ => false,
    })
}
