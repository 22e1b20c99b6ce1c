//! Turns the items of each crate into units, and binds their names.

use std::mem;

use anyhow::{Context, Result};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{ImplItem, Item, TraitItem};

use super::program::*;
use super::subjects::Subjects;
use crate::load::{Build, CrateId};
use crate::tokens::{range_of, Attribute};

impl Program {
    pub(super) fn add_crate(&mut self, krate: CrateId) -> Result<()> {
        let loaded = &self.crates[krate];
        let syntax = loaded.source.parse();
        let syntax = syntax.with_context(|| format!("cannot parse {}", loaded.name))?;
        let (build, end) = (loaded.build, loaded.source.text.len());
        let scope = self.add_scope(krate, None);
        let parent = None;
        let unit = self.add_unit(Kind::Module(scope), None, Place { scope, parent }, 0..end);
        self.scopes[scope].module = Some(unit);
        self.roots.push(Root {
            unit,
            scope,
            macro_crates: Vec::new(),
        });
        let parent = Some(unit);
        let at = Place { scope, parent };
        for item in syntax.items {
            match build {
                Build::ProcMacro => self.add_proc_macro(&item, at),
                _ => self.add_item(item, at, end),
            }
        }
        Ok(())
    }

    /// `macros_end` is where the macros declared here go out of sight.
    fn add_item(&mut self, item: Item, at: Place, macros_end: usize) {
        match item {
            Item::Use(item) => drop(self.add_use(&item, at)),
            Item::ExternCrate(item) => self.add_extern_crate(&item, at),
            Item::Mod(item) => self.add_inline_module(item, at, macros_end),
            Item::Trait(item) => self.add_trait(item, at),
            Item::Impl(item) => self.add_impl(item, at),
            Item::Macro(item) if item.ident.is_some() => self.add_macro(&item, at, macros_end),
            _ => match describe(&item) {
                Some((kind, name, visibility)) => {
                    let unit = self.add_code(kind, Some(name), &item, at);
                    self.bind(at.scope, &name.unraw().to_string(), unit, visibility.into());
                }
                None => drop(self.add_code(Kind::Opaque, None, &item, at)),
            },
        }
    }

    fn add_code(
        &mut self,
        kind: Kind,
        name: Option<&syn::Ident>,
        code: &impl ToTokens,
        at: Place,
    ) -> UnitId {
        let name = name.map(|name| name.unraw().to_string());
        let tokens = code.to_token_stream();
        let unit = self.add_unit(kind, name, at, range_of(&tokens));
        self.scan(unit, tokens);
        unit
    }

    fn add_inline_module(&mut self, mut item: syn::ItemMod, at: Place, macros_end: usize) {
        let items = item.content.as_mut().map(|(_, items)| mem::take(items));
        let (name, range) = (item.ident.unraw().to_string(), range_of(&item));
        let shares_macros = item.attrs.iter().any(|it| it.path().is_ident("macro_use"));
        let macros_end = if shares_macros { macros_end } else { range.end };
        let (unit, inside) = self.add_module(Some(name.clone()), at, range);
        self.bind(at.scope, &name, unit, (&item.vis).into());
        self.scan(unit, item.vis.to_token_stream());
        for item in items.into_iter().flatten() {
            self.add_item(item, inside, macros_end);
        }
    }

    fn add_trait(&mut self, mut item: syn::ItemTrait, at: Place) {
        let name_of = |member: &TraitItem| match member {
            TraitItem::Fn(member) => Some(member.sig.ident.unraw().to_string()),
            TraitItem::Const(member) => Some(member.ident.unraw().to_string()),
            _ => None,
        };
        let is_value = |member: &&TraitItem| !matches!(member, TraitItem::Type(_));
        let members = item.items.iter().filter(is_value).map(name_of).collect();
        let mut defaults = Vec::new();
        for member in mem::take(&mut item.items) {
            match member {
                TraitItem::Fn(method) if method.default.is_some() => defaults.push(method),
                required => item.items.push(required),
            }
        }
        let unit = self.add_code(Kind::Trait { members }, Some(&item.ident), &item, at);
        let name = item.ident.unraw().to_string();
        self.bind(at.scope, &name, unit, (&item.vis).into());
        let parent = Some(unit);
        for method in defaults {
            let name = Some(&method.sig.ident);
            self.add_code(Kind::Member, name, &method, Place { parent, ..at });
        }
    }

