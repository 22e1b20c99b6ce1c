//! The part of flattening that works on tokens, since macros hide their code from `syn`.

use std::fs;

use proc_macro2::TokenTree::{self, Group, Ident};
use proc_macro2::{Delimiter, Literal, TokenStream};

use super::{folder_of, Flattener};
use crate::tokens::{self, Attribute};

#[derive(Clone, Copy, PartialEq)]
pub enum Region {
    CrateRoot,
    Code,
    /// An attribute, or a macro's arguments or pattern. A rule may require an attribute there.
    Input,
}

impl Flattener<'_> {
    /// Makes the changes that apply inside macros too.
    pub(super) fn edit_tokens(&mut self, stream: TokenStream, region: Region) {
        let tokens = tokens::list(stream);
        for i in 0..tokens.len() {
            if let Some(attribute) = Attribute::at(&tokens[i..]).filter(|_| region != Region::Input)
            {
                let on_crate = region == Region::CrateRoot && attribute.is_inner;
                self.rules.apply(&attribute, on_crate, &mut self.edits);
            }
            match &tokens[i..] {
                [Ident(name), Group(arguments), ..]
                    if region == Region::Input && (name == "cfg" || name == "cfg_attr") =>
                {
                    self.settle(arguments);
                }
                [Ident(name), bang, Group(argument), ..] if tokens::is_symbol(bang, '!') => {
                    if name == "cfg" {
                        self.settle(argument);
                    }
                    if let Some(literal) = self.included(name, &tokens::list(argument.stream())) {
                        // A path such as `std::` before the macro's name goes too.
                        let start = if tokens::ends_with(&tokens[..i], "::") {
                            let named = i.saturating_sub(3);
                            named - 2 * usize::from(tokens::ends_with(&tokens[..named], "::"))
                        } else {
                            i
                        };
                        let call = tokens::range(&tokens[start..i + 3]);
                        self.edits.replace(call, literal.to_string());
                    }
                }
                [Group(group), ..] => {
                    let is_input = region == Region::Input
                        || tokens::is_macro_input(&tokens, i)
                        || ["#", "#!"]
                            .iter()
                            .any(|it| tokens::ends_with(&tokens[..i], it));
                    let inner = if is_input {
                        Region::Input
                    } else {
                        Region::Code
                    };
                    self.edit_tokens(group.stream(), inner);
                }
                _ => {}
            }
        }
    }

    /// Settles the predicate that `arguments` start with.
    fn settle(&mut self, arguments: &proc_macro2::Group) {
        let arguments = tokens::list(arguments.stream());
        let predicate = tokens::split_at_commas(&arguments).next();
        self.rules
            .cfg
            .settle(predicate.unwrap_or_default(), &mut self.edits);
    }

    /// Inlines each `mod name;` among a macro's arguments. One that cannot be read may be for
    /// another platform, so it stays, and is refused if the solution reaches it.
    pub(super) fn inline_arguments(&mut self, arguments: TokenStream) {
        let tokens = tokens::list(arguments);
        let mut start = 0;
        for (i, token) in tokens.iter().enumerate() {
            if let Some(block) = tokens::group(token, Delimiter::Brace) {
                start = i + 1;
                match &tokens[..i] {
                    [.., keyword, name] if tokens::is_word(keyword, "mod") => {
                        self.inline_modules.push(name.to_string());
                        self.inline_arguments(block.stream());
                        self.inline_modules.pop();
                    }
                    _ => self.inline_arguments(block.stream()),
                }
            } else if tokens::is_symbol(token, ';') {
                if let Ok(module) = syn::parse2(tokens[start..=i].iter().cloned().collect()) {
                    self.inline(&module).ok();
                }
                start = i + 1;
            }
        }
    }

    /// The value of `include_str!("…")` or `include_bytes!("…")`. A call that cannot be read may
    /// be in unused code, so it stays, and is refused if the solution reaches it.
    fn included(&self, name: &syn::Ident, argument: &[TokenTree]) -> Option<Literal> {
        let path = || Some(folder_of(&self.file.path).join(tokens::string(argument.first()?)?));
        match name.to_string().as_str() {
            "include_str" => Some(Literal::string(&fs::read_to_string(path()?).ok()?)),
            "include_bytes" => Some(Literal::byte_string(&fs::read(path()?).ok()?)),
            _ => None,
        }
    }
}
