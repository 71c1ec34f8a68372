//! `number-games bundle`: a program and the modules that it reaches, as one file with no crates.

mod error_derive;
mod modules;
mod sources;

use std::process::ExitCode;

use anyhow::Result;
use number_games::judge::Problem;
use syn::visit_mut::VisitMut;
use syn::{parse_quote, Attribute, File, Item};

use crate::output::print;
use crate::selection::problem_parser;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = problem_parser())]
    problem: &'static Problem,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let problem = arguments.problem;
    let mut program = sources::parse(&format!("bin/{}", problem.name))?;
    // The program goes into a module, from where the bundle's own `main` calls it.
    for item in &mut program {
        if let Item::Fn(function) = item {
            function.vis = parse_quote!(pub);
        }
    }
    let library = modules::reached_from(&program)?;
    // The library's items become the bundle's root, which also goes by the name `number_games`. So
    // the library's `crate::` paths and the program's `number_games::` paths both still resolve.
    // Edition 2015 finds `core` only if it is declared.
    let mut file: File = parse_quote! {
        #![allow(dead_code, unused_imports)]
        extern crate core;
        extern crate self as number_games;
        mod program { #(#program)* }
        fn main() { program::main() }
        #(#library)*
    };
    DropToolAttributes.visit_file_mut(&mut file);

    let Problem { name, title, .. } = problem;
    let version = env!("CARGO_PKG_VERSION");
    let licence = env!("CARGO_PKG_LICENSE");
    let code = add_blank_lines(&prettyplease::unparse(&file));
    print(&format!(
        "// {name}: {title}.\n\
         // Generated from number-games {version}, {licence} licence. Needs rustc 1.58 or later.\n\n{code}"
    ))?;
    Ok(ExitCode::SUCCESS)
}

/// Drops the attributes that a lone file has no use for: doc comments, Cargo's features, and clippy's
/// settings.
struct DropToolAttributes;

impl VisitMut for DropToolAttributes {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| {
            let name = attribute.path().segments[0].ident.to_string();
            !matches!(name.as_str(), "doc" | "cfg" | "clippy")
        });
    }
}

/// Adds the blank lines between items that prettyplease leaves out.
fn add_blank_lines(code: &str) -> String {
    const ITEM_STARTS: [&str; 9] =
        ["#[", "pub", "fn ", "impl", "mod ", "struct ", "enum ", "const ", "static "];
    let mut spaced = String::new();
    let mut follows_item = false;
    for line in code.lines() {
        let starts_item = ITEM_STARTS.iter().any(|start| line.trim_start().starts_with(start));
        let is_field = line.ends_with(',');
        if follows_item && starts_item && !is_field {
            spaced.push('\n');
        }
        spaced.extend([line, "\n"]);
        follows_item = line.ends_with(['}', ';']);
    }
    spaced
}
