//! From text to tokens and line ends, in constant memory.

use std::str;

use super::digits::leading_number;
use super::fault::{escape, Fault};
use super::format::Format;
use super::Solve;

const MAX_TOKEN_BYTES: usize = 64;
const NO_BREAK_SPACES: [&str; 3] = ["\u{A0}", "\u{2007}", "\u{202F}"];
/// The end-of-file mark of DOS.
const CTRL_Z: u8 = 0x1A;

/// Splits text and hands the pieces to a [`Format`].
pub struct Scanner {
    /// The token so far, when it is read a byte at a time.
    token: Vec<u8>,
    line: u64,
    after_carriage_return: bool,
}

impl Scanner {
    pub fn new() -> Self {
        Self { token: Vec::new(), line: 1, after_carriage_return: false }
    }

    /// Takes the next piece of the text.
    pub fn scan(&mut self, mut text: &[u8], format: &mut Format<impl Solve>) -> Result<(), Fault> {
        loop {
            if self.token.is_empty() {
                text = self.scan_plain_lines(text, format)?;
            }
            match text.split_first() {
                Some((&byte, rest)) => {
                    self.scan_byte(byte, format)?;
                    text = rest;
                }
                None => return Ok(()),
            }
        }
    }

    /// Takes the end of the text.
    pub fn finish(&mut self, format: &mut Format<impl Solve>) -> Result<(), Fault> {
        if self.token.last() == Some(&CTRL_Z) {
            self.token.pop();
        }
        self.end_token(format)?;
        format.finish(self.line)
    }

    /// The fast path: takes numbers that are followed by LF, CRLF or a space, and returns the rest.
    fn scan_plain_lines<'a>(
        &mut self,
        mut text: &'a [u8],
        format: &mut Format<impl Solve>,
    ) -> Result<&'a [u8], Fault> {
        while let Some((value, length)) = leading_number(text) {
            let (token, rest) = text.split_at(length);
            let (rest, ends_line) = match rest {
                [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => (rest, true),
                [b' ', rest @ ..] => (rest, false),
                _ => break,
            };
            format.token(token, Some(value), self.line)?;
            if ends_line {
                format.end_line();
                self.line += 1;
            }
            self.after_carriage_return = false;
            text = rest;
        }
        Ok(text)
    }

    fn scan_byte(&mut self, byte: u8, format: &mut Format<impl Solve>) -> Result<(), Fault> {
        match byte {
            b'\n' if self.after_carriage_return => {}
            b'\n' | b'\r' => {
                self.end_token(format)?;
                format.end_line();
                self.line += 1;
            }
            b' ' | b'\t' => self.end_token(format)?,
            _ => self.extend_token(byte, format)?,
        }
        self.after_carriage_return = byte == b'\r';
        Ok(())
    }

    fn extend_token(&mut self, byte: u8, format: &mut Format<impl Solve>) -> Result<(), Fault> {
        self.token.push(byte);
        if let Some(space) = NO_BREAK_SPACES.iter().find(|s| self.token.ends_with(s.as_bytes())) {
            self.token.truncate(self.token.len() - space.len());
            return self.end_token(format);
        }
        // The last two bytes may yet turn out to be a no-break space or the final Ctrl-Z.
        let undecided = if byte.is_ascii() && byte != CTRL_Z { 0 } else { 2 };
        if self.token.len() > MAX_TOKEN_BYTES + undecided {
            return self.end_token(format);
        }
        Ok(())
    }

    fn end_token(&mut self, format: &mut Format<impl Solve>) -> Result<(), Fault> {
        if self.token.len() > MAX_TOKEN_BYTES {
            format.expect_token(self.line)?;
            return Err(Fault::LongToken {
                line: self.line,
                start: escape(&self.token[..MAX_TOKEN_BYTES / 2]),
                limit: MAX_TOKEN_BYTES,
            });
        }
        if !self.token.is_empty() {
            let value = str::from_utf8(&self.token).ok().and_then(|text| text.parse().ok());
            format.token(&self.token, value, self.line)?;
            self.token.clear();
        }
        Ok(())
    }
}
