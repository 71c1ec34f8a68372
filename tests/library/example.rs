//! The example game, played through standard input.

#[path = "../../examples/play.rs"]
mod play;

use std::env;
use std::process::Command;

/// What the example says after its greeting. Cargo gives a test no path to an example, so this
/// executable starts itself to be one.
fn transcript(typed: &str) -> String {
    let mut example = Command::new(env::current_exe().unwrap());
    example.args(["example::plays_to_either_end", "--nocapture"]).env("PLAY", "");
    let ran = crate::common::process::run(&mut example, typed.as_bytes());
    assert_eq!(ran.code, Some(0));
    ran.stdout.split_once("start from?\n").unwrap().1.split_once("<end>").unwrap().0.into()
}

#[test]
fn plays_to_either_end_and_refuses_illegal_moves() {
    if env::var_os("PLAY").is_some() {
        play::main().unwrap();
        return println!("<end>");
    }
    let lost = "The number is 8. How much do you take?\n\
        You cannot take 3: a move must take a divisor of the number.\n\
        The number is 8. How much do you take?\n\
        Please type a whole number of at least 1.\n\
        I take 2, leaving 2.\n\
        You have no move from 2. I win!\n";
    assert_eq!(transcript("8\n3\nfour\n4\n"), lost);
    let won = "The number is 12. How much do you take?\n\
        I take 3, leaving 6.\n\
        The number is 6. How much do you take?\n\
        I have no move from 3. You win!\n";
    assert_eq!(transcript("12\n3\n3\n"), won);
    assert_eq!(transcript("12\n"), "The number is 12. How much do you take?\n");
}
