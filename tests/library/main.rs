//! The library, the four programs and the files in `submit/`.

mod ascending;
mod brute_force;
#[path = "../solutions/catalogue.rs"]
mod catalogue;
#[path = "../common/mod.rs"]
mod common;
mod conventions;
mod example;
#[cfg(unix)]
mod exits;
mod games;
mod min_l;
mod moves;
mod numbers;
mod oracle;
mod oracle_inputs;
mod oracle_on_catalogue;
mod programs;
mod property;
mod reader;
mod submit;
