//! A failure or a build error names its real cause, and a file that only looks similar gets no hint.

use std::fs;
use std::process::Command;

use rstest::rstest;

use crate::common::process::{compile, Ran};
use crate::stress_file::{
    assert_result, sample, stress_sample, stress_text, tool_with, CLANG, GCC,
};
use crate::{finish, tool};

fn hints(ran: &Ran) -> Vec<&str> {
    let lines = ran.stdout.lines().chain(ran.stderr.lines());
    lines.filter(|line| line.starts_with("hint: ")).collect()
}

/// Asserts the exit code, and that the only hint holds `phrase`.
fn assert_hint(ran: &Ran, code: i32, phrase: &str) {
    assert_result(ran, code, "\nhint: ");
    assert!(matches!(hints(ran)[..], [hint] if hint.contains(phrase)), "{ran:?}");
}

fn assert_no_hint(ran: &Ran, code: i32) {
    assert!(ran.code == Some(code) && hints(ran).is_empty(), "{ran:?}");
}

fn assert_hint_if(gets_it: bool, ran: &Ran, code: i32, phrase: &str) {
    if gets_it {
        assert_hint(ran, code, phrase);
    } else {
        assert_no_hint(ran, code);
    }
}

#[rstest]
#[case("TemplateLong.java", "counter-game", 1, "`--max 9223372036854775807`")]
#[case("reads_signed.c", "counter-game", 1, "If n is read into one")]
#[case("print_statement.py", "buttons", 2, "`-- python2 print_statement.py`")]
#[case("parses_as_3.py", "counter-game", 1, "`-- python2 parses_as_3.py`")]
#[case("only.js", "counter-game", 1, "`counterGame` but no main program")]
#[case("class_only.cpp", "deleting-divisors", 2, "`divisor-game`")]
#[case("number_type.js", "counter-game --runs 10", 1, "`BigInt`")]
#[case("reopens_stdin.cpp", "buttons", 1, "never read its input")]
#[case("reopens_stdin.cpp", "buttons", 1, "not files of fixed name")]
#[case("IgnoresInput.java", "counter-game", 1, "never read its input")]
#[case("NoFlush.java", "counter-game", 1, "until it is flushed or closed")]
#[case("no_break_space.cpp", "counter-game", 2, "no-break space")]
#[case("really_cpp.c", "counter-game", 2, "the ending `.cpp`")]
#[ignore = "needs C and C++ compilers, a JDK, Python and Node.js"]
fn samples_get_their_hint(
    #[case] name: &str,
    #[case] problem: &str,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    assert_hint(&stress_sample(problem, name), code, phrase);
}

#[rstest]
#[case("silent_on_primes.c", "buttons", "wrong answer at K = 3 ")]
#[case("skips_top_bit.cpp", "counter-game", "wrong answer at n = 9223372036854775809 ")]
#[case("own_input.py", "deleting-divisors", "wrong answer at n = 8 ")]
#[ignore = "needs C and C++ compilers and Python"]
fn samples_of_ordinary_bugs_get_none(
    #[case] name: &str,
    #[case] problem: &str,
    #[case] verdict: &str,
) {
    let ran = stress_sample(problem, name);
    assert_result(&ran, 1, verdict);
    assert_no_hint(&ran, 1);
}

