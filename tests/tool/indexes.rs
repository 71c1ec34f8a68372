//! A bad index fails in C and C++, and a right one passes.

use rstest::rstest;

use crate::common::process::Ran;
use crate::sanitized::{reads, where_line};
use crate::stress_file::{
    assert_result, stand_in_compiler, stress_sample, stress_text, tool_with, CLANG, GCC,
    NOTE_ON_32_BITS,
};
use crate::tool;

/// Refuses the flags in the words of GCC 4.9, which also lacks the newer dialects.
const GCC_4: &str = r#"
    for flag; do
        case $flag in
        -fsanitize=bounds) errors="$errors\ng++: error: unrecognized argument to -fsanitize= option: 'bounds'";;
        -fsanitize-* | -std=*2[abx] | -std=*17) errors="$errors\ng++: error: unrecognized command line option '$flag'";;
        esac
    done
    [ -z "$errors" ] || { printf "${errors#??}\n" >&2; exit 1; }
    exec c++ "$@"
"#;

const NOTE_ON_OLD_GCC: &str = "note: indexes are not checked, since that needs GCC 5 or later\n";

const NOTE_ON_CONSTEXPR: &str =
    "note: indexes are not checked, since the checks take this file past";

fn stress_with(compilers: (&str, &str), name: &str, text: &str) -> Ran {
    stress_text(tool_with(compilers), name, text)
}

/// Each `v` has three elements.
#[rstest]
#[case::c_array("a.c", "int v[3];", "")]
#[case::cpp_array("a.cpp", "int v[3];", "")]
#[case::row("a.c", "int table[2][3];\n#define v table[0]", "")]
#[case::vector("a.cpp", "#include <vector>\nstd::vector<int> v(3);", "")]
#[case::std_array("a.cpp", "#include <array>\nstd::array<int, 3> v;", "")]
#[case::string_and_its_zero("a.cpp", "#include <string>\nstd::string v(2, 'a');", "")]
#[case::c89("a.c", "int restrict, v[3];", "built as C89")]
#[case::cpp98("a.cpp", "int constexpr, v[3];", "built as C++98")]
#[cfg_attr(target_pointer_width = "64", case::narrowed("a.c", "long v[3];", NOTE_ON_32_BITS))]
#[ignore = "needs gcc and clang"]
fn only_an_index_out_of_range_fails(
    #[case] name: &str,
    #[case] declarations: &str,
    #[case] note: &str,
    #[values(GCC, CLANG)] compilers: (&str, &str),
) {
    assert_result(&stress_with(compilers, name, &reads(declarations, 2)), 0, "passed");

    let ran = stress_with(compilers, name, &reads(declarations, 3));
    let last_line = declarations.lines().count() + 3;
    assert_result(&ran, 1, "crash (signal: ");
    assert_result(&ran, 1, &format!("\nwhere: {name}:{last_line}"));
    assert_result(&ran, 1, "\nhint: an index is probably out of range");
    assert!(ran.stderr.contains(note), "{ran:?}");
}

#[test]
#[ignore = "needs gcc"]
fn a_negative_index_fails() {
    assert_result(&stress_with(GCC, "a.c", &reads("int v[3];", -1)), 1, "index -1 out of bounds");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_pointer_past_the_end_is_no_bad_index() {
    assert_result(&stress_sample("buttons", "end_pointers.cpp"), 0, "passed");
}

/// `bounds-strict` would fail the first, and `undefined` the second.
#[rstest]
#[case::struct_that_ends_in_an_array(
    "int room[9]; struct s { int n; char d[1]; } *volatile p = (struct s *)room;\n#define v p->d"
)]
#[case::overflow(
    "volatile int most = 2147483647; int table[9];\n#define v (value = most + 1, table)"
)]
#[ignore = "needs gcc and clang"]
fn a_flexible_array_or_an_overflow_passes(
    #[case] declarations: &str,
    #[values(GCC, CLANG)] compilers: (&str, &str),
) {
    assert_result(&stress_with(compilers, "a.c", &reads(declarations, 5)), 0, "passed");
}

#[rstest]
#[case::right(3, 0, "passed")]
#[case::empty(0, 1, "Assertion '_M_a <= _M_b' failed")]
#[ignore = "needs GCC's C++ library, 12 or later"]
fn the_library_asserts_its_other_preconditions_too(
    #[case] most: i32,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    let declarations =
        format!("#include <random>\nstd::uniform_int_distribution<int> die(1, {most}); int v[1];");
    let ran = stress_with(GCC, "a.cpp", &reads(&declarations, 0));
    assert_result(&ran, code, phrase);
    assert!(!ran.stdout.contains("hint:"), "{ran:?}");
}

/// That library knows the macro only from version 18, so the program looks at it in its place.
#[test]
#[ignore = "needs gcc and its sanitizers"]
fn both_builds_ask_clangs_library_for_its_checks() {
    let text = "#define _LIBCPP_HARDENING_MODE_FAST 4\n#if _LIBCPP_HARDENING_MODE == 4\n\
                int main() { __builtin_abort(); }\n#endif";
    assert_eq!(where_line(&stress_with(GCC, "a.cpp", text)), Some("a.cpp:3"));
}

