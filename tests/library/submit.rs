//! The files in `submit/`: each compiles alone, without warnings, and agrees with the library.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::common::process::{compile, run};
use number_games::oracle::Oracle;
use rstest::rstest;
use tempfile::TempDir;

const STRICT: [&str; 5] = ["-O2", "-Wall", "-Wextra", "-Wconversion", "-pedantic"];

fn source(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("submit").join(file)
}

/// Compiles `source`, and returns the program with the folder that holds it.
fn build(compiler: &mut Command, source: &Path) -> (PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("main.exe");
    compile(compiler, source, &program);
    (program, folder)
}

fn output(program: &Path, input: &str) -> String {
    let ran = run(Command::new(program).env_remove("OUTPUT_PATH"), input.as_bytes());
    assert_eq!((ran.code, &*ran.stderr), (Some(0), ""), "{input:?}");
    ran.stdout
}

/// Tests `program` on the oracle's files, saved in each of the judges' untidy ways in turn.
fn assert_passes(oracle: Oracle, program: PathBuf) {
    let mut forms = UNTIDY_FORMS.iter().cycle();
    let oracle = oracle.time_limit(std::time::Duration::MAX);
    let untidy = move |input: &str, answers: &mut Vec<u8>| {
        answers.extend(output(&program, &forms.next().unwrap()(input)).bytes());
    };
    oracle.check_io(untidy).unwrap();
}

const UNTIDY_FORMS: [fn(&str) -> String; 6] = [
    |text| text.into(),
    |text| text.replace('\n', "\r\n"),
    |text| text.replace('\n', " \t\n") + "\n",
    |text| text.trim_end().into(),
    |text| text.replace('\n', "\r\n") + "\x1A",
    |text| text.trim_end().to_string() + "\x1A",
];

fn oracle_for(file: &str) -> Oracle {
    match file {
        "codeforces-1537d.rs" => Oracle::deleting_divisors(),
        "timus-1023.rs" => Oracle::buttons().runs(1000),
        _ => Oracle::counter_game(),
    }
}

#[test]
fn every_file_is_short_ascii_and_starts_with_a_comment() {
    let files: Vec<_> =
        fs::read_dir(source("")).unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(files.len(), 5);
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        assert!(text.is_ascii() && text.lines().count() <= 40 && text.starts_with('/'), "{file:?}");
    }
}

#[rstest]
fn rust_files_are_right_and_compile_in_every_edition(
    #[values("codeforces-1537d.rs", "timus-1023.rs", "hackerrank-counter-game.rs")] file: &str,
) {
    let editions = ["2015", "2018", "2021", "2024"];
    let [.., (program, _folder)] = editions
        .map(|edition| build(Command::new("rustc").args(["--edition", edition]), &source(file)));
    assert_passes(oracle_for(file), program);
}

#[rstest]
#[ignore = "needs OLDEST_RUSTC, the path of rustc 1.19"]
fn rust_files_are_right_on_the_oldest_compiler(
    #[values("codeforces-1537d.rs", "timus-1023.rs", "hackerrank-counter-game.rs")] file: &str,
) {
    let rustc = env::var_os("OLDEST_RUSTC").expect("OLDEST_RUSTC is set");
    let (program, _folder) = build(Command::new(rustc).arg("-O"), &source(file));
    assert_passes(oracle_for(file), program);
}

#[test]
fn hackerrank_gets_its_answers_in_the_output_file() {
    let (program, folder) =
        build(&mut Command::new("rustc"), &source("hackerrank-counter-game.rs"));
    let path = folder.path().join("answers");
    let ran = run(Command::new(program).env("OUTPUT_PATH", &path), b"2\n6\n132\n");
    assert_eq!((&*ran.stdout, &*fs::read_to_string(path).unwrap()), ("", "Richard\nLouise\n"));
}

#[rstest]
#[case::c89("cc", &["-std=c89"])]
#[case::current_c("cc", &["-std=c2x"])]
#[case::cpp98("c++", &["-std=c++98", "-xc++"])]
#[ignore = "needs C and C++ compilers"]
fn poj_answers_every_k_up_to_the_end_of_input(#[case] compiler: &str, #[case] flags: &[&str]) {
    let (program, _folder) =
        build(Command::new(compiler).args(STRICT).args(flags), &source("poj-2368.c"));
    assert_answers_each_line(&Oracle::buttons(), &program);
    assert_passes(Oracle::buttons().runs(1000), program);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn topcoder_is_right_on_its_whole_range(#[values("98", "11", "17", "2b")] standard: &str) {
    let mut compiler = Command::new("c++");
    compiler.args(STRICT).arg(format!("-std=c++{standard}"));
    let (file, folder) = (source("topcoder-number-game.cpp"), tempfile::tempdir().unwrap());
    build(Command::new("c++").args(compiler.get_args()).arg("-c"), &file);
    let caller = folder.path().join("caller.cpp");
    let main = "int main() { int n; while (std::cin >> n) std::cout << TheNumberGameDivTwo().find(n) << '\\n'; }";
    fs::write(&caller, format!("#include <iostream>\n{main}\n")).unwrap();
    let (program, _folder) = build(compiler.arg("-include").arg(file), &caller);
    assert!(Oracle::divisor_game().inputs().into_iter().eq(1..=1000));
    assert_answers_each_line(&Oracle::divisor_game(), &program);
}

fn assert_answers_each_line(oracle: &Oracle, program: &Path) {
    let input: String = oracle.inputs().iter().map(|n| format!("{n}\n")).collect();
    let expected: String =
        oracle.inputs().iter().map(|&n| oracle.answer(n).unwrap() + "\n").collect();
    for form in UNTIDY_FORMS {
        assert_eq!(output(program, &form(&input)), expected);
    }
}
