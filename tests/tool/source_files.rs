//! `stress FILE`, with real compilers. All but Rust's are optional, so those tests are ignored.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rstest::rstest;

use crate::common::process::{compile, Ran};
use crate::{finish, tool};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/sources").join(name)
}

/// Runs `stress` on `text` saved as `name`, and asserts that it leaves no file behind anywhere.
fn stress_text(mut tool: Command, name: &str, text: &str) -> Ran {
    let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::write(folder.path().join(name), text).unwrap();
    let ran = finish(tool.arg(name).current_dir(&folder).env("TMPDIR", temporary.path()));
    assert_eq!([folder, temporary].map(|used| fs::read_dir(&used).unwrap().count()), [1, 0]);
    ran
}

fn stress_sample(arguments: &str, name: &str) -> Ran {
    stress_text(
        tool(&format!("stress {arguments}")),
        name,
        &fs::read_to_string(sample(name)).unwrap(),
    )
}

fn assert_result(ran: &Ran, code: i32, phrase: &str) {
    let text = if code == 2 { &ran.stderr } else { &ran.stdout };
    assert!(ran.code == Some(code) && text.contains(phrase), "{ran:?}");
}

#[rstest]
#[cfg_attr(unix, case::rust("rs"))]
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
fn a_missing_compiler_is_named_with_its_variable(#[case] variable: &str, #[case] name: &str) {
    let mut command = tool("stress buttons");
    command.env(variable, "no-such-compiler --flag");
    let ran = stress_text(command, name, "");
    assert_result(&ran, 2, "cannot start no-such-compiler, which");
    assert_result(&ran, 2, &format!("set {variable},"));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_standard_in_the_variable_replaces_the_default() {
    let mut command = tool("stress buttons --max 3");
    command.env("CXX", "c++ -std=c++11");
    let text = "#include <cstdio>\nint main() { puts(__cplusplus == 201103 ? \"2\" : \"0\"); }";
    assert_result(&stress_text(command, "a.cpp", text), 0, "passed");
}

#[test]
#[ignore = "needs Python"]
fn python_files_in_the_current_folder_are_not_imported() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("py_compile.py"), "raise Exception").unwrap();
    fs::write(folder.path().join("a.py"), "print(2)").unwrap();
    assert_result(&finish(tool("stress buttons --max 3 a.py").current_dir(&folder)), 0, "passed");
}

/// Each class says that John wins from every even number but 2.
#[rstest]
#[case::cpp("a.cpp", "#include <string>\n#define int long long\nstruct CLASS { std::string find(int n) { return n % 2 || n == 2 ? \"Brus\" : \"John\"; } };")]
#[case::cpp_with_a_local_main("a.cpp", "struct CLASS { const char* find(long n) { return n % 2 || n == 2 ? \"Brus\" : \"John\"; } };\n#ifdef LOCAL\nint main() {}\n#endif")]
#[case::java("a.java", "public class CLASS { public String find(TYPE n) { return n % 2 == 1 || n == 2 ? \"Brus\" : \"John\"; } } // void main")]
#[case::python(
    "a.py",
    "class CLASS:\n    def find(self, n):\n        return 'Brus' if n % 2 or n == 2 else 'John'"
)]
#[case::cpp_with_a_self_test("a.cpp", "// class TheNumberGameDivTwo\nstruct CLASS { const char* find(long n) { return n % 2 || n == 2 ? \"Brus\" : \"John\"; } };\nint main() { return 1; }")]
#[case::java_with_a_self_test("a.java", "public class CLASS { String find(TYPE n) { return n % 2 == 1 || n == 2 ? \"Brus\" : \"John\"; } public static void main(String[] a) { System.out.println(1); } }")]
#[case::python_with_a_self_test("a.py", "class CLASS:\n    find = lambda _, n: 'Brus' if n % 2 or n == 2 else 'John'\nif __name__ == '__main__': print(1)")]
#[case::python_with_a_template("a.py", "import sys\ninput = lambda: sys.stdin.readline()\nclass CLASS:\n    find = lambda _, n: 'Brus' if n % 2 or n == 2 else 'John'")]
#[case::python_with_its_own_main(
    "a.py",
    "class CLASS: pass\nn = int(input())\nprint('Brus' if n % 2 or n == 2 else 'John')"
)]
#[ignore = "needs a C++ compiler, a JDK and Python"]
fn a_topcoder_class_gets_a_main_program(
    #[case] name: &str,
    #[case] text: &str,
    #[values(("TheNumberGameDivTwo", "int"), ("TheNumberGameDivOne", "long"))] form: (&str, &str),
) {
    let text = text.replace("CLASS", form.0).replace("TYPE", form.1);
    let ran = stress_text(tool("stress divisor-game --timeout 60"), name, &text);
    assert_result(&ran, 1, "wrong answer at n = 8 ");
}

#[rstest]
#[case("", "n from 1 to 1000000000000000000,")]
#[case("--max 50", "n from 1 to 50,")]
#[ignore = "needs a C++ compiler"]
fn div_one_is_tested_on_its_own_range(#[case] flags: &str, #[case] range: &str) {
    let text = include_str!("../../submit/topcoder-number-game.cpp");
    let text = text.replace("DivTwo", "DivOne").replace("int n", "long long n");
    let ran = stress_text(tool(&format!("stress divisor-game --runs 99 {flags}")), "a.cpp", &text);
    assert_result(&ran, 0, range);
}

#[rstest]
#[case("unsteady.c", "buttons --runs 5000", 1, "the result varies between runs")]
#[case("redirects.c", "buttons", 0, "passed: 1000 runs")]
#[case("big_stack.cpp", "deleting-divisors", 0, "passed: 1000 runs")]
#[case(
    "big_table.c",
    "buttons --memory-limit 64 --timeout 3",
    1,
    "memory limit (64 MB) exceeded at K = "
)]
#[case("class_only.cpp", "divisor-game", 1, "wrong answer at n = 4 ")]
#[case("number_type.js", "counter-game --runs 10", 1, "wrong answer at n = 9007199254740995 ")]
#[case("one_polynomial.c", "buttons --max 1e18", 1, "exceeded at K = 124376107291 ")]
#[ignore = "needs C and C++ compilers and Node.js"]
fn known_kinds_of_solution_get_the_right_verdict(
    #[case] name: &str,
    #[case] arguments: &str,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    assert_result(&stress_sample(arguments, name), code, phrase);
}

#[rstest]
#[case("scratch_file.c", "buttons --jobs 4", "side by side may clash")]
#[case("big_table.c", "buttons --runs 10 --timeout 60", "above the judge's memory limit of 64 MB")]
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

#[test]
#[ignore = "needs a C compiler"]
fn a_command_that_uses_files_of_fixed_name_gets_a_hint() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("redirects.exe");
    compile(Command::new("cc").arg("-w"), &sample("redirects.c"), &program);
    let ran = finish(tool("stress buttons --").arg(program).current_dir(&folder));
    assert_result(&ran, 1, "not files of fixed name");
}
