//! The compiler's warnings are shown if they point to bugs, and only then.

use rstest::rstest;

use crate::common::process::Ran;
#[cfg(unix)]
use crate::stress_file::stand_in_compiler;
use crate::stress_file::{assert_result, stress_sample, stress_text, tool_with};
use crate::tool;

fn warnings(ran: &Ran) -> Vec<&str> {
    ran.stderr.lines().filter(|line| line.starts_with("warning: ")).collect()
}

fn assert_one_warning(ran: &Ran, place: &str, phrase: &str) {
    let [warning] = warnings(ran)[..] else { panic!("{ran:?}") };
    assert!(warning.contains(place) && warning.contains(phrase), "{ran:?}");
}

/// Runs `stress` on a file that has `text` from its third line on, and is right if it prints 2.
fn stress_with(compilers: (&str, &str), name: &str, text: &str) -> Ran {
    stress_text(
        tool_with(compilers),
        name,
        format!("#include <stdio.h>\n#include <stdint.h>\n{text}"),
    )
}

#[rstest]
#[case("windows_format.cpp", "counter-game", "wrong answer at n = 4294967297 ", ":11:")]
#[case("no_ampersand.c", "buttons", "crash (signal: 11", ":5:")]
#[ignore = "needs C and C++ compilers"]
fn a_failure_comes_with_its_warning(
    #[case] name: &str,
    #[case] problem: &str,
    #[case] verdict: &str,
    #[case] line: &str,
) {
    let ran = stress_sample(problem, name);
    assert_result(&ran, 1, verdict);
    assert_one_warning(&ran, &format!("{name}{line}"), "-Wformat");
    assert!(!ran.stdout.contains("hint"), "{ran:?}");
}

#[rstest]
#[case::no_return("int f(int k) { if (k) return 1; }", "-Wreturn-type")]
#[case::format("void f(long long k) { printf(\"%d\", k); }", "-Wformat")]
#[case::no_ampersand_for_int64_t("void f(int64_t k) { scanf(\"%lld\", k); }", "-Wformat")]
#[case::lld_for_long_on_windows("void f(long *k) { scanf(\"%lld\", k); }", "-Wformat")]
#[case::too_few_arguments("void f(void) { printf(\"%d\"); }", "-Wformat")]
#[case::uninitialised("int f(int k) { int m; for (; k; k /= 2) m++; return m; }", "uninitialized")]
#[case::comparison_in_and("int f(int k) { return k & (k - 1) == 0; }", "-Wparentheses")]
#[case::comparison_in_or("int f(int k, int m) { return k | m != 0; }", "-Wparentheses")]
#[case::comparison_in_xor("int f(int k, int m) { return k < m ^ m; }", "-Wparentheses")]
#[case::assignment("int f(int k) { if (k = 1) return 2; return k; }", "-Wparentheses")]
#[case::assignment_before_a_return(
    "int f(int k) { if (k = 1) return 0; return k; }",
    "-Wparentheses"
)]
#[case::assignment_before_comparisons(
    "int f(int k) { if (k = 1) return k == 2 || k != 3 || k <= 4 || k >= 5; return k; }",
    "-Wparentheses"
)]
#[case::assignment_after_a_return(
    "int f(int k) { if (!k) return 0; if (k = 1) k++; return k; }",
    "-Wparentheses"
)]
#[case::memo_in_a_comment(
    "int f(int k) { if (k = 1) return '='; return k; } // return memo = k;",
    "-Wparentheses"
)]
#[case::memo_on_the_next_line(
    "int memo; int f(int k) { if (k = 1) return 0;\nreturn memo = k; }",
    "-Wparentheses"
)]
#[case::other_warning_beside_a_memo(
    "int memo; int f(int k) { return memo = k & (k - 1) == 0; }",
    "-Wparentheses"
)]
#[ignore = "needs gcc and clang"]
fn a_pass_comes_with_its_warning(
    #[case] function: &str,
    #[case] phrase: &str,
    #[values("a.c", "a.cpp")] name: &str,
    #[values(("cc", "c++"), ("clang", "clang++"))] compilers: (&str, &str),
) {
    let ran = stress_with(compilers, name, &format!("{function}\nint main() {{ puts(\"2\"); }}"));
    assert_result(&ran, 0, "passed");
    assert_one_warning(&ran, &format!("{name}:3:"), phrase);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_usual_memo_gets_none() {
    let ran = stress_sample("divisor-game", "returns_memo.cpp");
    assert_eq!((ran.code, &*ran.stderr), (Some(0), ""), "{ran:?}");
}

#[rstest]
#[case::after_a_condition("if (k) return memo[k]=1; return 0;")]
#[case::below_a_long_comment("/* один\r\nдва\r\n*/\r\nreturn memo[k] = k;\r\n")]
#[case::with_old_mac_line_ends("\r\rreturn memo[k] = k;\r")]
#[case::on_two_lines("\nreturn memo[k] =\nk;")]
#[ignore = "needs gcc"]
fn nor_does_a_memo_in_another_form(#[case] body: &str) {
    let text = format!("int memo[9]; bool f(int k) {{ {body} }}\nint main() {{ puts(\"2\"); }}");
    let ran = stress_with(("cc", "g++"), "a.cpp", &text);
    assert_eq!((ran.code, &*ran.stderr), (Some(0), ""), "{ran:?}");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_slip_in_precedence_gets_its_warning_and_the_theory() {
    let ran = stress_sample("counter-game", "precedence.c");
    assert_result(&ran, 1, "\nwhy: ");
    assert_one_warning(&ran, "precedence.c:10:", "-Wparentheses");
}

#[test]
#[ignore = "needs gcc"]
fn warnings_about_parentheses_come_after_the_others() {
    let ran = stress_sample("buttons --max 3", "crowded.c");
    let [first, others @ ..] = &warnings(&ran)[..] else { panic!("{ran:?}") };
    assert!(first.contains("best") && first.contains("uninitialized"), "{ran:?}");
    assert_eq!(others.len(), 3, "{ran:?}");
    for (warning, line) in others.iter().zip(7..) {
        assert!(warning.contains(&format!("crowded.c:{line}:")), "{ran:?}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_warning_that_is_placed_in_a_header_is_shown() {
    let ran = stress_sample("buttons", "unset_answer.cpp");
    assert_one_warning(&ran, "answer", "may be used uninitialized");
}

#[rstest]
#[case::under_a_line_directive("", "#line 7 \"main.cpp\"\n".into(), "main.cpp:7:")]
#[case::in_colour("-fdiagnostics-color=always", String::new(), "a.cpp:3:")]
#[case::among_many_others("", "#warning of no bug\n".repeat(500), "a.cpp:503:")]
#[ignore = "needs gcc and clang"]
fn a_warning_is_not_lost(
    #[case] flag: &str,
    #[case] around: String,
    #[case] place: &str,
    #[values("c++", "clang++")] compiler: &str,
) {
    let text = format!("{around}int f() {{}}\n{around}int main() {{ puts(\"2\"); }}");
    let ran = stress_with(("cc", &format!("{compiler} {flag}")), "a.cpp", &text);
    assert_one_warning(&ran, place, "-Wreturn-type");
}

#[rstest]
#[case::contest_habits(
    "#define UNUSED(x) x\nconst int N = 1e6;\n\
     int main() { int k, spare; unsigned u = 1; scanf(\"%d\", &k); printf(\"%d\", k - (u < k)); }"
)]
#[case::precedence_that_is_meant(
    "int f(int a, int b, int c) { return a || b && c; }\n\
     int g(int a, int b) { return (a + b >> 1) + (a & b - 1) + (a & b | 1) + (a + (b > 1) ? a : b); }\n\
     int h(int a, int b) { if ((a = b)) if (a < b == b) return 1; else return 2; return 0; }\n\
     int main() { puts(\"2\"); }"
)]
#[case::lld_for_int64_t(
    "int main() { int64_t k; scanf(\"%lld\", &k); printf(\"%llu\", (uint64_t)k - 1); }"
)]
#[case::rewritten(
    "void main() { __int64 k; scanf_s(\"%I64d\", &k, 8); printf_s(\"%I64d\", k - 1i64); }"
)]
#[ignore = "needs gcc and clang"]
fn a_right_file_gets_none(
    #[case] text: &str,
    #[values("a.c", "a.cpp")] name: &str,
    #[values(("cc", "c++"), ("clang", "clang++"))] compilers: (&str, &str),
) {
    let ran = stress_with(compilers, name, text);
    assert_eq!((ran.code, &*ran.stderr), (Some(0), ""));
}

