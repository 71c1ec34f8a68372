//! The streaming reader, on any bytes cut anywhere, against a parser that sees the whole input.

use std::io::{self, Read};

use crate::numbers::EdgeBiased;
use crate::property;
use number_games::judge::{answer_all, Answer, Format, InputError};
use number_games::Error;
use quickcheck::{Arbitrary, Gen};

/// Prints the number itself, since the name of a winner could hide a misread digit.
fn echo(n: u64) -> Result<Answer, Error> {
    (n > 0).then_some(Answer::Number(n)).ok_or(Error::ZeroStart)
}

#[derive(Debug, PartialEq)]
enum End {
    Clean,
    Warning { line: u64 },
    Error { line: u64 },
}

/// Mostly valid text, since random bytes alone would fail at the first token.
#[derive(Clone, Debug)]
struct Input(Vec<u8>);

impl Arbitrary for Input {
    fn arbitrary(g: &mut Gen) -> Self {
        let gaps =
            ["\n", "\n", "\n", "\r\n", "\r\n", "\r", " \n", "\n\t", "\u{A0}\n", "\u{202F}\r\n"];
        let oddities =
            ["+", "0", "9", " ", "\u{2007}", "\x1A", "\u{FEFF}", "-", "/", ":", "\u{1F3B2}"];
        let cases = usize::arbitrary(g) % 30;
        let mut text = format!("{}\n", cases + usize::arbitrary(g) % 3);
        for _ in 0..=cases {
            let width = *g.choose(&[0, 0, 0, 0, 0, 0, 8, 16, 23, 24, 64]).unwrap();
            text += &format!("{:0width$}", EdgeBiased::arbitrary(g).0);
            if u8::arbitrary(g) % 16 == 1 {
                text += g.choose(&oddities).unwrap();
            }
            text += g.choose(&gaps).unwrap();
        }
        text += g.choose(&["", "", "\x1A", "7"]).unwrap();
        let marked = format!("\u{FEFF}{text}");
        let mut bytes = match u8::arbitrary(g) % 6 {
            1 => marked.into_bytes(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.into_bytes(),
        };
        let at = usize::arbitrary(g) % bytes.len();
        match u8::arbitrary(g) % 8 {
            1 => bytes[at] = u8::arbitrary(g),
            2 => bytes.truncate(at),
            3 => bytes.insert(at, u8::arbitrary(g)),
            _ => {}
        }
        Self(bytes)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(self.0.shrink().map(Self))
    }
}

/// Gives its bytes in reads of the chosen sizes, where 0 is an interrupted read, and then the rest.
struct Pieces<'a> {
    bytes: &'a [u8],
    sizes: std::slice::Iter<'a, u8>,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.sizes.next() {
            Some(0) => Err(io::ErrorKind::Interrupted.into()),
            Some(&size) => self.bytes.read(&mut buffer[..size.into()]),
            None => self.bytes.read(buffer),
        }
    }
}

fn streamed(format: Format, bytes: &[u8], sizes: &[u8]) -> (String, End) {
    let mut output = Vec::new();
    let end =
        match answer_all(format, echo, &mut Pieces { bytes, sizes: sizes.iter() }, &mut output) {
            Ok(()) => End::Clean,
            Err(error) => {
                let message = error.to_string();
                assert!(!message.contains(char::is_control), "{message:?}");
                let line = message.split([' ', ':']).nth(1).unwrap().parse().unwrap();
                match error {
                    InputError::ExtraInput { .. } => End::Warning { line },
                    _ => End::Error { line },
                }
            }
        };
    (String::from_utf8(output).unwrap(), end)
}

fn whole_text(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
    };
    text.strip_suffix('\x1A').unwrap_or(&text).replace("\r\n", "\n").replace('\r', "\n")
}

fn parsed_whole(format: Format, bytes: &[u8]) -> (String, End) {
    let text = whole_text(bytes);
    let (mut output, mut remaining, mut line) = (String::new(), None, 0);
    for content in text.split('\n') {
        line += 1;
        let words = content.split([' ', '\t', '\u{A0}', '\u{2007}', '\u{202F}']);
        let tokens: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        for token in &tokens {
            let number = token.parse::<u64>().ok().filter(|_| token.len() <= 64);
            let answer = number.filter(|&n| n > 0);
            match (format == Format::CountThenNumbers, remaining, number, answer) {
                (_, Some(0), ..) => return (output, End::Warning { line }),
                (true, None, Some(count), _) => remaining = Some(count),
                (has_count, _, _, Some(answer)) if has_count || tokens.len() == 1 => {
                    output += &format!("{answer}\n");
                    remaining = remaining.map(|left| left - 1);
                }
                _ => return (output, End::Error { line }),
            }
        }
    }
    let complete = remaining.map_or(!output.is_empty(), |left| left == 0);
    (output, if complete { End::Clean } else { End::Error { line } })
}

fn assert_agree(bytes: Vec<u8>, sizes: Vec<u8>) {
    for format in [Format::OneNumberALine, Format::CountThenNumbers] {
        let expected = parsed_whole(format, &bytes);
        for sizes in [&sizes, &vec![], &vec![1; bytes.len()]] {
            assert_eq!(streamed(format, &bytes, sizes), expected, "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn arbitrary_bytes_are_read_as_a_whole_input_parser_reads_them() {
    property::check(2000, assert_agree as fn(_, _));
}

#[test]
fn nearly_valid_files_are_read_as_a_whole_input_parser_reads_them() {
    property::check(3000, (|Input(bytes), sizes| assert_agree(bytes, sizes)) as fn(_, _));
}

#[test]
fn the_fast_path_stops_at_every_byte_that_is_no_digit() {
    for digits in 1..=20 {
        for byte in 0..=u8::MAX {
            let number = &b"18446744073709551615"[..digits];
            assert_agree([b"2\n", number, &[byte], &[b'\n'; 24]].concat(), vec![]);
        }
    }
}
