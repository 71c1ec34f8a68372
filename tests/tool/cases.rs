//! `cases`: valid, repeatable, and never destructive.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use rstest::rstest;

use crate::common::process::{program, run};
use crate::program::catalogue::{Solution, SOLUTIONS};
use crate::{finish, tool};

fn contents(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries
        .map(|e| (e.file_name().into_string().unwrap(), fs::read_to_string(e.path()).unwrap()))
        .collect()
}

fn written(arguments: &str) -> BTreeMap<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("new/tests");
    assert_eq!(finish(tool(&format!("cases {arguments} --out")).arg(&out)).code, Some(0));
    contents(&out)
}

#[rstest]
#[case("divisor-game", "", None, 1..=1000)]
#[case("divisor-game", "--max 1e18", None, 1..=1_000_000_000_000_000_000)]
#[case("deleting-divisors", "", Some(10_000), 1..=1_000_000_000)]
#[case("deleting-divisors", "--max 1", Some(10_000), 1..=1)]
#[case("buttons", "", None, 3..=100_000_000)]
#[case("buttons", "--max 18446744073709551615", None, 3..=u64::MAX)]
#[case("counter-game", "--max 1500", Some(10), 1..=1500)]
#[case("counter-game", "--max 7", Some(10), 1..=7)]
#[case("counter-game", "", Some(10), 1..=u64::MAX)]
fn pairs_are_right_and_reach_the_limits_without_passing_them(
    #[case] name: &str,
    #[case] flags: &str,
    #[case] max_count: Option<u64>,
    #[case] range: std::ops::RangeInclusive<u64>,
) {
    let files = written(&format!("{name} {flags}"));
    let (mut counts, mut all) = (Vec::new(), Vec::new());
    for (stem, input) in
        files.iter().filter_map(|(file, text)| Some((file.strip_suffix(".in")?, text)))
    {
        let ran = run(&mut program(name), input.as_bytes());
        assert_eq!((&ran.stdout, &*ran.stderr), (&files[&format!("{stem}.out")], ""), "{stem}");
        let mut numbers = input.lines().map(|line| line.parse::<u64>().unwrap());
        counts.push(if max_count.is_some() {
            numbers.next().unwrap()
        } else {
            input.lines().count() as u64
        });
        all.extend(numbers);
    }
    assert!(counts.len() <= 200 && files.len() == 2 * counts.len(), "{} files", files.len());
    let inputs = files.iter().filter(|(file, _)| file.ends_with(".in")).map(|(_, text)| text);
    assert_eq!(BTreeSet::from_iter(inputs).len(), counts.len(), "two inputs are equal");
    let bit_lengths: BTreeSet<u32> = all.iter().map(|n| n.ilog2()).collect();
    assert!(bit_lengths.into_iter().eq(range.start().ilog2()..=range.end().ilog2()));
    let span = |values: &[u64]| *values.iter().min().unwrap()..=*values.iter().max().unwrap();
    assert_eq!((span(&counts), span(&all)), (1..=max_count.unwrap_or(1), range));
}

#[test]
fn files_are_named_after_their_kinds() {
    let files = written("buttons --answer-ext ans");
    let holds =
        |kind: &str, k: &str| files.iter().any(|(file, text)| file.starts_with(kind) && text == k);
    assert!(holds("prime-square-", "99460729\n") && holds("carmichael-", "561\n"));
    assert_eq!(files["carmichael-01.ans"], "2\n");
}

/// The numbers in the input files of one kind, for a problem with no count of cases.
fn numbers_of_kind(files: &BTreeMap<String, String>, kind: &str) -> BTreeSet<u64> {
    let inputs = files.iter().filter(|(file, _)| file.starts_with(kind) && file.ends_with(".in"));
    inputs.map(|(_, text)| text.trim().parse().unwrap()).collect()
}

#[test]
fn random_files_hold_random_numbers() {
    // So many files that counting up from 3 gets to about 500.
    let [first, second] = [1, 2].map(|seed| {
        numbers_of_kind(&written(&format!("buttons --count 2000 --seed {seed}")), "random-")
    });
    assert!(first.len() > 50 && first.intersection(&second).count() < 5, "{first:?} {second:?}");
}

