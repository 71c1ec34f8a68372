//! `stress FILE`, with real compilers. All but Rust's are optional, so those tests are ignored.

use std::fs;

use rstest::rstest;

use crate::stress_file::{assert_result, sample, stress_sample, stress_text};
use crate::{finish, tool};

#[rstest]
#[case::rust("rs")]
#[ignore = "needs a C compiler"]
#[case::c("c")]
#[ignore = "needs a C++ compiler"]
#[case::cpp("cpp")]
#[ignore = "needs a JDK"]
#[case::java("java")]
#[ignore = "needs Python"]
#[case::python("py")]
#[ignore = "needs Node.js"]
#[case::javascript("js")]
fn builds_and_runs_as_judges_do_under_any_name(#[case] ending: &str) {
    let text = fs::read_to_string(sample(&format!("judge_habits.{ending}"))).unwrap();
    let saved_on_windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let command = tool("stress buttons --max 8 --timeout 60");
    let ran = stress_text(command, &format!("1023. my try.v2.{ending}"), &saved_on_windows);
    assert_result(&ran, 0, "passed: 6 runs");
}

#[rstest]
#[case::rust("a.rs", "fn main() { oops }", "cannot find value `oops`")]
#[ignore = "needs a C compiler"]
#[case::c("a.c", "int main() { oops; }", "\na.c:")]
#[ignore = "needs a C++ compiler"]
#[case::cpp("a.cc", "int main() { oops; }", "oops")]
#[ignore = "needs a JDK"]
#[case::java("a.java", "class A { int x = oops; }", "a.java:1: error")]
#[ignore = "needs a JDK"]
#[case::java_without_main("a.java", "class A {}", "a.java has no main method")]
#[ignore = "needs Python"]
#[case::python("a.py", "print 'oops'", "SyntaxError")]
#[ignore = "needs Node.js"]
#[case::javascript("a.js", "let = = oops", "SyntaxError")]
fn a_compile_error_is_exit_2(#[case] name: &str, #[case] text: &str, #[case] message: &str) {
    assert_result(&stress_text(tool("stress buttons"), name, text), 2, message);
}

#[rstest]
#[case("CC", "a.c")]
#[case("CXX", "a.cpp")]
#[case("RUSTC", "a.rs")]
#[case("PYTHON", "a.py")]
fn a_missing_compiler_is_named_with_its_variable(#[case] variable: &str, #[case] name: &str) {
    let mut command = tool("stress buttons");
    command.env(variable, "no-such-compiler --flag");
    let ran = stress_text(command, name, "");
    assert_result(&ran, 2, "cannot start no-such-compiler, which");
    assert_result(&ran, 2, &format!("set {variable},"));
}

#[test]
#[ignore = "needs Python"]
fn python_files_in_the_current_folder_are_not_imported() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("py_compile.py"), "raise Exception").unwrap();
    fs::write(folder.path().join("a.py"), "print(2)").unwrap();
    assert_result(&finish(tool("stress buttons --max 3 a.py").current_dir(&folder)), 0, "passed");
}

