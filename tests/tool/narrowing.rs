//! A C or C++ file is tested with the judge's 32-bit `long`, unless there is a reason to keep 64 bits.

use rstest::rstest;

use crate::common::process::Ran;
use crate::stress_file::{
    assert_result, stand_in_compiler, stress_sample, stress_text, tool_with, CLANG, GCC,
    NOTE_ON_32_BITS,
};
use crate::tool;

/// A program that has `declarations` from its fourth line on, and prints `answer` if `claim` is true.
fn claims(declarations: &str, claim: &str, answer: &str) -> String {
    format!(
        "#include <limits.h>\n#include <stdio.h>\n#include <string.h>\n{declarations}\n\
         signed main() {{ puts(({claim}) ? \"{answer}\" : \"false\"); }}"
    )
}

/// Tests such a program on Buttons, and asserts that its claim is true.
fn assert_holds(compilers: (&str, &str), name: &str, declarations: &str, claim: &str) -> Ran {
    let ran = stress_text(tool_with(compilers), name, claims(declarations, claim, "2"));
    assert_result(&ran, 0, "passed");
    ran
}

/// The note that `long` stays wide because of `place`, such as `a.c:7`.
fn note_on_64_bits(place: &str) -> String {
    format!(
        "note: `long` has 64 bits in this test, twice as many as on the judge, so its overflows can \
         pass and its tables count double. That is a limit of this tool, which cannot narrow it at \
         {place}\n"
    )
}

#[rstest]
#[case("power_overflows.cpp", "deleting-divisors", 1, "exceeded at n = 536870913 ")]
#[case("d_for_long.c", "buttons", 0, "passed")]
#[case("ints_beside_longs.cpp", "deleting-divisors", 1, "take 306 MB")]
#[case("struct_of_long.cpp", "deleting-divisors", 0, "passed")]
#[case("filled_memo.cpp", "deleting-divisors", 0, "passed")]
#[case("compilers_limit.cpp", "buttons", 0, "passed")]
#[case("guard_and_overflow.cpp", "deleting-divisors", 1, "exceeded at n = 536870913 ")]
#[case("guard_and_d.c", "buttons", 0, "passed")]
#[case("printer_and_overflow.cpp", "deleting-divisors", 1, "exceeded at n = 536870913 ")]
#[ignore = "needs C and C++ compilers"]
fn a_file_gets_the_judges_verdict(
    #[case] name: &str,
    #[case] problem: &str,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    let ran = stress_sample(&format!("{problem} --runs 20"), name);
    assert_result(&ran, code, verdict);
    assert_eq!(ran.stdout.starts_with("time limit"), name.contains("overflow"), "{ran:?}");
    assert!(ran.stderr.contains(NOTE_ON_32_BITS), "{ran:?}");
}

#[rstest]
#[case("wide_by_guard.c", "buttons", &note_on_64_bits("wide_by_guard.c:3"))]
#[case("printer_alone.cpp", "deleting-divisors", "")]
#[ignore = "needs C and C++ compilers"]
fn a_right_file_passes_as_written(#[case] name: &str, #[case] problem: &str, #[case] note: &str) {
    let ran = stress_sample(&format!("{problem} --runs 20"), name);
    assert_result(&ran, 0, "passed");
    assert_eq!(ran.stderr, note);
}

