//! Reads a crate's files into one text: modules and included files inline, without tests and
//! without the code of features that are off.

mod in_macros;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure, Context, Result};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::visit::{self, Visit};

use self::in_macros::Region;
use super::attributes::AttributeRules;
use super::cfg::Cfg;
use super::{edition_2015, Role};
use crate::text::{Edits, Source};
use crate::tokens::{self, Attribute};

pub struct Settings {
    pub role: Role,
    pub cfg: Cfg,
    pub is_edition_2015: bool,
}

pub fn flatten(root: &Path, settings: &Settings) -> Result<String> {
    let file = ModuleFile {
        path: root.to_owned(),
        children: folder_of(root),
        parent: None,
    };
    Ok(file.flatten(settings)?.unwrap_or_default())
}

/// Reads a source file as rustc does: without byte order mark, `#!` line and carriage returns.
pub fn read(path: &Path) -> Result<String> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if text.starts_with("#!/") {
        text.drain(..text.find('\n').unwrap_or(text.len()));
    }
    Ok(text)
}

fn folder_of(file: &Path) -> PathBuf {
    file.parent().unwrap_or(file).to_owned()
}

struct ModuleFile<'a> {
    path: PathBuf,
    /// The folder that holds the files of its modules.
    children: PathBuf,
    parent: Option<&'a ModuleFile<'a>>,
}

impl ModuleFile<'_> {
    /// The file's text, or `None` if it excludes itself with `#![cfg(…)]`.
    fn flatten(&self, settings: &Settings) -> Result<Option<String>> {
        let syntax_error = |error: syn::Error| {
            let line = error.span().start().line;
            anyhow!("{}:{line}: syntax error: {error}", self.path.display())
        };
        let source = Source::lex(read(&self.path)?).map_err(syntax_error)?;
        let syntax = source.parse().map_err(syntax_error)?;
        let mut flattener = Flattener {
            file: self,
            settings,
            rules: AttributeRules {
                role: settings.role,
                cfg: &settings.cfg,
                source: &source,
            },
            inline_modules: PathBuf::new(),
            edits: Edits::default(),
            outcome: Ok(()),
        };
        if flattener.any_excludes(&syntax.attrs) {
            return Ok(None);
        }
        let region = match self.parent {
            None => Region::CrateRoot,
            Some(_) => Region::Code,
        };
        flattener.edit_tokens(source.tokens.clone(), region);
        flattener.visit_file(&syntax);
        flattener.outcome?;
        if settings.is_edition_2015 {
            edition_2015::anchor_paths(&source, &syntax, &mut flattener.edits);
        }
        Ok(Some(flattener.edits.apply(&source.text)))
    }

    fn is_inside(&self, path: &Path) -> bool {
        self.path.canonicalize().ok() == path.canonicalize().ok()
            || self.parent.is_some_and(|parent| parent.is_inside(path))
    }
}

struct Flattener<'a> {
    file: &'a ModuleFile<'a>,
    settings: &'a Settings,
    rules: AttributeRules<'a>,
    /// The `mod name { … }` blocks around the item being visited, as folders.
    inline_modules: PathBuf,
    edits: Edits,
    outcome: Result<()>,
}

