//! The files of a test: ordinary files, which hold the numbers in their order, and special files.

use std::iter;

use super::numbers::numbers;
use super::special_files::special_files;
use crate::oracle::engine::settings::Settings;

/// The most cases in a small file. A failure in one is quick to reduce, so a test starts with these.
const SMALL_FILE_SIZE: usize = 20;

/// How many ordinary files are small.
const SMALL_FILE_COUNT: usize = 20;

/// The most cases in a later ordinary file. Starting a program often takes longer than answering its
/// cases, so larger files test more numbers in the same time.
const LATER_FILE_SIZE: usize = 150;

/// How many ordinary files come before the first special one, which may be very large.
const FILES_BEFORE_SPECIAL: usize = 3;

/// How many cases a small file of this problem holds.
pub fn small_file_size(settings: &Settings) -> usize {
    settings.problem.max_cases.min(SMALL_FILE_SIZE)
}

/// The files to test, all different. After the first few, special and ordinary files alternate for as
/// long as there are special ones.
pub fn files(settings: &Settings) -> impl Iterator<Item = Vec<u64>> {
    let mut ordinary = ordinary_files(settings);
    let mut opening: Vec<Vec<u64>> = ordinary.by_ref().take(FILES_BEFORE_SPECIAL).collect();
    for special in special_files(settings) {
        // In a small range, several of these may be the same file.
        for cases in iter::once(special.cases).chain(ordinary.next()) {
            if !opening.contains(&cases) {
                opening.push(cases);
            }
        }
    }
    let already_given = opening.clone();
    let rest = ordinary.filter(move |cases| !already_given.contains(cases));
    opening.into_iter().chain(rest).take(settings.runs)
}

/// The test's numbers, cut into files. Each is sorted, so that its first wrong answer is its least.
fn ordinary_files(settings: &Settings) -> impl Iterator<Item = Vec<u64>> {
    let small_sizes = iter::repeat_n(small_file_size(settings), SMALL_FILE_COUNT);
    let later_sizes = iter::repeat(settings.problem.max_cases.min(LATER_FILE_SIZE));
    let mut numbers = numbers_with_the_smallest_first(settings);
    small_sizes.chain(later_sizes).map_while(move |size| {
        let mut cases: Vec<u64> = numbers.by_ref().take(size).collect();
        cases.sort_unstable();
        (!cases.is_empty()).then_some(cases)
    })
}

/// The test's numbers, with as many of the smallest moved to the front as the settings ask for.
fn numbers_with_the_smallest_first(settings: &Settings) -> impl Iterator<Item = u64> {
    let mut numbers = numbers(settings.problem.game, &settings.range, settings.seed);
    // Every fourth number counts up, so the smallest are among these. A very short test moves only
    // those that it would have reached, and so keeps its large numbers.
    let count = settings.runs.min(4 * settings.smallest_first);
    let mut first: Vec<u64> = numbers.by_ref().take(count).collect();
    // The sort is stable, so the others keep their order.
    first.sort_by_key(|n| (n - settings.range.start()).min(settings.smallest_first as u64));
    first.into_iter().chain(numbers)
}