#[test]
fn buttons_gets_every_round_number() {
    let numbers = numbers_of_kind(&written("buttons"), "");
    for zeros in 1..8 {
        assert!(
            (1..=9).all(|digit| numbers.contains(&(digit * 10u64.pow(zeros)))),
            "{zeros} zeros"
        );
    }
}

#[test]
fn the_counter_game_gets_no_files_about_factors() {
    let names: Vec<String> = written("counter-game").into_keys().collect();
    for word in ["carmichael", "rho", "prime"] {
        assert!(!names.iter().any(|name| name.contains(word)), "{names:?}");
    }
}

#[rstest]
fn count_is_the_number_of_pairs(
    #[values("buttons", "counter-game")] problem: &str,
    #[values(1, 20, 300)] count: usize,
) {
    assert_eq!(written(&format!("{problem} --count {count}")).len(), 2 * count);
}

/// Whether `solution` panics on one of the input files, or differs from its output file.
fn fails_on(files: &BTreeMap<String, String>, solution: &'static Solution) -> bool {
    let pairs = files.iter().filter_map(|(file, input)| {
        Some((input, &files[&format!("{}.out", file.strip_suffix(".in")?)]))
    });
    pairs.into_iter().any(|(input, expected)| {
        let answer = |n| solution.line((solution.solve)(n)) + "\n";
        let solve = || solution.cases(input).into_iter().map(answer).collect::<String>();
        std::panic::catch_unwind(solve).ok().as_ref() != Some(expected)
    })
}

#[test]
fn twenty_pairs_catch_three_quarters_of_the_catalogue() {
    let mut files_by_arguments = BTreeMap::new();
    let mut caught = 0;
    let mut missed = Vec::new();
    for solution in SOLUTIONS.iter().filter(|solution| solution.fails_at.is_some()) {
        let files = files_by_arguments
            .entry(format!("{} --max {} --count 20", solution.problem, solution.max))
            .or_insert_with_key(|arguments| written(arguments));
        if fails_on(files, solution) {
            caught += 1;
        } else {
            missed.push(solution.name);
        }
    }
    println!("caught {caught}, missed {missed:?}");
    assert!(caught >= 3 * missed.len());
}

#[test]
fn the_seed_decides_the_files() {
    assert_eq!(written("counter-game --seed 7"), written("counter-game --seed 7"));
    assert_ne!(written("counter-game --seed 7"), written("counter-game --seed 8"));
}

#[test]
fn nothing_is_overwritten_or_half_written_without_force() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["twice-prime-01.out", "mine.txt"] {
        fs::write(folder.path().join(file), "mine").unwrap();
    }
    let before = contents(folder.path());
    let refused = finish(tool("cases buttons --out").arg(folder.path()));
    assert!(refused.code == Some(2) && refused.stderr.contains("--force"), "{refused:?}");
    assert_eq!(contents(folder.path()), before);

    assert_eq!(finish(tool("cases buttons --force --out").arg(folder.path())).code, Some(0));
    let after = contents(folder.path());
    assert_eq!([&after["twice-prime-01.out"], &after["mine.txt"]], ["3\n", "mine"]);
}

/// The limit on file size lets the small files through, and stops the first large one.
#[cfg(unix)]
#[rstest]
#[case("cases deleting-divisors --force --out old")]
#[case("cases deleting-divisors --out new")]
fn a_write_error_changes_nothing(#[case] arguments: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("new")).unwrap();
    let old = folder.path().join("old");
    fs::create_dir(&old).unwrap();
    for file in ["repeats-adjacent.in", "most-cases-mixed.in"] {
        fs::write(old.join(file), "mine").unwrap();
    }
    let before = contents(&old);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("ulimit -f 8; exec \"$0\" {arguments}")]);
    let ran = finish(shell.arg(tool("").get_program()).current_dir(&folder));
    assert!(ran.code == Some(2) && ran.stderr.contains("cannot write"), "{ran:?}");
    assert_eq!((contents(&old), contents(&folder.path().join("new")).len()), (before, 0));
}

#[test]
fn a_folder_in_the_way_stops_force_before_it_replaces_anything() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("twice-prime-01.in"), "mine").unwrap();
    fs::create_dir(folder.path().join("twice-prime-01.out")).unwrap();
    assert_eq!(finish(tool("cases buttons --force --out").arg(folder.path())).code, Some(2));
    assert_eq!(fs::read_to_string(folder.path().join("twice-prime-01.in")).unwrap(), "mine");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}
