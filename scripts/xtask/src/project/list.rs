//! Edits a list in a manifest, and keeps its layout and its comments.

use toml_edit::{Array, RawString, Value};

/// Appends `name` if it is not there, laid out like the entry before it.
pub fn push(list: &mut Array, name: &str) {
    if list.iter().any(|entry| entry.as_str() == Some(name)) {
        return;
    }
    // Without a final comma, the text before `]` belongs to the last entry.
    let mut closing = text(Some(list.trailing()));
    let (has_comma, mut indent) = (list.trailing_comma(), String::new());
    if let Some(last) = list.iter_mut().last() {
        if !has_comma {
            closing = text(last.decor().suffix()) + &closing;
            last.decor_mut().set_suffix("");
        }
        let prefix = text(last.decor().prefix());
        indent = prefix
            .rfind('\n')
            .map_or(" ".into(), |at| prefix[at..].into());
    }
    // A comment at the end of the last line stays on that line.
    let (comment, closing) = closing.split_at(closing.rfind('\n').unwrap_or(0));
    if !comment.is_empty() && !indent.starts_with('\n') {
        indent = "\n    ".into();
    }
    list.push_formatted(Value::from(name).decorated(format!("{comment}{indent}"), ""));
    list.set_trailing(closing);
}

/// Returns whether `name` was there.
pub fn remove(list: &mut Array, name: &str) -> bool {
    let Some(index) = list.iter().position(|entry| entry.as_str() == Some(name)) else {
        return false;
    };
    // Comments before the entry are about earlier ones, so they pass to what follows.
    let removed = list.remove(index);
    let prefix = text(removed.decor().prefix());
    let comments = &prefix[..prefix.rfind('\n').unwrap_or(0)];
    match list.get_mut(index) {
        Some(next) => {
            let own = text(next.decor().prefix());
            let merged = own
                .find('\n')
                .map_or(prefix.clone(), |at| comments.to_owned() + &own[at..]);
            next.decor_mut().set_prefix(merged);
        }
        None => {
            let own = text(removed.decor().suffix()) + &text(Some(list.trailing()));
            let fallback = if comments.is_empty() {
                own.clone()
            } else {
                format!("{comments}\n")
            };
            list.set_trailing(
                own.find('\n')
                    .map_or(fallback, |at| comments.to_owned() + &own[at..]),
            );
        }
    }
    true
}

fn text(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or_default().into()
}
