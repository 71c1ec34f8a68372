//! Which of the library's modules and functions a program needs.
//!
//! One is needed when needed code has a path with its name. Going by names alone could take one too
//! many, but never one too few.

use std::collections::BTreeSet;

use anyhow::Result;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Item, Macro, Path, Token, UseName, UsePath};

use super::{error_derive, sources};

/// The library's items, with its modules inlined, and without what `program` does not reach.
pub fn reached_from(program: &[Item]) -> Result<Vec<Item>> {
    let mut names = Names::default();
    program.iter().for_each(|item| names.visit_item(item));
    loop {
        let known = names.0.len();
        let library = load("lib", "", &names)?;
        library.iter().for_each(|item| names.visit_item(item));
        if names.0.len() == known {
            return Ok(library);
        }
    }
}

/// The items of `file`, whose submodules are in `folder`.
fn load(file: &str, folder: &str, names: &Names) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for item in sources::parse(file)? {
        match item {
            Item::Mod(mut module) if names.0.contains(&module.ident.to_string()) => {
                let path = format!("{folder}{}", module.ident);
                module.content =
                    Some((Default::default(), load(&path, &format!("{path}/"), names)?));
                module.semi = None;
                items.push(Item::Mod(module));
            }
            Item::Mod(_) => {}
            Item::Fn(function) if !names.0.contains(&function.sig.ident.to_string()) => {}
            Item::Enum(enumeration) => items.extend(error_derive::expand(enumeration)?),
            item => items.push(item),
        }
    }
    Ok(items)
}

/// Every name in an import or a path.
#[derive(Default)]
struct Names(BTreeSet<String>);

impl Visit<'_> for Names {
    fn visit_use_name(&mut self, name: &UseName) {
        self.0.insert(name.ident.to_string());
    }

    fn visit_use_path(&mut self, path: &UsePath) {
        self.0.insert(path.ident.to_string());
        visit::visit_use_path(self, path);
    }

    /// syn leaves a macro's arguments unparsed. Those that the library uses take expressions.
    fn visit_macro(&mut self, call: &Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_path(&mut self, path: &Path) {
        self.0.extend(path.segments.iter().map(|segment| segment.ident.to_string()));
        visit::visit_path(self, path);
    }
}
