//! A C or C++ file is tested with the judge's 32-bit `long`, unless there is a reason to keep 64 bits.

use rstest::rstest;

use crate::common::process::Ran;
use crate::stress_file::{
    assert_result, stand_in_compiler, stress_sample, stress_text, NOTE_ON_32_BITS,
};
use crate::tool;

/// The C and the C++ compiler of each family.
const GCC: (&str, &str) = ("gcc", "g++");
const CLANG: (&str, &str) = ("clang", "clang++");

/// A program that has `declarations` from its fourth line on, and prints `answer` if `claim` is true.
fn claims(declarations: &str, claim: &str, answer: &str) -> String {
    format!(
        "#include <limits.h>\n#include <stdio.h>\n#include <string.h>\n{declarations}\n\
         signed main() {{ puts(({claim}) ? \"{answer}\" : \"false\"); }}"
    )
}

/// Tests such a program on Buttons, and asserts that its claim is true.
fn assert_holds(compilers: (&str, &str), name: &str, declarations: &str, claim: &str) -> Ran {
    let mut command = tool("stress buttons --max 3 --timeout 60");
    command.env("CC", compilers.0).env("CXX", compilers.1);
    let ran = stress_text(command, name, claims(declarations, claim, "2"));
    assert_result(&ran, 0, "passed");
    ran
}

#[rstest]
#[case("power_overflows.cpp", "deleting-divisors", 1, "exceeded at n = 536870913 ")]
#[case("d_for_long.c", "buttons", 0, "passed")]
#[case("ints_beside_longs.cpp", "deleting-divisors", 1, "take 306 MB")]
#[case("struct_of_long.cpp", "deleting-divisors", 0, "passed")]
#[case("filled_memo.cpp", "deleting-divisors", 0, "passed")]
#[case("compilers_limit.cpp", "buttons", 0, "passed")]
#[ignore = "needs C and C++ compilers"]
fn a_file_gets_the_judges_verdict(
    #[case] name: &str,
    #[case] problem: &str,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    let ran = stress_sample(&format!("{problem} --runs 20"), name);
    assert_result(&ran, code, verdict);
    assert_eq!(ran.stdout.starts_with("time limit"), name == "power_overflows.cpp", "{ran:?}");
    assert!(ran.stderr.contains(NOTE_ON_32_BITS), "{ran:?}");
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
#[case::win32("#ifdef _WIN32\n#endif")]
#[case::msc_ver("#ifndef _MSC_VER\n#endif")]
#[case::lp64("#if 0\n# elif defined(__LP64__)\n#endif")]
#[case::linux("#if defined(LOCAL) || \\\r\n__linux__\n#endif")]
#[case::other_spelling("#ifdef WIN32\n#endif")]
#[case::win64("#ifdef _WIN64\n#endif")]
#[case::mingw("#ifdef __MINGW32__\n#endif")]
#[case::unix("#ifdef __unix__\n#endif")]
#[case::own_limit("#undef LONG_MAX\n#define LONG_MAX LLONG_MAX")]
#[case::own_compilers_limit("#undef __LONG_MAX__\n#define __LONG_MAX__ LLONG_MAX")]
#[ignore = "needs gcc"]
fn a_file_that_sees_to_the_width_is_left_alone(#[case] directives: &str) {
    assert_eq!(assert_holds(GCC, "a.cpp", directives, "sizeof(long) + sizeof 1L == 16").stderr, "");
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
#[case::overloads("void debug(int) {}\nvoid debug(long) {}")]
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
    let note = "note: `long` has 64 bits in this test, twice as many as on the judge, so its \
        overflows can pass and its tables count double. That is a limit of this tool, which cannot \
        narrow it at a.cpp:5";
    assert_eq!(notes, [note]);
}

#[test]
#[ignore = "needs gcc"]
fn a_mistake_still_fails_when_the_copy_is_unfit() {
    let text = claims("void debug(int) {}\nvoid debug(long) {}", "1", "3");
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

#[rstest]
#[case::no_long("long long a;", "-std=gnu++2a\n")]
#[case::only_a_format("void f(size_t n) { printf(\"%lu\", n); }", "-std=gnu++2a\n")]
#[case::long("long a;", "-std=gnu++2a\n-std=gnu++2a\n")]
#[case::later_dialect("long requires;", "-std=gnu++2a\n-std=gnu++14\n-std=gnu++17\n-std=gnu++17\n")]
#[ignore = "needs a C++ compiler"]
fn a_copy_costs_one_build_in_the_same_dialect(#[case] declarations: &str, #[case] builds: &str) {
    let (folder, stand_in) = stand_in_compiler("echo \"$1\" >> \"${0%/*}/log\"; exec c++ \"$@\"");
    assert_holds(("cc", &stand_in), "a.cpp", declarations, "1");
    assert_eq!(std::fs::read_to_string(folder.path().join("log")).unwrap(), builds);
}

/// Few machines can link with `-m32`, so the stand-in drops its first argument, which is the `flag`.
#[rstest]
#[case::c("a.c", "-m32", 1, "")]
#[case::cpp("a.cpp", "-m32", 1, "")]
#[case::other_flag("a.cpp", "-m64", 2, NOTE_ON_32_BITS)]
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