/// Each file has a bad index, which does no harm.
#[rstest]
#[case::off("a.c", ("gcc -fno-sanitize=all", "g++"), 0)]
#[case::off_for_containers("a.cpp", ("gcc", "g++ -fno-sanitize=all"), 0)]
#[case::users_own("a.c", ("gcc -fsanitize=shift", "g++"), 0)]
#[case::other_flag("a.c", ("gcc -g", "g++"), 1)]
#[case::other_language("a.cpp", ("gcc -fno-sanitize=all", "g++"), 1)]
#[ignore = "needs gcc and its sanitizers"]
fn a_users_sanitizer_flag_replaces_the_checks(
    #[case] name: &str,
    #[case] compilers: (&str, &str),
    #[case] code: i32,
) {
    let declarations = match name {
        "a.c" => "int table[2][3];\n#define v table[0]",
        _ => "#include <vector>\nstd::vector<int> v(3);",
    };
    let ran = stress_with(compilers, name, &reads(declarations, 3));
    assert_eq!((ran.code, &*ran.stderr), (Some(code), ""), "{ran:?}");
}

#[test]
#[ignore = "needs a C compiler"]
fn the_judges_memory_limit_applies_with_the_checks_off() {
    let mut command = tool("stress buttons --runs 10 --timeout 60");
    command.env("CC", "cc -fno-sanitize=all");
    let ran = stress_text(command, "a.c", include_str!("../solutions/sources/big_table.c"));
    assert_result(&ran, 1, "memory limit (64 MB) exceeded");
}

#[rstest]
#[case::right("int v[4];", 0, "passed")]
#[case::narrowed("long v[4];", 0, "passed")]
#[case::typo("int v[4]", 2, "a.cpp:3:1: error: expected")]
#[case::trap("#include <signal.h>\nint v[4], ends = raise(SIGILL);", 1, "crash (signal: ")]
#[ignore = "needs a C++ compiler"]
fn an_old_gcc_builds_without_the_checks_and_says_so_once(
    #[case] declarations: &str,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    let (_folder, stand_in) = stand_in_compiler(GCC_4);
    let ran = stress_with(("cc", &stand_in), "a.cpp", &reads(declarations, 3));
    assert_result(&ran, code, verdict);
    assert_eq!(ran.stderr.matches(NOTE_ON_OLD_GCC).count(), 1, "{ran:?}");
    assert!(!ran.stderr.contains("unrecognized"), "{ran:?}");
    assert!(!ran.stdout.contains("where:") && !ran.stdout.contains("hint:"), "{ran:?}");
}

/// GCC refuses the misspelt flag, and suggests `-fsanitize=address`.
#[test]
#[ignore = "needs gcc"]
fn another_refused_flag_is_no_sign_of_an_old_gcc() {
    let ran = stress_with(("gcc -fsanitise=address", "g++"), "a.c", &reads("int v[4];", 3));
    assert_result(&ran, 2, "-fsanitise=address");
    assert!(!ran.stderr.contains(NOTE_ON_OLD_GCC), "{ran:?}");
}

#[test]
#[ignore = "needs gcc as c++, which takes 15 s"]
fn a_large_constant_table_passes_without_the_checks() {
    let ran = stress_sample("divisor-game", "constant_table.cpp");
    assert_result(&ran, 0, "passed");
    assert!(
        ran.stderr.starts_with(NOTE_ON_CONSTEXPR) && ran.stderr.lines().count() == 1,
        "{ran:?}"
    );
}

/// The compilers' limits are lowered, and the file's loop has as many `steps` with the checks and without.
/// Its table is declared only under the `condition`.
#[rstest]
#[case::within_the_limit((9, 9), "1", 0, false)]
#[case::past_it_with_the_checks((99_999, 9), "1", 0, true)]
#[case::in_a_later_dialect((99_999, 9), "__cplusplus > 202002", 0, true)]
#[case::past_it_anyway((99_999, 99_999), "1", 2, false)]
#[ignore = "needs gcc and clang"]
fn only_a_file_that_the_checks_take_past_the_constexpr_limit_goes_without(
    #[case] steps: (u32, u32),
    #[case] condition: &str,
    #[case] code: i32,
    #[case] gets_the_note: bool,
    #[values("g++ -fconstexpr-ops-limit=9999", "clang++ -fconstexpr-steps=9999")] compiler: &str,
) {
    let (with_checks, without) = steps;
    let declarations = format!(
        "#ifdef _GLIBCXX_ASSERTIONS\n#define STEPS {with_checks}\n#else\n#define STEPS {without}\n#endif\n\
         constexpr int count() {{ int i = 0; while (i < STEPS) i++; return i; }}\n\
         #if {condition}\nconstexpr int v[] = {{count()}};\n#endif"
    );
    let ran = stress_with(("cc", compiler), "a.cpp", &reads(&declarations, 0));
    assert_result(&ran, code, if code == 0 { "passed" } else { "does not compile" });
    assert_eq!(
        ran.stderr.matches(NOTE_ON_CONSTEXPR).count(),
        usize::from(gets_the_note),
        "{ran:?}"
    );
    assert_eq!(ran.stdout.contains("sanitizers"), code == 0 && !gets_the_note, "{ran:?}");
}