    fn add_impl(&mut self, mut item: syn::ItemImpl, at: Place) {
        let subjects = Subjects::of_impl(&item);
        if item.trait_.is_some() {
            self.add_code(Kind::TraitImpl(subjects), None, &item, at);
            return;
        }
        let members = mem::take(&mut item.items);
        let parent = Some(self.add_code(Kind::InherentImpl(subjects), None, &item, at));
        for member in &members {
            let name = match member {
                ImplItem::Fn(member) => Some(&member.sig.ident),
                ImplItem::Const(member) => Some(&member.ident),
                _ => None,
            };
            self.add_code(Kind::Member, name, member, Place { parent, ..at });
        }
    }

    fn add_macro(&mut self, item: &syn::ItemMacro, at: Place, macros_end: usize) {
        let krate = self.scopes[at.scope].krate;
        let name = item.ident.iter().map(|name| name.unraw().to_string());
        let name: String = name.collect();
        let named = |name| item.attrs.iter().filter(move |it| it.path().is_ident(name));
        let export = named("macro_export").next().map(|attribute| Export {
            attribute: range_of(attribute),
            name: range_of(&item.ident),
            cfg_attributes: named("cfg").map(range_of).collect(),
        });
        let (is_exported, range) = (export.is_some(), range_of(item));
        let visible = range.start..macros_end;
        let unit = self.add_unit(Kind::Macro(export), Some(name.clone()), at, range);
        self.scan(unit, item.mac.tokens.clone());
        if is_exported {
            self.bind(self.roots[krate].scope, &name, unit, Visibility::Public);
        }
        self.textual_macros.push(TextualMacro {
            krate,
            name,
            unit,
            visible,
        });
    }

    fn add_proc_macro(&mut self, item: &Item, at: Place) {
        let Item::Fn(function) = item else { return };
        for attribute in function.attrs.iter().filter_map(Attribute::from_syntax) {
            if attribute.name().starts_with("proc_macro") {
                // A derive macro has its name in the attribute.
                let derive = attribute.arguments().first().map(ToString::to_string);
                let name = derive.unwrap_or(function.sig.ident.to_string());
                let unit = self.add_unit(Kind::ProcMacro, Some(name.clone()), at, attribute.range);
                self.bind(at.scope, &name, unit, Visibility::Public);
            }
        }
    }
}

/// The kind, name and visibility of an item that has no units inside it.
fn describe(item: &Item) -> Option<(Kind, &syn::Ident, &syn::Visibility)> {
    let value = |attributes: &[syn::Attribute]| {
        let mut attributes = attributes.iter().filter_map(Attribute::from_syntax);
        if attributes.any(|attribute| is_for_linker(&attribute)) {
            Kind::Linked
        } else {
            Kind::Value
        }
    };
    let with_variants = |variants| Kind::Type { variants };
    Some(match item {
        Item::Fn(item) => (value(&item.attrs), &item.sig.ident, &item.vis),
        Item::Static(item) => (value(&item.attrs), &item.ident, &item.vis),
        Item::Const(item) if item.ident != "_" => (Kind::Value, &item.ident, &item.vis),
        Item::Struct(item) => (with_variants(Vec::new()), &item.ident, &item.vis),
        Item::Union(item) => (with_variants(Vec::new()), &item.ident, &item.vis),
        Item::Enum(item) => {
            let variants = item.variants.iter().map(|it| it.ident.unraw().to_string());
            (with_variants(variants.collect()), &item.ident, &item.vis)
        }
        Item::Type(item) => (
            Kind::Alias(Subjects::of_alias(item)),
            &item.ident,
            &item.vis,
        ),
        _ => return None,
    })
}

fn is_for_linker(attribute: &Attribute) -> bool {
    let names = [
        "global_allocator",
        "no_mangle",
        "export_name",
        "used",
        "unsafe",
    ];
    names.contains(&attribute.name().as_str())
}
