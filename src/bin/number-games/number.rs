//! Numbers on the command line, as people write them: `100_000_000`, `1e8` or `2.5E8`.

use anyhow::{ensure, Context, Result};
use regex_lite::Regex;

/// The exact value: no float is involved.
pub fn parse(text: &str) -> Result<u64> {
    // A point needs an exponent, since `1.000` is a thousand to many.
    let form = Regex::new(r"^\+?(\d+(?:_\d+)*)(?:(?:\.(\d+))?[eE]\+?(\d+))?$")?;
    let parts =
        form.captures(text).context("expected a whole number, such as 5000, 1e18 or 2.5e8")?;
    let part = |index| parts.get(index).map_or("", |found| found.as_str());
    let fraction = part(2).trim_end_matches('0');
    let exponent: u32 = format!("0{}", part(3)).parse().unwrap_or(u32::MAX);
    ensure!(fraction.len() <= exponent as usize, "expected a whole number, with no fraction left");
    let digits = format!("{}{fraction}", part(1).replace('_', "")).parse::<u64>().ok();
    let scale = 10u64.checked_pow(exponent - fraction.len() as u32);
    let value = digits.zip(scale).and_then(|(digits, scale)| digits.checked_mul(scale));
    value.context("too large: expected a number below 2^64")
}

/// A number of at least 1.
pub fn parse_count(text: &str) -> Result<usize> {
    let count = parse(text)?;
    ensure!(count > 0, "expected at least 1");
    Ok(count.try_into()?)
}
