//! Finds the types and traits that an `impl` is about.

use syn::visit::{self, Visit};

use super::program::Subject;

pub struct Subjects<'a> {
    generics: &'a syn::Generics,
    found: Vec<Subject>,
}

impl<'a> Subjects<'a> {
    pub fn of_impl(item: &'a syn::ItemImpl) -> Vec<Subject> {
        let mut subjects = Self::new(&item.generics);
        subjects.visit_type(&item.self_ty);
        if let Some((_, path, _)) = &item.trait_ {
            subjects.visit_path(path);
        }
        subjects.found
    }

    pub fn of_alias(item: &'a syn::ItemType) -> Vec<Subject> {
        let mut subjects = Self::new(&item.generics);
        subjects.visit_type(&item.ty);
        subjects.found
    }

    fn new(generics: &'a syn::Generics) -> Self {
        let found = Vec::new();
        Self { generics, found }
    }
}

impl Visit<'_> for Subjects<'_> {
    fn visit_path(&mut self, path: &syn::Path) {
        let first = &path.segments[0].ident;
        let types = self.generics.type_params().map(|it| &it.ident);
        let constants = self.generics.const_params().map(|it| &it.ident);
        if types.chain(constants).any(|parameter| parameter == first) {
            return;
        }
        let mut arguments = Self::new(self.generics);
        visit::visit_path(&mut arguments, path);
        self.found.push(Subject {
            path: path.into(),
            arguments: arguments.found,
        });
    }

    // `<A as B>::C`, a macro or a constant can stand for a type that it does not name.
    fn visit_type_path(&mut self, ty: &syn::TypePath) {
        if ty.qself.is_none() {
            self.visit_path(&ty.path);
        }
    }

    fn visit_macro(&mut self, _: &syn::Macro) {}

    fn visit_expr(&mut self, _: &syn::Expr) {}
}
