//! Makes untrusted bytes safe to print in a message.

use std::{ascii, str};

/// One line, with invalid UTF-8, control characters and the common invisible characters escaped.
/// `escape_debug` would do, but its output differs between compilers.
pub fn escape(line: &[u8]) -> String {
    let show =
        |c: char| if is_invisible(c) { c.escape_unicode().to_string() } else { c.to_string() };
    match str::from_utf8(line) {
        Ok(text) => text.chars().map(show).collect(),
        Err(_) => line.iter().map(|&byte| ascii::escape_default(byte).to_string()).collect(),
    }
}

/// Whether a reader could not see `symbol`, or could take it for a plain space.
fn is_invisible(symbol: char) -> bool {
    match u32::from(symbol) {
        // Tab and space.
        0x09 | 0x20 => false,
        // The soft hyphen, zero-width characters, direction marks and the byte order mark.
        0xAD | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0xFEFF => true,
        _ => symbol.is_control() || symbol.is_whitespace(),
    }
}
