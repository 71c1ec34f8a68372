//! A C or C++ file does not pass with a bad memory access, and nothing else that the sanitizers find fails it.

use rstest::rstest;

use crate::common::process::Ran;
use crate::sanitized::{reads, where_line};
use crate::stress_file::{assert_result, stress_sample, stress_text, tool_with, CLANG, GCC};

/// Runs `stress` on a file that has `statements` on its third line, and then prints `answer`. 2 is right.
fn stress_with(compilers: (&str, &str), statements: &str, answer: i32) -> Ran {
    let text = format!(
        "#include <stdio.h>\n#include <vector>\n\
         volatile int value; int *volatile p; int main() {{ std::vector<int> v(3); {statements}\n\
         puts(\"{answer}\"); }}"
    );
    stress_text(tool_with(compilers), "a.cpp", text)
}

fn assert_bad_access(ran: &Ran, place: &str, words: &str) {
    assert_result(ran, 1, "bad memory access at ");
    let line = where_line(ran).unwrap_or_default();
    assert!(line.starts_with(&format!("{place}: ")) && line.contains(words), "{ran:?}");
}

#[test]
#[ignore = "needs gcc as c++, and its sanitizers"]
fn the_report_has_the_input_the_reason_and_the_line() {
    let ran = stress_sample("divisor-game", "short_bits.cpp");
    let report = "bad memory access at n = 1 (near the start of the range)\n\
        input (one n, no count):\n  1\n\
        why: every answer was right, but a judge does not check memory, so there the file may pass \
        or fail by chance.\n\
        where: short_bits.cpp:12: attempt to subscript container with out-of-bounds index 1, but \
        container only holds 1 elements\n";
    assert_eq!((ran.code, &*ran.stdout, &*ran.stderr), (Some(1), report, ""));
}

#[rstest]
#[case("last_member.cpp", "divisor-game", 1000, 9, "heap-buffer-overflow")]
#[case("last_list.cpp", "divisor-game", 1000, 9, "global-buffer-overflow")]
#[case("twenty_digits.c", "counter-game", 10u64.pow(19), 10, "stack-buffer-overflow")]
#[case("past_the_end.cpp", "deleting-divisors", 536_870_914, 13, "past-the-end iterator")]
#[ignore = "needs gcc as cc and c++, and its sanitizers"]
fn a_sample_with_right_answers_fails(
    #[case] name: &str,
    #[case] problem: &str,
    #[case] n: u64,
    #[case] line: usize,
    #[case] words: &str,
) {
    let ran = stress_sample(problem, name);
    assert_result(&ran, 1, &format!(" at n = {n} "));
    assert_bad_access(&ran, &format!("{name}:{line}"), words);
}

/// Each `v` has three elements.
#[rstest]
#[case::malloc(
    "a.c",
    "#include <stdlib.h>\nchar *volatile room;\n#define v (room = calloc(3, 1), room)",
    "heap-buffer-overflow"
)]
#[case::pointer("a.c", "char room[3] = {1}, *volatile v = room;", "global-buffer-overflow")]
#[case::bits("a.cpp", "#include <vector>\nstd::vector<bool> v(3);", "index 3")]
#[case::bitset("a.cpp", "#include <bitset>\nstd::bitset<3> v;", "index 3")]
#[case::iterator(
    "a.cpp",
    "#include <vector>\nstd::vector<int> w(3); auto v = w.begin();",
    "subscript"
)]
#[ignore = "needs gcc and clang, and their sanitizers"]
fn only_an_access_out_of_range_fails(
    #[case] name: &str,
    #[case] declarations: &str,
    #[case] words: &str,
    #[values(GCC, CLANG)] compilers: (&str, &str),
) {
    let ran = stress_text(tool_with(compilers), name, reads(declarations, 2));
    assert_result(&ran, 0, "\nthe sanitizers checked 1 run for bad memory accesses\n");

    let ran = stress_text(tool_with(compilers), name, reads(declarations, 3));
    assert_bad_access(&ran, &format!("{name}:{}", declarations.lines().count() + 3), words);
}

