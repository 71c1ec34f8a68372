//! A judge's input file with its right output: making it, and saving it.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use number_games::oracle::{Plan, Random, Trap};

use crate::task::{Selection, Task};

/// A cache of answers whose key is n modulo one of these confuses different cases.
const CACHE_MODULI: [u64; 8] =
    [1 << 20, 1 << 32, 100_003, 1_000_000, 1_000_003, 10_000_019, 998_244_353, 1_000_000_007];

pub fn input(task: Task, cases: &[u64]) -> String {
    let count = task.problem.max_count.map(|_| cases.len() as u64);
    count.iter().chain(cases).map(|n| format!("{n}\n")).collect()
}

pub fn output(task: Task, cases: &[u64]) -> String {
    let answer = |&n| (task.answer)(n).expect("test files hold only positions");
    cases.iter().map(|n| format!("{}\n", answer(n))).collect()
}

/// Named files whose trap is their shape and not a number. Only a format with a count has any.
pub fn shapes(selection: &Selection, plan: &Plan, numbers: &[u64]) -> Vec<(String, Vec<u64>)> {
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
    // A reader that runs out of room would be right by luck if the last answers were all alike.
    let mut long_then_short: Vec<u64> = plan.range.clone().take(4).collect();
    long_then_short.splice(..0, vec![max; most - long_then_short.len()]);
    let shapes = [
        ("one-case-least", vec![least]),
        ("one-case-largest", vec![max]),
        ("repeats-adjacent", few.iter().flat_map(|&n| [n, n]).collect()),
        ("repeats-apart", few.repeat(2)),
        ("most-cases-mixed", fill(&mixed)),
        ("most-cases-falling", fill(&plan.range.clone().rev().take(most).collect::<Vec<_>>())),
        ("most-cases-largest", fill(&[max])),
        ("most-cases-long-then-short", long_then_short),
        ("most-cases-primes", fill(&primes)),
    ];
    let mut shapes: Vec<_> = shapes.map(|(name, cases)| (name.to_string(), cases)).into();
    for modulus in CACHE_MODULI {
        let pairs = (least..least + 5).map(|n| [n, n + modulus]).filter(|pair| pair[1] <= max);
        shapes.push((format!("same-remainder-{modulus}"), pairs.flatten().collect()));
    }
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
