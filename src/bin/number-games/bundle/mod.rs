//! `number-games bundle`: a program and the modules that it reaches, as one file with no crates.

mod error_derive;
mod modules;
mod sources;

use std::process::ExitCode;

use anyhow::Result;
use syn::visit_mut::{self, VisitMut};
use syn::{parse_quote, Attribute, File, ItemUse, UseTree};

use crate::print;
use crate::task::Task;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "PROBLEM")]
    task: Task,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let problem = arguments.task.problem;
    let program = sources::parse(&format!("bin/{}", problem.name))?;
    let library = modules::reached_from(&program)?;
    // Edition 2015 finds `core` only if it is declared.
    let mut file: File = parse_quote! { #![allow(dead_code)] extern crate core; };
    // The library joins the program at the crate's root, where its `crate::` paths still hold.
    file.items.extend(program.into_iter().chain(library));
    Standalone.visit_file_mut(&mut file);

    let (name, title) = (problem.name, problem.title);
    let (version, licence) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_LICENSE"));
    let code = space_out(&prettyplease::unparse(&file));
    print(&format!(
        "// {name}: {title}.\n\
         // Generated from number-games {version}, {licence} licence. Needs rustc 1.58 or later.\n\n{code}"
    ))?;
    Ok(ExitCode::SUCCESS)
}

/// Points the program's imports at its own crate, and drops what only Cargo's tools read.
struct Standalone;

impl VisitMut for Standalone {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        let is_dropped =
            |name: &syn::Ident| ["doc", "cfg", "clippy"].iter().any(|drop| name == drop);
        attributes.retain(|attribute| !is_dropped(&attribute.path().segments[0].ident));
    }

    fn visit_item_use_mut(&mut self, item: &mut ItemUse) {
        match &mut item.tree {
            UseTree::Path(path) if path.ident == "number_games" => {
                path.ident = syn::Ident::new("crate", path.ident.span());
            }
            _ => {}
        }
        visit_mut::visit_item_use_mut(self, item);
    }
}

/// Adds the blank lines between items that prettyplease leaves out.
fn space_out(code: &str) -> String {
    const OPENINGS: [&str; 9] =
        ["#[", "pub", "fn ", "impl", "mod ", "struct ", "enum ", "const ", "static "];
    let (mut spaced, mut after_item) = (String::new(), false);
    for line in code.lines() {
        let opens_item = OPENINGS.iter().any(|opening| line.trim_start().starts_with(opening));
        if after_item && opens_item && !line.ends_with(',') {
            spaced.push('\n');
        }
        spaced.extend([line, "\n"]);
        after_item = line.ends_with(['}', ';']);
    }
    spaced
}
