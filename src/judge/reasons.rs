//! The explanations: why the answer for a number is right.

use super::problems::Game;
use crate::buttons::min_l;
use crate::factor::is_prime;

impl Game {
    /// What the judges call the number.
    pub fn variable(self) -> &'static str {
        match self {
            Self::Buttons => "K",
            Self::Divisor | Self::Counter => "n",
        }
    }

    /// A sentence or two on why the answer for `n` is what it is. `n` may be 0 only in Buttons.
    pub fn reason(self, n: u64) -> String {
        match self {
            Self::Divisor => divisor_reason(n),
            Self::Buttons => buttons_reason(n),
            Self::Counter => counter_reason(n),
        }
    }
}

fn divisor_reason(n: u64) -> String {
    let twos = n.trailing_zeros();
    let odd_part = n >> twos;
    if n == 1 || is_prime(n) {
        format!("{n} has no divisor between 1 and itself, so the first player cannot move.")
    } else if twos == 0 {
        format!(
            "{n} is odd, so any move leaves an even number that is no power of two. The second \
             player can always make that odd again, until the first faces a prime."
        )
    } else if odd_part == 1 {
        let loser = if twos % 2 == 1 { "first" } else { "second" };
        format!(
            "{n} is 2^{twos}, where any move but halving hands over a win. So both players halve, \
             and the {loser} player is left with 2 and no move."
        )
    } else {
        format!(
            "{n} is even and no power of two. Subtracting its odd part, {odd_part}, leaves the odd \
             number {}, and whoever faces an odd number loses.",
            n - odd_part
        )
    }
}

fn buttons_reason(k: u64) -> String {
    let rule = "The second player wins exactly when L + 1 divides K";
    match min_l(k) {
        Ok(l) if l + 1 == k => {
            format!("{rule}. {k} has no divisor of at least 3 but itself, so L is {l}.")
        }
        Ok(l) => format!(
            "{rule}. The least divisor of {k} that is at least 3 is {divisor} \
             ({k} = {divisor} * {quotient}), so L is {l}.",
            divisor = l + 1,
            quotient = k / (l + 1)
        ),
        Err(_) => format!("The rules need 2 <= L < K, so K = {k} has no L. The answer is then 0."),
    }
}

fn counter_reason(n: u64) -> String {
    match (n - 1).count_ones() {
        0 => "There is no move from 1, so the first player loses at once.".into(),
        moves => format!(
            "Every move is forced, and clears one bit of n - 1 = {}. The count of its set bits is \
             {moves}, so the {} player moves last.",
            n - 1,
            if moves % 2 == 1 { "first" } else { "second" }
        ),
    }
}
