//! Finds what a unit's code mentions. It reads tokens, so it treats macros and plain code alike.
//! It may find too much, such as a variable that is named like a function, but never too little.

use proc_macro2::TokenTree::{self, Group, Ident, Literal};
use proc_macro2::{Delimiter, TokenStream};
use syn::ext::IdentExt;

use super::imports::parse_use;
use super::program::*;
use crate::load::Cfg;
use crate::tokens::{self, ends_with, is_any_word, is_symbol, is_word, starts_with, Attribute};

/// The keywords that can stand right before `::` or `!` without being part of a path.
const KEYWORDS: [&str; 18] = [
    "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "move",
    "mut", "pub", "return", "use", "where", "while",
];

const DECLARING_KEYWORDS: [&str; 11] = [
    "const",
    "enum",
    "fn",
    "macro_rules",
    "mod",
    "static",
    "struct",
    "trait",
    "type",
    "union",
    "use",
];

impl Program {
    pub(super) fn scan(&mut self, unit: UnitId, code: TokenStream) {
        let code = match self.units[unit].origin {
            Some(_) => tokens::unsealed(code),
            None => tokens::list(code),
        };
        if Attribute::leading(&code).iter().any(Cfg::leaves_open) {
            self.units[unit].cfg = Conditional::Wholly;
        }
        let context = Context {
            scope: self.units[unit].scope,
            in_macro: matches!(self.units[unit].kind, Kind::Rule { .. }),
            in_body: false,
        };
        let mut scanner = Scanner {
            program: self,
            unit,
            found: Mentions::default(),
        };
        scanner.scan(&code, context);
        self.units[unit].mentions = scanner.found;
    }
}

#[derive(Clone, Copy)]
struct Context {
    scope: ScopeId,
    /// In a macro's rules or arguments, or in an attribute.
    in_macro: bool,
    /// In the braces of a function, trait or `impl`.
    in_body: bool,
}

struct Scanner<'a> {
    program: &'a mut Program,
    unit: UnitId,
    found: Mentions,
}