#[rstest]
#[case::rust_function("a.rs", b"fn counterGame(_: i64) {}", 2, "no main program")]
#[case::not_utf_8("a.rs", b"// \xE9\nfn main() {}", 2, "Save it as UTF-8")]
#[case::rust_ignores_input("a.rs", b"fn main() { println!(\"Louise\"); }", 1, "never read")]
#[case::rust_with_usize("a.rs", b"fn main() { for line in std::io::stdin().lines().skip(1) { let n: i64 = line.unwrap().parse().unwrap(); println!(\"{}\", [\"Richard\", \"Louise\"][(n - 1).count_ones() as usize % 2]); } }", 1, "signed 64-bit")]
#[ignore = "needs a JDK"]
#[case::java_with_big_integer("a.java", b"class A { public static void main(String[] a) { java.util.Scanner in = new java.util.Scanner(System.in); for (int t = in.nextInt(); t > 0; t--) { long n = in.nextLong(); System.out.println(java.math.BigInteger.valueOf(n - 1).bitCount() % 2 > 0 ? \"Louise\" : \"Richard\"); } } }", 1, "signed 64-bit")]
#[ignore = "needs Python"]
#[case::python_not_utf_8("a.py", b"print('\xE9')", 2, "Save it as UTF-8")]
#[ignore = "needs Python"]
#[case::python_function("a.py", b"def counterGame(n): return 'Louise'", 1, "no main program")]
#[ignore = "needs a C++ compiler"]
#[case::cpp_function("a.cpp", b"int counterGame(long) { return 0; }", 2, "no main program")]
#[ignore = "needs a JDK"]
#[case::java_function("a.java", b"class A { void counterGame() {} }", 2, "no main program")]
#[ignore = "needs Python"]
#[case::main_is_not_called(
    "a.py",
    b"def counterGame(n): pass\ndef main(): input()",
    1,
    "never read"
)]
#[ignore = "needs Python"]
#[case::shebang("a.py", b"#!/usr/bin/python2.7\nprint(input() + 1)", 1, "Python 2")]
#[ignore = "needs Python"]
#[case::swallowed("a.py", b"try: print(raw_input())\nexcept: pass", 1, "never read")]
#[ignore = "needs Python"]
#[case::division("a.py", b"import math\nprint(bin(int(input()) / 2))", 1, "Write `//`")]
#[ignore = "needs Node.js"]
#[case::v8_shell("a.js", b"print(readline());", 1, "V8 shell")]
#[ignore = "needs a C compiler"]
#[case::missing_file(
    "a.c",
    b"#include <stdio.h>\nint main() { return getc(fopen(\"in.txt\", \"r\")); }",
    1,
    "never read"
)]
#[ignore = "needs a C compiler"]
#[case::c_template("a.c", b"#include <stdio.h>\nint main() { long n; scanf(\"%*d\"); while (scanf(\"%ld\", &n) > 0) puts(__builtin_parityl(n - 1) ? \"Louise\" : \"Richard\"); }", 1, "signed 64-bit")]
fn other_files_of_those_kinds_get_it_too(
    #[case] name: &str,
    #[case] text: &[u8],
    #[case] code: i32,
    #[case] phrase: &str,
) {
    assert_hint(&stress_text(tool("stress counter-game"), name, text), code, phrase);
}

