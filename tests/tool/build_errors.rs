//! A mistake in the source gets the compiler's own message, and gets it soon.

use std::fs;

use rstest::rstest;

#[cfg(unix)]
use crate::common::process::Ran;
#[cfg(unix)]
use crate::stress_file::stand_in_compiler;
use crate::stress_file::{assert_result, sample, stress_sample, stress_text};
use crate::tool;

#[rstest]
#[case("semicolon.cpp", "buttons", "semicolon.cpp:6:13: error: expected")]
#[case("class_with_typo.cpp", "divisor-game", "class_with_typo.cpp:7:9: error: expected")]
#[case("value_from_void.cpp", "deleting-divisors", "value_from_void.cpp:6:")]
#[case("no_header.cpp", "counter-game", "no_header.cpp:10:9: error: ")]
#[ignore = "needs a C++ compiler"]
fn a_mistake_is_in_the_first_line(#[case] name: &str, #[case] problem: &str, #[case] error: &str) {
    let ran = stress_sample(problem, name);
    assert_result(&ran, 2, &format!("{name} does not compile:"));
    let first_line = ran.stderr.lines().next().unwrap();
    assert!(first_line.contains(error) && first_line.contains("other dialects"), "{ran:?}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_long_message_keeps_its_first_error_and_marks_the_cut() {
    let mut command = tool("stress buttons");
    command.env("CXX", "c++ -std=gnu++20");
    let ran = stress_text(command, "a.cpp", fs::read(sample("prints_a_vector.cpp")).unwrap());
    assert_result(&ran, 2, "\na.cpp:5:15: error: no match for");
    assert_result(&ran, 2, "\n[... lines left out ...]\n");
    assert!(ran.stderr.len() < 17 << 10, "{ran:?}");
}

/// The compiler prints 3,000 numbered lines, of which one is an error.
#[cfg(unix)]
#[rstest]
#[case::first(1000, 1)]
#[case::in_the_middle(2500, 2)]
#[case::last(3999, 1)]
fn a_cut_falls_between_lines_and_spares_the_error(#[case] error: u32, #[case] cuts: usize) {
    let line = |number: u32| {
        let kind = if number == error { "error" } else { "warning" };
        format!("a.c:{number}:1: {kind}: the whole line")
    };
    let lines: Vec<String> = (1000..4000).map(line).collect();
    let (_folder, stand_in) =
        stand_in_compiler(&format!("echo '{}' >&2; exit 1", lines.join("\n")));
    let mut command = tool("stress buttons");
    command.env("CC", stand_in);
    let ran = stress_text(command, "a.c", "int main() {}");

    let (note, messages) = ran.stderr.split_once("does not compile:\n").unwrap();
    assert!(note.contains(&line(error)) && messages.contains(&line(error)), "{ran:?}");
    let other_lines: Vec<&str> =
        messages.lines().filter(|shown| !lines.iter().any(|line| line == shown)).collect();
    assert_eq!(other_lines, vec!["[... lines left out ...]"; cuts]);
}

#[rstest]
#[case("RUSTC", "rustc --color=always", "a.rs", "fn main() { oops }", "tried: error[E0425]: ")]
#[ignore = "needs a C++ compiler"]
#[case(
    "CXX",
    "c++ -fdiagnostics-color=always",
    "a.cpp",
    "int main() { oops; }",
    "tried: a.cpp:1:14: error: "
)]
fn forced_colours_do_not_hide_the_first_error(
    #[case] variable: &str,
    #[case] compiler: &str,
    #[case] name: &str,
    #[case] text: &str,
    #[case] note: &str,
) {
    let mut command = tool("stress buttons");
    command.env(variable, compiler);
    assert_result(&stress_text(command, name, text), 2, note);
}

/// Runs `stress` with a compiler that logs its dialect, and what the tool had printed by then.
#[cfg(unix)]
fn stress_logging_dialects(problem: &str, text: &str) -> (Ran, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let script = "echo \"$1 $(grep -c error: stderr)\" >> log; exec c++ \"$@\"";
    fs::write(folder.path().join("compiler.sh"), script).unwrap();
    fs::write(folder.path().join("a.cpp"), text).unwrap();

    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("exec \"$0\" stress {problem} a.cpp 2> stderr")]);
    shell.arg(tool("").get_program()).env("CXX", "sh compiler.sh").current_dir(&folder);
    let ran = crate::finish(&mut shell);

    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    (Ran { stderr: read("stderr"), ..ran }, read("log").lines().map(String::from).collect())
}

