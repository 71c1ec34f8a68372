//! A file of test cases as text: the judge's input, the right output, and the comparison with it.

use crate::judge::{Format, Game, Problem};
use crate::{buttons, counter_game, divisor_game, Error};

impl Problem {
    /// The judge's line for `n`, with no line end.
    pub fn answer(&self, n: u64) -> Result<String, Error> {
        Ok(match self.game {
            Game::Divisor => self.name_of(divisor_game::winner(n)?).into(),
            Game::Counter => self.name_of(counter_game::winner(n)?).into(),
            Game::Buttons => buttons::min_l(n).unwrap_or(0).to_string(),
        })
    }

    /// The input file that holds `cases`.
    pub fn input_text(&self, cases: &[u64]) -> String {
        let count = (self.format == Format::CountThenNumbers).then_some(cases.len() as u64);
        count.iter().chain(cases).map(|n| format!("{n}\n")).collect()
    }

    /// The right output for `cases`, which must be valid numbers.
    pub fn output_text(&self, cases: &[u64]) -> String {
        cases.iter().map(|&n| self.answer(n).expect("test cases are valid") + "\n").collect()
    }

    /// The index of the first token of `output` that is wrong, missing or extra.
    pub(super) fn first_mismatch(&self, cases: &[u64], output: &[u8]) -> Option<usize> {
        let expected = self.output_text(cases);
        let (mut expected, mut actual) = (tokens(expected.as_bytes()), tokens(output));
        (0..=cases.len()).find(|_| expected.next() != actual.next())
    }
}

pub fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}