/// Each claim is true on Windows, and false where `long` has 64 bits.
#[rstest]
#[case::types(
    "long a = -1; long int b; signed long c; int const long d = 0;",
    "a < 0 && sizeof a + sizeof b + sizeof c + sizeof d == 16"
)]
#[case::unsigned_types(
    "unsigned long a = -1; long int unsigned b = -1; unsigned /**/ const\nlong c = -1;",
    "a == 4294967295 && b == a && c == a"
)]
#[case::int_is_redefined("#define int long long\nlong a; int b;", "sizeof a == 4 && sizeof b == 8")]
#[case::after_a_directive("#define word long\nlong a; word b;", "sizeof a + sizeof b == 8")]
#[case::before_another_declaration("long a; double b; long\nc;", "sizeof a + sizeof c == 8")]
#[case::after_other_encodings("/* \u{5e8f} */ long /* \u{e9} */ a;", "sizeof a == 4")]
#[case::numbers("", "sizeof 2L + sizeof 2l + sizeof 017L + sizeof 0x1EL + sizeof 0b1L == 20")]
#[case::unsigned_numbers("", "-0xFFul == 4294967041 && -1LU == 4294967295")]
#[case::number_after_a_name("int x1e;", "sizeof(x1e-9L) == 4")]
#[case::number_that_needs_64_bits("", "sizeof 5000000000L == 8 && sizeof 5L == 4")]
#[case::long_max("", "LONG_MAX == 2147483647")]
#[case::long_min("", "LONG_MIN == -2147483648LL")]
#[case::ulong_max("", "ULONG_MAX == 4294967295")]
#[case::compilers_long_max("", "__LONG_MAX__ == 2147483647")]
#[case::clz("", "__builtin_clzl(1) == 31")]
#[case::ctz("", "__builtin_ctzl(8) == 3")] // Its result is the same, so only the note shows the change.
#[case::popcount("", "__builtin_popcountl(-1) == 32")]
#[case::ffs("long long high = 1LL << 32;", "__builtin_ffsl(high) == 0")]
#[case::parity("long long high = 1LL << 32;", "__builtin_parityl(high) == 0")]
#[case::formats_that_print(
    "char s[99]; long a = -1;",
    r#"sprintf(s, "%ld %+3li %lo %lu %.*lx %#lX", a, a, a, a, 1, a, a)
        && !strcmp(s, "-1  -1 37777777777 4294967295 ffffffff 0XFFFFFFFF")"#
)]
#[case::formats_that_read(
    "long a[3] = {0, 0, 7};",
    r#"sscanf("-5", "%ld%ln", a, a + 1) && a[0] == -5 && a[1] == 2 && a[2] == 7 && sizeof *a == 4"#
)]
#[case::beside_a_rewrite("__int64 a = 1i64; long b;", "sizeof a == 8 && sizeof b == 4")]
#[case::limit_in_a_condition(
    "#if LONG_MAX == 2147483647L\nint bits = 32;\n#else\nint bits = 64;\n#endif",
    "bits == 32"
)]
#[case::number_inside_a_conditional("#if 1L\n#define ONE 1L\n#endif", "sizeof ONE == 4")]
#[case::guard_for_macos("#ifndef __APPLE__\n#endif\nlong a;", "sizeof a == 4")]
#[case::other_conditions(
    "#ifdef ONLINE_JUDGE // not _WIN32\n#define long_one 1\n#endif\nint _WIN32; long a;",
    "sizeof a == 4"
)]
#[ignore = "needs gcc and clang"]
fn long_has_32_bits(
    #[case] declarations: &str,
    #[case] claim: &str,
    #[values((GCC, "a.c"), (CLANG, "a.cpp"))] build: ((&str, &str), &str),
) {
    assert_eq!(assert_holds(build.0, build.1, declarations, claim).stderr, NOTE_ON_32_BITS);
}

