//! Decodes UTF-8 or UTF-16 input, a read at a time, to UTF-8 with no byte order mark.

/// The byte order marks, and the encoding that each announces. Input with none is UTF-8.
const MARKS: [(&[u8], Encoding); 3] = [
    (b"\xEF\xBB\xBF", Encoding::Utf8),
    (b"\xFF\xFE", Encoding::Utf16(u16::from_le_bytes)),
    (b"\xFE\xFF", Encoding::Utf16(u16::from_be_bytes)),
];

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    /// With the function that reads a 16-bit unit in the right byte order.
    Utf16(fn([u8; 2]) -> u16),
}

/// Decodes one input, keeping what is left over from one read to the next.
#[derive(Default)]
pub struct Decoder {
    /// `None` while the input so far could be the start of a mark.
    encoding: Option<Encoding>,
    /// Bytes that wait for the next read: part of a mark, or half of a UTF-16 unit.
    held: Vec<u8>,
    /// The text decoded from the latest read.
    text: Vec<u8>,
}

impl Decoder {
    /// The text that can be decoded now that `bytes` have arrived.
    /// Empty `bytes` mean the end of the input.
    pub fn decode<'a>(&'a mut self, bytes: &'a [u8]) -> &'a [u8] {
        if let Some(Encoding::Utf8) = self.encoding {
            return bytes;
        }
        let at_end = bytes.is_empty();
        self.held.extend_from_slice(bytes);
        self.text.clear();
        if self.encoding.is_none() {
            self.encoding = self.take_mark(at_end);
        }
        match self.encoding {
            None => {}
            Some(Encoding::Utf8) => self.text.append(&mut self.held),
            Some(Encoding::Utf16(unit)) => self.transcode(unit, at_end),
        }
        &self.text
    }

    /// Removes the byte order mark from the held bytes, and returns the encoding. `None` if more bytes
    /// are needed to tell.
    fn take_mark(&mut self, at_end: bool) -> Option<Encoding> {
        for &(mark, encoding) in &MARKS {
            if self.held.starts_with(mark) {
                self.held.drain(..mark.len());
                return Some(encoding);
            }
            if mark.starts_with(&self.held) && !at_end {
                return None;
            }
        }
        Some(Encoding::Utf8)
    }

    /// Moves the held UTF-16 units to `text`, as UTF-8. Surrogates, and half a unit at the end of the
    /// input, become U+FFFD: they cannot be part of a number anyway.
    fn transcode(&mut self, unit: fn([u8; 2]) -> u16, at_end: bool) {
        let kept_for_next_read = if at_end { 0 } else { self.held.len() % 2 };
        let ready = self.held.len() - kept_for_next_read;
        for pair in self.held[..ready].chunks(2) {
            let symbol = match *pair {
                [first, second] => char::from_u32(unit([first, second]).into()),
                _ => None,
            };
            let symbol = symbol.unwrap_or(char::REPLACEMENT_CHARACTER);
            self.text.extend_from_slice(symbol.encode_utf8(&mut [0; 4]).as_bytes());
        }
        self.held.drain(..ready);
    }
}
