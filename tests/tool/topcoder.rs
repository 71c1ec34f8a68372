//! A TopCoder class is judged on what `find` returns.

use rstest::rstest;

use crate::stress_file::{assert_result, stress_text};
use crate::tool;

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

/// Right for n up to 5, where only 4 is won.
const CPP_CLASS: &str = "#include <iostream>\nstruct TheNumberGameDivTwo { std::string find(int n) { NOISE; return n == 4 ? \"John\" : \"Brus\"; } };\n";
const JAVA_CLASS: &str = "class TheNumberGameDivTwo { String find(int n) { NOISE; return n == 4 ? \"John\" : \"Brus\"; } }\n";
const PYTHON_CLASS: &str = "class TheNumberGameDivTwo:\n    def find(self, n):\n        NOISE\n        return 'John' if n == 4 else 'Brus'\n";

/// `CLASS` in `text` stands for a class that runs `noise` and then answers rightly.
fn stress_class(name: &str, noise: &str, text: &str) -> crate::Ran {
    let class = match name {
        "a.cpp" => CPP_CLASS,
        "a.java" => JAVA_CLASS,
        _ => PYTHON_CLASS,
    };
    let text = text.replace("CLASS", &class.replace("NOISE", noise));
    stress_text(tool("stress divisor-game --max 5 --timeout 60"), name, text)
}

#[rstest]
#[case::cpp_reads(
    "a.cpp",
    "CLASS int main() { int n; std::cin >> n; std::cout << TheNumberGameDivTwo().find(n); }"
)]
#[case::cpp_main_has_no_type("a.cpp", "CLASS main() { auto code = 1; return code; }")]
#[case::cpp_old_standard(
    "a.cpp",
    "CLASS using namespace std; int size; int twice() { return 2 * size; }"
)]
#[case::cpp_needs_its_cut_block(
    "a.cpp",
    "// CUT begin\nint one = 1;\n// CUT end\nCLASS int two = 2 * one;"
)]
#[case::cpp_tests_its_include_level(
    "a.cpp",
    "#if __INCLUDE_LEVEL__\nCLASS#else\n#include __FILE__\n#endif"
)]
#[case::cpp_debug_mode("a.cpp", "#define _GLIBCXX_DEBUG\n#include <vector>\nCLASS")]
#[case::cpp_cut("a.cpp", "CLASS // BEGIN CUT HERE\r\n#include \"local.h\"\r\n// END CUT HERE\r\n")]
#[case::cpp_marker_in_a_sentence(
    "a.cpp",
    "// From CUT begin on, all is cut.\nCLASS// CUT begin\noops\n// CUT end"
)]
#[case::cpp_other_class_in_a_comment("a.cpp", "/*\nclass TheNumberGameDivOne\n*/ CLASS")]
#[case::cpp_in_a_namespace("a.cpp", "#include <iostream>\nnamespace mine {\nCLASS }\nint main() { int n; std::cin >> n; std::cout << mine::TheNumberGameDivTwo().find(n); }")]
#[case::cpp_in_a_used_namespace("a.cpp", "#include <iostream>\nnamespace mine {\nCLASS }\nusing namespace mine;\nint main() { TheNumberGameDivTwo().find(6); }")]
#[case::cpp_in_an_unnamed_namespace("a.cpp", "#include <iostream>\nnamespace {\nCLASS }")]
#[case::cpp_after_a_namespace("a.cpp", "namespace { int f() { return 1; } }\nCLASS")]
#[case::java_reads("a.java", "CLASS public class Main { public static void main(String[] a) { System.out.println(new TheNumberGameDivTwo().find(new java.util.Scanner(System.in).nextInt())); } }")]
#[case::java_nested("a.java", "public class Main { static CLASS public static void main(String[] a) { System.out.println(new TheNumberGameDivTwo().find(new java.util.Scanner(System.in).nextInt())); } }")]
#[case::java_package(
    "a.java",
    "package srm.five;\nCLASS // BEGIN CUT HERE\n oops\n // END CUT HERE"
)]
#[case::python_reads_first("a.py", "n = int(input())\nCLASSprint(TheNumberGameDivTwo().find(n))")]
#[case::python_exits("a.py", "CLASSprint('tests passed')\nraise SystemExit(1)")]
#[case::python_cut("a.py", "# CUT begin\nimport local_tester\n# CUT end\nCLASS")]
#[ignore = "needs a C++ compiler, a JDK and Python"]
fn a_right_class_passes_whatever_is_around_it(#[case] name: &str, #[case] text: &str) {
    let no_noise = if name == "a.py" { "pass" } else { "" };
    assert_result(&stress_class(name, no_noise, text), 0, "passed: 5 runs");
}