/// Each claim is true with a `long` of either width.
#[rstest]
#[case::long_long("long long a; long unsigned int long b;", "sizeof a + sizeof b == 16")]
#[case::parted_by_a_line_end("long\r\nlong a;", "sizeof a == 8")]
#[case::parted_by_comments("long /* a\nb */ // c\nlong a;", "sizeof a == 8")]
#[case::parted_by_keywords(
    "long const long a = 0; long static long b;",
    "sizeof a + sizeof b == 16"
)]
#[case::parted_in_a_directive("#define ll long \\\r\nlong\r\nll a;", "sizeof a == 8")]
#[case::comment_in_a_directive("#define ll long /*\n*/ long\nll a;", "sizeof a == 8")]
#[case::after_a_directive(
    "#define int long long\nlong long a; int b;",
    "sizeof a + sizeof b == 16"
)]
#[case::long_double(
    "long double a; double long b;",
    "sizeof a == sizeof 1.0L && sizeof b == sizeof a"
)]
#[case::other_words(
    "int longest, along, x2L; // long\nconst char *s = \"long 2L LONG_MAX\";",
    "longest + along + x2L == 0 && strlen(s) == 16"
)]
#[case::long_long_numbers("", "sizeof 2LL + sizeof 2ull + sizeof 0xFLLU == 24")]
#[case::long_double_numbers(
    "",
    "sizeof 1.0L + sizeof .5l + sizeof 1e-9L + sizeof 1E+9L + sizeof 0x1p-3L == 5 * sizeof(long double)"
)]
#[case::limits(
    "#ifndef LONG_LONG_MAX\n#define LONG_LONG_MAX LLONG_MAX\n#endif",
    "LLONG_MAX >> 62 == 1 && LONG_LONG_MAX == LLONG_MAX && ULLONG_MAX >> 63 == 1"
)]
#[case::compilers_limit("", "__LONG_LONG_MAX__ >> 62 == 1")]
#[case::builtins("", "__builtin_clzll(1) == 63 && __builtin_popcountll(-1) == 64")]
#[case::formats(
    "char s[99]; double a;",
    r#"sscanf("0.5", "%lf", &a) && sprintf(s, "%lld %%ld", (long long) (a * 1e10))
        && !strcmp(s, "5000000000 %" "ld")"#
)]
#[case::numbers_in_conditions(
    "#if __cplusplus < 201103L\n#elif 0 /* or */ || \\\r\n1UL\n#endif",
    "1"
)]
#[case::remainder("int ld = 3, d = 2;", "8 %ld == d")]
#[ignore = "needs gcc and clang"]
fn all_else_stays_as_it_is(
    #[case] declarations: &str,
    #[case] claim: &str,
    #[values((GCC, "a.c"), (CLANG, "a.cpp"))] build: ((&str, &str), &str),
) {
    let (compilers, name) = build;
    assert_eq!(assert_holds(compilers, name, declarations, claim).stderr, "");
    let beside_a_long = format!("({claim}) && sizeof(long) == 4");
    assert_eq!(assert_holds(compilers, name, declarations, &beside_a_long).stderr, NOTE_ON_32_BITS);
}

#[test]
#[ignore = "needs gcc"]
fn a_number_may_have_separators() {
    assert_holds(GCC, "a.cpp", "", "sizeof 1'000'000'007L == 4 && sizeof 1'000LL == 8");
}

#[rstest]
#[case::redefined("#define long long long")]
#[case::own_limit("#undef LONG_MAX\n#define LONG_MAX LLONG_MAX")]
#[case::own_compilers_limit("#undef __LONG_MAX__\n#define __LONG_MAX__ LLONG_MAX")]
#[ignore = "needs gcc"]
fn a_file_that_sees_to_the_width_is_left_alone(#[case] directives: &str) {
    assert_eq!(assert_holds(GCC, "a.cpp", directives, "sizeof(long) + sizeof 1L == 16").stderr, "");
}

/// Each `guard` opens a conditional on its first line, and asks for the system.
#[rstest]
#[case::win32("#ifdef _WIN32")]
#[case::msc_ver("#ifndef _MSC_VER")]
#[case::linux("#if defined(LOCAL) || \\\r\n__linux__")]
#[case::other_spelling("#ifdef WIN32")]
#[case::win64("#ifdef _WIN64")]
#[case::mingw("#ifdef __MINGW32__")]
#[case::unix("#ifdef __unix__")]
#[case::x86_64("#if 0\n# elif defined(__x86_64__)")]
#[ignore = "needs gcc"]
fn a_guard_for_the_system_matters_only_if_it_holds_a_long(#[case] guard: &str) {
    let beside = format!("long a;\n{guard}\nlong long b;\n#endif\nlong c;");
    let ran = assert_holds(GCC, "a.c", &beside, "sizeof a + sizeof c == 8");
    assert_eq!(ran.stderr, NOTE_ON_32_BITS);

    let inside = format!("long a;\n{guard}\nlong b;\n#endif");
    let place = format!("a.c:{}", 5 + guard.lines().count());
    assert_eq!(assert_holds(GCC, "a.c", &inside, "sizeof a == 8").stderr, note_on_64_bits(&place));
}