/// Each case is named after the hint that it must not get.
#[rstest]
#[case::utf_16("a.rs", b"\xEF\xBB\xBFfn main() { \x00 }", 2)]
#[case::not_utf_8("a.c", b"// \xE9\nint main() { oops(\"utf-8\") }", 2)]
#[case::gccs_library("a.cpp", b"#include <bits/stdc+.h>", 2)]
#[case::python_2_for_both_versions(
    "a.py",
    b"xrange = range\nfor _ in xrange(int(input())): print('Louise')",
    1
)]
#[case::python_2_in_a_comment(
    "a.py",
    b"# print x, xrange(), counterGame\ninput(); print('Louise')",
    1
)]
#[case::python_2_for_reduce("a.py", b"print(reduce(max, input()))", 1)]
#[case::python_2_for_a_missing_int("a.py", b"for _ in range(input()): print(1)", 1)]
#[case::v8_shell_for_a_missing_require("a.js", b"readline.createInterface({});", 1)]
#[case::v8_shell_for_a_slip("a.js", b"print(require('fs').readFileSync(0));", 1)]
#[case::topcoder_for_a_name("a.py", b"author = 'John'\ninput(); print('Louis')", 1)]
#[case::codeforces_beside_own_players(
    "a.py",
    b"input(); names = 'Alice', 'Bob'; print('Louise')",
    1
)]
#[case::several_files_for_a_package("a.py", b"import no_such_package", 1)]
#[case::several_files_for_a_variable("a.java", b"class A { int x = a; }", 2)]
#[case::several_files_for_an_import("Scanner.java", b"class A { Scanner in; }", 2)]
#[case::no_main_for_a_typo("a.cpp", b"int counterGame(long) { return 0 }", 2)]
#[case::division_for_a_root("a.py", b"n = int(input()); range(n ** 0.5); n / 2", 1)]
#[case::division_for_math("a.py", b"import math\nn = int(input()); range(math.sqrt(n)); n / 2", 1)]
#[case::division_for_a_large_number("a.py", b"for _ in range(int(input())):\n n = int(input()); half = n / 2\n print(['Richard', 'Louise'][bin((n - 1) % (1 << 60)).count('1') % 2])", 1)]
#[case::signed_for_an_unsigned_bug("a.c", b"#include <stdio.h>\nint main() { unsigned long n; scanf(\"%*d\"); while (scanf(\"%lu\", &n) > 0) puts(n * 2 && __builtin_parityl(n - 1) ? \"Louise\" : \"Richard\"); }", 1)]
#[case::bigint_for_another_bug("a.js", b"const [t, ...all] = require('fs').readFileSync(0, 'utf8').trim().split('\\n'); parseInt(t);\nfor (const n of all) console.log(BigInt.asUintN(60, BigInt(n) - 1n).toString(2).split('1').length % 2 ? 'Richard' : 'Louise');", 1)]
#[case::never_read_for_dev_stdin("a.js", b"require('fs').readFileSync('/dev/stdin');", 1)]
#[case::never_read_for_a_local_file("a.c", b"#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif\n__builtin_trap(); }", 1)]
#[case::never_read_for_an_unused_header(
    "a.cpp",
    b"#include <fstream>\nint main() { __builtin_trap(); }",
    1
)]
#[case::never_read_for_an_early_crash("a.c", b"int main() { __builtin_trap(); }", 1)]
#[ignore = "needs C and C++ compilers, a JDK, Python and Node.js"]
fn a_similar_file_gets_no_hint(#[case] name: &str, #[case] text: &[u8], #[case] code: i32) {
    assert_no_hint(&stress_text(tool("stress counter-game"), name, text), code);
}

/// The program is wrong at 2^63 alone, whatever is declared above it.
#[rstest]
#[case("long long x; unsigned long long y;", true)]
#[case("long x[128]; unsigned __int128 y;", true)]
#[case("#define ll long long\nunsigned y;", true)]
#[case("unsigned long long x; unsigned long int y;", false)]
#[case("long long unsigned x; long unsigned int y;", false)]
#[case("long double x; // long", false)]
#[ignore = "needs a C compiler"]
fn the_hint_at_2_to_the_63_needs_a_signed_type(#[case] declarations: &str, #[case] gets_it: bool) {
    let main = r#"int main() {
        size_t n;
        scanf("%*d");
        while (scanf("%zu", &n) > 0) puts(n * 2 && __builtin_parityl(n - 1) ? "Louise" : "Richard");
    }"#;
    let text = format!("#include <stdio.h>\n{declarations}\n{main}");
    let ran = stress_text(tool("stress counter-game"), "a.c", text);
    assert_result(&ran, 1, "wrong answer at n = 9223372036854775808 ");
    assert_hint_if(gets_it, &ran, 1, "signed 64-bit");
}

#[test]
#[ignore = "needs Python"]
fn one_name_of_another_problem_is_no_sign() {
    let text = "author = 'Richard'\nprint(input())";
    assert_no_hint(&stress_text(tool("stress buttons"), "a.py", text), 1);
}

#[rstest]
#[case::no_main("", true)]
#[case::own_main("\nprint(input())", false)]
#[ignore = "needs Python"]
fn a_misnamed_topcoder_class_gets_a_hint(#[case] rest: &str, #[case] gets_it: bool) {
    let text = format!("class TheNumberGameDiv2:\n    def find(self, n): return 'Brus'{rest}");
    let ran = stress_text(tool("stress divisor-game"), "a.py", text);
    assert_hint_if(gets_it, &ran, 1, "must be named");
}

