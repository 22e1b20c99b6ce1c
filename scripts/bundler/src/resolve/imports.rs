//! Splits `use` and `extern crate` into one unit for each imported name.

use proc_macro2::TokenTree;
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::UseTree;

use super::program::*;
use crate::load::Dependency;
use crate::tokens::{self, range_of};

impl From<&syn::Visibility> for Visibility {
    fn from(visibility: &syn::Visibility) -> Self {
        match visibility {
            syn::Visibility::Inherited => Self::Private,
            syn::Visibility::Restricted(_) => Self::Crate,
            syn::Visibility::Public(_) => Self::Public,
        }
    }
}

/// Parses the `use` statement that `tokens` start with, where `$crate` may stand for `crate`.
pub fn parse_use(tokens: &[TokenTree]) -> Option<(syn::ItemUse, usize)> {
    let end = tokens.iter().position(|it| tokens::is_symbol(it, ';'))?;
    let is_dollar_of_crate = |i: usize| {
        tokens::starts_with(&tokens[i..], "$") && tokens::is_word(&tokens[i + 1], "crate")
    };
    let plain = (0..=end).filter(|&i| !is_dollar_of_crate(i));
    let statement = syn::parse2(plain.map(|i| tokens[i].clone()).collect()).ok()?;
    Some((statement, end + 1))
}

impl Program {
    pub(super) fn add_use(&mut self, item: &syn::ItemUse, at: Place) -> Vec<UnitId> {
        let krate = self.scopes[at.scope].krate;
        let mut leaves = Vec::new();
        collect_leaves(&item.tree, &mut Vec::new(), &mut leaves);
        let mut imports = Vec::new();
        for (idents, name) in leaves {
            let Some(&first) = idents.first() else {
                continue;
            };
            let mut head = first.span().byte_range();
            let mut start = Start::Relative;
            if let Some(colons) = &item.leading_colon {
                (start, head.start) = (Start::Global, range_of(colons).start);
            } else if self.crates[krate].source.text[..head.start].ends_with('$')
                && first == "crate"
            {
                (start, head.start) = (Start::MacroCrate, head.start - 1);
            }
            let segments = idents.iter().map(|ident| ident.unraw().to_string());
            let path = Path {
                start,
                segments: segments.collect(),
                head,
            };
            imports.push(self.add_import(path, name, &item.vis, at));
        }
        let body = range_of(&item.use_token).start..range_of(&item.semi_token).end;
        if at.origin.is_none() {
            self.statements.push(ImportStatement {
                krate,
                range: range_of(item),
                body,
                form: ImportForm::Use,
                imports: imports.clone(),
            });
        }
        imports
    }

    pub(super) fn add_extern_crate(&mut self, item: &syn::ItemExternCrate, at: Place) {
        let krate = self.scopes[at.scope].krate;
        let real_name = item.ident.to_string();
        let name = item.rename.as_ref().map_or(&item.ident, |(_, name)| name);
        let dependencies = &mut self.crates[krate].dependencies;
        let dependency = match real_name.as_str() {
            "self" => Dependency::Bundled(krate),
            // Only the file's root can put a crate in every scope, and `std` has all of these.
            "alloc" | "core" => Dependency::Provided("std".to_owned()),
            _ => match dependencies.get(&real_name) {
                Some(dependency) => dependency.clone(),
                None => Dependency::Provided(real_name.clone()),
            },
        };
        dependencies.insert(real_name.clone(), dependency.clone());
        if at.scope == self.roots[krate].scope {
            dependencies.insert(name.to_string(), dependency.clone());
        }
        let macro_use = item.attrs.iter().find(|it| it.path().is_ident("macro_use"));
        if let (Some(_), &Dependency::Bundled(other)) = (macro_use, &dependency) {
            self.roots[krate].macro_crates.push(other);
        }
        let path = Path {
            start: Start::Global,
            segments: vec![real_name],
            head: item.ident.span().byte_range(),
        };
        let import = self.add_import(path, Some(name), &item.vis, at);
        if at.origin.is_some() {
            return;
        }
        let body = range_of(&item.extern_token).start..range_of(&item.semi_token).end;
        let form = ImportForm::ExternCrate {
            dependency,
            macro_use: macro_use.map(range_of),
        };
        self.statements.push(ImportStatement {
            krate,
            range: range_of(item),
            body,
            form,
            imports: vec![import],
        });
    }

    /// Adds the import of one name, or of all if `name` is `None`.
    fn add_import(
        &mut self,
        path: Path,
        name: Option<&syn::Ident>,
        visibility: &syn::Visibility,
        at: Place,
    ) -> UnitId {
        let range = path.head.clone();
        let name = name.map(|name| name.unraw().to_string());
        let import = Import {
            path,
            is_glob: name.is_none(),
            meaning: Meaning::default(),
        };
        let unit = self.add_unit(Kind::Import(import), name.clone(), at, range);
        self.scan(unit, visibility.to_token_stream());
        let visibility = visibility.into();
        match name {
            Some(name) => self.bind(at.scope, &name, unit, visibility),
            None => self.scopes[at.scope]
                .globs
                .push(Binding { unit, visibility }),
        }
        unit
    }
}

/// A path, and the name that it is imported as unless it is a glob.
type Leaf<'a> = (Vec<&'a syn::Ident>, Option<&'a syn::Ident>);

fn collect_leaves<'a>(
    tree: &'a UseTree,
    prefix: &mut Vec<&'a syn::Ident>,
    leaves: &mut Vec<Leaf<'a>>,
) {
    let with = |last| [&prefix[..], &[last]].concat();
    match tree {
        UseTree::Path(path) => {
            prefix.push(&path.ident);
            collect_leaves(&path.tree, prefix, leaves);
            prefix.pop();
        }
        UseTree::Name(leaf) if leaf.ident == "self" => {
            leaves.push((with(&leaf.ident), prefix.last().copied()));
        }
        UseTree::Name(leaf) => leaves.push((with(&leaf.ident), Some(&leaf.ident))),
        UseTree::Rename(leaf) => leaves.push((with(&leaf.ident), Some(&leaf.rename))),
        UseTree::Glob(_) => leaves.push((prefix.clone(), None)),
        UseTree::Group(group) => {
            for tree in &group.items {
                collect_leaves(tree, prefix, leaves);
            }
        }
    }
}
