//! Reads tokens as the test cases of an input format, and answers each case.

use std::io::Write;

use super::escape::escape;
use super::input_error::InputError;
use super::problems::Format;
use crate::Error;

/// One line of output.
#[derive(Clone, Copy, Debug)]
pub enum Answer {
    Name(&'static str),
    Number(u64),
}

/// A function from a case to its answer. As a type parameter it is inlined into the reading loop.
pub trait Solve: Fn(u64) -> Result<Answer, Error> {}

impl<F: Fn(u64) -> Result<Answer, Error>> Solve for F {}

/// How far the input has been read. A format with a count uses the first two states, and a format
/// with one number a line the other three.
#[derive(Clone, Copy)]
enum State {
    BeforeCount,
    /// `found` of the `count` cases have been read.
    Counted {
        found: u64,
        count: u64,
    },
    BeforeFirstLine,
    BetweenLines,
    /// This line's number has been read. Its answer waits for the end of the line, since `100 000`
    /// must not be answered as 100.
    InLine(Answer),
}

/// Takes tokens and line ends, and collects the answers to the cases among them.
pub struct Cases<S> {
    solve: S,
    state: State,
    /// The answers that are not yet written.
    pub output: Vec<u8>,
}

impl<S: Solve> Cases<S> {
    pub fn new(format: Format, solve: S) -> Self {
        let state = match format {
            Format::CountThenNumbers => State::BeforeCount,
            Format::OneNumberALine => State::BeforeFirstLine,
        };
        Self { solve, state, output: Vec::new() }
    }

    /// Checks that the input may have another token. It may not once all the counted cases are read.
    #[inline]
    pub fn check_more_is_allowed(&self, line: u64) -> Result<(), InputError> {
        match self.state {
            State::Counted { found, count } if found == count => {
                Err(InputError::ExtraInput { line, count })
            }
            _ => Ok(()),
        }
    }

    /// Reads a token. `value` is `None` if it is not a number.
    #[inline(always)]
    pub fn read_token(
        &mut self,
        token: &[u8],
        value: Option<u64>,
        line: u64,
    ) -> Result<(), InputError> {
        self.check_more_is_allowed(line)?;
        let n = value.ok_or_else(|| InputError::NotANumber { line, token: escape(token) })?;
        let solve = &self.solve;
        let answer = || {
            solve(n).map_err(|rule| InputError::InvalidNumber { line, token: escape(token), rule })
        };
        match &mut self.state {
            State::BeforeCount => self.state = State::Counted { found: 0, count: n },
            State::Counted { found, .. } => {
                *found += 1;
                print(answer()?, &mut self.output);
            }
            State::BeforeFirstLine | State::BetweenLines => self.state = State::InLine(answer()?),
            State::InLine(_) => {
                return Err(InputError::SecondNumber { line, token: escape(token) })
            }
        }
        Ok(())
    }

    /// Reads a line end.
    #[inline]
    pub fn end_line(&mut self) {
        if let State::InLine(answer) = self.state {
            print(answer, &mut self.output);
            self.state = State::BetweenLines;
        }
    }

    /// Checks, at the end of the input, that no case is missing.
    pub fn finish(&mut self, line: u64) -> Result<(), InputError> {
        self.end_line();
        match self.state {
            State::BeforeCount | State::BeforeFirstLine => Err(InputError::Empty { line }),
            State::Counted { found, count } if found < count => {
                Err(InputError::TooFew { line, found, count })
            }
            _ => Ok(()),
        }
    }
}

/// Adds `answer` to `output` as a line.
#[inline(always)]
fn print(answer: Answer, output: &mut Vec<u8>) {
    match answer {
        // Going through `Display` would take longer than reading and solving the case.
        Answer::Name(name) => output.extend_from_slice(name.as_bytes()),
        Answer::Number(number) => write!(output, "{number}").expect("a Vec takes any write"),
    }
    output.push(b'\n');
}
