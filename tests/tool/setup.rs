//! The user's set-up is never blamed on the solution.

use std::os::unix::fs::{symlink, PermissionsExt};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use rstest::rstest;

use crate::stress_file::{assert_result, stress_text};
use crate::{finish, tool};

const JAVA: &str =
    "class A { public static void main(String[] a) { System.out.printf(\"%d\", 2); } }";

#[rstest]
#[case("a.java", JAVA, "JAVA_TOOL_OPTIONS", "-Duser.language=fa -Duser.country=IR")]
#[case("a.java", JAVA, "_JAVA_OPTIONS", "-Duser.language=ar -Duser.country=EG")]
#[case("a.java", JAVA, "JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")]
#[case("a.java", JAVA, "JDK_JAVA_OPTIONS", "-XX:+UseParallelGC")]
#[case("a.java", JAVA, "JDK_JAVAC_OPTIONS", "--release 99")]
#[case("a.js", "console.log(2)", "FORCE_COLOR", "1")]
#[case("a.js", "console.log(2)", "NODE_OPTIONS", "--require ./editor-plugin.js")]
#[case("a.py", "print(2)", "PYTHONIOENCODING", "utf-16")]
#[ignore = "needs a JDK, Node.js and Python"]
fn a_variable_does_not_fail_a_right_file(
    #[case] name: &str,
    #[case] text: &str,
    #[case] variable: &str,
    #[case] value: &str,
) {
    let mut command = tool("stress buttons --max 3 --timeout 60");
    command.env(variable, value);
    assert_result(&stress_text(command, name, text), 0, "passed");
}

#[rstest]
#[case::number("console.log(2)", 0)]
#[case::its_own_colours("console.log('\\x1b[33m2')", 1)]
#[ignore = "needs Node.js"]
fn a_command_is_not_forced_to_colour(#[case] text: &str, #[case] code: i32) {
    let mut command = tool("stress buttons --max 3 --timeout 60 -- node -e");
    assert_eq!(finish(command.arg(text).env("FORCE_COLOR", "1")).code, Some(code));
}