#[rstest]
#[case::other_branch("#ifdef _WIN32\n#else\ntypedef long wide;\n#endif", 6)]
#[case::earlier_branch("#ifdef LOCAL\nlong a;\n#elif _WIN32\n#endif", 5)]
#[case::inner_conditional("#ifdef __unix__\n#if 1\nlong a;\n#endif\n#endif", 6)]
#[case::after_an_inner_conditional("#ifdef __unix__\n#ifdef _WIN32\n#endif\nlong a;\n#endif", 7)]
#[case::limit_in_the_condition("#if __unix__ && LONG_MAX > INT_MAX\n#endif", 4)]
#[case::number("#ifndef _WIN32\n#define ONE 1L\n#endif", 5)]
#[case::format("#ifndef _WIN32\n#define WIDE \"%ld\"\n#endif", 5)]
#[case::as_saved_on_windows("/* \u{5e8f}\r\n*/ #ifndef _WIN32\r\nlong a;\r\n#endif\r", 6)]
#[ignore = "needs gcc"]
fn a_change_under_a_guard_for_the_system_makes_the_copy_unfit(
    #[case] directives: &str,
    #[case] line: usize,
) {
    let ran = assert_holds(GCC, "a.c", directives, "sizeof(long) == 8");
    assert_eq!(ran.stderr, note_on_64_bits(&format!("a.c:{line}")));
}

#[rstest]
#[case::around_a_guard("#if 1\n#ifdef _WIN32\n#endif\ntypedef long word;\n#endif")]
#[case::after_nested_guards("#ifdef __unix__\n#if 1\n#endif\n#endif\ntypedef long word;")]
#[case::comments("#ifdef _WIN32\n// long a; printf(\"%ld\", a);\n/* %lu */\n#endif")]
#[case::guard_in_a_comment("// #ifdef _WIN32\n/*\n#if __LP64__\n*/")]
#[case::number_in_the_condition("#if defined(_MSC_VER) && __cplusplus < 201103L\n#endif")]
#[case::other_widths("#if __SIZEOF_LONG_LONG__ == 8 || __SIZEOF_INT128__ || WORDSIZE\n#endif")]
#[case::widths_of_other_types("#if LLONG_WIDTH || __LONG_LONG_WIDTH__ || CHAR_BIT\n#endif")]
#[case::width_outside_a_condition("#if 1\nint bytes = __SIZEOF_LONG__;\n#endif")]
#[ignore = "needs gcc"]
fn any_other_guard_changes_nothing(#[case] directives: &str) {
    assert_eq!(assert_holds(GCC, "a.c", directives, "sizeof(long) == 4").stderr, NOTE_ON_32_BITS);
}

#[rstest]
#[case::lp64("#if 0\n# elif defined(__LP64__)\n#endif", "a.c:5")]
#[case::other_spelling("#ifdef _LP64\n#endif", "a.c:4")]
#[case::sizeof_long("#if __SIZEOF_LONG__ == 4\n#endif", "a.c:4")]
#[case::compilers_long_width("#if __LONG_WIDTH__ == 64\n#endif", "a.c:4")]
#[case::long_width("#if LONG_WIDTH == 64\n#endif", "a.c:4")]
#[case::ulong_width("#if ULONG_WIDTH == 64\n#endif", "a.c:4")]
#[case::long_bit("#if LONG_BIT == 64\n#endif", "a.c:4")]
#[case::wordsize("#if __WORDSIZE == 64\n#endif", "a.c:4")]
#[ignore = "needs gcc"]
fn a_condition_on_the_width_matters_only_beside_a_long(
    #[case] directives: &str,
    #[case] place: &str,
) {
    assert_eq!(assert_holds(GCC, "a.c", directives, "sizeof(long long) == 8").stderr, "");
    let ran = assert_holds(GCC, "a.c", directives, "sizeof(long) == 8");
    assert_eq!(ran.stderr, note_on_64_bits(place));
}

#[rstest]
#[case::unnamed("void show(int) {}\nvoid show(long) {}")]
#[case::other_words("static void show(const signed x) {}\ninline void show ( long  int x ){};")]
#[case::as_saved_on_windows("void show(int x) {} // \u{5e8f}\r\nvoid show(long x) {} // }\r")]
#[case::braces("void show(int x) {}\nvoid show(long x) { if (x) { putchar('{'); } long y; }")]
#[case::format("void show(int x) {}\nvoid show(long x) { printf(\"%ld\", x + 0L); }")]
#[case::members("struct Debug { void show(int x) const {} void show(long x) const {} };")]
#[case::under_a_guard("#ifndef _WIN32\nvoid show(int x) {}\nvoid show(long x) {}\n#endif")]
#[case::two_printers("void a(long) {}\nvoid b(long) {}\nvoid a(int) {}\nvoid b(int) {}")]
#[case::other_overloads(
    "void show(int x) {}\nvoid show(long x) {}\nvoid show(unsigned x) {}\n\
     void show(unsigned long x) {}\nlong show(long *x, long y) { return 1L; }"
)]
#[ignore = "needs gcc and clang"]
fn a_debug_printer_stays_as_written(
    #[case] printer: &str,
    #[values(GCC, CLANG)] compilers: (&str, &str),
) {
    assert_eq!(assert_holds(compilers, "a.cpp", printer, "1").stderr, "");
    let ran = assert_holds(compilers, "a.cpp", printer, "sizeof(long) == 4");
    assert_eq!(ran.stderr, NOTE_ON_32_BITS);
}