#[rstest]
#[case("unsteady.c", "buttons --runs 5000", 1, "the result varies between runs")]
#[case("redirects.c", "buttons", 0, "passed: 1000 runs")]
#[case("big_stack.cpp", "deleting-divisors", 0, "passed: 200 runs")]
#[case(
    "big_table.c",
    "buttons --memory-limit 64 --timeout 3",
    1,
    "memory limit (64 MB) exceeded at K = "
)]
#[case("marks_divisors.cpp", "buttons", 1, "memory limit (64 MB) exceeded at K = ")]
#[case("Garbage.java", "buttons --runs 5 --timeout 60", 0, "passed")]
#[case("local_table.cpp", "deleting-divisors --runs 10", 0, "passed")]
#[case("class_only.cpp", "divisor-game", 1, "wrong answer at n = 4 ")]
#[case("macro_names_scanf.cpp", "divisor-game --runs 50", 0, "passed")]
#[case("Prints.java", "divisor-game --runs 10", 0, "passed")]
#[case("stream_named_data.cpp", "divisor-game --runs 50", 0, "passed")]
#[case("class_first.cpp", "divisor-game --runs 50", 0, "passed")]
#[case("gbk_comment.py", "buttons --runs 10", 0, "passed")]
#[case("name_taken.cpp", "buttons --runs 50", 0, "passed")]
#[case("edition_2024.rs", "buttons --runs 50", 0, "passed")]
#[case("percent_i64.cpp", "deleting-divisors --runs 50", 0, "passed")]
#[case("own_alias.cpp", "buttons --runs 50", 0, "passed")]
#[case("table_too_short.py", "divisor-game", 1, "IndexError")]
#[case("capital_find.py", "divisor-game", 2, "the class has no `find`")]
#[case("void_main.c", "buttons --runs 50", 0, "passed")]
#[case("waits.c", "buttons --runs 2", 0, "passed")]
#[case("waits.c", "buttons --runs 1 --timeout 1", 1, "time limit (1 s) exceeded at K = 3 ")]
#[case(
    "grows.cpp",
    "counter-game --memory-limit 64",
    1,
    "memory limit (64 MB) exceeded at n = 9223372036854775808 "
)]
#[case("TemplateLong.java", "counter-game --runs 10 --max 9223372036854775807", 0, "passed")]
#[case("table_end.c", "buttons", 1, "wrong answer at K = 1000000 ")]
#[case("lost_prime.c", "buttons --runs 5000", 1, "wrong answer at K = 27889 ")]
#[case("slow_on_powers.py", "deleting-divisors", 1, "time limit (")]
#[case("narrow_shift.c", "counter-game", 1, "exceeded at n = 2147483648 ")]
#[case("linear.py", "buttons", 1, "time limit (")]
#[case("slow_start.c", "deleting-divisors --jobs 1", 1, "exceeded at n = 6 ")]
#[case("slow_start.c", "deleting-divisors --jobs 2", 1, "exceeded at n = 6 ")]
#[case("slow_and_wrong.py", "buttons", 1, "wrong answer at K = 9 ")]
#[case("count_as_n.py", "deleting-divisors", 1, "input (t, then t numbers):\n  1\n  4\n")]
#[case("not_reset.py", "counter-game", 1, "(n = 1): This case was answered rightly alone")]
#[case("answers_once.py", "deleting-divisors", 1, "why: answers are missing. ")]
#[case("one_case_short.py", "deleting-divisors", 1, "wrong answer at n = 1 ")]
#[case("square_root.cpp", "deleting-divisors", 0, "passed: 200 runs")]
#[case("number_type.js", "counter-game --runs 10", 1, "wrong answer at n = 9007199254740995 ")]
#[case("one_polynomial.c", "buttons --max 1e18", 1, "exceeded at K = 124376107291 ")]
#[ignore = "needs C and C++ compilers, a JDK, Python and Node.js"]
fn known_kinds_of_solution_get_the_right_verdict(
    #[case] name: &str,
    #[case] arguments: &str,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    assert_result(&stress_sample(arguments, name), code, phrase);
}

/// Runs `stress` with `arguments` on a file, under the manual's sanitizer settings.
#[cfg(target_os = "linux")]
fn stress_sanitized(arguments: &str, name: &str, text: &str) -> crate::common::process::Ran {
    let manual = include_str!("../../docs/testing.md");
    let settings = &manual[manual.find("export CC=").unwrap()..];
    let settings = &settings[..settings.find("```").unwrap()];
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("{settings} exec \"$0\" stress {arguments} \"$1\"")]);
    shell.arg(tool("").get_program());
    stress_text(shell, name, text)
}

/// Each file makes room for three numbers on its third line, and prints the one at `index` on its fourth.
#[cfg(target_os = "linux")]
#[rstest]
#[case::array("a.c", "stdlib.h", "volatile int *v = malloc(3 * sizeof(int)); v[2] = 2;")]
#[case::vector("a.cpp", "vector", "std::vector<int> v; while (v.size() < 3) v.push_back(2);")]
#[case::std_array(
    "a.cpp",
    "array",
    "struct { std::array<int, 3> v{0, 0, 2}; int next = 2; } both; auto &v = both.v;"
)]
#[ignore = "needs gcc and its sanitizers"]
fn the_manuals_sanitizer_settings_name_the_line_of_a_bad_index(
    #[case] name: &str,
    #[case] header: &str,
    #[case] fill: &str,
    #[values(2, 3)] index: usize,
) {
    let text = format!(
        "#include <stdio.h>\n#include <{header}>\nint main() {{ {fill}\nprintf(\"%d\", v[{index}]); }}"
    );
    let (code, phrase) = if index < 3 { (0, "passed".into()) } else { (1, format!("{name}:4")) };
    assert_result(&stress_sanitized("buttons --max 3", name, &text), code, &phrase);
}