fn write_script(path: &Path, script: &str) {
    fs::write(path, format!("#!/bin/sh\n{script}")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

/// The shim works only beside its version file, as pyenv's may. That has a name of its own, so that a real
/// pyenv behind `python3` does not read it. The solution is right only with `-O`, which the plain wrappers
/// add. `first_on_path` is the folder in which a bare name is looked for first.
#[rstest]
#[case::shim("shims/python3.9", "bin", 1, "wrong answer")]
#[case::shim_with_a_flag("shims/python3.9 -O", "bin", 0, "passed")]
#[case::shim_on_the_path("python3.9 -O", "shims", 0, "passed")]
#[case::launcher("env PYTHONOPTIMIZE=1 python3", "bin", 0, "passed")]
#[case::wrapper_among_shims("shims/python-optimised", "bin", 0, "passed")]
#[case::wrapper_named_python3("./python3", "shims", 0, "passed")]
#[case::wrapper_on_the_path_before_a_shim("python3.9", "bin", 0, "passed")]
#[case::link_to_a_shim("bin/python3.8", "bin", 1, "wrong answer")]
#[case::link_to_a_shim_with_a_flag("python3.8 -O", "bin", 0, "passed")]
#[case::wrapper_with_a_relative_path("bin/python3.7 -O", "bin", 0, "passed")]
#[case::wrapper_that_finds_another_python("bin/python3.6 -O", "bin", 0, "passed")]
#[ignore = "needs Python"]
fn python_runs_as_it_does_in_the_current_folder(
    #[case] python: &str,
    #[case] first_on_path: &str,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    let path_of = |name: &str| folder.path().join(name);
    for name in ["bin", "shims"] {
        fs::create_dir(path_of(name)).unwrap();
    }
    let shim = "[ -e .shim-version ] || exit 127; exec python3 \"$@\"";
    write_script(&path_of("shims/python3.9"), shim);
    for wrapper in ["python3", "bin/python3.9", "shims/python-optimised"] {
        write_script(&path_of(wrapper), "exec python3 -O \"$@\"");
    }
    symlink(path_of("shims/python3.9"), path_of("bin/python3.8")).unwrap();
    write_script(&path_of("bin/python3.7"), "exec shims/python3.9 \"$@\"");
    let finds_another = "[ -e .shim-version ] && exec python3 \"$@\"; echo /another/python";
    write_script(&path_of("bin/python3.6"), finds_another);
    fs::write(path_of(".shim-version"), "").unwrap();
    fs::write(path_of("a.py"), "print(0 if __debug__ else 2)").unwrap();

    let [first, shims] = [first_on_path, "shims"].map(|name| path_of(name).display().to_string());
    let mut command = tool("stress buttons --max 3 --timeout 60 a.py");
    command.env("PATH", format!("{first}:{shims}:{}", env::var("PATH").unwrap()));
    assert_result(&finish(command.env("PYTHON", python).current_dir(&folder)), code, verdict);
}

/// The wrapper gives Python the defaults of Windows, or of a system with no locale.
#[rstest]
#[case::code_page("PYTHONIOENCODING=${PYTHONIOENCODING:-cp1252}")]
#[case::no_locale("LC_ALL=C PYTHONCOERCECLOCALE=0 PYTHONUTF8=0")]
#[ignore = "needs Python"]
fn python_may_lie_in_a_folder_of_any_name(#[case] defaults: &str) {
    let folder = tempfile::tempdir().unwrap();
    let real = finish(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    let link = folder.path().join("pythön");
    symlink(real.stdout.trim(), &link).unwrap();
    let wrapper = format!("export {defaults}; exec '{}' \"$@\"", link.display());
    write_script(&folder.path().join("python3"), &wrapper);

    let mut command = tool("stress buttons --max 3 --timeout 60");
    command.env_remove("PYTHON").env("PATH", folder.path());
    assert_result(&stress_text(command, "a.py", "print(2)"), 0, "passed");
}

/// The tool, with a `java` first on its path that runs `script` and then the real one.
fn tool_with_java(folder: &tempfile::TempDir, script: &str) -> Command {
    let script = format!("PATH=${{PATH#*:}}\n{script}\nexec java \"$@\"");
    write_script(&folder.path().join("java"), &script);
    let mut command = tool("stress buttons --max 3 --timeout 60");
    command.env("PATH", format!("{}:{}", folder.path().display(), env::var("PATH").unwrap()));
    command
}

/// The options stand for the system's locale, which a test cannot rely on being installed.
#[rstest]
#[case::systems_digits(JAVA, 0)]
#[case::its_own_digits(&JAVA.replace("printf(", "printf(new java.util.Locale(\"fa\"), "), 1)]
#[ignore = "needs a JDK"]
fn java_does_not_take_the_systems_locale(#[case] text: &str, #[case] code: i32) {
    let folder = tempfile::tempdir().unwrap();
    let command = tool_with_java(&folder, "set -- -Duser.language=fa -Duser.country=IR \"$@\"");
    assert_eq!(stress_text(command, "a.java", text).code, Some(code));
}

/// The first script gives the class the version of a far newer `javac`.
#[rstest]
#[case("printf '\\177' | dd of=A.class bs=1 seek=7 conv=notrunc 2> /dev/null", "more recent")]
#[case("set -- -XX:+UseG1GC \"$@\"", "collector")]
#[ignore = "needs a JDK"]
fn a_jvm_that_cannot_run_the_program_is_exit_2(#[case] script: &str, #[case] cause: &str) {
    let folder = tempfile::tempdir().unwrap();
    assert_result(&stress_text(tool_with_java(&folder, script), "a.java", JAVA), 2, cause);
}

#[rstest]
#[case("bisect.py", "from bisect import bisect\nprint(bisect([1, 2], 3))")]
#[case("Random.java", "import java.util.*;\nclass A { public static void main(String[] a) { System.out.println(2 + new Random().nextInt(1)); } }")]
#[ignore = "needs Python and a JDK"]
fn a_file_may_be_named_after_what_it_imports(#[case] name: &str, #[case] text: &str) {
    assert_result(
        &stress_text(tool("stress buttons --max 3 --timeout 60"), name, text),
        0,
        "passed",
    );
}

#[rstest]
#[case("bisect.py", "\nprint(1 // 0)", "File \"bisect.py\", line 2")]
#[case(
    "my try.java",
    "\nclass A { public static void main(String[] a) { int k = 1 / a.length; } }",
    "(my try.java:2)"
)]
#[ignore = "needs Python and a JDK"]
fn a_real_crash_names_the_users_file(#[case] name: &str, #[case] text: &str, #[case] place: &str) {
    assert_result(&stress_text(tool("stress buttons --max 3 --timeout 60"), name, text), 1, place);
}

#[rstest]
#[case("a.rs", "fn main() { std::hint::black_box(&mut [0u8; 50_000_000]); }", "overflow")]
#[ignore = "needs Node.js"]
#[case("a.js", "const f = (n) => n && 1 + f(n - 1); f(500000);", "RangeError")]
fn a_crash_names_a_small_stack(#[case] name: &str, #[case] text: &str, #[case] error: &str) {
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -s 16384; exec \"$0\" stress buttons --max 3 --timeout 60 \"$1\""]);
    shell.arg(tool("").get_program());
    let ran = stress_text(shell, name, text);
    assert_result(&ran, 1, error);
    assert_result(&ran, 1, "the run had 16 MB of stack");
}

#[cfg(target_os = "linux")]
#[test]
fn a_crash_with_the_usual_stack_does_not_name_it() {
    let ran = finish(&mut tool("stress buttons --max 3 -- false"));
    assert!(ran.stdout.starts_with("crash") && !ran.stdout.contains("stack"), "{ran:?}");
}
