//! The crate's own source files, embedded so that the installed tool needs no checkout.

use anyhow::{Context, Result};
use syn::Item;

macro_rules! embed {
    ($($path:literal)*) => { &[$(($path, include_str!(concat!("../../../", $path, ".rs")))),*] };
}

/// Everything that a judge program can reach, by its path under `src/`.
const SOURCES: &[(&str, &str)] = embed! {
    "bin/buttons" "bin/counter-game" "bin/deleting-divisors" "bin/divisor-game"
    "lib" "buttons" "counter_game" "divisor_game" "error" "play"
    "factor/mod" "factor/curve" "factor/ecm" "factor/lanes" "factor/montgomery" "factor/primality"
    "factor/primes" "factor/rho" "factor/square" "factor/stage_one" "factor/stage_two" "factor/trial"
    "judge/mod" "judge/codeforces" "judge/digits" "judge/encoding" "judge/fault" "judge/format"
    "judge/hackerrank" "judge/problem" "judge/program" "judge/scanner" "judge/timus" "judge/topcoder"
};

/// The items of `path.rs` or `path/mod.rs`.
pub fn parse(path: &str) -> Result<Vec<Item>> {
    let found = SOURCES.iter().find(|(file, _)| file.trim_end_matches("/mod") == path);
    let (_, text) = found.with_context(|| format!("the source of {path} is not embedded"))?;
    Ok(syn::parse_file(text)?.items)
}
