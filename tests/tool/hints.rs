//! A failure or a build error names its real cause.

use std::fs;
use std::process::Command;

use rstest::rstest;

use crate::common::process::{compile, Ran};
use crate::stress_file::{assert_result, sample, stress_sample, stress_text};
use crate::{finish, tool};

/// Asserts the exit code, and that the only hint holds `phrase`.
fn assert_hint(ran: &Ran, code: i32, phrase: &str) {
    assert_result(ran, code, "\nhint: ");
    let both = format!("{}{}", ran.stdout, ran.stderr);
    let hints: Vec<&str> = both.lines().filter(|line| line.starts_with("hint: ")).collect();
    assert!(hints.len() == 1 && hints[0].contains(phrase), "{ran:?}");
}

#[rstest]
#[case("TemplateLong.java", "counter-game", 1, "`--max 9223372036854775807`")]
#[case("print_statement.py", "buttons", 2, "`-- python2 print_statement.py`")]
#[case("parses_as_3.py", "counter-game", 1, "`-- python2 parses_as_3.py`")]
#[case("only.js", "counter-game", 1, "`counterGame` but no main program")]
#[case("class_only.cpp", "deleting-divisors", 2, "`divisor-game`")]
#[ignore = "needs a C++ compiler, a JDK, Python and Node.js"]
fn samples_get_their_hint(
    #[case] name: &str,
    #[case] problem: &str,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    assert_hint(&stress_sample(problem, name), code, phrase);
}

#[rstest]
#[case::rust_function("a.rs", b"fn counterGame(_: i64) {}", 2, "no main program")]
#[case::not_utf_8("a.rs", b"// \xE9\nfn main() {}", 2, "Save it as UTF-8")]
#[ignore = "needs Python"]
#[case::python_function("a.py", b"def counterGame(n): return 'Louise'", 1, "no main program")]
#[ignore = "needs Python"]
#[case::shebang("a.py", b"#!/usr/bin/python2.7\nprint(input() + 1)", 1, "Python 2")]
#[ignore = "needs Python"]
#[case::swallowed("a.py", b"try: print(raw_input())\nexcept: pass", 1, "Python 2")]
#[ignore = "needs Python"]
#[case::input_as_a_number("a.py", b"for _ in range(input()): print(1)", 1, "Python 2")]
#[ignore = "needs Python"]
#[case::division("a.py", b"print(bin(int(input()) / 2))", 1, "Write `//`")]
#[ignore = "needs a C++ compiler"]
#[case::no_return("a.cpp", b"int solve() {}\nint main() { solve(); return 1; }", 1, "no `return`")]
#[ignore = "needs Node.js"]
#[case::v8_shell("a.js", b"print(readline());", 1, "V8 shell")]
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

#[test]
#[ignore = "needs Python"]
fn a_misnamed_topcoder_class_gets_a_hint() {
    let text = "class TheNumberGameDiv2:\n    def find(self, n): return 'Brus'";
    assert_hint(&stress_text(tool("stress divisor-game"), "a.py", text), 1, "must be named");
}

#[test]
fn a_codeforces_solution_under_topcoders_problem_gets_a_hint() {
    let text = include_str!("../../submit/codeforces-1537d.rs");
    assert_hint(&stress_text(tool("stress divisor-game"), "a.rs", text), 1, "`deleting-divisors`");
}

#[test]
fn a_command_for_another_problem_is_known_by_its_output() {
    let ran = finish(tool("stress deleting-divisors --").arg(env!("CARGO_BIN_EXE_divisor-game")));
    assert_hint(&ran, 1, "`divisor-game`");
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

#[rstest]
#[case::for_both_versions("xrange = range\nfor _ in xrange(int(input())): print('Louise')")]
#[case::names_in_a_comment("# print x, xrange(), counterGame\nprint('Louise')")]
#[case::missing_package("import no_such_package")]
#[ignore = "needs Python"]
fn an_ordinary_mistake_gets_no_hint(#[case] text: &str) {
    let ran = stress_text(tool("stress counter-game --max 1"), "a.py", text);
    assert!(ran.code == Some(1) && !ran.stdout.contains("hint"), "{ran:?}");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_command_that_uses_files_of_fixed_name_gets_a_hint() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("redirects.exe");
    compile(Command::new("cc").arg("-w"), &sample("redirects.c"), &program);
    let ran = finish(tool("stress buttons --").arg(program).current_dir(&folder));
    assert_result(&ran, 1, "not files of fixed name");
}
