//! The judge's memory limit: where it gives the verdict, and where only a warning.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use rstest::rstest;

use crate::common::process::Ran;
use crate::stress_file::{assert_result, sample, stress_sample, stress_text};
use crate::{finish, tool};

/// One run, with no time limit that a busy machine could reach.
fn stress_once(arguments: &str) -> Command {
    tool(&format!("stress --runs 1 --timeout 60 {arguments}"))
}

/// A Rust program that fills a table of `mb` megabytes, and then runs the statement `then`.
fn fills(mb: usize, then: &str) -> String {
    format!("fn main() {{ std::hint::black_box(vec![1u8; {mb} << 20]); {then}; }}")
}

/// The right answer for K = 3, and for n = 1 in the problems of Codeforces, TopCoder and HackerRank.
const PRINT_2: &str = "println!(\"2\")";
const PRINT_BOB: &str = "println!(\"Bob\")";
const PRINT_BRUS: &str = "println!(\"Brus\")";
const PRINT_RICHARD: &str = "println!(\"Richard\")";

/// Asserts the result, and that no warning about memory comes with it.
fn assert_verdict(ran: &Ran, code: i32, verdict: &str) {
    assert_result(ran, code, verdict);
    assert!(!ran.stderr.contains("memory"), "{ran:?}");
}

fn assert_only_warned(ran: &Ran) {
    assert_result(ran, 0, "passed");
    assert!(ran.stderr.contains("above the judge's memory limit of 64 MB"), "{ran:?}");
}

#[rstest]
#[case::below("buttons --max 3", 50, PRINT_2, 0, "passed")]
#[case::the_whole_limit("buttons --max 3", 64, PRINT_2, 0, "passed")]
#[case::above("buttons --max 3", 70, PRINT_2, 1, "memory limit (64 MB) exceeded at K = 3 ")]
#[case::crash_above("buttons --max 3", 90, "std::process::exit(3)", 1, "crash (exit status: 3)")]
#[case::below_codeforces("deleting-divisors --max 1", 90, PRINT_BOB, 0, "passed")]
#[case::above_codeforces("deleting-divisors --max 1", 260, PRINT_BOB, 1, "memory limit (256 MB)")]
#[case::below_hackerranks("counter-game --max 1", 260, PRINT_RICHARD, 0, "passed")]
#[case::above_hackerranks("counter-game --max 1", 520, PRINT_RICHARD, 1, "memory limit (512 MB)")]
#[case::below_topcoders("divisor-game --max 1", 250, PRINT_BRUS, 0, "passed")]
#[case::above_topcoders("divisor-game --max 1", 264, PRINT_BRUS, 1, "memory limit (256 MB)")]
fn the_judges_limit_decides_by_default(
    #[case] arguments: &str,
    #[case] mb: usize,
    #[case] then: &str,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    let ran = stress_text(stress_once(arguments), "a.rs", fills(mb, then));
    assert_verdict(&ran, code, verdict);
}

/// Rust statements that read `k`, and that print the right answer for it.
const READ_K: &str =
    "let k: u64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap()";
const PRINT_MIN_L: &str = "println!(\"{}\", (3..).find(|d| k % d == 0).unwrap() - 1)";

/// A Rust program that is right for every K that a test's first run may have.
fn fills_and_solves_buttons(mb: usize) -> String {
    fills(mb, &format!("{READ_K}; {PRINT_MIN_L}"))
}

#[rstest]
#[case::larger_range("--max 100000001", "rustc")]
#[case::users_limit("--memory-limit 1024", "rustc")]
#[case::sanitizer("", "env UNUSED=-fsanitize=address rustc")]
fn a_figure_that_is_not_the_judges_gets_a_warning(#[case] flags: &str, #[case] compiler: &str) {
    let mut command = stress_once(&format!("buttons {flags}"));
    command.env("RUSTC", compiler);
    assert_only_warned(&stress_text(command, "a.rs", fills_and_solves_buttons(70)));
}

#[test]
fn the_judges_own_max_and_the_variables_of_other_languages_lift_no_limit() {
    let mut command = stress_once("buttons --max 1e8 --jobs 1");
    command.env("CXX", "g++ -fsanitize=address").env("PYTHON", "pypy3");
    let ran = stress_text(command, "a.rs", fills_and_solves_buttons(90));
    assert_result(&ran, 1, "memory limit (64 MB) exceeded at K = 3 ");
}

#[test]
fn a_command_gets_a_warning() {
    let holds_70_mb = "x=$(head -c 70000000 /dev/zero | tr '\\0' x); echo 2";
    assert_only_warned(&finish(stress_once("buttons --max 3 -- sh -c").arg(holds_70_mb)));
}

