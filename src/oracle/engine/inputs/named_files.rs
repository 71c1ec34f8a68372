//! The files that `number-games cases` writes. Each is a special file, or holds one kind of number and
//! is named after it.

use std::collections::{HashMap, HashSet};

use super::files::small_file_size;
use super::number_kind::Label;
use super::numbers::{label_of, numbers, NO_SPECIAL_FORM, RANGE_START};
use super::special_files::{special_files, NamedFile, MIXED_FILE};
use crate::oracle::engine::settings::Settings;

/// The fewest numbers to sort into files. With fewer, the files of most kinds would be nearly empty.
const MIN_NUMBERS: usize = 2000;

/// A file whose numbers are all of one kind.
struct KindFile {
    label: Label,
    cases: Vec<u64>,
}

/// The `count` different files that are most likely to find a bug, or all if there are fewer.
pub fn named_files(settings: &Settings, count: usize) -> Vec<NamedFile> {
    let mut special = special_files(settings);
    // The mixed file has some of every kind, so it is the best to have if there is only one.
    special.sort_by_key(|file| file.name != MIXED_FILE);
    let mut special = special.into_iter();
    let mut by_kind = files_by_kind(settings, count).into_iter();

    // Special files and files of one kind take turns. In a small range, some are the same file.
    let mut chosen_special = Vec::new();
    let mut chosen_by_kind = Vec::new();
    let mut chosen_cases: HashSet<Vec<u64>> = HashSet::new();
    let mut choose =
        |cases: &[u64]| chosen_cases.len() < count && chosen_cases.insert(cases.into());
    while special.len() + by_kind.len() > 0 {
        chosen_special.extend(special.next().filter(|file| choose(&file.cases)));
        chosen_by_kind.extend(by_kind.next().filter(|file| choose(&file.cases)));
    }
    chosen_special.into_iter().chain(give_names(chosen_by_kind)).collect()
}

/// The test's first numbers, enough for `count` files, sorted into files by kind. The files are in the
/// order in which a test would meet their first number.
fn files_by_kind(settings: &Settings, count: usize) -> Vec<KindFile> {
    let file_size = small_file_size(settings);
    let number_count = count.saturating_mul(file_size).max(MIN_NUMBERS);

    let mut files: Vec<KindFile> = Vec::new();
    // For each kind, the index of its latest file.
    let mut latest_file: HashMap<&str, usize> = HashMap::new();
    for (n, label) in labelled_numbers(settings, number_count) {
        match latest_file.get(label.name) {
            Some(&index) if files[index].cases.len() < file_size => files[index].cases.push(n),
            _ => {
                latest_file.insert(label.name, files.len());
                files.push(KindFile { label, cases: vec![n] });
            }
        }
    }
    for file in &mut files {
        file.cases.sort_unstable();
    }
    files
}

/// The test's first `count` numbers, each with the label of its kind.
fn labelled_numbers(settings: &Settings, count: usize) -> Vec<(u64, Label)> {
    let Settings { problem, range, seed, .. } = settings;
    let mut seen = HashSet::new();
    // `numbers` does not say which of its numbers count up from the start of the range. The next such
    // number is always the least one not yet seen.
    let mut counting_up = range.clone().peekable();
    let mut result = Vec::new();
    for n in numbers(problem.game, range, *seed).take(count) {
        let mut label = label_of(problem.game, range, n);
        // A file that is named "random" must not hold consecutive numbers.
        if label == NO_SPECIAL_FORM && counting_up.peek() == Some(&n) {
            label = RANGE_START;
        }
        result.push((n, label));

        seen.insert(n);
        while counting_up.next_if(|least| seen.contains(least)).is_some() {}
    }
    result
}

/// Names the files of each kind `KIND-01`, `KIND-02` and so on, from the smallest numbers up.
fn give_names(mut files: Vec<KindFile>) -> Vec<NamedFile> {
    files.sort_by_key(|file| file.cases[0]);
    let mut counts: HashMap<&str, usize> = HashMap::new();
    let mut named = Vec::new();
    for KindFile { label, cases } in files {
        let count = counts.entry(label.name).or_default();
        *count += 1;
        named.push(NamedFile { name: format!("{}-{count:02}", label.name), cases });
    }
    named
}
