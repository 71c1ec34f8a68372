//! Writes out `#[derive(thiserror::Error)]` as plain code, since a judge has no crates.
//!
//! It covers the one form that the programs use: an enum whose messages name their fields in braces.

use anyhow::{Context, Result};
use syn::punctuated::Punctuated;
use syn::{parse_quote, Arm, Item, ItemEnum, LitStr, Path, Token, Variant};

/// The enum, followed by its `Display` and `Error` impls if it derived them.
pub fn expand(mut item: ItemEnum) -> Result<Vec<Item>> {
    if !remove_derive(&mut item)? {
        return Ok(vec![Item::Enum(item)]);
    }
    let mut arms: Vec<Arm> = Vec::new();
    for variant in &mut item.variants {
        let message = remove_message(variant)?;
        let name = &variant.ident;
        let fields = variant.fields.iter().map(|field| &field.ident);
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

/// Removes a variant's `#[error("...")]` attribute, and returns the message in it.
fn remove_message(variant: &mut Variant) -> Result<LitStr> {
    let position = variant
        .attrs
        .iter()
        .position(|attribute| attribute.path().is_ident("error"))
        .with_context(|| format!("{} has no message", variant.ident))?;
    Ok(variant.attrs.remove(position).parse_args()?)
}

/// Removes `thiserror::Error` from the enum's derives, and returns whether it was there.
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