#[rstest]
#[case("a.cpp", "std::cout << std::string(999999, 'x') << std::endl")]
#[case("a.java", "System.out.println(new char[999999])")]
#[case("a.py", "print('x' * 999999)")]
#[ignore = "needs a C++ compiler, a JDK and Python"]
fn a_class_may_print_any_amount(#[case] name: &str, #[case] noise: &str) {
    assert_result(&stress_class(name, noise, "CLASS"), 0, "passed: 5 runs");
}

#[rstest]
#[case::cpp_prints_it("a.cpp", "std::cout << (n == 4 ? \"John\" : \"Brus\"); return \"\"")]
#[case::python_prints_it("a.py", "print('John' if n == 4 else 'Brus'); exit()")]
#[case::cpp_adds_a_line_end("a.cpp", "return \"Brus\\n\"")]
#[case::java_adds_a_space("a.java", "if (n == 1) return \"Brus \"")]
#[case::python_adds_a_space("a.py", "return ' Brus'")]
#[ignore = "needs a C++ compiler, a JDK and Python"]
fn a_class_must_return_exactly_the_answer(#[case] name: &str, #[case] noise: &str) {
    assert_result(&stress_class(name, noise, "CLASS"), 1, "wrong answer at n = 1 ");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_class_that_cannot_be_called_gets_the_reason() {
    let text =
        "class TheNumberGameDivTwo { const char* find(int) { return \"\"; } };\nint main() {}";
    let ran = stress_class("a.cpp", "", text);
    assert_result(&ran, 1, "wrong answer at n = 1 ");
    assert!(ran.stderr.contains("own main program") && ran.stderr.contains("private"), "{ran:?}");
}

#[rstest]
#[case::cpp_misspelt("a.cpp", "struct TheNumberGameDivTwo { void Find(int); };", "find")]
#[case::cpp_returns_a_number(
    "a.cpp",
    "struct TheNumberGameDivTwo { int find(int); };",
    "`find` must return a string"
)]
#[case::cpp_returns_void(
    "a.cpp",
    "struct TheNumberGameDivTwo { void find(int); };",
    "`find` must return a string"
)]
#[case::cpp_hidden(
    "a.cpp",
    "namespace mine { struct TheNumberGameDivTwo { char* find(int); }; }",
    "incomplete"
)]
#[case::java_misspelt("a.java", "class TheNumberGameDivTwo { void Find(int n) {} }", "find(int)")]
#[ignore = "needs a C++ compiler and a JDK"]
fn with_no_main_program_that_is_an_error(
    #[case] name: &str,
    #[case] text: &str,
    #[case] cause: &str,
) {
    let ran = stress_class(name, "", text);
    assert_result(&ran, 2, "cannot be called as TopCoder calls it");
    assert!(ran.stderr.lines().nth(1).unwrap().contains(cause), "{ran:?}");
    assert!(!ran.stderr.contains("number_games"), "{ran:?}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn global_objects_are_ready_before_the_call() {
    let text = "#include <string>\nstd::string loser(\"Brus\");\nCLASS";
    assert_result(&stress_class("a.cpp", "if (n != 4) return loser", text), 0, "passed");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn an_error_after_a_cut_block_keeps_its_line_number() {
    let ran = stress_class("a.cpp", "", "CLASS// CUT begin\nmine\n// CUT end\noops;");
    assert_result(&ran, 2, "a.cpp:6:");
}
