//! A crash of a C or C++ file names its line, and the search for that line changes nothing else.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use rstest::rstest;
use signal_hook::consts::SIGINT;

use crate::common::process::{spawn, Ran, DEADLINE};
use crate::sanitized::{in_the_second_build, where_line};
use crate::stress_file::{
    assert_result, sample, stand_in_compiler, stress_sample, stress_text, tool_with, CLANG, GCC,
};
use crate::{finish, tool};

/// A C file that crashes on its second line, whatever its input.
const CRASHES: &str = "int *volatile p;\nint main() { return *p; }";

#[rstest]
#[case(
    "divisor_list.c",
    "buttons",
    " at K = 50400 ",
    ":12: index 100 out of bounds for type 'int [100]'",
    true
)]
#[case("reserves.cpp", "buttons", " at K = 3 ", ":17: attempt to subscript container with out-of-bounds index 0, but container only holds 0 elements", true)]
#[case(
    "table_of_1000.cpp",
    "divisor-game",
    " at n = 1000 ",
    ":11: index 1000 out of bounds for type 'bool [1000]'",
    true
)]
#[case("short_malloc.c", "deleting-divisors", " on a file of ", ":22: heap-buffer-overflow", false)]
#[case("from_zero.c", "buttons", " at K = 3 ", ":7: division by zero", false)]
#[case(
    "plain_delete.cpp",
    "divisor-game",
    " at n = 1000 ",
    ":11: index 1000 out of bounds for type 'int [1000]'",
    true
)]
#[case(
    "no_return.cpp",
    "divisor-game",
    " at n = 1 ",
    ":4: execution reached the end of a value-returning function without returning a value",
    false
)]
#[ignore = "needs gcc as cc and c++, and its sanitizers"]
fn a_sample_names_its_line(
    #[case] name: &str,
    #[case] problem: &str,
    #[case] input: &str,
    #[case] site: &str,
    #[case] gets_the_hint: bool,
) {
    let ran = stress_sample(problem, name);
    assert_result(&ran, 1, input);
    assert!(ran.stdout.starts_with("crash (signal: "), "{ran:?}");
    let (_, rest) = ran.stdout.split_once(&format!("\nwhere: {name}{site}\n")).expect(&ran.stdout);
    assert_eq!(rest.starts_with("hint: an index is probably"), gets_the_hint, "{ran:?}");
    assert_eq!(rest.lines().count(), usize::from(gets_the_hint), "{ran:?}");
}

/// Each program has its fault on its third line.
#[rstest]
#[case::null_pointer("#include <stdio.h>\nint main() {\nscanf(\"%d\", (int *)0); }", "")]
#[case::assertion("#include <assert.h>\nint main() {\nassert(0); }", "")]
#[case::exception("#include <vector>\nint main() {\nreturn std::vector<int>().at(0); }", "")]
#[case::in_a_function("int *volatile p;\nint f() {\nreturn *p; }\nint main() { return f(); }", "")]
#[case::double_free(
    "#include <stdlib.h>\nint main() { void *volatile p = malloc(1); free(p);\nfree(p); }",
    ": double-free"
)]
#[case::in_a_header(
    "#include <functional>\nvolatile int zero; int main() {\nreturn std::modulus<int>()(7, +zero); }",
    ": division by zero"
)]
#[case::trap("\nint main() {\n__builtin_trap(); }", "")]
#[case::breakpoint("#include <signal.h>\nint main() {\nraise(SIGTRAP); }", "")]
#[case::after_a_harmless_delete(
    "struct A {}; struct B : A { int b; };\nint main() { delete new int[1]; delete (A *)new B;\n__builtin_abort(); }",
    ""
)]
#[case::after_an_error_of_its_own(
    "#include <stdio.h>\nint main() { fputs(\"\\nError: attempt to access a table.\\n\\n\", stderr);\n__builtin_abort(); }",
    ""
)]
#[case::other_complaint_of_the_debug_mode(
    "#include <vector>\nint main() { std::vector<int> v(1);\nv.erase(v.end()); __builtin_abort(); }",
    ": attempt to erase from container with a past-the-end iterator"
)]
#[case::recursion(
    "\n\nint f(int n) { volatile int a[99]; a[0] = n; return n < 0 ? 0 : f(n + 1) + a[0]; }\n\
     int main() { return f(0); }",
    ": stack-overflow"
)]
#[ignore = "needs gcc and clang, and their sanitizers"]
fn other_crashes_do_too(
    #[case] text: &str,
    #[case] cause: &str,
    #[values(GCC, CLANG)] compilers: (&str, &str),
) {
    let ran = stress_text(tool_with(compilers), "a.cpp", text);
    assert_eq!((ran.code, where_line(&ran)), (Some(1), Some(&*format!("a.cpp:3{cause}"))));
}

