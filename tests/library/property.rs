//! Runs quickcheck properties from a fixed seed.

use std::env;

use quickcheck::{Gen, QuickCheck, Testable};

/// The seed of the random tests: the variable `TEST_SEED` if it is set, and otherwise a constant.
pub fn seed() -> u64 {
    match env::var("TEST_SEED") {
        Ok(text) => text.parse().expect("TEST_SEED is a whole number"),
        Err(_) => 2368,
    }
}

/// Checks `property` on so many inputs, and shrinks one that fails.
pub fn check(tests: u64, property: impl Testable) {
    let generator = Gen::from_size_and_seed(40, seed());
    QuickCheck::new().rng(generator).tests(tests).max_tests(tests).quickcheck(property);
}
