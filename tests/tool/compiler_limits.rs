//! The bounds on a build: a compiler that prints too much, grows, never ends or is killed, and a source
//! that is too large or is no file.

use std::process::Command;

use rstest::rstest;

use crate::common::process::{Ran, DEADLINE};
use crate::stress_file::{assert_result, stand_in_compiler, stress_text};
use crate::{finish, tool};

/// Runs `stress` on the Rust file `text`, with the shell script `compiler` in place of rustc.
fn stress_with(compiler: &str, text: &str) -> Ran {
    let (_folder, stand_in) = stand_in_compiler(compiler);
    let mut command = tool("stress buttons --max 3 --timeout 60 --memory-limit 64");
    command.env("RUSTC", stand_in);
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
    let ran = stress_with(compiler, "fn main() {}");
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

/// Asserts that the build ended for `cause`, with no other dialect tried.
fn assert_not_built(ran: &Ran, cause: &str) {
    assert_result(ran, 2, &format!(" was not built: the compiler was {cause}\n"));
    assert!(!ran.stderr.contains("other dialects"), "{ran:?}");
}

#[test]
#[ignore = "waits for 180 s"]
fn a_compiler_that_only_waits_is_stopped() {
    assert_not_built(&stress_with("sleep 600", ""), "stopped after 180 s of wall time");
}

/// The compiler's child would fill 3 GB.
#[test]
#[ignore = "needs Python, and fills 2 GB"]
fn a_compiler_that_grows_is_stopped() {
    let grows = "python3 -c 'table = [b\"x\" * (1 << 20) for _ in range(3000)]'; exit 1";
    assert_not_built(&stress_with(grows, ""), "stopped at 2048 MB of memory");
}

/// These lines are from g++ 12 and clang 14.
#[rstest]
#[case::gcc("g++: fatal error: Killed signal terminated program cc1plus")]
#[case::linker("collect2: fatal error: ld terminated with signal 9 [Killed]")]
#[case::clang(
    "clang: error: clang frontend command failed due to signal (use -v to see invocation)"
)]
fn a_killed_step_is_a_killed_compiler(#[case] line: &str) {
    let ran =
        stress_with(&format!("exec >&2; echo 'a.c:1:1: warning: w'; echo '{line}'; exit 1"), "");
    assert_not_built(&ran, "killed by a signal");
    assert_result(&ran, 2, line);
}

/// The limit of a second ends the step that compiles this endless file. The driver only waits, and survives.
#[rstest]
#[ignore = "needs gcc and clang"]
fn a_real_driver_reports_its_killed_step(#[values("g++", "clang++")] compiler: &str) {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", "ulimit -t 1; exec \"$0\" stress buttons \"$1\""])
        .arg(tool("").get_program());
    shell.env("CXX", compiler);
    let text = "#if __INCLUDE_LEVEL__ < 50\n#include \"a.cpp\"\n#include \"a.cpp\"\n#endif\n";
    assert_not_built(&stress_text(shell, "a.cpp", text), "killed by a signal");
}

#[rstest]
#[case("a.rs", "compile_error!(\"g++: fatal error: Killed signal terminated program cc1plus\");")]
#[ignore = "needs a C compiler"]
#[case("a.c", "#error g++: fatal error: Killed signal terminated program cc1plus")]
fn an_error_that_quotes_those_words_is_an_ordinary_one(#[case] name: &str, #[case] text: &str) {
    assert_result(&stress_text(tool("stress buttons"), name, text), 2, "does not compile");
}

/// The program fills 72 MB, and a comment brings its source to the size.
#[rstest]
#[case::largest(1 << 20, 1, "memory limit (64 MB) exceeded")]
#[case::too_large((1 << 20) + 1, 2, "cannot read a.rs: a source file may have at most 1 MiB")]
fn a_large_source_does_not_hide_the_solutions_memory(
    #[case] bytes: usize,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    let start = "fn main() { std::hint::black_box(vec![1u8; 72 << 20]); println!(\"2\"); } //";
    let text = start.to_string() + &"x".repeat(bytes - start.len());
    let command = tool("stress buttons --max 3 --timeout 60");
    assert_result(&stress_text(command, "a.rs", text), code, verdict);
}

#[rstest]
#[case::named_pipe("mkfifo a.rs", 2, "cannot read a.rs: it is not a regular file")]
#[case::folder("mkdir a.rs", 2, "a.rs is a folder")]
#[case::link_to_a_device("ln -s /dev/null a.rs", 2, "cannot read a.rs: it is not a regular file")]
#[case::link_to_a_file("echo 'fn main() { print!(\"2\") }' > b; ln -s b a.rs", 0, "passed")]
#[timeout(DEADLINE)]
fn a_source_is_a_regular_file(#[case] make: &str, #[case] code: i32, #[case] verdict: &str) {
    let folder = tempfile::tempdir().unwrap();
    finish(Command::new("sh").args(["-c", make]).current_dir(&folder));
    assert_result(&finish(tool("stress buttons --max 3 a.rs").current_dir(&folder)), code, verdict);
}