/// The file's name is also the end of the supplied main program's.
#[rstest]
#[case::class("public", "main.cpp:3")]
#[case::own_main_if_the_class_cannot_be_called("private", "main.cpp:4")]
#[ignore = "needs gcc and clang, and their sanitizers"]
fn a_topcoder_file_is_run_as_it_was_tested(
    #[case] access: &str,
    #[case] site: &str,
    #[values("g++", "clang++")] compiler: &str,
) {
    let text = format!(
        "#include <stdlib.h>\nclass TheNumberGameDivTwo {{ {access}: const char *find(int) {{\n\
         abort(); }} }};\nint main() {{ abort(); }}"
    );
    let mut command = tool("stress divisor-game --max 1");
    command.env("CXX", compiler);
    let ran = stress_text(command, "main.cpp", text);
    assert_eq!(where_line(&ran), Some(site));
    assert!(ran.stderr.matches("cannot be called").count() <= 1, "{ran:?}");
}

#[rstest]
#[ignore = "needs gcc and clang, and their sanitizers"]
fn the_file_has_the_users_name(
    #[values("my try (2).c", "A+B.CPP", "задача.cc")] name: &str,
    #[values(GCC, CLANG)] compilers: (&str, &str),
) {
    let ran = stress_text(tool_with(compilers), name, CRASHES);
    assert_eq!(where_line(&ran), Some(&*format!("{name}:2")));
}

/// The debug output has 3 MB, names another line, and lacks its last line end.
#[rstest]
#[case("return a[at];", "a.c:4: index 3 out of bounds for type 'int [3]'")]
#[case("__builtin_abort();", "a.c:4")]
#[ignore = "needs gcc and its sanitizers"]
fn debug_output_does_not_hide_the_line(#[case] fault: &str, #[case] site: &str) {
    let text = format!(
        "#include <stdio.h>\nvolatile int a[3], at = 3; int main() {{\n\
         for (int i = 0; i < 3000; i++) fprintf(stderr, \"\\n %s:%d: %1000d\", __FILE__, __LINE__, i);\n\
         {fault} }}"
    );
    assert_eq!(where_line(&stress_text(tool_with(GCC), "a.c", text)), Some(site));
}

#[rstest]
#[case::signal("__builtin_abort();", "", 2)]
#[case::pass("puts(\"2\");", "", 2)]
#[case::wrong_answer("puts(\"3\");", "", 2)]
#[case::exit_code("return 134;", "", 1)]
#[case::runaway_output("for (;;) puts(\"2\");", "", 1)]
#[case::checks_off("__builtin_abort();", "-fno-sanitize=all", 1)]
#[case::users_sanitizer("__builtin_abort();", "-fsanitize=shift", 1)]
#[case::pass_with_checks_off("puts(\"2\");", "-fno-sanitize=all", 1)]
#[case::wrong_answer_with_checks_off("puts(\"3\");", "-fno-sanitize=all", 1)]
#[ignore = "needs a C compiler and its sanitizers"]
fn only_some_results_of_a_checked_build_cost_a_second_one(
    #[case] body: &str,
    #[case] flag: &str,
    #[case] builds: usize,
) {
    let (folder, stand_in) = stand_in_compiler("echo >> \"${0%/*}/log\"; exec cc \"$@\"");
    let text = format!("#include <stdio.h>\nint main() {{ {body} }}");
    let ran = stress_text(tool_with((&format!("{stand_in} {flag}"), "c++")), "a.c", text);
    assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap().lines().count(), builds);
    assert_eq!(where_line(&ran).is_some(), builds == 2 && body.contains("abort"), "{ran:?}");
}