#[rstest]
#[case::within_its_own_range("1e18", 1, "memory limit (256 MB) exceeded")]
#[case::beyond_it("2e18", 0, "passed")]
#[ignore = "needs Python"]
fn topcoders_harder_class_has_its_own_range(
    #[case] max: &str,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    let text = "table = b'x' * (280 << 20)\n\
        class TheNumberGameDivOne:\n    def find(self, n): return 'Brus'";
    let ran = stress_text(stress_once(&format!("divisor-game --max {max}")), "a.py", text);
    assert_result(&ran, code, verdict);
}

/// A Python program that fills a table of `mb` megabytes, and is right for K = 3.
fn python_fills(mb: usize) -> String {
    format!("t = b'x' * ({mb} << 20)\nprint(2)")
}

#[rstest]
#[case::within("python3", 62, 0, "passed")]
#[case::above("python3", 72, 1, "memory limit (64 MB) exceeded")]
#[case::pypy_only_by_name("env FOLDER=happypython python3", 72, 1, "memory limit (64 MB) exceeded")]
#[ignore = "needs Python"]
fn cpython_is_held_to_the_limit(
    #[case] python: &str,
    #[case] mb: usize,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    let mut command = stress_once("buttons --max 3");
    command.env("PYTHON", python);
    assert_verdict(&stress_text(command, "a.py", python_fills(mb)), code, verdict);
}

#[test]
#[ignore = "needs PyPy"]
fn pypy_gets_a_warning_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    symlink(which::which("pypy3").unwrap(), folder.path().join("python3")).unwrap();
    let mut command = stress_once("buttons --max 3");
    command.env_remove("PYTHON").env("PATH", folder.path());
    assert_only_warned(&stress_text(command, "a.py", python_fills(72)));
}

#[rstest]
#[case("Holds.java")]
#[case("Garbage.java")]
#[case("blocks.js")]
#[ignore = "needs a JDK and Node.js"]
fn garbage_does_not_count(#[case] name: &str) {
    assert_verdict(&stress_sample("buttons --runs 5 --timeout 60", name), 0, "passed");
}

/// Each program holds `TABLE_MB` megabytes on its heap, and is right for K = 3.
const JAVA_TABLE: &str = "class A { public static void main(String[] a) {\n\
    java.util.Arrays.fill(new byte[TABLE_MB << 20], (byte) 1); System.out.println(2); } }";
const JAVA_TABLE_ON_A_THREAD: &str = "class A { public static void main(String[] a) {\n\
    new Thread(() -> System.out.println(2 + (new byte[TABLE_MB << 20])[a.length])).start(); } }";
const JAVASCRIPT_TABLE: &str = "const rows = [];\n\
    while (rows.length < TABLE_MB) rows.push(new Array(1 << 17).fill(0.5)); console.log(2);";

#[rstest]
#[case::java("a.java", JAVA_TABLE, "(a.java:2)")]
#[case::java_thread("a.java", JAVA_TABLE_ON_A_THREAD, "(a.java:2)")]
#[case::javascript("a.js", JAVASCRIPT_TABLE, "JavaScript heap out of memory")]
#[ignore = "needs a JDK and Node.js"]
fn a_heap_is_capped_at_the_judges_limit(
    #[case] name: &str,
    #[case] text: &str,
    #[case] message: &str,
) {
    let with_table = |flags: &str, mb: &str| {
        let command = stress_once(&format!("buttons --max 3 {flags}"));
        stress_text(command, name, text.replace("TABLE_MB", mb))
    };
    assert_verdict(&with_table("", "54"), 0, "passed");

    let ran = with_table("", "100");
    assert_verdict(&ran, 1, "memory limit (64 MB) exceeded at K = 3 ");
    assert!(ran.stdout.contains(message) && !ran.stdout.contains("peak"), "{ran:?}");

    assert_only_warned(&with_table("--memory-limit 1024", "100"));
}

/// Each program is refused a table, and says so on stderr.
#[rstest]
#[case::then_answers("System.out.println(2);", 0, "passed")]
#[case::then_gives_up("", 1, "memory limit (64 MB) exceeded")]
#[ignore = "needs a JDK"]
fn an_exhausted_heap_is_blamed_only_in_a_run_that_fails(
    #[case] then: &str,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    let text = format!(
        "class A {{ public static void main(String[] a) {{ \
         try {{ a = new String[1 << 28]; }} catch (Throwable t) {{ t.printStackTrace(); }} {then} }} }}"
    );
    assert_verdict(&stress_text(stress_once("buttons --max 3"), "a.java", text), code, verdict);
}

