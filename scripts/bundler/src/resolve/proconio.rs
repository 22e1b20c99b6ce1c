//! Writes out `#[fastout]` and `#[derive_readable]`. A procedural macro is a program that the
//! compiler runs, so unlike other code it cannot be copied into a bundle.

use anyhow::{bail, Context, Result};
use proc_macro2::{Delimiter, TokenTree};
use syn::Fields;

use super::program::*;
use crate::load::CrateId;
use crate::text::Edits;
use crate::tokens::{self, range_of, Attribute};

#[derive(Clone, Copy)]
pub enum ProconioMacro {
    Fastout,
    DeriveReadable,
}

impl Program {
    /// Which of proconio's procedural macros `unit` is, if any.
    pub fn proconio_macro(&self, unit: UnitId) -> Option<ProconioMacro> {
        let krate = self.crates[self.crate_of(unit)].name.as_str();
        match (krate, self.units[unit].name.as_deref()?) {
            ("proconio_derive", "fastout") => Some(ProconioMacro::Fastout),
            ("proconio_derive", "derive_readable") => Some(ProconioMacro::DeriveReadable),
            _ => None,
        }
    }

    /// The text of `krate` with these macros written out, or `None` if it uses neither.
    pub(super) fn write_out(&self, krate: CrateId) -> Result<Option<String>> {
        let source = &self.crates[krate].source;
        let mut edits = None::<Edits>;
        let attributes = self.attribute_uses.iter();
        for attribute in attributes.filter(|it| self.scopes[it.scope].krate == krate) {
            let meaning = self.lookup(&attribute.path, attribute.scope, Namespace::Macro);
            let Some(called) = meaning.units().find_map(|unit| self.proconio_macro(unit)) else {
                continue;
            };
            let edits = edits.get_or_insert_default();
            edits.remove(source, attribute.range.clone());
            let condition = attribute.condition.clone().map(|range| &source.text[range]);
            match (called, condition) {
                (ProconioMacro::Fastout, _) => fastout(&attribute.item, condition, edits)?,
                (ProconioMacro::DeriveReadable, None) => {
                    derive_readable(&attribute.item, &source.text, edits)?
                }
                (ProconioMacro::DeriveReadable, Some(_)) => {
                    bail!("cannot bundle #[derive_readable] inside #[cfg_attr]")
                }
            }
        }
        Ok(edits.map(|edits| edits.apply(&source.text)))
    }
}

fn fastout(function: &[TokenTree], condition: Option<&str>, edits: &mut Edits) -> Result<()> {
    let body = function
        .last()
        .and_then(|last| tokens::group(last, Delimiter::Brace));
    let body = body.context("cannot bundle a #[fastout] that is not on a function with a body")?;
    let cfg = condition.map_or(String::new(), |condition| format!("#[cfg({condition})] "));
    let mut opening = format!(
        "\n    // What `fastout` stands for: output is buffered until the function returns.\n    \
         {cfg}let mut __stdout = ::std::io::BufWriter::new(::std::io::stdout().lock());\n"
    );
    for (name, write) in [("print", "write"), ("println", "writeln")] {
        opening += &format!(
            "    {cfg}#[allow(unused_macros)]\n    macro_rules! {name} {{ ($($arguments:tt)*) => {{{{\n        \
             use ::std::io::Write as _;\n        \
             ::std::{write}!(__stdout, $($arguments)*).unwrap();\n    }}}} }}\n"
        );
    }
    let attributes = Attribute::leading(&tokens::list(body.stream()));
    let inner = attributes.iter().take_while(|attribute| attribute.is_inner);
    let start = inner
        .last()
        .map_or(body.span_open().byte_range().end, |it| it.range.end);
    edits.insert(start, opening + "    let __result = {");
    let flush = format!("{cfg}::std::io::Write::flush(&mut __stdout).unwrap();");
    let closing = format!("    }};\n    {flush}\n    __result\n}}");
    edits.replace(body.span_close().byte_range(), closing);
    Ok(())
}

fn derive_readable(item: &[TokenTree], text: &str, edits: &mut Edits) -> Result<()> {
    let item: syn::ItemStruct = syn::parse2(item.iter().cloned().collect())
        .context("cannot bundle a #[derive_readable] that is not on a plain struct")?;
    let readable = "::proconio::source::Readable";
    let mut reads = String::new();
    for field in &item.fields {
        let range = range_of(&field.ty);
        let marker = format!("<{} as {readable}>", &text[range.clone()]);
        let label = field
            .ident
            .as_ref()
            .map_or(String::new(), |name| format!("{name}: "));
        reads += &format!("            {label}{marker}::read(source),\n");
        edits.replace(range, format!("{marker}::Output"));
    }
    let name = &item.ident;
    let value = match item.fields {
        Fields::Named(_) => format!("{name} {{\n{reads}        }}"),
        Fields::Unnamed(_) => format!("{name}(\n{reads}        )"),
        Fields::Unit => name.to_string(),
    };
    let conditions = item.attrs.iter().filter(|it| it.path().is_ident("cfg"));
    let conditions: String = conditions
        .map(|it| format!("{}\n", &text[range_of(it)]))
        .collect();
    let implementation = format!(
        "\n\n{conditions}impl {readable} for {name} {{
    type Output = {name};
    fn read<R: ::std::io::BufRead, S: ::proconio::source::Source<R>>(source: &mut S) -> {name} {{
        {value}
    }}
}}"
    );
    edits.insert(range_of(&item).end, implementation);
    Ok(())
}
