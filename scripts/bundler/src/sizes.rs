//! What takes the room in a bundle.

use std::cmp::Reverse;

use crate::tokens::range_of;

/// A part of a bundle, and its size in bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub name: String,
    pub size: usize,
}

/// The modules of `text` and the rest of it, largest first, each followed by its own two largest.
pub fn parts(text: &str) -> Vec<Part> {
    let items = syn::parse_file(text)
        .map(|file| file.items)
        .unwrap_or_default();
    let mut groups: Vec<Vec<Part>> = modules(&items, "")
        .into_iter()
        .map(|(part, items)| {
            let inner = modules(items, &format!("{}::", part.name));
            let largest = inner.into_iter().take(2).map(|(part, _)| part);
            [part].into_iter().chain(largest).collect()
        })
        .collect();
    groups.push(vec![Part {
        name: "the main file and the notices".to_owned(),
        size: text.len() - groups.iter().map(|group| group[0].size).sum::<usize>(),
    }]);
    groups.sort_by_key(|group| Reverse(group[0].size));
    groups.concat()
}

fn modules<'a>(items: &'a [syn::Item], prefix: &str) -> Vec<(Part, &'a [syn::Item])> {
    let mut modules = Vec::new();
    for item in items {
        let syn::Item::Mod(module) = item else {
            continue;
        };
        if let Some((_, items)) = &module.content {
            let (name, size) = (format!("{prefix}{}", module.ident), range_of(module).len());
            modules.push((Part { name, size }, &items[..]));
        }
    }
    modules.sort_by_key(|(part, _)| Reverse(part.size));
    modules
}
