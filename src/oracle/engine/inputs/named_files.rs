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

    // Special files and files of one kind take turns. In a small range, some have the same cases,
    // and only the first of those is kept.
    let mut chosen_special = Vec::new();
    let mut chosen_by_kind = Vec::new();
    let mut chosen_cases: HashSet<Vec<u64>> = HashSet::new();
    while special.len() + by_kind.len() > 0 {
        if let Some(file) = special.next() {
            if chosen_cases.len() < count && chosen_cases.insert(file.cases.clone()) {
                chosen_special.push(file);
            }
        }
        if let Some(file) = by_kind.next() {
            if chosen_cases.len() < count && chosen_cases.insert(file.cases.clone()) {
                chosen_by_kind.push(file);
            }
        }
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
///
/// A test also counts up from the start of its range. Those numbers are labelled as the range's start
/// however far they go, or a file named "random" would hold consecutive numbers.
fn labelled_numbers(settings: &Settings, count: usize) -> Vec<(u64, Label)> {
    let Settings { problem, range, seed, .. } = settings;
    let mut seen = HashSet::new();
    // The number that the counting gives next.
    let mut least_unseen = *range.start();
    let mut result = Vec::new();
    for n in numbers(problem.game, range, *seed).take(count) {
        let mut label = label_of(problem.game, range, n);
        if label == NO_SPECIAL_FORM && n == least_unseen {
            label = RANGE_START;
        }
        result.push((n, label));

        seen.insert(n);
        while least_unseen < *range.end() && seen.contains(&least_unseen) {
            least_unseen += 1;
        }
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
