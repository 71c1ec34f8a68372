//! Splits text into tokens and line ends, in constant memory.

use std::str;

use super::cases::{Cases, Solve};
use super::digits::leading_number;
use super::escape::escape;
use super::input_error::InputError;

/// A longer token is an error. The limit is what keeps the memory constant.
const MAX_TOKEN_BYTES: usize = 64;

/// These separate tokens as a space does. Text copied from a web page often has them.
const NO_BREAK_SPACES: [&str; 3] = ["\u{A0}", "\u{2007}", "\u{202F}"];

/// The end-of-file mark of DOS.
const CTRL_Z: u8 = 0x1A;

/// Hands each token and line end to [`Cases`].
pub struct Scanner {
    /// The token so far, when it is read a byte at a time.
    token: Vec<u8>,
    line: u64,
    /// Whether the last byte was a CR, so that an LF now would be part of the same line end.
    after_carriage_return: bool,
}

impl Scanner {
    pub fn new() -> Self {
        Self { token: Vec::new(), line: 1, after_carriage_return: false }
    }

    /// Reads the next piece of the text.
    pub fn scan(
        &mut self,
        mut text: &[u8],
        cases: &mut Cases<impl Solve>,
    ) -> Result<(), InputError> {
        loop {
            if self.token.is_empty() {
                text = self.scan_plain_numbers(text, cases)?;
            }
            match text.split_first() {
                Some((&byte, rest)) => {
                    self.scan_byte(byte, cases)?;
                    text = rest;
                }
                None => return Ok(()),
            }
        }
    }

    /// Reads the last token, once the text has ended.
    pub fn finish(&mut self, cases: &mut Cases<impl Solve>) -> Result<(), InputError> {
        if self.token.last() == Some(&CTRL_Z) {
            self.token.pop();
        }
        self.end_token(cases)?;
        cases.finish(self.line)
    }

    /// The fast path: reads numbers that are followed by LF, CRLF or a space, and returns the rest.
    fn scan_plain_numbers<'a>(
        &mut self,
        mut text: &'a [u8],
        cases: &mut Cases<impl Solve>,
    ) -> Result<&'a [u8], InputError> {
        while let Some((value, length)) = leading_number(text) {
            let (token, rest) = text.split_at(length);
            let (rest, ends_line) = match rest {
                [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => (rest, true),
                [b' ', rest @ ..] => (rest, false),
                _ => break,
            };
            cases.read_token(token, Some(value), self.line)?;
            if ends_line {
                cases.end_line();
                self.line += 1;
            }
            self.after_carriage_return = false;
            text = rest;
        }
        Ok(text)
    }

    /// The slow path, which reads one byte of any kind.
    fn scan_byte(&mut self, byte: u8, cases: &mut Cases<impl Solve>) -> Result<(), InputError> {
        match byte {
            b'\n' if self.after_carriage_return => {}
            b'\n' | b'\r' => {
                self.end_token(cases)?;
                cases.end_line();
                self.line += 1;
            }
            b' ' | b'\t' => self.end_token(cases)?,
            _ => self.extend_token(byte, cases)?,
        }
        self.after_carriage_return = byte == b'\r';
        Ok(())
    }

    /// Adds a byte to the token. Ends the token at a no-break space, or when it is too long.
    fn extend_token(&mut self, byte: u8, cases: &mut Cases<impl Solve>) -> Result<(), InputError> {
        self.token.push(byte);
        if let Some(space) = NO_BREAK_SPACES.iter().find(|s| self.token.ends_with(s.as_bytes())) {
            self.token.truncate(self.token.len() - space.len());
            return self.end_token(cases);
        }
        // The last bytes may not belong to the token: they may be the final Ctrl-Z, or the first two of
        // a no-break space's three. They do not count towards its length until that is known.
        let may_be_separator = !byte.is_ascii() || byte == CTRL_Z;
        let allowance = if may_be_separator { 2 } else { 0 };
        if self.token.len() > MAX_TOKEN_BYTES + allowance {
            return self.end_token(cases);
        }
        Ok(())
    }

    /// Hands the token to `cases`, if there is one.
    fn end_token(&mut self, cases: &mut Cases<impl Solve>) -> Result<(), InputError> {
        if self.token.len() > MAX_TOKEN_BYTES {
            cases.check_more_is_allowed(self.line)?;
            return Err(InputError::LongToken {
                line: self.line,
                start: escape(&self.token[..MAX_TOKEN_BYTES / 2]),
                limit: MAX_TOKEN_BYTES,
            });
        }
        if !self.token.is_empty() {
            let value = str::from_utf8(&self.token).ok().and_then(|text| text.parse().ok());
            cases.read_token(&self.token, value, self.line)?;
            self.token.clear();
        }
        Ok(())
    }
}
