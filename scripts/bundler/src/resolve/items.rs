//! Turns the items of each crate into units, and binds their names.

use std::mem;
use std::rc::Rc;

use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{ImplItem, Item, TraitItem};

use super::calls::Call;
use super::program::*;
use super::subjects::Subjects;
use crate::expand::{self, Rule};
use crate::load::{CrateId, Form, ENTRY};
use crate::tokens::{self, range_of, Attribute};

impl Program {
    pub(super) fn add_crate(&mut self, krate: CrateId) -> Result<()> {
        let loaded = &self.crates[krate];
        let syntax = loaded.source.parse();
        let syntax = syntax.with_context(|| format!("cannot parse {}", loaded.name))?;
        let (form, end) = (loaded.form, loaded.source.text.len());
        let scope = self.add_scope(krate, None);
        let at = Place::new(scope, None, end);
        let unit = self.add_unit(Kind::Module(scope), None, at, 0..end);
        self.scopes[scope].module = Some(unit);
        self.roots.push(Root {
            unit,
            scope,
            macro_crates: Vec::new(),
        });
        let at = at.inside(unit);
        for item in syntax.items {
            match form {
                Form::ProcMacro => self.add_proc_macro(&item, at),
                _ => self.add_item(item, at),
            }
        }
        Ok(())
    }

