//! Replaces the libraries' macro calls between items by the units that they declare.
//!
//! Those units have no text of their own. Each comes from a [piece](Kind::Piece) of the macro's
//! template or of the call's arguments, and a piece is cut once none of its units stays.

use std::mem;
use std::ops::Range;
use std::rc::Rc;

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};

use super::program::*;
use crate::expand::{Home, ItemKey, Match};
use crate::load::{Cfg, CrateId, Dependency};
use crate::tokens::{self, range_of, Attribute};

/// Rustc's own limit.
const MAX_DEPTH: usize = 128;

/// A call that has not been expanded.
pub struct Call {
    pub unit: UnitId,
    pub syntax: syn::Macro,
    pub at: Place,
}

/// The items of an expansion.
enum Items {
    Module(Vec<syn::Item>),
    Impl(Vec<syn::ImplItem>),
    Trait(Vec<syn::TraitItem>),
}

impl Program {
    /// Expands the calls whose macro is known by now, and tells whether there were any.
    pub(super) fn expand_calls(&mut self, imports_are_resolved: bool) -> bool {
        let mut has_expanded = false;
        let mut pending: Vec<_> = mem::take(&mut self.calls).into_iter().rev().collect();
        let mut left = Vec::new();
        while let Some(call) = pending.pop() {
            let called = self.called_macro(&call, imports_are_resolved);
            match called.and_then(|(called, path)| self.expand_call(&call, called, path)) {
                Some(()) => has_expanded = true,
                None => left.push(call),
            }
            // The calls in an expansion come first, as they may declare the next one's macro.
            pending.extend(self.calls.drain(..).rev());
        }
        self.calls = left;
        has_expanded
    }

    /// Takes the remaining calls for code that may declare anything.
    pub(super) fn give_up_calls(&mut self) {
        for call in mem::take(&mut self.calls) {
            if call.at.origin.is_some() {
                self.scan(call.unit, call.syntax.to_token_stream());
            }
        }
    }

    /// The macro, and the imports that lead to it.
    fn called_macro(&self, call: &Call, by_path: bool) -> Option<(UnitId, Meaning)> {
        let is_macro = |unit: &UnitId| self.is_macro(*unit);
        let (krate, offset) = (self.crate_of(call.unit), self.offset_of(call.unit));
        let name = call
            .syntax
            .path
            .get_ident()
            .map(|it| it.unraw().to_string());
        let in_sight = name.and_then(|name| self.macro_in_sight(&name, krate, offset));
        if let Some(called) = in_sight.map(|it| it.unit).filter(is_macro) {
            return Some((called, Meaning::default()));
        }
        let path = by_path.then(|| Path::from(&call.syntax.path))?;
        // With `local_inner_macros`, a macro's own crate has the macros that it calls.
        let outer = call.at.origin.map(|it| self.units[it.rule].scope);
        [call.at.scope].into_iter().chain(outer).find_map(|scope| {
            let meaning = self.lookup(&path, scope, Namespace::Macro);
            let macros: Vec<_> = meaning.units().filter(is_macro).collect();
            (macros.len() == 1).then(|| (macros[0], meaning))
        })
    }

    fn expand_call(&mut self, call: &Call, called: UnitId, path: Meaning) -> Option<()> {
        let depth = call.at.origin.map_or(0, |it| it.depth + 1);
        // On the judge, another macro of that name may take its place.
        if depth > MAX_DEPTH || self.units[called].cfg == Conditional::Wholly {
            return None;
        }
        let definition = Rc::clone(self.definitions.get(&called)?);
        let arguments = tokens::list(call.syntax.tokens.clone());
        let found = Match::find(&definition.rules, &arguments)?;
        let krate = self.crate_of(call.unit);
        let home = self.home(called, krate);
        let is_written = self.is_written(krate, call.syntax.delimiter.span().join());
        let mut parts = Vec::new();
        match is_written.then(|| found.expand_list(&home)).flatten() {
            Some(entries) => {
                for entry in entries {
                    parts.push((entry.cut, self.parse_items(entry.expansion, call.at)?));
                }
            }
            None => parts.push((None, self.parse_items(found.expand(&home)?, call.at)?)),
        }

        let rule = definition.units[found.rule];
        let needs = path.needs().chain([called, rule]).collect();
        self.units[call.unit].kind = Kind::Call { needs };
        let mut origin = Origin {
            call: call.unit,
            rule,
            piece: None,
            depth,
            is_written: false,
        };
        for (cut, items) in parts {
            origin.call = call.unit;
            if let Some(cut) = cut {
                let piece = Some(self.piece(krate, cut, None));
                let at = call.at.expanded(Origin { piece, ..origin });
                origin.call = self.add_unit(Kind::Call { needs: Vec::new() }, None, at, 0..0);
            }
            let at = call.at.expanded(origin);
            match items {
                Items::Module(items) => items.into_iter().for_each(|it| self.add_item(it, at)),
                Items::Impl(items) => items.iter().for_each(|it| self.add_impl_item(it, at)),
                Items::Trait(items) => items.iter().for_each(|it| self.add_trait_item(it, at)),
            }
        }
        Some(())
    }