#[rstest]
#[case("a.cpp", "struct CLASS { const char* find(int) { return \"\"; } };", true)]
#[case("a.java", "class CLASS { String find(int n) { return \"\"; } }", true)]
#[case("a.py", "class CLASS:\n    def find(self, n): print('Brus')", true)]
#[case("a.py", "class CLASS:\n    def find(self, n): print('Brus'); return 'John'", false)]
#[ignore = "needs a C++ compiler, a JDK and Python"]
fn a_find_that_returns_nothing_gets_a_hint(
    #[case] name: &str,
    #[case] text: &str,
    #[case] gets_it: bool,
) {
    let text = text.replace("CLASS", "TheNumberGameDivTwo");
    let ran = stress_text(tool("stress divisor-game --max 1"), name, text);
    assert_hint_if(gets_it, &ran, 1, "returned no name");
}

#[test]
fn a_codeforces_solution_under_topcoders_problem_gets_a_hint() {
    let text = include_str!("../../submit/codeforces-1537d.rs");
    assert_hint(&stress_text(tool("stress divisor-game"), "a.rs", text), 1, "`deleting-divisors`");
}

#[rstest]
#[case(env!("CARGO_BIN_EXE_divisor-game"), "`divisor-game`")]
#[case(env!("CARGO_BIN_EXE_counter-game"), "`counter-game`")]
fn a_command_for_another_problem_is_known_by_its_output(#[case] program: &str, #[case] name: &str) {
    assert_hint(&finish(tool("stress deleting-divisors --").arg(program)), 1, name);
}

#[rstest]
#[case("a.rs")]
#[ignore = "needs a C compiler"]
#[case("a.c")]
#[ignore = "needs a JDK"]
#[case("a.java")]
#[ignore = "needs Python"]
#[case("a.py")]
#[ignore = "needs Node.js"]
#[case("a.js")]
fn a_source_in_utf_16_gets_a_hint(#[case] name: &str) {
    let bytes: Vec<u8> = "\u{FEFF}main()\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_hint(&stress_text(tool("stress buttons"), name, bytes), 2, "UTF-16. Save it as UTF-8");
}

#[rstest]
#[case("a.rs", "mod rule; fn main() {}", "rule.rs", 2)]
#[ignore = "needs a C compiler"]
#[case("a.c", "#include \"rule.h\"", "rule.h", 2)]
#[ignore = "needs a JDK"]
#[case("a.java", "class A { int x = Rule.x; }", "Rule.java", 2)]
#[ignore = "needs Python"]
#[case("a.py", include_str!("../solutions/sources/imports.py"), "rule.py", 1)]
#[ignore = "needs Node.js"]
#[case("a.js", "require('./rule')", "rule.js", 1)]
fn a_solution_in_two_files_gets_a_hint(
    #[case] name: &str,
    #[case] text: &str,
    #[case] other_file: &str,
    #[case] code: i32,
) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    fs::write(folder.path().join(other_file), "").unwrap();
    let ran = finish(tool("stress counter-game").arg(folder.path().join(name)));
    assert_hint(&ran, code, "only the one file is built");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_command_that_uses_files_of_fixed_name_gets_a_hint() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("redirects.exe");
    compile(Command::new("cc").arg("-w"), &sample("redirects.c"), &program);
    let ran = finish(tool("stress buttons --").arg(program).current_dir(&folder));
    assert_result(&ran, 1, "not files of fixed name");
    assert_hint(&ran, 1, "it seems that the solution never read");
}

#[cfg(unix)]
#[test]
fn a_command_that_reads_and_prints_nothing_gets_no_hint() {
    assert_no_hint(&finish(tool("stress buttons -- sh -c").arg("read k")), 1);
}

