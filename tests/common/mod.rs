//! What the test suites share.
#![allow(dead_code)] // Each suite uses a part.

pub mod input_table;
pub mod process;

pub const TOPCODER_EXAMPLES: &str = include_str!("../data/topcoder-div-two.txt");
pub const PITFALLS: &str = include_str!("../data/pitfalls.txt");
pub const BUTTONS_HARD: &str = include_str!("../data/buttons-hard.txt");

/// The fields of each line of a data file, without comments.
pub fn rows<const FIELDS: usize>(data: &str) -> Vec<[&str; FIELDS]> {
    data.lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split(" #").next().unwrap().split(' ').collect::<Vec<_>>())
        .map(|fields| fields.try_into().unwrap())
        .collect()
}
