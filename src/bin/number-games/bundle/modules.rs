//! Which of the library's modules a program needs.
//!
//! A module is needed when needed code has a path through its name. Going by names alone could
//! take a module too many, but never one too few.

use std::collections::BTreeSet;

use anyhow::Result;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, Path, UseName, UsePath};

use super::{error_derive, sources};

/// The library's items, with the modules that `program` reaches inlined and the others left out.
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
            // Such a function serves only the oracle.
            Item::Fn(function) if is_conditional(&function.attrs) => {}
            Item::Enum(enumeration) => items.extend(error_derive::expand(enumeration)?),
            item => items.push(item),
        }
    }
    Ok(items)
}

fn is_conditional(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident("cfg"))
}

/// The names that could be modules: those imported, and those before a `::`.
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

    fn visit_path(&mut self, path: &Path) {
        self.0.extend(path.segments.iter().rev().skip(1).map(|segment| segment.ident.to_string()));
        visit::visit_path(self, path);
    }
}