/// Each text follows a printer on its line, and its `f` sets `bytes` to the size of a `long`.
#[rstest]
#[case::variable("long a; void f(int) { bytes = sizeof a; }")]
#[case::other_name("void f(long a) { bytes = sizeof a; }")]
#[case::caller("void f(int n) {\nfor (; n--; show(n)) { bytes = sizeof(long); }\n}")]
#[case::longer_overload(
    "void show(char) { {}\nbytes = sizeof(long); }\nvoid f(int) { show('a'); }"
)]
#[case::int_and_long_long("void f(int) { bytes = sizeof(long); }\nvoid f(long long) {}")]
#[case::int_and_unsigned_long("void f(int) { bytes = sizeof(long); }\nvoid f(long unsigned) {}")]
#[ignore = "needs gcc"]
fn what_stands_beside_a_printer_is_narrowed(#[case] beside: &str) {
    let declarations = format!("int bytes;\nvoid show(int) {{}}\nvoid show(long) {{}} {beside}");
    let ran = assert_holds(GCC, "a.cpp", &declarations, "f(1), bytes == 4");
    assert_eq!(ran.stderr, NOTE_ON_32_BITS);
}

#[rstest]
#[case::counter_game("counter-game --max 1", "Richard", 8)]
#[case::topcoder("divisor-game --max 1", "Brus", 8)]
#[case::above_the_judges_range("buttons --max 100000001", "2", 8)]
#[case::the_judges_own_range("buttons --max 1e8", "2", 4)]
#[case::users_memory_limit("buttons --memory-limit 500", "2", 4)]
#[ignore = "needs a C compiler"]
fn the_judge_and_the_range_choose_the_width(
    #[case] arguments: &str,
    #[case] answer: &str,
    #[case] bytes: usize,
) {
    let command = tool(&format!("stress --runs 1 --timeout 60 {arguments}"));
    let ran = stress_text(command, "a.c", claims("", &format!("sizeof(long) == {bytes}"), answer));
    assert_result(&ran, 0, "passed");
    assert_eq!(ran.stderr, if bytes == 4 { NOTE_ON_32_BITS } else { "" });
}

/// Each text is right, and its second line cannot be narrowed.
#[rstest]
#[case::overloads("int twice(int x) { return 2 * x; }\nlong twice(long x) { return 2 * x; }")]
#[case::overloads_by_reference("void read(int &x) {}\nvoid read(long &x) {}")]
#[case::overloads_by_pointer("void read(int *x) {}\nvoid read(long x[]) {}")]
#[case::overloads_of_two_parameters("void show(int x, int y) {}\nvoid show(long x, int y) {}")]
#[case::overloads_that_return_a_pointer("void *f(int) { return 0; }\nvoid *f(long) { return 0; }")]
#[case::overload_on_two_lines("void show(int x) {}\nvoid show(long x) { if (x) {}\n}")]
#[case::brace_on_the_next_line("void show(int x) {}\nvoid show(long x)\n{}")]
#[case::format_for_size_t("size_t n;\nvoid f() { scanf(\"%lu\", &n); }")]
#[case::after_another_warning(
    "void f(long *k) { scanf(\"%d\", k); }\nvoid g(size_t *n) { scanf(\"%lu\", n); }"
)]
#[case::macro_hides_a_word("#define word long\nword long a;")]
#[ignore = "needs gcc and clang"]
fn an_unfit_copy_is_not_tested(
    #[case] declarations: &str,
    #[values(GCC, CLANG)] compilers: (&str, &str),
) {
    let ran = assert_holds(compilers, "a.cpp", declarations, "sizeof(long) == 8");
    let notes: Vec<&str> = ran.stderr.lines().filter(|line| !line.contains("a.cpp:4:")).collect();
    assert_eq!(notes, [note_on_64_bits("a.cpp:5").trim_end()]);
}

