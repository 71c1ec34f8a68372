//! A judge's input file with its right output: making it, and saving it.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use number_games::oracle::{Plan, Random, Trap};

use crate::task::{Selection, Task};

pub fn input(task: Task, cases: &[u64]) -> String {
    let count = task.problem.max_count.map(|_| cases.len() as u64);
    count.iter().chain(cases).map(|n| format!("{n}\n")).collect()
}

pub fn output(task: Task, cases: &[u64]) -> String {
    let answer = |&n| (task.answer)(n).expect("test files hold only positions");
    cases.iter().map(|n| format!("{}\n", answer(n))).collect()
}

/// Named files whose trap is their shape and not a number. Only a format with a count has any.
pub fn shapes(
    selection: &Selection,
    plan: &Plan,
    numbers: &[u64],
) -> Vec<(&'static str, Vec<u64>)> {
    let Some(most) = selection.task.problem.max_count else {
        return Vec::new();
    };
    let (least, max) = plan.range.clone().into_inner();
    let mut random = Random::new(selection.seed);
    let mixed = random.choose(numbers.to_vec(), most);
    let few = &mixed[..mixed.len().min(5)];
    let fill = |cases: &[u64]| cases.iter().copied().cycle().take(most).collect();
    // Trial division takes longest on these, and a cache does not help if they all differ.
    let primes = Trap::primes().highest(&plan.range, most);
    let mut shapes = vec![
        ("one-case-least", vec![least]),
        ("one-case-largest", vec![max]),
        ("repeats-adjacent", few.iter().flat_map(|&n| [n, n]).collect()),
        ("repeats-apart", few.repeat(2)),
        ("most-cases-mixed", fill(&mixed)),
        ("most-cases-falling", fill(&plan.range.clone().rev().take(most).collect::<Vec<_>>())),
        ("most-cases-largest", fill(&[max])),
        ("most-cases-primes", fill(&primes)),
    ];
    shapes.retain(|(_, cases)| !cases.is_empty());
    shapes
}

/// Writes a file and its folder. Unless `overwrite` is set, an existing file is an error.
pub fn write(path: &Path, text: &str, overwrite: bool) -> Result<()> {
    let attempt = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = if overwrite { File::create(path) } else { File::create_new(path) }?;
        file.write_all(text.as_bytes())
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// Unlike `Path::exists`, this also sees a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
