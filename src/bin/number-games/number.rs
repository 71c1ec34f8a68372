//! Numbers on the command line, as people write them: `100_000_000`, `1e8` or `2.5E8`.

use std::time::Duration;

use anyhow::{ensure, Context, Result};
use regex_lite::Regex;

/// A point is allowed only with an exponent, since many people write a thousand as `1.000`.
const NUMBER: &str = r"(?x) ^ \+?
    (?<whole> \d+ (?: _\d+ )* )
    (?: (?: \. (?<fraction> \d+ ) )? [eE] \+? (?<exponent> \d+ ) )?
    $";

/// Parses a whole number exactly, without going through a float.
pub fn parse(text: &str) -> Result<u64> {
    let parts = Regex::new(NUMBER)?
        .captures(text)
        .context("expected a whole number, such as 5000, 1e18 or 2.5e8")?;
    let whole = parts["whole"].replace('_', "");
    let fraction =
        parts.name("fraction").map_or("", |digits| digits.as_str()).trim_end_matches('0');
    let exponent: u32 = match parts.name("exponent") {
        // An exponent that overflows gives a number that is too large, as any large one does.
        Some(digits) => digits.as_str().parse().unwrap_or(u32::MAX),
        None => 0,
    };

    // 2.5e8 is the digits 25 followed by 7 zeros.
    let zeros = exponent
        .checked_sub(fraction.len() as u32)
        .context("expected a whole number, with no fraction left")?;
    with_zeros(&format!("{whole}{fraction}"), zeros)
        .context("too large: expected a number below 2^64")
}

/// Parses a whole number of at least 1.
pub fn parse_count(text: &str) -> Result<usize> {
    let count = parse(text)?;
    ensure!(count > 0, "expected at least 1");
    Ok(count.try_into()?)
}

/// Parses a positive number of seconds, which may have a fraction.
pub fn parse_seconds(text: &str) -> Result<Duration> {
    let duration = match text.parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => parse(text).ok().map(Duration::from_secs),
    };
    duration.filter(|time| !time.is_zero()).context("expected a positive number, such as 2 or 0.5")
}

/// The value of `digits` followed by so many zeros, or `None` if it overflows.
fn with_zeros(digits: &str, zeros: u32) -> Option<u64> {
    match digits.parse::<u64>().ok()? {
        0 => Some(0),
        value => value.checked_mul(10u64.checked_pow(zeros)?),
    }
}