#[rstest]
#[case::overloads("void read(int &x) {}\nvoid read(long &x) {}")]
#[case::system("#ifdef _WIN32\nlong a;\n#endif")]
#[case::width("#ifdef __LP64__\n#endif\nlong a;")]
#[ignore = "needs gcc"]
fn a_mistake_still_fails_when_the_copy_is_unfit(#[case] declarations: &str) {
    let text = claims(declarations, "1", "3");
    let ran = stress_text(tool("stress buttons --max 3 --timeout 60"), "a.cpp", text);
    assert_result(&ran, 1, "wrong answer at K = 3 ");
    assert!(ran.stderr.contains("64 bits"), "{ran:?}");
}

/// The `long` before the format moves the warning to another column in the copy.
#[test]
#[ignore = "needs gcc"]
fn a_warning_is_shown_once_in_the_users_words() {
    let ran = assert_holds(GCC, "a.c", "void f(long k) { printf(\"%s\", k); }", "sizeof 1L == 4");
    let (warning, note) = ran.stderr.split_once('\n').unwrap();
    assert!(warning.starts_with("warning: a.c:4:") && warning.contains("long int"), "{ran:?}");
    assert_eq!(note, NOTE_ON_32_BITS);
}

/// The last build is the one with sanitizers.
#[rstest]
#[case::no_long("long long a;", "-std=gnu++2a\n-std=gnu++2a\n")]
#[case::only_a_format("void f(size_t n) { printf(\"%lu\", n); }", "-std=gnu++2a\n-std=gnu++2a\n")]
#[case::only_a_condition("#if __cplusplus < 201103L\n#endif", "-std=gnu++2a\n-std=gnu++2a\n")]
#[case::only_a_printer("void show(int) {}\nvoid show(long) {}", "-std=gnu++2a\n-std=gnu++2a\n")]
#[case::guarded("#ifdef _WIN32\nlong a;\n#endif", "-std=gnu++2a\n-std=gnu++2a\n")]
#[case::beside_a_printer(
    "void show(int) {}\nvoid show(long) {}\nlong a;",
    "-std=gnu++2a\n-std=gnu++2a\n-std=gnu++2a\n"
)]
#[case::long("long a;", "-std=gnu++2a\n-std=gnu++2a\n-std=gnu++2a\n")]
#[case::later_dialect(
    "long requires;",
    "-std=gnu++2a\n-std=gnu++14\n-std=gnu++17\n-std=gnu++17\n-std=gnu++17\n"
)]
#[ignore = "needs a C++ compiler"]
fn a_copy_costs_one_build_in_the_same_dialect(#[case] declarations: &str, #[case] builds: &str) {
    let (folder, stand_in) = stand_in_compiler("echo \"$1\" >> \"${0%/*}/log\"; exec c++ \"$@\"");
    assert_holds(("cc", &stand_in), "a.cpp", declarations, "1");
    assert_eq!(std::fs::read_to_string(folder.path().join("log")).unwrap(), builds);
}

/// Few machines can link with `-m32`, so the stand-in drops its first argument, which is the `flag`. One
/// of the `builds` is that with sanitizers.
#[rstest]
#[case::c("a.c", "-m32", 2, "")]
#[case::cpp("a.cpp", "-m32", 2, "")]
#[case::other_flag("a.cpp", "-m64", 3, NOTE_ON_32_BITS)]
#[ignore = "needs a C compiler"]
fn a_compiler_for_32_bits_needs_no_copy(
    #[case] name: &str,
    #[case] flag: &str,
    #[case] builds: usize,
    #[case] note: &str,
) {
    let (folder, stand_in) = stand_in_compiler("shift; echo >> \"${0%/*}/log\"; exec cc \"$@\"");
    let with_flag = format!("{stand_in} {flag}");
    let compilers = if name == "a.c" { (&*with_flag, "c++") } else { ("cc -m32", &*with_flag) };
    assert_eq!(assert_holds(compilers, name, "long a;", "1").stderr, note);
    let log = std::fs::read_to_string(folder.path().join("log")).unwrap();
    assert_eq!(log.lines().count(), builds);
}