#[rstest]
#[case::right("c++", "return \"Brus\";", "int main() {}", 0)]
#[case::right_with_clang("clang++", "return \"Brus\";", "int main() {}", 0)]
#[case::main_has_no_type("c++", "return \"Brus\";", "main() {}", 0)]
#[case::find_may_not_return("c++", "if (n < 4) return \"Brus\";", "int main() {}", 1)]
#[ignore = "needs gcc and clang"]
fn a_topcoder_file_gets_only_its_own(
    #[case] compiler: &str,
    #[case] body: &str,
    #[case] main: &str,
    #[case] count: usize,
) {
    let text = format!(
        "#include <string>\n\
         struct TheNumberGameDivTwo {{ std::string find(int n) {{ {body} }} }};\n{main}"
    );
    let mut command = tool("stress divisor-game --max 3");
    command.env("CXX", compiler);
    let ran = stress_text(command, "a.cpp", text);
    assert_eq!((ran.code, warnings(&ran).len()), (Some(0), count), "{ran:?}");
}

/// The stand-in warns as an old MinGW does, whose check of formats does not know `%lld`.
#[cfg(unix)]
#[test]
#[ignore = "needs a C++ compiler"]
fn a_warning_about_the_supplied_main_program_is_not_shown() {
    let warns = "for file; do case $file in *.cpp) \
        echo \"$file:1:1: warning: too many arguments for format [-Wformat=]\" >&2;; esac; done";
    let (_folder, stand_in) = stand_in_compiler(&format!("{warns}; exec c++ \"$@\""));
    let mut command = tool("stress divisor-game --max 3");
    command.env("CXX", stand_in);
    let text = "struct TheNumberGameDivTwo { const char* find(int) { return \"Brus\"; } };";
    assert_one_warning(&stress_text(command, "a.cpp", text), "a.cpp:1:", "-Wformat");
}

#[test]
#[ignore = "needs a C compiler"]
fn void_main_is_named_where_its_exit_code_counts() {
    let text = "#include <stdio.h>\nvoid main() { printf(\"Richard\"); }";
    let ran = stress_text(tool("stress counter-game --max 1"), "a.c", text);
    assert_result(&ran, 1, "crash (exit status: ");
    assert_one_warning(&ran, "a.c:2:", "return type of");
}

#[test]
#[ignore = "needs a C compiler"]
fn many_warnings_take_a_few_lines() {
    let functions: String = (0..9).map(|index| format!("int f{index}(void) {{}}\n")).collect();
    let ran = stress_with(("cc", "c++"), "a.c", &(functions + "int main() { puts(\"2\"); }"));
    assert_eq!((ran.code, ran.stderr.lines().count()), (Some(0), 4), "{ran:?}");
}