    fn home(&mut self, called: UnitId, caller: CrateId) -> Home {
        let home = self.crate_of(called);
        if home == caller {
            return Home::Caller;
        }
        let name = format!("__crate_{home}");
        let dependencies = &mut self.crates[caller].dependencies;
        dependencies.insert(name.clone(), Dependency::Bundled(home));
        Home::Other(name)
    }

    fn parse_items(&self, expansion: TokenStream, at: Place) -> Option<Items> {
        fn all<T: Parse>(input: ParseStream) -> syn::Result<Vec<T>> {
            std::iter::from_fn(|| (!input.is_empty()).then(|| input.parse())).collect()
        }
        match self.units[at.parent?].kind {
            Kind::Module(_) => all.parse2(expansion).map(Items::Module).ok(),
            Kind::Trait => all.parse2(expansion).map(Items::Trait).ok(),
            _ => all.parse2(expansion).map(Items::Impl).ok(),
        }
    }

    /// Whether the tokens in `span` are just those of the source text there.
    pub(super) fn is_written(&self, krate: CrateId, span: Span) -> bool {
        let text = &self.crates[krate].source.text[span.byte_range()];
        !text.is_empty() && !text.contains('$')
    }

    /// Where `item` goes, with the piece that it comes from. `None` if a `cfg` excludes it.
    pub(super) fn place_of(&mut self, item: &impl ToTokens, mut at: Place) -> Option<Place> {
        let Some(origin) = &mut at.origin else {
            return Some(at);
        };
        let krate = self.scopes[at.scope].krate;
        let tokens = tokens::list(item.to_token_stream());
        origin.piece = self.template_piece(&tokens, origin.rule, krate);
        if origin.piece.is_none() && origin.is_written {
            origin.piece = Some(self.piece(krate, range_of(item), None));
        }
        let attributes = Attribute::leading(&tokens);
        if !attributes.iter().any(|it| Cfg::default().excludes(it)) {
            return Some(at);
        }
        // The call may need a module here, but not what is in it.
        if let [.., keyword, _, TokenTree::Group(body)] = &tokens[..] {
            if tokens::is_word(keyword, "mod") && self.is_written(krate, body.span()) {
                let Range { start, end } = body.span().byte_range();
                self.piece(krate, start + 1..end - 1, None);
            }
        }
        None
    }

    fn template_piece(
        &mut self,
        item: &[TokenTree],
        rule: UnitId,
        krate: CrateId,
    ) -> Option<UnitId> {
        let Unit { parent, origin, .. } = self.units[rule];
        if origin.is_some() || self.crate_of(rule) != krate {
            return None;
        }
        let definition = Rc::clone(self.definitions.get(&parent?)?);
        let index = definition.units.iter().position(|&it| it == rule)?;
        let key = ItemKey::of(item)?;
        let segment = definition.rules[index]
            .segments
            .iter()
            .find(|it| it.key == key)?;
        let ranges = segment.repetitions.iter().rev().chain([&segment.range]);
        ranges.fold(None, |outer, range| {
            Some(self.piece(krate, range.clone(), outer))
        })
    }

    fn piece(&mut self, krate: CrateId, range: Range<usize>, outer: Option<UnitId>) -> UnitId {
        let key = (krate, range.start, range.end);
        if let Some(&piece) = self.pieces.get(&key) {
            return piece;
        }
        let at = Place::new(self.roots[krate].scope, outer, 0);
        let piece = self.add_unit(Kind::Piece, None, at, range);
        self.pieces.insert(key, piece);
        piece
    }

    /// The pieces in the text of `unit`.
    pub fn pieces_in(&self, unit: UnitId) -> impl Iterator<Item = UnitId> + '_ {
        let range = match self.units[unit].origin {
            None => self.units[unit].range.clone(),
            Some(_) => 0..0,
        };
        let krate = self.crate_of(unit);
        let inside = self
            .pieces
            .range((krate, range.start, 0)..(krate, range.end, 0));
        inside.map(|(_, &piece)| piece)
    }

    /// Where in its crate's text `unit` is, or the outermost call that declares it.
    pub(super) fn offset_of(&self, mut unit: UnitId) -> usize {
        while let Some(origin) = self.units[unit].origin {
            unit = origin.call;
        }
        self.units[unit].range.start
    }
}