#[test]
#[ignore = "needs a JDK"]
fn a_thread_that_cannot_start_is_a_crash() {
    let text = "class A { public static void main(String[] a) { \
        new Thread(null, () -> {}, \"\", 1L << 60).start(); } }";
    let ran = stress_text(stress_once("buttons --max 3"), "a.java", text);
    assert_result(&ran, 1, "OutOfMemoryError");
    assert!(ran.stdout.starts_with("crash"), "{ran:?}");
}

#[test]
#[ignore = "needs Node.js"]
fn memory_outside_the_heap_counts_too() {
    let text = "Buffer.alloc(130 << 20, 1); console.log(2)";
    let ran = stress_text(stress_once("buttons --max 3"), "a.js", text);
    assert_verdict(&ran, 1, "memory limit (64 MB) exceeded");
    assert_result(&ran, 1, "peak memory: ");
}

/// The program has two global tables of `mb` megabytes, and touches one byte of each.
#[rstest]
#[case::within("deleting-divisors --max 1", 127, PRINT_BOB, 0, "passed")]
#[case::above("deleting-divisors --max 1", 130, PRINT_BOB, 1, "take 261 MB")]
#[case::users_limit("deleting-divisors --max 1 --memory-limit 1024", 130, PRINT_BOB, 0, "passed")]
#[case::timus("buttons --max 3", 130, PRINT_2, 0, "passed")]
#[case::topcoder("divisor-game --max 1", 130, PRINT_BRUS, 0, "passed")]
fn only_codeforces_counts_global_data_that_is_never_touched(
    #[case] arguments: &str,
    #[case] mb: usize,
    #[case] then: &str,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    let text = format!(
        "static mut A: [u8; {mb} << 20] = [0; {mb} << 20];\n\
         static mut B: [u8; {mb} << 20] = [0; {mb} << 20];\n\
         fn main() {{ unsafe {{ std::hint::black_box([&mut A[0], &mut B[0]]); }} {then}; }}"
    );
    assert_verdict(&stress_text(stress_once(arguments), "a.rs", text), code, verdict);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_sanitizer_lifts_the_limit_on_global_data() {
    let mut command = stress_once("deleting-divisors");
    command.env("CXX", "c++ -fsanitize=undefined");
    let ran = stress_text(command, "a.cpp", fs::read(sample("sparse_memo.cpp")).unwrap());
    assert_result(&ran, 0, "passed");
}

/// Each text declares a table `memo`, where `N` elements of 8 bytes take 306 MB.
#[rstest]
#[case::plain("a.c", "long memo[N];", 0)]
#[case::other_words("a.c", "static long unsigned int\r\nmemo [N];", 0)]
#[case::after_other_variables("a.cpp", "long n = (1 << 9), k{9},\n    memo[N];", 0)]
#[case::std_array("a.cpp", "#include <array>\nstd::array<unsigned long, N> memo;", 0)]
#[case::typedef("a.c", "typedef unsigned long ul; ul memo[N];", 0)]
#[case::using("a.cpp", "using number = long int; number memo[N];", 0)]
#[case::define("a.c", "#define number long\nnumber memo[N];", 0)]
#[case::just_within("a.c", "long memo[511 << 17];", 0)]
#[case::just_above("a.c", "long memo[513 << 17];", 1)]
#[case::long_long("a.c", "unsigned long long memo[N];", 1)]
#[case::long_double("a.c", "long double memo[300000000 / sizeof(long double)];", 1)]
#[case::alias_of_long_long("a.c", "typedef long long ll; ll memo[N];", 1)]
#[case::single_variable("a.c", "long n, k; double memo[N];", 1)]
#[case::single_variable_of_an_alias("a.c", "#define ll long\ndouble memo[N]; ll n;", 1)]
#[case::comment("a.c", "double memo[N]; // was long memo[N]", 1)]
#[case::function(
    "a.c",
    "double memo[N]; long f(long n, int a[]) { long k = f(n, a + a[0]); return (long) a[k]; }",
    1
)]
#[ignore = "needs C and C++ compilers"]
fn a_table_of_long_has_the_judges_size_before_any_run(
    #[case] name: &str,
    #[case] declarations: &str,
    #[case] code: i32,
) {
    let text = format!(
        "#include <stdio.h>\nenum {{ N = 40000000 }};\n{declarations}\n\
         int main() {{ fprintf(stderr, \"%p\", (void *) &memo); puts(\"Bob\"); }}"
    );
    let ran = stress_text(stress_once("deleting-divisors --max 1"), name, text);
    assert_result(&ran, code, if code == 0 { "passed" } else { "exceeded before any run" });
}

