//! What a judge would build is built: its dialects, its extensions, and any encoding.

use rstest::rstest;

use crate::stress_file::{assert_result, stress_text, NOTE_ON_32_BITS};
use crate::tool;

/// Each program prints 2, which is right for K = 3.
#[rstest]
#[case::rust_2015("a.rs", b"fn main() { let async = 2; println!(\"{}\", async); }", "edition 2015")]
#[case::rust_2018(
    "a.rs",
    b"async fn _f() {} fn main() { println!(\"{}\", *[2].into_iter().next().unwrap()); }",
    "edition 2018"
)]
#[ignore = "needs a C compiler"]
#[case::c89(
    "a.c",
    b"#include <stdio.h>\nint restrict = 2; int main() { printf(\"%d\", restrict); return 0; }",
    "C89"
)]
#[ignore = "needs a C compiler"]
#[case::old_inline("a.c", b"#include <stdio.h>\n__attribute__((noinline)) inline int two() { return 2; }\nmain() { for (int i = 0; i < 1; i++) printf(\"%d\", two()); }", "C99")]
#[ignore = "needs a C++ compiler"]
#[case::gets("a.cpp", b"#include <cstdio>\nint main() { char line[99]; auto read = gets(line); puts(read ? \"2\" : \"\"); }", "C++11")]
#[ignore = "needs a C++ compiler"]
#[case::cpp98(
    "a.cpp",
    b"#include <cstdio>\nint constexpr = 2; int main() { printf(\"%d\", constexpr); }",
    "C++98"
)]
#[ignore = "needs a C++ compiler"]
#[case::headers_left_out(
    "a.cpp",
    b"#include <iostream>\nint main() { std::cout << sqrt(4.0) * strlen(\"x\"); }",
    "C++17 with Visual"
)]
#[ignore = "needs a C++ compiler"]
#[case::nolock(
    "a.cpp",
    b"#include <cstdio>\nint main() { _putchar_nolock(_getchar_nolock() - 1); }",
    "C++17 with Visual"
)]
#[ignore = "needs a C++ compiler"]
#[case::keyword_of_cpp20(
    "a.cpp",
    b"#include <cstdio>\nint requires = 2; int main() { printf(\"%d\", requires); }",
    "C++17"
)]
#[ignore = "needs a C++ compiler"]
#[case::keyword_and_taken_name("a.cpp", b"#include <iostream>\nusing namespace std; int requires, size = 2; int main() { auto l = size; cout << l; }", "C++14")]
#[ignore = "needs a C++ compiler"]
#[case::macro_before_a_header("a.cpp", b"#define lcm(a, b) ((a) * (b))\n#include <numeric>\n#include <cstdio>\nint main() { auto l = lcm(1, 2); printf(\"%d\", l); }", "C++14")]
#[ignore = "needs a C++ compiler"]
#[case::cpp23(
    "a.cpp",
    b"#include <iostream>\nint main() { std::cout << 1 + std::string(\"a\").contains('a'); }",
    "C++23"
)]
#[ignore = "needs a JDK"]
#[case::java_8(
    "a.java",
    b"class A { public static void main(String[] a) { int _ = 2; System.out.println(_); } }",
    "Java 8"
)]
fn a_later_dialect_is_used_and_named(#[case] name: &str, #[case] text: &[u8], #[case] used: &str) {
    let ran = stress_text(tool("stress buttons --max 3 --timeout 60"), name, text);
    assert_result(&ran, 0, "passed");
    let [why, built] = ran.stderr.lines().collect::<Vec<_>>()[..] else { panic!("{ran:?}") };
    assert!(why.contains("error") || why.contains("undefined reference"), "{ran:?}");
    assert!(built.starts_with(&format!("note: built as {used}")), "{ran:?}");
}

#[test]
#[ignore = "needs a JDK"]
fn java_may_have_comments_in_any_encoding() {
    let text = b"// \xD7\xEE\xD0\xA1\nclass A { public static void main(String[] a) { System.out.println(2); } }";
    assert_result(
        &stress_text(tool("stress buttons --max 3 --timeout 60"), "a.java", text),
        0,
        "passed",
    );
}

/// Each program prints 2, in C and in C++.
#[rstest]
#[case::int64(b"int main() { unsigned __int64 k = ~0ULL; scanf_s(\"%I64u\", &k); printf(\"%2I64d\", (__int64)k - 1); }")]
#[case::own_int64(
    b"typedef long long __int64;\nint main() { __int64 l = 2; printf(\"%lld\", l); }"
)]
#[case::void_main(b"/* int main() { */ void main(void) // {\n{ if (puts(\"2\")) return; }")]
#[case::void_main_with_parameters(
    b"void main(int argc, char *argv[]) { printf(\"%d\", argc + 1); }"
)]
#[case::void_main_on_windows_only(
    b"#ifdef _MSC_VER\nvoid main()\n#else\nint main()\n#endif\n{ puts(\"2\"); }"
)]
#[case::i64_suffix(b"int main() { printf_s(\"%I64d\", (1i64 << 40) / (0x1ui64 << 39)); }")]
#[case::final_ctrl_z(b"int main() { puts(\"2\"); }\r\n\x1A")]
#[case::backslash_in_shift_jis(b"int main() { // \x95\\\r\nputs(\"2\");\n}")]
#[case::bytes_in_a_string(b"int main() { printf(\"%d\", (int)sizeof \"\xD7\"); }")]
#[ignore = "needs C and C++ compilers"]
fn c_as_on_windows_builds(#[case] text: &[u8], #[values("a.c", "MAIN.CPP")] name: &str) {
    let text = [b"#include <stdio.h>\n", text].concat();
    let ran = stress_text(tool("stress buttons --max 3 --timeout 60"), name, text);
    assert_result(&ran, 0, "passed");
    assert_eq!(ran.stderr, "");
}

