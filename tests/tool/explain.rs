//! `explain`: the reasons fit the number, and the play is legal and ends as the answer says.

use number_games::brute_force::{counter_game_moves, divisor_game_moves};
use rstest::rstest;

use crate::{finish, tool};

fn explain(arguments: &str) -> String {
    let ran = finish(&mut tool(&format!("explain {arguments}")));
    assert_eq!((ran.code, &*ran.stderr), (Some(0), ""));
    ran.stdout
}

#[rstest]
#[case("divisor-game 1", &["answer: Brus", "cannot move", "John has no move from 1"])]
#[case("divisor-game 15", &["answer: Brus", "15 is odd", "John takes 3 from 15", "Brus takes 3 from 12"])]
#[case("divisor-game 32", &["answer: Brus", "2^5", "first player is left with 2"])]
#[case("deleting-divisors 16", &["answer: Alice", "second player is left with 2", "Bob has no move from 2"])]
#[case("deleting-divisors 12", &["answer: Alice", "odd part, 3, leaves the odd number 9"])]
#[case("divisor-game 18446743979220271189", &["John takes 4294967279 from", "and so on"])]
#[case("buttons 2", &["answer: 0"])]
#[case("buttons 14", &["answer: 6", "(14 = 7 * 2)", "second player takes 6 from 6, leaving 0"])]
#[case("buttons 18446744073709551557", &["answer: 18446744073709551556", "but itself"])]
#[case("counter-game 1", &["answer: Richard", "Louise has no move"])]
#[case("counter-game 132", &["answer: Louise", "n - 1 = 131", "set bits is 3", "Louise takes 128 from 132"])]
fn explains(#[case] arguments: &str, #[case] phrases: &[&str]) {
    let text = explain(arguments);
    for phrase in phrases {
        assert!(text.contains(phrase), "{phrase:?} in {text}");
    }
}

#[rstest]
#[case("1e8", 100_000_000)]
#[case("1E9", 1_000_000_000)]
#[case("2.5e8", 250_000_000)]
#[case("2.50e+1", 25)]
#[case("+007", 7)]
#[case("100_000_000", 100_000_000)]
#[case("9.007199254740993e15", (1 << 53) + 1)]
#[case("1.8446744073709551615e19", u64::MAX)]
fn numbers_are_read_exactly_in_every_form(#[case] text: &str, #[case] n: u64) {
    assert!(explain(&format!("counter-game {text}")).contains(&format!(" from {n}, ")));
}

#[rstest]
#[case("divisor-game", |n| divisor_game_moves(n).collect())]
#[case("counter-game", |n| counter_game_moves(n).collect())]
fn play_is_legal_and_the_winner_is_never_stuck(
    #[case] name: &str,
    #[case] moves: fn(u64) -> Vec<u64>,
) {
    for start in 1..=70 {
        let text = explain(&format!("{name} {start}"));
        let winner = text.split_whitespace().nth(1).unwrap();
        let (mut n, mut lines) = (start, text.lines().skip(3).collect::<Vec<_>>());
        let last = lines.pop().expect("play is shown");
        for line in lines {
            let left = line.split_once("leaving ").unwrap().1.parse().unwrap();
            assert!(moves(n).contains(&left), "{text}");
            n = left;
        }
        if last == "  and so on" {
            assert!(!moves(n).is_empty() && text.matches("leaving").count() == 8, "{text}");
        } else {
            assert!(last.ends_with(&format!("has no move from {n}, and loses")), "{text}");
            assert!(moves(n).is_empty() && !last.contains(winner), "{text}");
        }
    }
}