#[test]
#[ignore = "needs a C++ compiler"]
fn an_array_of_long_passes_even_if_a_run_fills_it() {
    assert_verdict(&stress_sample("deleting-divisors --runs 20", "memo_of_long.cpp"), 0, "passed");

    let text = fs::read_to_string(sample("memo_of_long.cpp")).unwrap();
    let filled = text.replace("int t, n;", "int t, n; for (long &entry : memo) entry = -1;");
    let ran = stress_text(stress_once("deleting-divisors --max 1"), "a.cpp", filled);
    assert_verdict(&ran, 0, "passed");
}

#[rstest]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))] // Other linkers may refuse such tables.
#[ignore = "needs a C compiler"]
fn windows_cannot_load_a_billion_ints(#[values("buttons", "deleting-divisors")] problem: &str) {
    let ran = stress_sample(problem, "billion_ints.c");
    assert_result(&ran, 1, "exceeded before any run\n");
    assert_result(&ran, 1, "3815 MB here. This judge runs Windows, which cannot load a program");
}

/// The program has a global table, which it never touches.
#[rstest]
#[case::just_below("buttons --max 3", "char table[2047 << 20]", "2", 0)]
#[case::just_above("buttons --max 3", "char table[2049LL << 20]", "2", 1)]
#[case::half_as_large_on_the_judge("buttons --max 3", "long table[500000000]", "2", 0)]
#[case::users_limit("buttons --max 3 --memory-limit 64", "int table[1000000001]", "2", 0)]
#[case::larger_range("buttons --max 1e9", "int table[1000000001]", "2", 0)]
#[case::judge_runs_linux("counter-game --max 1", "int table[1000000001]", "Richard", 0)]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))] // Other linkers may refuse such tables.
#[ignore = "needs a C compiler"]
fn only_a_judge_that_runs_windows_refuses_more_than_2_gb(
    #[case] arguments: &str,
    #[case] table: &str,
    #[case] answer: &str,
    #[case] code: i32,
) {
    let text = format!("#include <stdio.h>\n{table}; int main() {{ puts(\"{answer}\"); }}");
    let ran = stress_text(stress_once(arguments), "a.c", text);
    assert_result(&ran, code, if code == 0 { "passed" } else { "cannot load" });
}

/// The sizes of this program's sections add up to just over 2^64.
#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))] // Other linkers may refuse such tables.
#[ignore = "needs gcc"]
fn the_size_of_global_data_does_not_wrap_around() {
    let text = r#"char table[0x7fffffffffff0000]; __thread char local[0x7fffffffffff0000];
        __asm__(".section .more, \"aw\", @nobits; .zero 0x100000; .text"); int main() {}"#;
    let mut command = stress_once("deleting-divisors");
    command.env("CC", "gcc");
    assert_result(&stress_text(command, "a.c", text), 1, "take 17592186044416 MB");
}

/// Asserts a time verdict for Buttons. Returns the peak, if a line gives it with the judge's limit.
fn peak_in_time_verdict(ran: &Ran) -> Option<usize> {
    assert!(ran.code == Some(1) && ran.stdout.starts_with("time limit"), "{ran:?}");
    let line = ran.stdout.lines().find_map(|line| line.strip_prefix("peak memory: "))?;
    let peak = line.strip_suffix(" MB, which is above the judge's limit of 64 MB").unwrap();
    Some(peak.parse().unwrap())
}

#[rstest]
#[case::above("", 70, true)]
#[case::within_the_allowance("", 64, false)]
#[case::users_limit("--memory-limit 1024", 70, false)]
fn a_timeout_names_a_table_that_cannot_fit(
    #[case] flags: &str,
    #[case] mb: usize,
    #[case] is_named: bool,
) {
    let command = tool(&format!("stress buttons --max 3 --timeout 2 {flags}"));
    let ran = stress_text(command, "a.rs", fills(mb, "loop { std::thread::park() }"));
    match peak_in_time_verdict(&ran) {
        Some(peak_mb) => assert!(is_named && (mb..mb + 10).contains(&peak_mb), "{ran:?}"),
        None => assert!(!is_named, "{ran:?}"),
    }
}