/// No program reads standard input, and each ends normally.
#[rstest]
#[case::c_typed_in("a.c", "int main() { int k = 7; /* fopen(name) */ }", false)]
#[case::c_hackerrank("a.c", "#include <stdio.h>\n#include <stdlib.h>\nint main() { fopen(getenv(\"OUTPUT_PATH\"), \"w\"); }", false)]
#[case::c_file(
    "a.c",
    "#include <stdio.h>\nchar *name = \"in\"; int main() { fopen(name, \"r\"); }",
    true
)]
#[case::c_local_file("a.c", "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif\n}", false)]
#[case::c_file_after_a_local_block(
    "a.c",
    "#include <stdio.h>\n#ifdef LOCAL\n#endif\nint main() { freopen(\"in\", \"r\", stdin); }",
    true
)]
#[case::cpp_typed_in("a.cpp", "#include <fstream>\nint main() {}", false)]
#[case::cpp_file("a.cpp", "#include <fstream>\nint main() { std::ifstream in(\"in\"); }", true)]
#[case::rust_typed_in("a.rs", "fn main() { println!(\"7\"); }", false)]
#[case::rust_file("a.rs", "fn main() { let _ = std::fs::read_to_string(\"in\"); }", true)]
#[case::java_typed_in(
    "a.java",
    "class A { public static void main(String[] a) { System.out.println(7); } }",
    false
)]
#[case::java_file("a.java", "class A { public static void main(String[] a) { try { new java.io.FileReader(\"in\"); } catch (Exception e) {} } }", true)]
#[case::python_typed_in("a.py", "def main(): open(0).read()\nprint(7)", false)]
#[case::python_hackerrank(
    "a.py",
    "import os\nopen(os.environ['OUTPUT_PATH'], 'w').write('7')",
    false
)]
#[case::python_file("a.py", "try: open('in')\nexcept OSError: print(7)", true)]
#[case::javascript_typed_in("a.js", "console.log(7)", false)]
#[case::javascript_file("a.js", "try { require('fs').readFileSync('in'); } catch {}", true)]
#[ignore = "needs C and C++ compilers, a JDK, Python and Node.js"]
fn only_a_source_that_opens_a_file_is_told_about_files(
    #[case] name: &str,
    #[case] text: &str,
    #[case] opens_a_file: bool,
) {
    let ran = stress_text(tool("stress buttons --max 3 --timeout 60"), name, text);
    assert_hint(&ran, 1, "standard input");
    assert_eq!(ran.stdout.contains("files of fixed name"), opens_a_file, "{ran:?}");
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[rstest]
#[case::too_large("int before, memo[1000000001], after;", true)]
#[case::undefined("extern int before, memo[], after;", false)]
#[ignore = "needs a C compiler"]
fn a_global_array_that_the_linker_refuses_gets_a_hint(
    #[case] globals: &str,
    #[case] gets_it: bool,
) {
    let text = format!("{globals}\nint main() {{ return memo[before] + after; }}");
    let ran = stress_text(tool("stress deleting-divisors"), "a.c", text);
    assert_hint_if(gets_it, &ran, 2, "a global array is too large");
}

#[rstest]
#[case("#include <bits/stdc++.h>", true)]
#[case("#include <conio.h>", false)]
#[ignore = "needs clang and libc++"]
fn only_gccs_own_header_asks_for_gcc(#[case] text: &str, #[case] gets_it: bool) {
    let mut command = tool("stress buttons");
    command.env("CXX", "clang++ -stdlib=libc++");
    let ran = stress_text(command, "a.cpp", text);
    assert_hint_if(gets_it, &ran, 2, "Set CXX to g++");
}

#[rstest]
#[case::whole_program("buttons", "print 2", "`-- python2 'my try.py'`")]
#[case::topcoder_class(
    "divisor-game",
    "class TheNumberGameDivTwo:\n    def find(self, n): xrange(n)",
    "give its source file, and set PYTHON=python2"
)]
#[ignore = "needs Python"]
fn a_hints_command_can_be_pasted(#[case] problem: &str, #[case] text: &str, #[case] advice: &str) {
    let ran = stress_text(tool(&format!("stress {problem}")), "my try.py", text);
    assert!(matches!(hints(&ran)[..], [hint] if hint.contains(advice)), "{ran:?}");
}

