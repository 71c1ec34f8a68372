//! `number-games bundle`: a program and the modules that it reaches, as one file with no crates.

mod error_derive;
mod modules;
mod sources;

use std::process::ExitCode;

use anyhow::Result;
use number_games::oracle::engine::Problem;
use syn::visit_mut::VisitMut;
use syn::{parse_quote, Attribute, File, Item};

use crate::print;
use crate::selection::problem_parser;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = problem_parser())]
    problem: &'static Problem,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let problem = arguments.problem;
    let mut program = sources::parse(&format!("bin/{}", problem.name))?;
    for item in &mut program {
        if let Item::Fn(function) = item {
            function.vis = parse_quote!(pub);
        }
    }
    let library = modules::reached_from(&program)?;
    // The library is the crate's root, so its paths and the program's both still hold.
    // Edition 2015 finds `core` only if it is declared.
    let mut file: File = parse_quote! {
        #![allow(dead_code, unused_imports)]
        extern crate core;
        extern crate self as number_games;
        mod program { #(#program)* }
        fn main() { program::main() }
        #(#library)*
    };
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

/// Drops the attributes that only Cargo's tools read.
struct Standalone;

impl VisitMut for Standalone {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        let is_dropped =
            |name: &syn::Ident| ["doc", "cfg", "clippy"].iter().any(|drop| name == drop);
        attributes.retain(|attribute| !is_dropped(&attribute.path().segments[0].ident));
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