    pub(super) fn add_item(&mut self, item: Item, at: Place) {
        let Some(at) = self.place_of(&item, at) else {
            return;
        };
        match item {
            Item::Use(item) => drop(self.add_use(&item, at.under(&item.attrs))),
            Item::ExternCrate(item) => self.add_extern_crate(&item, at),
            Item::Mod(item) => self.add_inline_module(item, at),
            Item::Trait(item) => self.add_trait(item, at),
            Item::Impl(item) => self.add_impl(item, at),
            Item::Macro(item) => match &item.ident {
                Some(name) => self.add_macro(name, &item, at.under(&item.attrs)),
                None => self.add_call(Kind::Opaque, &item, &item.mac, at.under(&item.attrs)),
            },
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
        let tokens = code.to_token_stream();
        let text = name.map(|name| name.unraw().to_string());
        let unit = self.add_unit(kind, text, at, range_of(&tokens));
        self.units[unit].name_range = name.map_or(0..0, |name| name.span().byte_range());
        self.scan(unit, tokens);
        unit
    }

    /// Adds a macro call, which is a unit of `kind` unless it gets expanded.
    fn add_call(&mut self, kind: Kind, code: &impl ToTokens, syntax: &syn::Macro, at: Place) {
        let unit = match at.origin {
            None => self.add_code(kind, None, code, at),
            Some(_) => self.add_unit(kind, None, at, 0..0),
        };
        // The solution stays as it is written, so there is nothing to cut from its calls.
        if self.crate_of(unit) != ENTRY {
            let syntax = syntax.clone();
            self.calls.push(Call { unit, syntax, at });
        }
    }

    fn add_inline_module(&mut self, mut item: syn::ItemMod, at: Place) {
        let items = item.content.as_mut().map(|(_, items)| mem::take(items));
        let (name, range) = (item.ident.unraw().to_string(), range_of(&item));
        let end = range.end;
        let (unit, mut inside) = self.add_module(Some(name.clone()), at.under(&item.attrs), range);
        self.bind(at.scope, &name, unit, (&item.vis).into());
        self.scan(unit, item.vis.to_token_stream());
        let shares_macros = item.attrs.iter().any(|it| it.path().is_ident("macro_use"));
        match (&mut inside.origin, &item.content) {
            (_, None) => self.units[unit].mentions.unread_module = Some(name),
            (Some(origin), Some((braces, _))) => {
                origin.is_written = self.is_written(self.crate_of(unit), braces.span.join());
            }
            (None, _) if !shares_macros => inside.macros_end = end,
            (None, _) => {}
        }
        for item in items.into_iter().flatten() {
            self.add_item(item, inside);
        }
    }

    fn add_trait(&mut self, mut item: syn::ItemTrait, at: Place) {
        let members = mem::take(&mut item.items);
        let unit = self.add_code(Kind::Trait, Some(&item.ident), &item, at);
        let name = item.ident.unraw().to_string();
        self.bind(at.scope, &name, unit, (&item.vis).into());
        for member in &members {
            self.add_trait_item(member, at.inside(unit));
        }
    }

    pub(super) fn add_trait_item(&mut self, item: &TraitItem, at: Place) {
        let Some(at) = self.place_of(item, at) else {
            return;
        };
        let (kind, name) = match item {
            TraitItem::Fn(item) => (Kind::Member, Some(&item.sig.ident)),
            TraitItem::Const(item) => (Kind::Member, Some(&item.ident)),
            TraitItem::Macro(call) => {
                return self.add_call(Kind::Member, item, &call.mac, at.under(&call.attrs))
            }
            _ => (Kind::AssociatedType, None),
        };
        self.add_code(kind, name, item, at);
    }

    fn add_impl(&mut self, mut item: syn::ItemImpl, at: Place) {
        let subjects = Subjects::of_impl(&item);
        let kind = match &item.trait_ {
            Some((_, path, _)) => Kind::TraitImpl(path.into(), subjects),
            None => Kind::InherentImpl(subjects),
        };
        let members = mem::take(&mut item.items);
        let unit = self.add_code(kind, None, &item, at);
        for member in &members {
            self.add_impl_item(member, at.inside(unit));
        }
    }

    pub(super) fn add_impl_item(&mut self, item: &ImplItem, at: Place) {
        let Some(at) = self.place_of(item, at) else {
            return;
        };
        let (kind, name) = match item {
            ImplItem::Fn(item) => (Kind::Member, Some(&item.sig.ident)),
            ImplItem::Const(item) => (Kind::Member, Some(&item.ident)),
            ImplItem::Macro(call) => {
                return self.add_call(Kind::Member, item, &call.mac, at.under(&call.attrs))
            }
            _ => (Kind::AssociatedType, None),
        };
        self.add_code(kind, name, item, at);
    }

    fn add_macro(&mut self, name: &syn::Ident, item: &syn::ItemMacro, at: Place) {
        let krate = self.scopes[at.scope].krate;
        let name = name.unraw().to_string();
        let named = |name| item.attrs.iter().filter(move |it| it.path().is_ident(name));
        let export = named("macro_export").next().map(|attribute| Export {
            attribute: range_of(attribute),
            name: range_of(&item.ident),
            cfg_attributes: named("cfg").map(range_of).collect(),
        });
        let is_exported = export.is_some();
        let kind = Kind::Macro(export.filter(|_| at.origin.is_none()));
        let unit = self.add_unit(kind, Some(name.clone()), at, range_of(item));
        if is_exported {
            self.bind(self.roots[krate].scope, &name, unit, Visibility::Public);
        }
        let visible = self.offset_of(unit)..at.macros_end;
        self.add_textual_macro(name, unit, visible);

        let mut inside = at.inside(unit);
        if let Some(origin) = &mut inside.origin {
            origin.piece = None;
        }
        let written = expand::split_rules(item.mac.tokens.clone());
        let add_rule = |rule: &Vec<_>| {
            let rejects = matches!(rule.get(3), Some(TokenTree::Group(template))
                if template.stream().into_iter().next().is_some_and(|it| tokens::is_word(&it, "compile_error")));
            let code: TokenStream = rule.iter().cloned().collect();
            self.add_code(Kind::Rule { rejects }, None, &code, inside)
        };
        let units = written.iter().map(add_rule).collect();
        let rules = written.iter().map(|rule| Rule::parse(rule));
        if let Some(rules) = rules.collect() {
            self.definitions
                .insert(unit, Rc::new(Definition { rules, units }));
        }
    }

    fn add_proc_macro(&mut self, item: &Item, at: Place) {
        let Item::Fn(function) = item else { return };
        for attribute in Attribute::all(&function.attrs) {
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
    let with_variants = |variants| Kind::Type { variants };
    Some(match item {
        Item::Fn(item) => (value_kind(&item.attrs), &item.sig.ident, &item.vis),
        Item::Static(item) => (value_kind(&item.attrs), &item.ident, &item.vis),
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

fn value_kind(attributes: &[syn::Attribute]) -> Kind {
    // `unsafe` is for `#[unsafe(no_mangle)]` and its like.
    const FOR_LINKER: [&str; 5] = [
        "export_name",
        "global_allocator",
        "no_mangle",
        "unsafe",
        "used",
    ];
    if Attribute::all(attributes).any(|it| FOR_LINKER.contains(&it.name().as_str())) {
        Kind::Linked
    } else {
        Kind::Value
    }
}