#[rstest]
#[case::before_the_start("p = v.data(); value = p[-1];", "heap-buffer-overflow")]
#[case::optimised_away("int a[3] = {}, unused = *(a + value + 3);", "stack-buffer-overflow")]
#[case::after_free("p = v.data(); v.resize(99); value = *p;", "heap-use-after-free")]
#[case::after_scope("{ int a = 1; p = &a; } value = *p;", "stack-use-after-scope")]
#[case::after_return("[] { int a = 1; p = &a; }(); value = *p;", "stack-use-after-return")]
#[case::stale_iterator("auto at = v.begin(); v.resize(99); value = *at;", "attempt to dereference")]
#[ignore = "needs gcc and clang, and their sanitizers"]
fn other_bad_accesses_fail_too(
    #[case] statements: &str,
    #[case] words: &str,
    #[values(GCC, CLANG)] compilers: (&str, &str),
) {
    assert_bad_access(&stress_with(compilers, statements, 2), "a.cpp:3", words);
}

/// The first build would crash on these, so only the second, which is not optimised, has them.
#[rstest]
#[case::index("int a[3]; a[value + 3] = 1;", "index 3 out of bounds")]
#[case::empty_container("v.clear(); value = v.back();", "attempt to access")]
#[ignore = "needs gcc and clang, and their sanitizers"]
fn so_do_those_that_the_first_build_checks(
    #[case] statements: &str,
    #[case] words: &str,
    #[values(GCC, CLANG)] compilers: (&str, &str),
) {
    let statements = format!("\n#ifndef __OPTIMIZE__\n{statements}\n#endif");
    assert_bad_access(&stress_with(compilers, &statements, 2), "a.cpp:5", words);
}

#[test]
#[ignore = "needs gcc as c++, and its sanitizers"]
fn a_loose_comparator_passes() {
    assert_result(&stress_sample("buttons", "loose_order.cpp"), 0, "passed");
}

/// A run that the sanitizers end early has not been checked.
#[rstest]
#[case::leak("p = new int; p = 0;", "1 run")]
#[case::last_element("int a[3] = {}, unused = *(a + value + 2);", "1 run")]
#[case::wrong_delete("p = new int[1]; delete p;", "1 run")]
#[case::words_of_its_own(
    "fputs(\"a.cpp:3:1: runtime error: index 3 out of bounds\\n\", stderr);",
    "1 run"
)]
#[case::wrong_answer("\n#ifndef __OPTIMIZE__\nputs(\"3\");\n#endif", "1 run")]
#[case::before_the_first("value = v.begin() - 1 == v.end();", "none of the runs")]
#[case::division("\n#ifndef __OPTIMIZE__\nvalue = 7 / value;\n#endif", "none of the runs")]
#[case::null_pointer("\n#ifndef __OPTIMIZE__\nvalue = *p;\n#endif", "none of the runs")]
#[ignore = "needs gcc and clang, and their sanitizers"]
fn no_other_fault_of_the_second_build_counts(
    #[case] statements: &str,
    #[case] count: &str,
    #[values(GCC, CLANG)] compilers: (&str, &str),
) {
    let ran = stress_with(compilers, statements, 2);
    assert_result(&ran, 0, &format!("\nthe sanitizers checked {count} for"));
    assert_eq!((ran.stdout.lines().count(), &*ran.stderr), (3, ""), "{ran:?}");
}

/// Before a wrong answer, the two names would be a sign of a solution to another problem.
#[test]
#[ignore = "needs gcc and its sanitizers"]
fn a_file_with_right_answers_gets_no_hint() {
    let ran = stress_with(GCC, "value = *\"Alice\" + *\"Bob\" + v.data()[3];", 2);
    assert_bad_access(&ran, "a.cpp:3", "heap-buffer-overflow");
    assert!(!ran.stdout.contains("hint:"), "{ran:?}");
}

#[test]
#[ignore = "needs gcc as c++, and its sanitizers"]
fn a_wrong_answer_names_the_bad_access_behind_it() {
    let ran = stress_sample("buttons", "moved_away.cpp");
    assert_result(&ran, 1, "wrong answer at K = 4 ");
    assert_eq!(where_line(&ran), Some("moved_away.cpp:26: heap-use-after-free"));
}

#[rstest]
#[case::bad_access("value = v.data()[3];", Some("a.cpp:3: heap-buffer-overflow"))]
#[case::right_access("value = v.data()[2];", None)]
#[case::other_complaint("value = v.begin() - 1 == v.end();", None)]
#[ignore = "needs gcc and clang, and their sanitizers"]
fn a_wrong_answer_names_nothing_else(
    #[case] statements: &str,
    #[case] line: Option<&str>,
    #[values(GCC, CLANG)] compilers: (&str, &str),
) {
    let ran = stress_with(compilers, statements, 3);
    assert_result(&ran, 1, "wrong answer at K = 3 ");
    assert_eq!(where_line(&ran), line);
}
