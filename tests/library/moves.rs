//! `moves`, `take` and `move_to_grundy`, against brute force and an independent factoriser.

use std::collections::BTreeSet;

use crate::numbers::EdgeBiased;
use crate::property;
use num_prime::nt_funcs::factorize64;
use number_games::brute_force::{buttons_moves, counter_game_moves, divisor_game_moves, Solver};
use number_games::{buttons, counter_game, divisor_game, Error, Move};
use rstest::rstest;

#[derive(Clone, Copy, Debug)]
enum Game {
    Divisor,
    Counter,
    Buttons { l: u64 },
}

impl Game {
    fn by_the_rules(self, n: u64) -> Vec<u64> {
        match self {
            Self::Divisor => divisor_game_moves(n).collect(),
            Self::Counter => counter_game_moves(n).collect(),
            Self::Buttons { l } => buttons_moves(n, l).collect(),
        }
    }

    fn moves(self, n: u64) -> Result<Vec<Move>, Error> {
        match self {
            Self::Divisor => divisor_game::moves(n).map(Vec::from_iter),
            Self::Counter => counter_game::moves(n).map(Vec::from_iter),
            Self::Buttons { l } => buttons::moves(n, l).map(Vec::from_iter),
        }
    }

    fn take(self, n: u64, amount: u64) -> Result<Move, Error> {
        match self {
            Self::Divisor => divisor_game::take(n, amount),
            Self::Counter => counter_game::take(n, amount),
            Self::Buttons { l } => buttons::take(n, l, amount),
        }
    }

    fn move_to_grundy(self, n: u64, value: u64) -> Result<Option<Move>, Error> {
        match self {
            Self::Divisor => divisor_game::move_to_grundy(n, value),
            Self::Counter => counter_game::move_to_grundy(n, value),
            Self::Buttons { l } => buttons::move_to_grundy(n, l, value),
        }
    }
}

#[rstest]
#[case::divisor_game(Game::Divisor, 1)]
#[case::counter_game(Game::Counter, 1)]
#[case::one_button(Game::Buttons { l: 1 }, 0)]
#[case::seven_buttons(Game::Buttons { l: 7 }, 0)]
#[case::nearly_any_buttons(Game::Buttons { l: u64::MAX - 1 }, 0)]
#[case::any_buttons(Game::Buttons { l: u64::MAX }, 0)]
fn small_positions_match_brute_force(#[case] game: Game, #[case] least: u64) {
    let mut solver = Solver::new(|n| game.by_the_rules(n));
    for n in least..=300 {
        let legal = BTreeSet::from_iter(game.by_the_rules(n));
        let moves = game.moves(n).unwrap();
        assert_eq!(moves.len(), legal.len(), "n = {n}");
        assert_eq!(BTreeSet::from_iter(moves.iter().map(|turn| turn.leaves())), legal, "n = {n}");
        let reached = BTreeSet::from_iter(legal.iter().map(|&left| solver.grundy(left).unwrap()));
        for x in (0..=n + 9).chain([u64::MAX - 1, u64::MAX]) {
            let left = n.checked_sub(x).filter(|left| legal.contains(left));
            match game.take(n, x) {
                Ok(turn) => assert_eq!((turn.takes(), Some(turn.leaves())), (x, left)),
                Err(Error::IllegalMove { amount, .. }) => assert_eq!((amount, left), (x, None)),
                Err(other) => panic!("{other}"),
            }
            let turn = game.move_to_grundy(n, x).unwrap();
            let value = turn.map(|turn| solver.grundy(turn.leaves()).unwrap());
            assert_eq!(value, reached.get(&x).copied(), "from {n} to the value {x}");
            assert!(turn.is_none_or(|turn| moves.contains(&turn)), "{turn:?} from {n}");
        }
    }
}

/// Distinct divisors that are as many as the factorisation says must be all of them.
fn assert_lists_every_divisor(n: u64) {
    let divisors: usize = factorize64(n).values().map(|exponent| exponent + 1).product();
    let moves = Game::Divisor.moves(n).unwrap();
    let counts = [moves.len(), BTreeSet::from_iter(&moves).len()];
    assert_eq!(counts, [divisors.saturating_sub(2); 2], "n = {n}");
    for turn in moves {
        assert!(n % turn.takes() == 0 && turn.takes() > 1 && turn.leaves() > 0, "{turn:?}");
        assert_eq!(divisor_game::take(n, turn.takes()), Ok(turn));
    }
}