impl Scanner<'_> {
    fn scan(&mut self, tokens: &[TokenTree], mut context: Context) {
        if tokens.iter().any(|it| is_any_word(it, &["use", "mod"])) {
            let krate = self.program.crate_of(self.unit);
            context.scope = self.program.add_scope(krate, Some(context.scope));
        }
        let outer = context;
        let mut i = 0;
        while i < tokens.len() {
            let (before, rest) = tokens.split_at(i);
            self.note_declaration(rest, context);
            i += self.step(before, rest, context);
            if is_any_word(&rest[0], &["fn", "impl", "trait"]) {
                context.in_body = true;
            } else if starts_with(rest, ";") || is_block(&rest[0]) {
                context = outer;
            }
        }
    }

    /// Reads the construct that `rest` starts with, and returns its number of tokens.
    fn step(&mut self, before: &[TokenTree], rest: &[TokenTree], context: Context) -> usize {
        if let Some(attribute) = Attribute::at(rest) {
            self.attribute(&attribute, &rest[attribute.token_count()..], context);
            return attribute.token_count();
        }
        match rest {
            [_, Ident(_), ..] if starts_with(rest, "'") => 2,
            _ if starts_with(rest, "..") => 2,
            [_, Ident(name), after @ ..] if starts_with(rest, ".") => {
                let is_call = matches!(after, [Group(_), ..]) || starts_with(after, "::");
                if is_call || starts_with(after, "$") {
                    self.found.members.push(name.unraw().to_string());
                }
                2
            }
            [_, variable, after @ ..] if starts_with(rest, "$") && !is_word(variable, "crate") => {
                self.found.splices_names |= is_spliced(before, after);
                1 + usize::from(matches!(variable, Ident(_)))
            }
            [Ident(word), ..] => self
                .keyword(&word.to_string(), before, rest, context)
                .unwrap_or_else(|| self.path(before, rest, context)),
            [Group(group), ..] => {
                self.scan(&tokens::list(group.stream()), context);
                1
            }
            [literal @ Literal(_), ..] if context.in_macro => {
                self.captures(literal, context);
                1
            }
            _ => self.path(before, rest, context),
        }
    }

    fn keyword(
        &mut self,
        word: &str,
        before: &[TokenTree],
        rest: &[TokenTree],
        context: Context,
    ) -> Option<usize> {
        match (word, &rest[1..]) {
            ("use", _) => self.local_use(before, rest, context),
            ("fn", [Ident(_), ..]) => Some(2),
            ("impl", _) => {
                // Anywhere else it is a type, as in `-> impl Trait`.
                self.found.has_impl |= match before.last() {
                    None | Some(Group(_)) => true,
                    Some(last) => is_word(last, "unsafe") || ends_with(before, ";"),
                };
                None
            }
            ("pub", [Group(group), ..]) => match &tokens::list(group.stream())[..] {
                [only] if is_word(only, "crate") => {
                    self.found.crate_visibilities.push(only.span().byte_range());
                    Some(2)
                }
                _ => None,
            },
            ("mod", [Ident(name), Group(body), ..]) => {
                self.local_module(Some(name), body, context);
                Some(3)
            }
            ("mod", [Ident(name), after @ ..]) if starts_with(after, ";") => {
                self.found.unread_module = Some(name.to_string());
                Some(3)
            }
            ("mod", [_, Ident(_), Group(body), ..]) => {
                self.local_module(None, body, context);
                Some(4)
            }
            ("macro_rules", [_, Ident(name), Group(rules), after @ ..]) => {
                let end = tokens::range(&rest[..4 + after.len()]).end;
                if self.program.units[self.unit].origin.is_none() {
                    let visible = name.span().byte_range().start..end;
                    self.program
                        .add_textual_macro(name.unraw().to_string(), self.unit, visible);
                }
                self.macro_tokens(&tokens::list(rules.stream()), context);
                Some(4)
            }
            _ => None,
        }
    }

    fn note_declaration(&mut self, rest: &[TokenTree], context: Context) {
        let Some(keyword) = DECLARING_KEYWORDS.iter().find(|it| is_word(&rest[0], it)) else {
            return;
        };
        let is_filler = |it: &&TokenTree| is_any_word(it, &["mut", "ref"]) || is_symbol(it, '!');
        let name = match rest[1..].iter().find(|it| !is_filler(it)) {
            Some(Ident(name)) => Some(name.unraw().to_string()),
            _ => None,
        };
        if *keyword == "fn" && (context.in_body || context.in_macro) {
            self.found.overrides.extend(name.clone());
        }
        if !context.in_body {
            let keyword = keyword.to_string();
            self.found.declarations.push(Declaration { keyword, name });
        }
    }

    fn path(&mut self, before: &[TokenTree], rest: &[TokenTree], context: Context) -> usize {
        let Some((path, length)) = parse_path(rest) else {
            return 1;
        };
        let after = &rest[length..];
        // `<T>::name` and `$t::name` look like `::name`, but can only be members.
        let continues = ends_with(before, ">")
            || matches!(before, [.., Group(_)])
            || ends_with(&before[..before.len().saturating_sub(1)], "$");
        if path.segments.len() > 1 || path.start == Start::Global {
            self.found.members.extend(path.segments.last().cloned());
        }
        if path.start == Start::Global && continues && path.segments.len() == 1 {
            return length;
        }
        let arguments = match after {
            [bang, Group(arguments), ..] if is_symbol(bang, '!') => Some(arguments),
            _ => None,
        };
        let namespace = match after {
            _ if arguments.is_some() => Namespace::Macro,
            [_, _, next, ..] if starts_with(after, "::") && !next.to_string().starts_with('<') => {
                Namespace::Prefix
            }
            _ if context.in_macro => Namespace::Any,
            // A field or a parameter.
            _ if starts_with(after, ":") && !starts_with(after, "::") && is_lowercase(&path) => {
                return length
            }
            _ => Namespace::Plain,
        };
        let is_text = path.segments == ["stringify"];
        self.mention(path, namespace, context);
        let Some(arguments) = arguments else {
            return length;
        };
        if !is_text {
            self.macro_tokens(&tokens::list(arguments.stream()), context);
        }
        length + 2
    }

    fn macro_tokens(&mut self, tokens: &[TokenTree], mut context: Context) {
        context.in_macro = true;
        self.scan(tokens, context);
    }

    fn mention(&mut self, path: Path, namespace: Namespace, context: Context) {
        self.found.paths.push(Mention {
            path,
            scope: context.scope,
            namespace,
        });
    }

    /// Mentions the names in a format string, as in `"{LIMIT:>WIDTH$}"`.
    fn captures(&mut self, literal: &TokenTree, context: Context) {
        let text = tokens::string(literal).unwrap_or_default();
        let fields = text.split('{').skip(1).filter_map(|it| it.split_once('}'));
        let words =
            fields.flat_map(|(field, _)| field.split(|c: char| c != '_' && !c.is_alphanumeric()));
        for word in words {
            // A width can follow a zero flag.
            let name = word.trim_start_matches(|c: char| c.is_ascii_digit());
            let path = Path {
                start: Start::Relative,
                segments: vec![name.to_owned()],
                head: literal.span().byte_range(),
            };
            self.mention(path, Namespace::Plain, context);
        }
    }

    fn attribute(&mut self, attribute: &Attribute, item: &[TokenTree], context: Context) {
        if attribute.name() == "doc" {
            return;
        }
        let unit = &mut self.program.units[self.unit];
        if Cfg::leaves_open(attribute) {
            unit.cfg = unit.cfg.max(Conditional::Partly);
        }
        let (predicate, parts) = attribute.conditional().unwrap_or_default();
        let (condition, content) = match &parts[..] {
            [only] => (Some(tokens::range(&predicate)), &only.content),
            _ => (None, &attribute.content),
        };
        let is_bare = |&(_, length): &(Path, usize)| length == content.len();
        if let (Some((path, _)), None) = (parse_path(content).filter(is_bare), unit.origin) {
            let last = item
                .iter()
                .position(|it| is_block(it) || is_symbol(it, ';'));
            let end = last.map_or(0, |last| last + 1);
            self.program.attribute_uses.push(AttributeUse {
                path,
                scope: context.scope,
                range: attribute.range.clone(),
                condition,
                item: item[..end].to_vec(),
            });
        }
        self.macro_tokens(&attribute.content, context);
    }

    fn local_use(
        &mut self,
        before: &[TokenTree],
        rest: &[TokenTree],
        context: Context,
    ) -> Option<usize> {
        let (statement, length) = parse_use(rest)?;
        let imports = self.program.add_use(&statement, self.place(context));
        self.found.locals.extend(imports);
        if self.program.units[self.unit].origin.is_some() {
            return Some(length);
        }
        // If the statement goes, its attributes must not fall to the next one.
        let mut start = before.len();
        while start >= 2 && Attribute::at(&before[start - 2..]).is_some() {
            start -= 2;
        }
        if let (Some(first), Some(added)) = (before.get(start), self.program.statements.last_mut())
        {
            added.range.start = first.span().byte_range().start;
        }
        Some(length)
    }

    fn local_module(
        &mut self,
        name: Option<&syn::Ident>,
        body: &proc_macro2::Group,
        context: Context,
    ) {
        let name = name.map(|name| name.unraw().to_string());
        let range = body.span().byte_range();
        let (module, inside) = self
            .program
            .add_module(name.clone(), self.place(context), range);
        if let Some(name) = name {
            self.program
                .bind(context.scope, &name, module, Visibility::Private);
        }
        self.found.locals.push(module);
        let scope = inside.scope;
        self.scan(&tokens::list(body.stream()), Context { scope, ..context });
    }

    fn place(&self, context: Context) -> Place {
        Place {
            origin: self.program.units[self.unit].origin,
            ..Place::new(context.scope, Some(self.unit), 0)
        }
    }
}