#[rstest]
#[case::conversion("int main() { printf(\"%I64d\", 1 + __int64(1.5)); }")]
#[case::conversion_anywhere(
    "int main() { int a[] = {0, 2}; if (3 > __int64(1) * 2) printf(\"%d\", a[unsigned __int64(1)]); }"
)]
#[case::member("struct A {\nvoid main() { puts(\"2\"); }\n};\nint main() { A().main(); }")]
#[ignore = "needs a C++ compiler"]
fn rewrites_know_what_only_cpp_has(#[case] text: &str) {
    let text = format!("#include <stdio.h>\n{text}");
    assert_result(&stress_text(tool("stress buttons --max 3"), "a.cpp", text), 0, "passed");
}

/// Each program is standard C++ that prints 2, and has one of Windows' names for a thing of its own.
#[rstest]
#[case::alias("using __int64 = long long; int main() { printf(\"%d\", (int)__int64(2)); }")]
#[case::second_typedef("typedef long _int64, ll; int main() { printf(\"%ld\", (_int64)2); }")]
#[case::variable("int main() { int _int64 = 2; printf(\"%d\", _int64); }")]
#[case::class("struct _int64 { int l = 2; }; int main() { printf(\"%d\", _int64().l); }")]
#[case::function(
    "void printf_s(const char *f, int l) { printf(f, l); } int main() { printf_s(\"%d\", 2); }"
)]
#[case::lambda("int main() { auto printf_s = [](int l) { printf(\"%d\", l); }; printf_s(2); }")]
#[case::remainder("int main() { int I64d = 3; printf(\"%d\", 5%I64d); }")]
#[case::string("int main() { printf(\"%d\", (int)sizeof \"_int64\" - 5); }")]
#[ignore = "needs a C++ compiler"]
fn a_rewrite_does_not_break_a_file_that_builds(#[case] text: &str) {
    let text = format!("#include <stdio.h>\n{text}");
    let is_narrowed = text.contains("typedef long") && std::ffi::c_long::BITS == 64;
    let note = if is_narrowed { NOTE_ON_32_BITS } else { "" };
    let ran = stress_text(tool("stress buttons --max 3"), "a.cpp", text);
    assert_eq!((ran.code, &*ran.stderr), (Some(0), note), "{ran:?}");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_format_for_each_system_works_on_a_judge_that_runs_linux() {
    let text = "#ifdef _WIN32\n#define FORMAT \"%I64d\"\n#else\n#define FORMAT \"%lld\"\n#endif\n\
        #include <stdio.h>\n\
        int main() { long long t; scanf(FORMAT, &t); while (t--) puts(\"Richard\"); }";
    let ran = stress_text(tool("stress counter-game --max 1"), "a.c", text);
    assert_eq!((ran.code, &*ran.stderr), (Some(0), ""), "{ran:?}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_static_java_main_is_preferred() {
    let text = "class Solver { static int l = 2; void main() { System.out.println(l); } }\n\
        class Main { static public void main(String[] a) { new Solver().main(); } }";
    let ran = stress_text(tool("stress buttons --max 3 --timeout 60"), "a.java", text);
    assert_result(&ran, 0, "passed");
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
fn an_edition_in_the_variable_is_the_only_one_tried() {
    let mut command = tool("stress buttons --max 3");
    command.env("RUSTC", "rustc --edition 2018");
    assert_result(&stress_text(command, "a.rs", "fn main() { let async = 2; }"), 2, "`async`");
}

#[test]
#[ignore = "needs Python"]
fn python_runs_with_the_flags_in_its_variable() {
    let mut command = tool("stress buttons --max 3");
    command.env("PYTHON", "python3 -O");
    assert_result(&stress_text(command, "a.py", "print(0 if __debug__ else 2)"), 0, "passed");
}

/// The stand-in for Java 25's tools does as they do: it names the class after the file.
#[cfg(unix)]
#[test]
fn a_java_main_outside_any_class_is_run_by_its_files_name() {
    use std::os::unix::fs::symlink;

    let folder = tempfile::tempdir().unwrap();
    for name in ["javac", "java"] {
        symlink(crate::stress_file::sample("java_25.sh"), folder.path().join(name)).unwrap();
    }
    let mut command = tool("stress buttons --max 3");
    command.env("PATH", folder.path());
    let ran = stress_text(command, "my try.java", "void main() { IO.println(2); }");
    assert_result(&ran, 0, "passed");
}
