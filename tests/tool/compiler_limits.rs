//! A compiler that prints too much, never ends or is killed.

use std::fs;

use rstest::rstest;

use crate::common::process::Ran;
use crate::stress_file::{assert_result, stress_text};
use crate::tool;

/// Runs `stress` on the Rust file `text`, with the shell script `compiler` in place of rustc.
fn stress_with(compiler: &str, text: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("compiler.sh");
    fs::write(&script, compiler).unwrap();
    let mut command = tool("stress buttons --max 3 --timeout 60 --memory-limit 64");
    command.env("RUSTC", format!("sh {}", script.display()));
    stress_text(command, "a.rs", text)
}

#[rstest]
#[case::stdout(1, 70, 1, "memory limit (64 MB) exceeded")]
#[case::stderr(2, 70, 1, "memory limit (64 MB) exceeded")]
#[case::within_the_limit(2, 40, 0, "passed")]
fn long_output_does_not_hide_the_solutions_memory(
    #[case] stream: u8,
    #[case] table_mb: usize,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    let loud = format!("yes 'note: one of many' | head -c 80000000 >&{stream}; exec rustc \"$@\"");
    let text = format!(
        "fn main() {{ std::hint::black_box(vec![1u8; {table_mb} << 20]); println!(\"2\"); }}"
    );
    assert_result(&stress_with(&loud, &text), code, verdict);
}

#[rstest]
#[case::before("echo 'error: oops'; notes")]
#[case::after("notes; echo 'error: oops'")]
fn an_error_at_either_end_of_long_output_is_shown(#[case] prints: &str) {
    let notes = "notes() { yes 'note: one of many' | head -n 200000; }";
    let ran = stress_with(&format!("{notes}; exec >&2; {prints}; exit 1"), "");
    assert_result(&ran, 2, "being tried: error: oops\n");
}

#[rstest]
#[case::silent("kill -KILL $$", "", "9 (SIGKILL)")]
#[case::after_a_message("echo oops >&2; kill -TERM $$", "compiler: oops\n", "15 (SIGTERM)")]
fn a_signal_is_named_and_no_other_dialect_is_tried(
    #[case] compiler: &str,
    #[case] messages: &str,
    #[case] signal: &str,
) {
    let ran = stress_with(compiler, "");
    let error = format!("a.rs was not built: the compiler was killed (signal: {signal})");
    assert_eq!((ran.code, ran.stderr), (Some(2), format!("{messages}number-games: {error}\n")));
}

#[test]
#[ignore = "needs gcc, and waits for its 60 s"]
fn an_endless_build_is_stopped_and_no_other_dialect_is_tried() {
    let mut command = tool("stress buttons");
    command.env("CC", "gcc");
    let ran = stress_text(command, "a.c", "#include \"a.c\"\n#include \"a.c\"\n");
    assert_result(&ran, 2, "a.c was not built: the compiler was stopped after 60 s of CPU time\n");
    assert_result(&ran, 2, "error: #include nested");
    assert!(!ran.stderr.contains("other dialects"), "{ran:?}");
}
