//! `bundle`: each file compiles alone and behaves as its program does.

use std::ffi::OsStr;
use std::process::Command;
use std::{env, fs};

use rstest::rstest;
use tempfile::TempDir;

use crate::common::input_table::assert_follows_table;
use crate::common::process::{compile, program};
use crate::{finish, tool};

fn bundle(name: &str) -> String {
    // Away from the checkout, as an installed tool would be.
    let ran = finish(tool("bundle").arg(name).current_dir(env::temp_dir()));
    assert_eq!((ran.code, &*ran.stderr), (Some(0), ""));
    ran.stdout
}

/// Compiles the bundle, and returns the folder with the program in it.
fn build(name: &str, rustc: &OsStr, flags: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("main.rs");
    fs::write(&source, bundle(name)).unwrap();
    compile(Command::new(rustc).args(flags), &source, &folder.path().join("main.exe"));
    folder
}

fn assert_behaves(name: &str, rustc: &OsStr, flags: &[&str]) {
    let folder = build(name, rustc, flags);
    let built = || Command::new(folder.path().join("main.exe"));
    assert_follows_table(name, &mut built());
    for argument in ["--help", "other"] {
        assert_eq!(finish(built().arg(argument)), finish(program(name).arg(argument)));
    }
}

/// No flag at all is edition 2015.
#[rstest]
fn behaves_as_its_program_and_compiles_in_every_edition(
    #[values("divisor-game", "deleting-divisors", "buttons", "counter-game")] name: &str,
) {
    assert_behaves(name, "rustc".as_ref(), &[]);
    for edition in ["--edition=2018", "--edition=2021", "--edition=2024"] {
        build(name, "rustc".as_ref(), &[edition, "--emit=metadata"]);
    }
}

#[rstest]
#[ignore = "needs OLD_RUSTC, the path of an old compiler"]
fn behaves_as_its_program_on_an_old_compiler(
    #[values("divisor-game", "deleting-divisors", "buttons", "counter-game")] name: &str,
) {
    let rustc = env::var_os("OLD_RUSTC").expect("OLD_RUSTC is set");
    for flags in [&["-O"][..], &["-O", "--edition=2018"], &["-O", "--edition=2021"]] {
        assert_behaves(name, &rustc, flags);
    }
}

#[rstest]
#[case("divisor-game", 64_000, &["divisor_game"])]
#[case("deleting-divisors", 64_000, &["divisor_game"])]
#[case("buttons", 64_000, &["buttons", "factor"])]
#[case("counter-game", 50_000, &["counter_game"])]
fn is_small_plain_and_holds_only_its_own_modules(
    #[case] name: &str,
    #[case] size_limit: usize,
    #[case] own_modules: &[&str],
) {
    let text = bundle(name);
    // A browser may send each line end as two bytes.
    assert!(text.len() + text.lines().count() < size_limit, "{} bytes", text.len());
    assert!(text.is_ascii() && text.starts_with(&format!("// {name}: ")));
    assert!(text.contains(concat!(env!("CARGO_PKG_VERSION"), ", MIT")));
    for unwanted in ["///", "//!", "#[doc", "#[test]", "#[cfg", "thiserror"] {
        assert!(!text.contains(unwanted), "{unwanted}");
    }
    let games = ["divisor_game", "counter_game", "buttons", "factor", "oracle", "brute_force"];
    for module in &games {
        assert_eq!(
            text.contains(&format!("mod {module} ")),
            own_modules.contains(module),
            "{module}"
        );
    }
}