/// A short string keeps its characters inside the object, where the sanitizer alone sees no fault.
#[cfg(target_os = "linux")]
#[rstest]
#[case(1, 0, "passed")]
#[case(5, 1, "a.cpp:4")]
#[ignore = "needs gcc and its sanitizers"]
fn the_manuals_sanitizer_settings_check_a_short_string(
    #[case] index: usize,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    let text = format!(
        "#include <stdio.h>\n#include <string>\nint main() {{ std::string s = \"ab\";\n\
         s[{index}] = 'c'; puts(\"2\"); }}"
    );
    assert_result(&stress_sanitized("buttons --max 3", "a.cpp", &text), code, phrase);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc and its sanitizers"]
fn the_manuals_sanitizer_settings_name_the_line_in_a_topcoder_class() {
    let text = "#include <string>\n#include <vector>\n\
        struct TheNumberGameDivTwo { std::string find(int n) {\n\
        std::vector<int> v; while (v.size() < 3) v.push_back(0);\n\
        return v[n + 2] ? \"John\" : \"Brus\"; } };";
    assert_result(&stress_sanitized("divisor-game --max 1", "a.cpp", text), 1, "a.cpp:5");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc and its sanitizers"]
fn memory_that_a_sanitizer_holds_back_gets_only_a_warning() {
    let ran = stress_sanitized(
        "buttons --max 3",
        "a.cpp",
        include_str!("../solutions/sources/frees.cpp"),
    );
    assert_result(&ran, 0, "passed");
    assert!(ran.stderr.contains("above the judge's memory limit"), "{ran:?}");
}

#[rstest]
#[case("scratch_file.c", "buttons --jobs 4", "side by side may clash")]
#[case(
    "big_table.c",
    "buttons --runs 10 --timeout 60 --memory-limit 1024",
    "memory limit of 64 MB. That includes a JVM's"
)]
#[ignore = "needs a C compiler"]
fn a_pass_can_come_with_a_warning(
    #[case] name: &str,
    #[case] arguments: &str,
    #[case] warning: &str,
) {
    let ran = stress_sample(arguments, name);
    assert_result(&ran, 0, "passed");
    assert!(ran.stderr.starts_with("warning: ") && ran.stderr.contains(warning), "{ran:?}");
}

/// Each program fills 1.5 GB, if it is not stopped first.
#[rstest]
#[case("a.c", "#include <stdlib.h>\n#include <unistd.h>\nint main() { volatile char *p = malloc(1500 << 20); for (int i = 0; i < 1500 << 20; i += 4096) p[i] = 1; pause(); }", "", 64)]
#[case("a.java", "class A { public static void main(String[] a) throws Exception { long[][] t = new long[1500][]; for (int i = 0; i < 1500; i++) t[i] = new long[1 << 17]; Thread.sleep(600000); } }", "--memory-limit 128", 128)]
#[case(
    "a.js",
    "const t = []; while (t.length < 1500) t.push(Buffer.alloc(1 << 20, 1)); for (;;);",
    "--memory-limit 128",
    128
)]
#[ignore = "needs a C compiler, a JDK and Node.js"]
fn a_growing_program_is_stopped_at_the_memory_limit(
    #[case] name: &str,
    #[case] text: &str,
    #[case] flags: &str,
    #[case] limit: u64,
) {
    let ran =
        stress_text(tool(&format!("stress buttons --max 3 --timeout 60 {flags}")), name, text);
    assert_result(&ran, 1, &format!("memory limit ({limit} MB) exceeded"));
}

#[rstest]
#[case::then_the_file("open(os.environ['OUTPUT_PATH'], 'w').write('2')", 0, "passed")]
#[case::then_the_answer("print(2)", 1, "runaway output")]
#[ignore = "needs Python"]
fn a_file_may_print_much_only_if_it_answers_in_the_output_file(
    #[case] answer: &str,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    let text =
        format!("import os, time\nprint(' ' * 300000, flush=True)\ntime.sleep(0.1)\n{answer}");
    assert_result(&stress_text(tool("stress buttons --max 3"), "a.py", text), code, verdict);
}

#[test]
#[ignore = "needs a JDK"]
fn javas_garbage_does_not_count_as_memory() {
    let text = "class A { static int[] last; public static void main(String[] a) { \
        for (int i = 0; i < 500000; i++) last = new int[1000]; System.out.println(2); } }";
    let command = tool("stress buttons --max 3 --timeout 60 --memory-limit 128");
    assert_result(&stress_text(command, "a.java", text), 0, "passed");
}