#[cfg(unix)]
#[rstest]
#[case::semicolon("buttons", "int main() { int k = 1\nreturn k; }")]
#[case::in_modern_code("counter-game", "using ll = long;\nint main() { ll k\nreturn k; }")]
#[case::open_brace("counter-game", "int f() {\nreturn 1;\nint main() {}")]
#[case::beside_windows_code("buttons", "__int64 k;\nint main() { return k }")]
#[case::after_void_main("buttons", "void main() { if (1) {\n}")]
#[case::topcoder(
    "divisor-game",
    "struct TheNumberGameDivTwo { const char* find(int) { return \"\" } };\nint main() {}"
)]
#[case::topcoder_open_brace(
    "divisor-game",
    "struct TheNumberGameDivTwo { const char* find(int) { return \"\"; };\n// CUT begin\n// CUT end"
)]
#[ignore = "needs a C++ compiler"]
fn a_syntax_error_is_shown_after_one_run_and_skips_most_dialects(
    #[case] problem: &str,
    #[case] text: &str,
) {
    let (ran, log) = stress_logging_dialects(problem, text);
    assert_result(&ran, 2, "being tried: a.cpp:");
    assert!(!ran.stderr.contains("number_games"), "{ran:?}");
    assert_eq!(log[..2], ["-std=gnu++2a 0", "-std=gnu++14 1"]);
    assert!(log[2..].iter().all(|run| run == "-std=gnu++98 1"), "{log:?}");
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))] // Other linkers have other limits.
#[rstest]
#[case::first_dialect("", &["-std=gnu++2a 0"])]
#[case::later_dialect("int concept;", &["-std=gnu++2a 0", "-std=gnu++17 1"])]
#[ignore = "needs a C++ compiler"]
fn no_dialect_is_tried_once_global_data_is_too_large(#[case] more: &str, #[case] runs: &[&str]) {
    let text = fs::read_to_string(sample("billion_states.cpp")).unwrap() + more;
    let (ran, log) = stress_logging_dialects("deleting-divisors", &text);
    assert_result(&ran, 2, "\nhint: a global array is too large");
    assert_eq!(log, runs);
}

/// These lines are from gold, and from the lld that rustc uses.
#[cfg(unix)]
#[rstest]
#[case::gold("a.o:a.c:function f: error: relocation overflow: reference to a defined in a.o")]
#[case::lld("rust-lld: error: a.o: relocation R_X86_64_PC32 out of range: 3221497026 is not in")]
fn other_linkers_say_that_in_other_words(#[case] line: &str) {
    let (_folder, stand_in) = stand_in_compiler(&format!("echo '{line}' >&2; exit 1"));
    let mut command = tool("stress buttons");
    command.env("RUSTC", stand_in);
    let ran = stress_text(command, "a.rs", "fn main() {}");
    assert_result(&ran, 2, "\nhint: a global array is too large");
    assert!(!ran.stderr.contains("other dialects"), "{ran:?}");
}

/// What Cygwin's linker prints for a missing function. The last line follows when there are many calls.
#[cfg(unix)]
const MISSING_FUNCTION: &str = "a.o:a.c:(.text+0x9): undefined reference to f\n\
    a.o:a.c:(.text+0x9): relocation truncated to fit: R_X86_64_PC32 against undefined symbol f\n\
    a.o:a.c:(.text+0xe): additional relocation overflows omitted from the output";