/// The path that `tokens` start with, up to any generic arguments, and its number of tokens.
fn parse_path(tokens: &[TokenTree]) -> Option<(Path, usize)> {
    let (start, first) = match tokens {
        _ if starts_with(tokens, "::") => (Start::Global, 2),
        _ if starts_with(tokens, "$") => (Start::MacroCrate, 1),
        _ => (Start::Relative, 0),
    };
    let mut segments = Vec::new();
    let mut length = 0;
    let mut next = first;
    while let Some(Ident(name)) = tokens.get(next) {
        if KEYWORDS.iter().any(|keyword| name == keyword) {
            break;
        }
        segments.push(name.unraw().to_string());
        length = next + 1;
        if !starts_with(&tokens[length..], "::") {
            break;
        }
        next = length + 2;
    }
    let head = tokens::range(tokens[..length].get(..=first)?);
    let path = Path {
        start,
        segments,
        head,
    };
    Some((path, length))
}

/// Whether the `$argument` or `$(…)` between these tokens names a method, a module or a macro.
fn is_spliced(before: &[TokenTree], after: &[TokenTree]) -> bool {
    let repeats = ["*", "+", "?"].iter().any(|it| starts_with(after, it));
    let after = &after[usize::from(repeats)..];
    ends_with(before, ".")
        || ends_with(before, "::")
        || matches!(before, [.., last] if is_any_word(last, &["fn", "use"]))
        || starts_with(after, "::")
        || matches!(after, [bang, Group(_), ..] if is_symbol(bang, '!'))
}

fn is_lowercase(path: &Path) -> bool {
    matches!(&path.segments[..], [name] if name.starts_with(char::is_lowercase))
}

fn is_block(token: &TokenTree) -> bool {
    tokens::group(token, Delimiter::Brace).is_some()
}