/// The run that is reported comes from the search, which raises the limit to 80 MB.
#[test]
#[ignore = "waits for several timeouts"]
fn a_timeout_in_the_search_is_held_to_the_judges_own_limit() {
    let fills_and_loops = fills(72, "loop {}").replace("fn main", "fn slow");
    let text =
        format!("{fills_and_loops} fn main() {{ {READ_K}; if k > 20 {{ slow() }} {PRINT_MIN_L} }}");
    let ran = stress_text(tool("stress buttons"), "a.rs", text);
    assert!(peak_in_time_verdict(&ran).is_some(), "{ran:?}");
}

/// The program holds 215 of its 256 MB. The search raises the cap on its heap, and garbage fills that.
#[test]
#[ignore = "needs a JDK"]
fn a_timeout_is_not_blamed_for_garbage() {
    let ran = stress_sample("deleting-divisors", "Churns.java");
    assert_eq!(peak_in_time_verdict(&ran), None);
}

/// The program has a global table of `rows` megabytes, and exits with `status`.
#[rstest]
#[case::too_large_for_any_system("counter-game", 1 << 28, 0, Some("take 268435457 MB"))]
#[case::above_2_gb("counter-game", 2050, 3, Some("take 2051 MB"))]
#[case::users_limit("buttons --memory-limit 500", 2050, 3, Some("take 2051 MB"))]
#[case::below_2_gb("buttons", 2040, 3, None)]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))] // Other linkers may refuse such tables.
#[ignore = "needs a C compiler"]
fn a_crash_names_global_data_above_2_gb(
    #[case] arguments: &str,
    #[case] rows: usize,
    #[case] status: i32,
    #[case] size: Option<&str>,
) {
    let text = format!("char table[{rows}][1 << 20]; int main() {{ return {status}; }}");
    let ran = stress_text(stress_once(&format!("{arguments} --max 3")), "a.c", text);
    assert!(ran.code == Some(1) && ran.stdout.starts_with("crash"), "{ran:?}");
    match size {
        Some(size) => assert!(ran.stdout.contains(size), "{ran:?}"),
        None => assert!(!ran.stdout.contains("global"), "{ran:?}"),
    }
}

#[rstest]
#[case("sparse_memo.cpp", "deleting-divisors", "(256 MB) exceeded before any run", "take 954 MB")]
#[case("fixed_table.c", "deleting-divisors", "(256 MB) exceeded at n = 1 ", "of fixed size")]
#[case("Table.java", "deleting-divisors", "(256 MB) exceeded at n = 1 ", "of fixed size")]
#[case(
    "marks_divisors.cpp",
    "buttons",
    "(64 MB) exceeded at K = ",
    "K = 3 passes, so look for a table that grows"
)]
#[ignore = "needs C and C++ compilers and a JDK"]
fn the_verdict_names_its_cause(
    #[case] name: &str,
    #[case] problem: &str,
    #[case] verdict: &str,
    #[case] cause: &str,
) {
    let ran = stress_sample(&format!("{problem} --timeout 5"), name);
    assert_result(&ran, 1, &format!("memory limit {verdict}"));
    let is_the_cause = |line: &str| line.starts_with("why: ") && line.contains(cause);
    assert!(ran.stdout.lines().any(is_the_cause), "{ran:?}");
}

/// The flag is checked, and not its effect, since older versions of Node.js have this size by default.
#[test]
#[ignore = "needs Node.js"]
fn node_gets_a_small_space_for_new_objects() {
    let text = "console.log(process.execArgv.includes('--max-semi-space-size=16') ? 2 : 0)";
    assert_result(&stress_text(stress_once("buttons --max 3"), "a.js", text), 0, "passed");
}

#[test]
#[ignore = "fills the whole stack in each of some 20 runs"]
fn a_stack_overflow_keeps_its_message() {
    let ran = stress_sample("buttons --max 3 --timeout 60", "recurses.rs");
    assert_result(&ran, 1, "has overflowed its stack");
    assert!(ran.stdout.starts_with("crash"), "{ran:?}");
}

#[test]
#[ignore = "fills 1 GB in each of several runs"]
fn a_run_that_keeps_growing_is_stopped_at_1024_mb() {
    let text =
        "fn main() { for _ in 0..2000 { std::hint::black_box(vec![1u8; 1 << 20].leak()); } }";
    let ran = stress_text(stress_once("buttons --max 3"), "a.rs", text);
    assert_result(&ran, 1, "memory limit (64 MB) exceeded");
    let (_, peak) = ran.stdout.split_once("peak memory: ").unwrap();
    let peak_mb: u64 = peak.trim_end_matches(" MB\n").parse().unwrap();
    assert!((1025..2000).contains(&peak_mb), "{ran:?}");
}