/// Asserts that the report on a crash ends with no place and no error.
fn assert_bare_crash(ran: &Ran) {
    assert_eq!((ran.code, &*ran.stderr), (Some(1), ""), "{ran:?}");
    assert!(ran.stdout.starts_with("crash (signal: 11"), "{ran:?}");
    assert!(ran.stdout.ends_with("\nactual: nothing\n"), "{ran:?}");
}

#[rstest]
#[case::fails("echo 'ld: cannot find -lasan' >&2; exit 1")]
#[case::is_killed("echo oops >&2; kill -KILL $$")]
#[case::only_waits("sleep 600")]
#[ignore = "needs a C compiler, and waits for 15 s"]
#[timeout(DEADLINE)]
fn a_second_build_that_goes_wrong_is_not_shown(#[case] commands: &str) {
    let (_folder, stand_in) = stand_in_compiler(&in_the_second_build(commands));
    assert_bare_crash(&stress_text(tool_with((&stand_in, "c++")), "a.c", CRASHES));
}

/// The program crashes at once, but with sanitizers it first runs `statements`.
#[rstest]
#[case::finds_nothing("return 0;")]
#[case::cpu_time("while (clock() < 7 * CLOCKS_PER_SEC);")]
#[case::wall_time("sleep(600);")]
#[case::memory("for (int i = 0; i < 1500; i++) memset(malloc(1 << 20), 1, 1 << 20);")]
#[ignore = "needs gcc and its sanitizers, waits for 15 s and fills 1 GB"]
#[timeout(DEADLINE)]
fn a_second_run_that_goes_wrong_is_not_shown(#[case] statements: &str) {
    let text = format!(
        "#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n#include <unistd.h>\n\
         int *volatile p; int main() {{\n#ifdef __SANITIZE_ADDRESS__\n{statements}\n#endif\n\
         return *p; }}"
    );
    assert_bare_crash(&stress_text(tool_with(GCC), "a.c", text));
}

/// The second build waits, and holds a named pipe that reaches its end only when the build is gone.
#[test]
#[ignore = "needs a C compiler"]
fn ctrl_c_ends_the_search_and_keeps_the_result() {
    let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::write(folder.path().join("a.c"), CRASHES).unwrap();
    finish(Command::new("mkfifo").arg("pipe").current_dir(&folder));
    let waits = "exec 3> pipe; sleep 10; echo survived >&3";
    let (_folder, stand_in) = stand_in_compiler(&in_the_second_build(waits));
    let mut command = tool_with((&stand_in, "c++"));
    command.args(["--save", ".", "a.c"]).current_dir(&folder).env("TMPDIR", temporary.path());
    let child = spawn(&mut command);

    let pipe = fs::File::open(folder.path().join("pipe")).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("buttons-3.in")).unwrap(), "3\n");
    finish(Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())));
    assert_eq!(std::io::read_to_string(pipe).unwrap(), "");

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(SIGINT));
    let ran = Ran::from(output);
    assert!(ran.stdout.starts_with("crash") && ran.stdout.ends_with(" its .out\n"), "{ran:?}");
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}

#[test]
#[ignore = "needs a C compiler and its sanitizers"]
fn an_error_in_saving_costs_neither_the_line_nor_the_hint() {
    let mut command = tool("stress buttons --save /dev/null/folder");
    let ran = finish(command.arg(sample("divisor_list.c")));
    assert_result(&ran, 2, "/dev/null/folder");
    assert!(where_line(&ran).is_some() && ran.stdout.contains("\nhint: "), "{ran:?}");
}