impl Flattener<'_> {
    fn any_excludes(&self, attributes: &[syn::Attribute]) -> bool {
        Attribute::all(attributes).any(|attribute| self.rules.cfg.excludes(&attribute))
    }

    /// Removes `node` if its attributes exclude it, and tells whether it stays.
    fn stays(&mut self, node: &impl ToTokens) -> bool {
        let tokens = tokens::list(node.to_token_stream());
        let excludes = |attribute| self.rules.cfg.excludes(attribute);
        let is_excluded = Attribute::leading(&tokens).iter().any(excludes);
        if is_excluded {
            let range = self.rules.source.with_comma(tokens::range(&tokens));
            self.edits.remove_item(self.rules.source, range);
        }
        !is_excluded
    }

    fn inline(&mut self, module: &syn::ItemMod) -> Result<()> {
        let name = module.ident.unraw().to_string();
        let path_attribute = self.take_path_attribute(module)?;
        if module.content.is_some() {
            let outer = self.inline_modules.clone();
            self.inline_modules.push(path_attribute.unwrap_or(name));
            visit::visit_item_mod(self, module);
            self.inline_modules = outer;
            return Ok(());
        }
        let (path, children) = self.locate(&name, path_attribute);
        let declarer = self.file.path.display();
        ensure!(
            path.is_file(),
            "{declarer} declares the module `{name}`, but there is no {}",
            path.display()
        );
        ensure!(
            !self.file.is_inside(&path),
            "{declarer} declares the module `{name}`, which contains itself"
        );
        let parent = Some(self.file);
        let file = ModuleFile {
            path,
            children,
            parent,
        };
        match file.flatten(self.settings)? {
            Some(text) => {
                let semicolon = tokens::range_of(&module.semi);
                let mut after = self.rules.source.text[semicolon.end..].lines();
                let label = match after.next() {
                    None | Some("") if self.rules.role <= Role::OwnLibrary => {
                        format!(" // mod {name}")
                    }
                    _ => String::new(),
                };
                // Indenting would change strings of several lines, and add to the size.
                let block = format!(" {{\n{}\n}}{label}", text.trim_end());
                self.edits.replace(semicolon, block);
            }
            None => self
                .edits
                .remove_item(self.rules.source, tokens::range_of(module)),
        }
        Ok(())
    }

    /// The file of the module `name`, and the folder of that module's own modules.
    fn locate(&self, name: &str, path_attribute: Option<String>) -> (PathBuf, PathBuf) {
        let folder = self.file.children.join(&self.inline_modules);
        if let Some(relative) = path_attribute {
            let path = if self.inline_modules.as_os_str().is_empty() {
                folder_of(&self.file.path).join(relative)
            } else {
                folder.join(relative)
            };
            let children = folder_of(&path);
            return (path, children);
        }
        let children = folder.join(name);
        let nested = Some(children.join("mod.rs")).filter(|path| path.is_file());
        let path = nested.unwrap_or_else(|| folder.join(format!("{name}.rs")));
        (path, children)
    }

    fn take_path_attribute(&mut self, module: &syn::ItemMod) -> Result<Option<String>> {
        for attribute in Attribute::all(&module.attrs) {
            if attribute.name() == "path" {
                self.edits.remove(self.rules.source, attribute.range);
                return Ok(attribute.content.last().and_then(tokens::string));
            }
            let (predicate, parts) = attribute.conditional().unwrap_or_default();
            let path = parts.iter().find(|it| it.name() == "path");
            match (path, self.rules.cfg.decide(&predicate)) {
                // The attribute stays, and means nothing on a module that is inline.
                (Some(path), Some(true)) => {
                    return Ok(path.content.last().and_then(tokens::string))
                }
                (Some(_), None) => {
                    let (file, name) = (self.file.path.display(), &module.ident);
                    bail!("{file}: cannot bundle `{name}`, whose #[path] depends on the judge: declare it once for each #[cfg]");
                }
                _ => {}
            }
        }
        Ok(None)
    }
}

/// Writes the methods that visit a node only if it stays.
macro_rules! visit_if_it_stays {
    ($($method:ident: $node:ident,)*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            if self.stays(node) {
                visit::$method(self, node);
            }
        }
    )*};
}

impl Visit<'_> for Flattener<'_> {
    visit_if_it_stays! {
        visit_item: Item,
        visit_impl_item: ImplItem,
        visit_trait_item: TraitItem,
        visit_stmt: Stmt,
        visit_arm: Arm,
        visit_field: Field,
        visit_field_value: FieldValue,
        visit_variant: Variant,
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        if item.ident.is_none() {
            self.inline_arguments(item.mac.tokens.clone());
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if self.any_excludes(&module.attrs) {
            let range = tokens::range_of(module);
            self.edits.remove_item(self.rules.source, range);
        } else if let Err(error) = self.inline(module) {
            self.outcome = Err(error);
        }
    }
}