#[rstest]
#[case::front("#include <vector>\nint main() { return std::vector<int>().front(); }", true)]
#[case::top("#include <stack>\nint main() { return std::stack<int>().top(); }", true)]
#[case::back("#include <string>\nint main() { return std::string().back(); }", true)]
#[case::view("#include <string_view>\nint main() { return std::string_view()[0]; }", true)]
#[case::trap_in_a_comment(
    "volatile int a[3], i = 3; int main() { a[i] = 1; } // __builtin_trap",
    true
)]
#[cfg_attr(
    unix,
    case::trap_on_arm(
        "#include <signal.h>\nvolatile int a[3], *p = a; int main() { p[3] = 1; raise(SIGTRAP); }",
        true
    )
)]
#[case::assertion_beside_a_trap(
    "#include <vector>\nint main() { if (std::vector<int>()[0]) __builtin_trap(); }",
    true
)]
#[case::own_trap("int main() { __builtin_trap(); }", false)]
#[case::own_assertion(
    "#include <cassert>\n#include <vector>\nint main() { assert(!std::vector<int>().empty()); }",
    false
)]
#[case::other_assertion("#include <algorithm>\nint main() { return std::clamp(0, 2, 1); }", false)]
#[case::judge_throws_too(
    "#include <vector>\nint main() { return std::vector<int>().at(0); }",
    false
)]
#[case::null_pointer("int *volatile p; int main() { return *p; }", false)]
#[ignore = "needs GCC's C++ library, 12 or later"]
fn only_a_failed_check_gets_the_hint_on_indexes(#[case] text: &str, #[case] gets_it: bool) {
    let ran = stress_text(tool("stress buttons --max 3"), "a.cpp", text);
    assert_hint_if(gets_it, &ran, 1, "an index is probably out of range");
}

/// The trap stands for one that a compiler has made of the fault before it.
#[cfg(target_os = "linux")]
#[rstest]
#[case::division("return 7 / zero;")]
#[case::no_return("")]
#[case::null_pointer("return *null;")]
#[ignore = "needs gcc and clang, and their sanitizers"]
fn a_trap_with_another_cause_gets_no_hint(
    #[case] fault: &str,
    #[values(GCC, CLANG)] compilers: (&str, &str),
) {
    let text = format!(
        "#include <signal.h>\nvolatile int zero; int *volatile null; int f() {{ {fault} }}\n\
         int main() {{\n#ifdef __OPTIMIZE__\nraise(SIGILL);\n#endif\nreturn f(); }}"
    );
    let ran = stress_text(tool_with(compilers), "a.cpp", text);
    assert_result(&ran, 1, "\nwhere: a.cpp:2");
    assert_no_hint(&ran, 1);
}

/// `second_build` runs before the compiler, when that is asked for sanitizers.
#[cfg(target_os = "linux")]
#[rstest]
#[case::index_with_no_sanitizers("a[at] = 1;", "exit 1", true)]
#[case::bare_trap("raise(SIGILL);", "", true)]
#[case::bare_trap_on_arm("raise(SIGTRAP);", "", true)]
#[case::own_trap("__builtin_trap();", "exit 1", false)]
#[case::other_signal("raise(SIGSEGV);", "exit 1", false)]
#[ignore = "needs a C compiler and its sanitizers"]
fn a_trap_with_no_known_cause_gets_the_possible_ones(
    #[case] body: &str,
    #[case] second_build: &str,
    #[case] gets_it: bool,
) {
    use crate::sanitized::in_the_second_build;
    use crate::stress_file::stand_in_compiler;

    let (_folder, stand_in) = stand_in_compiler(&in_the_second_build(second_build));
    let text = format!("#include <signal.h>\nvolatile int a[3], at = 3; int main() {{ {body} }}");
    let ran = stress_text(tool_with((&stand_in, "c++")), "a.c", text);
    assert_hint_if(gets_it, &ran, 1, "or from a division by zero or a missing `return`");
}

#[cfg(unix)]
#[test]
#[ignore = "needs a C compiler"]
fn a_trap_in_a_program_without_the_checks_gets_no_hint() {
    assert_no_hint(&finish(tool("stress buttons -- sh -c").arg("kill -ILL $$")), 1);

    let mut command = tool("stress buttons");
    command.env("CC", "cc -fno-sanitize=all");
    assert_no_hint(&stress_text(command, "a.c", fs::read(sample("from_zero.c")).unwrap()), 1);
}

