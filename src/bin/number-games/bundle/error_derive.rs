//! `#[derive(thiserror::Error)]`, written out as plain code.
//!
//! It covers the one form that the programs use: an enum whose messages name their fields in braces.

use anyhow::{Context, Result};
use syn::punctuated::Punctuated;
use syn::{parse_quote, Arm, Item, ItemEnum, LitStr, Path, Token};

/// The enum, followed by its `Display` and `Error` impls if it derived them.
pub fn expand(mut item: ItemEnum) -> Result<Vec<Item>> {
    if !remove_derive(&mut item)? {
        return Ok(vec![Item::Enum(item)]);
    }
    let mut arms: Vec<Arm> = Vec::new();
    for variant in &mut item.variants {
        let position =
            variant.attrs.iter().position(|attribute| attribute.path().is_ident("error"));
        let position = position.with_context(|| format!("{} has no message", variant.ident))?;
        let message: LitStr = variant.attrs.remove(position).parse_args()?;
        let (name, fields) = (&variant.ident, variant.fields.iter().map(|field| &field.ident));
        arms.push(parse_quote!(Self::#name { #(#fields),* } => write!(f, #message),));
    }
    let name = item.ident.clone();
    let display = parse_quote! {
        impl std::fmt::Display for #name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self { #(#arms)* }
            }
        }
    };
    Ok(vec![Item::Enum(item), display, parse_quote!(impl std::error::Error for #name {})])
}

/// Whether there was one to remove.
fn remove_derive(item: &mut ItemEnum) -> Result<bool> {
    let mut removed = false;
    for attribute in item.attrs.iter_mut().filter(|attribute| attribute.path().is_ident("derive")) {
        let derives = attribute.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated)?;
        let kept: Vec<&Path> =
            derives.iter().filter(|path| path.segments[0].ident != "thiserror").collect();
        removed |= kept.len() < derives.len();
        *attribute = parse_quote!(#[derive(#(#kept),*)]);
    }
    Ok(removed)
}
