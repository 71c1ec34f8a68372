//! A file of test cases as text: the judge's input, the right output, and the comparison with it.

use super::problems::{Format, Game, Problem};
use crate::{buttons, counter_game, divisor_game, Error};

impl Problem {
    /// The judge's line for `n`, with no line end.
    pub fn answer(&self, n: u64) -> Result<String, Error> {
        Ok(match self.game {
            Game::Divisor => self.name_of(divisor_game::winner(n)?).into(),
            Game::Counter => self.name_of(counter_game::winner(n)?).into(),
            // Both judges ask for 0 when no L is valid.
            Game::Buttons => buttons::min_l(n).unwrap_or(0).to_string(),
        })
    }

    /// The input file that holds `cases`.
    pub fn input_text(&self, cases: &[u64]) -> String {
        let mut text = match self.format {
            Format::CountThenNumbers => format!("{}\n", cases.len()),
            Format::OneNumberALine => String::new(),
        };
        text.extend(cases.iter().map(|n| format!("{n}\n")));
        text
    }

    /// The right output for `cases`, which must be valid numbers.
    pub fn output_text(&self, cases: &[u64]) -> String {
        cases.iter().map(|&n| self.answer(n).expect("test cases are valid") + "\n").collect()
    }

    /// The index of the first token of `output` that is wrong, missing or extra. `None` if `output`
    /// is right for `cases`.
    pub(crate) fn first_mismatch(&self, cases: &[u64], output: &[u8]) -> Option<usize> {
        let right_output = self.output_text(cases);
        let mut expected = Self::tokens(right_output.as_bytes());
        let mut actual = Self::tokens(output);
        let mut index = 0;
        loop {
            match (expected.next(), actual.next()) {
                (None, None) => return None,
                (wanted, found) if wanted != found => return Some(index),
                _ => index += 1,
            }
        }
    }

    /// The index of the first case whose answer in `output` is wrong or missing. `None` if all are
    /// right, even if extra tokens follow.
    pub(crate) fn first_wrong_case(&self, cases: &[u64], output: &[u8]) -> Option<usize> {
        self.first_mismatch(cases, output).filter(|&index| index < cases.len())
    }

    /// The words of an output. Only these are compared, as on most judges, and not the white space.
    pub(crate) fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> {
        output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
    }
}