#[rstest]
#[case::print_writer("new PrintWriter(System.out).print(2);", true)]
#[case::buffered_writer(
    "new java.io.BufferedWriter(new OutputStreamWriter(System.out)).write(50); // flush()",
    true
)]
#[case::flushes("new PrintWriter(System.out).flush();", false)]
#[case::prints("var out = new PrintWriter(System.out); out.print(3); out.close();", false)]
#[case::crashes("new PrintWriter(System.out).print(a[0]);", false)]
#[case::no_writer("PrintWriter out;", false)]
#[ignore = "needs a JDK"]
fn a_java_writer_that_is_not_flushed_gets_a_hint(#[case] body: &str, #[case] gets_it: bool) {
    let text = format!(
        "import java.io.*;\nclass A {{ public static void main(String[] a) throws IOException {{\n\
         System.in.read(); {body}\n}} }}"
    );
    let ran = stress_text(tool("stress buttons --max 3 --timeout 60"), "a.java", text);
    assert_hint_if(gets_it, &ran, 1, "until it is flushed or closed");
}

#[rstest]
#[case::indent(b"int main() {\n\xC2\xA0return 0; }", true)]
#[case::between_words(b"int\xC2\xA0main() {}", true)]
#[case::latin_1(b"int main() {\n\xA0return 0; }", true)]
#[case::in_a_comment(b"int main() { oops; } // \xC2\xA0", false)]
#[case::same_first_byte(b"int main() { return 1 \xC2\xB1 1; } // \xC2\xA0", false)]
#[case::same_last_byte(b"int main() { return 1 \xE2\x89\xA0 1; }", false)]
#[ignore = "needs gcc"]
fn a_no_break_space_is_named(
    #[case] text: &[u8],
    #[case] gets_it: bool,
    #[values("a.c", "a.cpp")] name: &str,
) {
    assert_hint_if(gets_it, &stress_text(tool_with(GCC), name, text), 2, "no-break space");
}

#[test]
#[ignore = "needs clang"]
fn a_no_break_space_that_the_compiler_accepts_is_not_named() {
    assert_no_hint(&stress_text(tool_with(CLANG), "a.c", "int main() {\n\u{A0}oops; }"), 2);
}

#[rstest]
#[case("a.c", "iostream", true)]
#[case("a.c", "cstdio", true)]
#[case("a.c", "bits/stdc++.h", true)]
#[case("a.c", "stdio", false)]
#[case("a.c", "conio.h", false)]
#[case("a.c", "iostream.h", false)]
#[case("a.cpp", "iostream", false)]
#[ignore = "needs gcc and clang"]
fn cpp_with_the_ending_of_c_gets_a_hint(
    #[case] name: &str,
    #[case] header: &str,
    #[case] gets_it: bool,
    #[values("gcc", "clang")] compiler: &str,
) {
    let mut command = tool("stress counter-game");
    command.env("CC", compiler).env("CXX", format!("{compiler} -nostdinc++"));
    let ran = stress_text(command, name, format!("#include <{header}>"));
    assert_hint_if(gets_it, &ran, 2, "the ending `.cpp`");
}

#[rstest]
#[case("a.rs", 2)]
#[ignore = "needs a C compiler"]
#[case("a.c", 2)]
#[ignore = "needs a JDK"]
#[case("a.java", 2)]
#[ignore = "needs Python"]
#[case("a.py", 1)]
#[ignore = "needs Node.js"]
#[case("a.js", 1)]
fn an_empty_file_is_called_empty(#[case] name: &str, #[case] code: i32) {
    let stress = |text: &str| stress_text(tool("stress buttons --max 3 --timeout 60"), name, text);
    for text in ["", " \t\r\n\n", "\u{FEFF}\r\n"] {
        assert_hint(&stress(text), code, "this file is empty. Was it saved?");
    }
    let comment = stress(if name == "a.py" { "\n# to do\n" } else { "\n// to do\n" });
    assert!(comment.code == Some(code) && !format!("{comment:?}").contains("empty"), "{comment:?}");
}
