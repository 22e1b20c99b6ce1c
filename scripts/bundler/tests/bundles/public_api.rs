//! Lists a crate's public functions, methods and macros from its sources. It shares no code with
//! the bundler, so that one mistake cannot hide in both.

use std::collections::BTreeSet;
use std::path::Path;

use quote::ToTokens;
use syn::{Attribute, ImplItem, Item, TraitItem, Type, UseTree, Visibility};

use crate::solution::{read, sources};

/// Entries such as `sorted`, `Itertools::sorted` and `izip!`, for the sources in `folder`.
pub fn public_api(folder: &Path) -> BTreeSet<String> {
    let items: Vec<_> = sources(folder).flat_map(|file| parse(&file)).collect();
    let mut exported = BTreeSet::new();
    collect_exports(&parse(&folder.join("lib.rs")), folder, &mut exported);
    // An exported alias makes the methods of its type public.
    for item in &items {
        match item {
            Item::Type(alias) if exported.contains(&alias.ident.to_string()) => {
                exported.extend(type_name(&alias.ty));
            }
            _ => {}
        }
    }
    let is_exported = |entry: &String| exported.contains(entry.split("::").next().unwrap());
    let entries = items.iter().flat_map(entries);
    entries
        .filter(|entry| entry.ends_with('!') || is_exported(entry))
        .collect()
}

fn parse(file: &Path) -> Vec<Item> {
    syn::parse_file(&read(file)).unwrap().items
}

fn entries(item: &Item) -> Vec<String> {
    match item {
        Item::Fn(item) if is_public(&item.vis) && !has(&item.attrs, "doc (hidden)") => {
            vec![item.sig.ident.to_string()]
        }
        Item::Macro(item) if has(&item.attrs, "macro_export") => {
            item.ident.iter().map(|name| format!("{name}!")).collect()
        }
        Item::Trait(item) => {
            let entry = |member: &TraitItem| match member {
                TraitItem::Fn(method) => Some(format!("{}::{}", item.ident, method.sig.ident)),
                _ => None,
            };
            item.items.iter().filter_map(entry).collect()
        }
        Item::Impl(item) => {
            let entry = |member: &ImplItem| match member {
                ImplItem::Fn(method) if is_public(&method.vis) => Some(format!(
                    "{}::{}",
                    type_name(&item.self_ty)?,
                    method.sig.ident
                )),
                _ => None,
            };
            item.items.iter().filter_map(entry).collect()
        }
        _ => Vec::new(),
    }
}

/// Collects the names that the public module with these `items` declares or re-exports.
fn collect_exports(items: &[Item], folder: &Path, names: &mut BTreeSet<String>) {
    for item in items {
        match item {
            Item::Use(item) if is_public(&item.vis) => collect_imports(&item.tree, names),
            Item::Fn(item) if is_public(&item.vis) => names.extend([item.sig.ident.to_string()]),
            Item::Trait(item) if is_public(&item.vis) => names.extend([item.ident.to_string()]),
            Item::Struct(item) if is_public(&item.vis) => names.extend([item.ident.to_string()]),
            Item::Enum(item) if is_public(&item.vis) => names.extend([item.ident.to_string()]),
            Item::Mod(module) if is_public(&module.vis) => {
                let inner = folder.join(module.ident.to_string());
                let items = match &module.content {
                    Some((_, items)) => items.clone(),
                    None if inner.is_dir() => parse(&inner.join("mod.rs")),
                    None => parse(&inner.with_extension("rs")),
                };
                collect_exports(&items, &inner, names);
            }
            _ => {}
        }
    }
}

fn collect_imports(tree: &UseTree, names: &mut BTreeSet<String>) {
    match tree {
        UseTree::Path(path) => collect_imports(&path.tree, names),
        UseTree::Group(group) => group
            .items
            .iter()
            .for_each(|tree| collect_imports(tree, names)),
        UseTree::Name(leaf) => names.extend([leaf.ident.to_string()]),
        UseTree::Rename(leaf) => names.extend([leaf.ident.to_string()]),
        // Globs here re-export public modules, which are visited anyway.
        UseTree::Glob(_) => {}
    }
}

fn type_name(ty: &Type) -> Option<String> {
    let Type::Path(ty) = ty else { return None };
    Some(ty.path.segments.last()?.ident.to_string())
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn has(attributes: &[Attribute], text: &str) -> bool {
    attributes
        .iter()
        .any(|it| it.meta.to_token_stream().to_string() == text)
}
