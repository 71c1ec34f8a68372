//! From tokens to answers: the format with a count first, and the one with a number a line.

use std::io::Write;

use super::fault::{escape, Fault};
use super::{Answer, Problem, Solve};

#[derive(Clone, Copy)]
enum State {
    BeforeCount,
    Counted {
        found: u64,
        count: u64,
    },
    BeforeFirstLine,
    BetweenLines,
    /// The answer waits for the end of its line: `100 000` must not be answered as 100.
    InLine(Answer),
}

pub struct Format<S> {
    solve: S,
    state: State,
    /// The answers that are not yet written.
    pub output: Vec<u8>,
}

impl<S: Solve> Format<S> {
    pub fn new(problem: &Problem, solve: S) -> Self {
        let state = match problem.max_count {
            Some(_) => State::BeforeCount,
            None => State::BeforeFirstLine,
        };
        Self { solve, state, output: Vec::new() }
    }

    /// Fails once the counted numbers are all there, whatever the next token is.
    #[inline]
    pub fn expect_token(&self, line: u64) -> Result<(), Fault> {
        match self.state {
            State::Counted { found, count } if found == count => {
                Err(Fault::Surplus { line, count })
            }
            _ => Ok(()),
        }
    }

    /// Takes a token, with its value if it is a number.
    #[inline(always)]
    pub fn token(&mut self, token: &[u8], value: Option<u64>, line: u64) -> Result<(), Fault> {
        self.expect_token(line)?;
        let n = value.ok_or_else(|| Fault::NotANumber { line, token: escape(token) })?;
        let solve = &self.solve;
        let answer =
            || solve(n).map_err(|rule| Fault::NoPosition { line, token: escape(token), rule });
        match &mut self.state {
            State::BeforeCount => self.state = State::Counted { found: 0, count: n },
            State::Counted { found, .. } => {
                *found += 1;
                print(answer()?, &mut self.output);
            }
            State::BeforeFirstLine | State::BetweenLines => self.state = State::InLine(answer()?),
            State::InLine(_) => return Err(Fault::SecondNumber { line, token: escape(token) }),
        }
        Ok(())
    }

    #[inline]
    pub fn end_line(&mut self) {
        if let State::InLine(answer) = self.state {
            print(answer, &mut self.output);
            self.state = State::BetweenLines;
        }
    }

    /// Takes the end of the input.
    pub fn finish(&mut self, line: u64) -> Result<(), Fault> {
        self.end_line();
        match self.state {
            State::BeforeCount | State::BeforeFirstLine => Err(Fault::Empty { line }),
            State::Counted { found, count } if found < count => {
                Err(Fault::TooFew { line, found, count })
            }
            _ => Ok(()),
        }
    }
}

#[inline(always)]
fn print(answer: Answer, output: &mut Vec<u8>) {
    match answer {
        // Going through `Display` would take longer than reading and solving the case.
        Answer::Name(name) => output.extend_from_slice(name.as_bytes()),
        Answer::Number(number) => write!(output, "{number}").expect("a Vec takes any write"),
    }
    output.push(b'\n');
}