#[rstest]
#[case::most_divisors(18_401_055_938_125_660_800)]
#[case::most_primes(614_889_782_588_491_410)]
#[case::highest_power(1 << 63)]
#[case::largest_prime(u64::MAX - 58)]
#[case::largest_square(4_294_967_291 * 4_294_967_291)]
#[case::largest(u64::MAX)]
fn divisor_moves_are_right_at_the_extremes(#[case] n: u64) {
    assert_lists_every_divisor(n);
}

#[test]
fn divisor_and_counter_moves_are_right_at_every_magnitude() {
    fn property(EdgeBiased(n): EdgeBiased) {
        assert_lists_every_divisor(n);
        for value in 0..divisor_game::grundy(n).unwrap().min(3) {
            let turn = divisor_game::move_to_grundy(n, value).unwrap().unwrap();
            assert_eq!(divisor_game::grundy(turn.leaves()), Ok(value));
        }
        assert!(counter_game::moves(n).unwrap().map(Move::leaves).eq(counter_game_moves(n)));
    }
    property::check(2000, property as fn(_));
}

#[test]
fn buttons_reaches_exactly_the_values_within_its_limit() {
    fn property(
        EdgeBiased(k): EdgeBiased,
        EdgeBiased(l): EdgeBiased,
        EdgeBiased(value): EdgeBiased,
    ) {
        let [wide_k, period, wide_value] = [k.into(), i128::from(l) + 1, value.into()];
        let takes = (wide_k - wide_value).rem_euclid(period);
        let expected =
            (wide_value < period && (1..=wide_k).contains(&takes)).then_some(takes as u64);
        assert_eq!(buttons::move_to_grundy(k, l, value).unwrap().map(Move::takes), expected);
        assert_eq!(buttons::take(k, l, value).is_ok(), value <= l && value <= k);
        let first_few = buttons::moves(k, l).unwrap().take(3).map(Move::leaves);
        assert!(first_few.eq(buttons_moves(k, l).take(3)));
    }
    property::check(100_000, property as fn(_, _, _));
}

#[rstest]
#[case(Game::Divisor, 12, 5, "cannot take 5: a move must take a divisor of the number")]
#[case(Game::Divisor, 12, 0, "cannot take 0: a move must take a divisor of the number")]
#[case(Game::Divisor, 12, 12, "cannot take 12: a move may take neither 1 nor the whole number")]
#[case(Game::Counter, 1, 1, "cannot take 1: there is no move from 1")]
#[case(Game::Counter, 8, 2, "cannot take 2: a move must halve a power of two")]
#[case(
    Game::Counter,
    9,
    1,
    "cannot take 1: a move must take the largest power of two below the number"
)]
#[case(Game::Buttons { l: 3 }, 9, 0, "cannot take 0: a move must take at least 1 button")]
#[case(Game::Buttons { l: 3 }, 9, 4, "cannot take 4: a move may take at most L buttons")]
#[case(Game::Buttons { l: 3 }, 2, 3, "cannot take 3: a move may take no more buttons than are left")]
fn an_illegal_move_names_its_amount_and_its_rule(
    #[case] game: Game,
    #[case] n: u64,
    #[case] amount: u64,
    #[case] message: &str,
) {
    assert_eq!(game.take(n, amount).unwrap_err().to_string(), message);
}

#[rstest]
#[case(Game::Divisor, Error::ZeroStart)]
#[case(Game::Counter, Error::ZeroStart)]
#[case(Game::Buttons { l: 0 }, Error::ZeroLimit)]
fn invalid_arguments_are_refused(#[case] game: Game, #[case] error: Error) {
    let errors = [game.moves(0).err(), game.take(0, 1).err(), game.move_to_grundy(0, 0).err()];
    assert_eq!(errors, [Some(error); 3]);
}
