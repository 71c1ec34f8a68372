//! The crate's own source files, embedded so that the installed tool needs no checkout.

use anyhow::{Context, Result};
use include_dir::{include_dir, Dir};
use syn::Item;

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

/// The items of `path.rs` or `path/mod.rs`, under `src/`.
pub fn parse(path: &str) -> Result<Vec<Item>> {
    let text = SOURCES
        .get_file(format!("{path}.rs"))
        .or_else(|| SOURCES.get_file(format!("{path}/mod.rs")))
        .and_then(|file| file.contents_utf8())
        .with_context(|| format!("{path} has no source file"))?;
    Ok(syn::parse_file(text)?.items)
}
