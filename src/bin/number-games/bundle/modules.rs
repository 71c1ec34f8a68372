//! Which of the library's modules and functions a program needs.
//!
//! A module or function is kept if its name appears in the program, or in other code that is kept.
//! So something unused may be kept. No code refers by name to a module that holds only `impl` blocks,
//! so such a module is dropped, and the programs must not need one.

use std::collections::BTreeSet;

use anyhow::Result;
use syn::punctuated::Punctuated;
use syn::token::Brace;
use syn::visit::{self, Visit};
use syn::{Expr, Ident, Item, Macro, Path, Token, UseName, UsePath};

use super::{error_derive, sources};

/// The library's items, with its modules inlined, and without what `program` does not reach.
pub fn reached_from(program: &[Item]) -> Result<Vec<Item>> {
    let mut names = Names::default();
    names.add_from(program);
    // Kept code brings in more names, so load the library again until there are no new ones.
    loop {
        let count_before = names.used.len();
        let library = load("lib", "", &names)?;
        names.add_from(&library);
        if names.used.len() == count_before {
            return Ok(library);
        }
    }
}

/// The items of `file`, without the modules and functions that are not in `names`. Its submodules
/// are loaded from `folder`.
fn load(file: &str, folder: &str, names: &Names) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for item in sources::parse(file)? {
        match item {
            Item::Mod(mut module) if names.contains(&module.ident) => {
                // Turn `mod name;` into `mod name { ... }`.
                let path = format!("{folder}{}", module.ident);
                let content = load(&path, &format!("{path}/"), names)?;
                module.content = Some((Brace::default(), content));
                module.semi = None;
                items.push(Item::Mod(module));
            }
            Item::Mod(_) => {}
            Item::Fn(function) if !names.contains(&function.sig.ident) => {}
            Item::Enum(enumeration) => items.extend(error_derive::expand(enumeration)?),
            item => items.push(item),
        }
    }
    Ok(items)
}

/// Collects every name that appears in an import or a path.
#[derive(Default)]
struct Names {
    used: BTreeSet<String>,
}

impl Names {
    fn add_from(&mut self, items: &[Item]) {
        for item in items {
            self.visit_item(item);
        }
    }

    fn contains(&self, name: &Ident) -> bool {
        self.used.contains(&name.to_string())
    }
}

impl Visit<'_> for Names {
    fn visit_use_name(&mut self, name: &UseName) {
        self.used.insert(name.ident.to_string());
    }

    fn visit_use_path(&mut self, path: &UsePath) {
        self.used.insert(path.ident.to_string());
        visit::visit_use_path(self, path);
    }

    /// syn leaves a macro's arguments unparsed. The library's macro calls take lists of expressions.
    fn visit_macro(&mut self, call: &Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        for argument in &arguments.unwrap_or_default() {
            self.visit_expr(argument);
        }
    }

    fn visit_path(&mut self, path: &Path) {
        self.used.extend(path.segments.iter().map(|segment| segment.ident.to_string()));
        visit::visit_path(self, path);
    }
}