#[cfg(unix)]
#[test]
#[ignore = "needs a C compiler"]
fn a_missing_function_is_not_large_global_data() {
    let right = "#include <stdio.h>\nint main() { puts(\"2\"); }";
    let refuses = format!("echo '{MISSING_FUNCTION}' >&2; exit 1");
    let ran = stress_with_old_compiler(&refuses, "", "a.c", right);
    assert_result(&ran, 2, "a.c does not compile");
    assert!(!ran.stderr.contains("hint:"), "{ran:?}");

    let refuses_c17 = format!("if [ $2 = -std=gnu17 ]; then {refuses}; fi");
    let ran = stress_with_old_compiler(&refuses_c17, "", "a.c", right);
    assert_result(&ran, 0, "passed");
    assert!(ran.stderr.contains("built as C23"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn large_global_data_is_seen_beside_a_missing_function() {
    let large = "a.o:a.c:(.text+0x2): relocation truncated to fit: R_X86_64_PC32 against .bss";
    let refuses = format!("echo '{large}\n{MISSING_FUNCTION}' >&2; exit 1");
    let ran = stress_with_old_compiler(&refuses, "", "a.c", "int main() {}");
    assert_result(&ran, 2, "\nhint: a global array is too large");
    assert!(!ran.stderr.contains("other dialects"), "{ran:?}");
}

/// Runs `stress` with the shell script `old_compiler` in front of the real C or C++ compiler.
#[cfg(unix)]
fn stress_with_old_compiler(old_compiler: &str, flags: &str, name: &str, text: &str) -> Ran {
    let (_folder, stand_in) = stand_in_compiler(&format!("{old_compiler}\nexec \"$@\""));
    let mut command = tool("stress buttons --max 3 --timeout 60");
    for (variable, real) in [("CC", "cc"), ("CXX", "c++")] {
        command.env(variable, format!("{stand_in} {real} {flags}"));
    }
    stress_text(command, name, text)
}

/// These refuse the newer dialects in the words of GCC 5 and of clang.
#[cfg(unix)]
const OLD_GCC: &str = "case $2 in *2[abx] | -std=gnu17) \
    echo \"$1: error: unrecognized command line option '$2'\" >&2; exit 1;; esac";
#[cfg(unix)]
const OLD_CLANG: &str = "case $2 in *2[abx] | -std=gnu17) \
    echo \"error: invalid value '${2#*=}' in '$2'\" >&2; exit 1;; esac";

#[cfg(unix)]
#[rstest]
#[case::c("a.c", "C99")]
#[case::cpp("a.cpp", "C++17")]
#[ignore = "needs C and C++ compilers"]
fn a_dialect_that_the_compiler_lacks_is_passed_over_in_silence(
    #[case] name: &str,
    #[case] first_known: &str,
    #[values(OLD_GCC, OLD_CLANG)] compiler: &str,
) {
    let right = "#include <stdio.h>\nint main() { puts(\"2\"); }";
    let ran = stress_with_old_compiler(compiler, "", name, right);
    assert_eq!((ran.code, &*ran.stderr), (Some(0), ""), "{ran:?}");

    let ran = stress_with_old_compiler(compiler, "", name, &right.replace(';', ""));
    assert_result(&ran, 2, &format!("does not build as {first_known}"));
    assert_result(&ran, 2, &format!("being tried: {name}:2:"));
    assert_result(&ran, 2, &format!("\n{name}:2:"));
    assert!(!ran.stderr.contains("-std="), "{ran:?}");
}

#[cfg(unix)]
#[rstest]
#[case::dialect("-std=gnu++2b")]
#[case::other_flag("-fno-such-flag")]
#[ignore = "needs a C++ compiler"]
fn a_users_flag_that_the_compiler_lacks_is_shown(#[case] flag: &str) {
    assert_result(&stress_with_old_compiler(OLD_GCC, flag, "a.cpp", "int main() {}"), 2, flag);
}

#[test]
#[ignore = "needs OLDEST_RUSTC, the path of a rustc that knows no editions"]
fn an_old_rustc_shows_the_users_mistake() {
    let mut command = tool("stress buttons");
    command.env("RUSTC", std::env::var("OLDEST_RUSTC").unwrap());
    let ran = stress_text(command, "a.rs", "fn main() { oops }");
    assert_result(&ran, 2, "cannot find value `oops`");
    assert!(!ran.stderr.contains("edition"), "{ran:?}");
}

#[rstest]
#[case::names_in_cpp("a.cpp", "int main() { __int64 k = 0; return k; }", "__int64")]
#[case::suffix("a.cpp", "int main() { return 0i64; }", "i64")]
#[case::void_main("a.cpp", "void main() {}", "must return")]
#[case::nolock("a.cpp", "#include <cstdio>\nint main() { _getchar_nolock(); }", "_getchar_nolock")]
#[case::scanf_s("a.c", "#include <stdio.h>\nint main() { scanf_s(\"%*d\"); }", "scanf_s")]
#[ignore = "needs C and C++ compilers"]
fn a_judge_that_runs_linux_refuses_windows_code(
    #[case] name: &str,
    #[case] text: &str,
    #[case] error: &str,
    #[values("counter-game", "divisor-game")] problem: &str,
) {
    assert_result(&stress_text(tool(&format!("stress {problem}")), name, text), 2, error);
}

#[rstest]
#[case::pointer_from_number("int main() { int *p = 5; }")]
#[case::constant_is_changed("void f(char *) {} int main() { const char *s = \"\"; f(s); }")]
#[case::name_after_its_loop("int main() { for (int i = 0; i < 1; i++); return i; }")]
#[ignore = "needs a C++ compiler"]
fn no_dialect_accepts_what_every_judge_refuses(#[case] text: &str) {
    assert_result(&stress_text(tool("stress buttons"), "a.cpp", text), 2, "\na.cpp:1:");
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_error_is_not_hidden_by_the_files_encoding() {
    let text = b"// \xD7\xEE\xD0\xA1\npublic class Main { int x = oops; }";
    let ran = stress_text(tool("stress buttons"), "my try.java", text);
    assert_result(&ran, 2, "my try.java:2: error: cannot find symbol");
    assert!(!ran.stderr.contains("unmappable"), "{ran:?}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs a C++ compiler and Python"]
fn the_manuals_grading_loop_shows_errors_hints_and_memory() {
    let manual = include_str!("../../docs/testing.md");
    let grading_loop = &manual[manual.find("for file in solutions/*").unwrap()..];
    let grading_loop = &grading_loop[..grading_loop.find("```").unwrap()];

    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("solutions")).unwrap();
    for name in ["semicolon.cpp", "print_statement.py", "reopens_stdin.cpp", "big_table.c"] {
        fs::copy(sample(name), folder.path().join("solutions").join(name)).unwrap();
    }
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &grading_loop.replace("number-games", "\"$0\"")]);
    let ran = crate::finish(shell.arg(tool("").get_program()).current_dir(&folder));
    for phrase in ["error: expected", "Python 2", "never read", "memory limit (64 MB) exceeded"] {
        assert!(ran.stdout.contains(phrase), "{phrase} in {ran:?}");
    }
}
