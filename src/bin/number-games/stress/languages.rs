//! The language table: how to build and run a source file, as judges do.
//!
//! In a command, `{source}` is the file, `{program}` the executable, `{folder}` the folder of both,
//! `{class}` Java's main class, and `{printed}` what the build printed.

use std::path::Path;

pub struct Language {
    pub name: &'static str,
    pub endings: &'static [&'static str],
    /// The compiler. An interpreter stands in for it, to check the syntax.
    pub compiler: &'static str,
    /// The environment variable that names another compiler.
    pub variable: Option<&'static str>,
    pub build: &'static [&'static str],
    pub run: &'static [&'static str],
    pub topcoder: Option<Driver>,
}

/// The main program for a TopCoder class that has none.
pub struct Driver {
    /// Both patterns match a source whose own main program answers an input. One that only tests
    /// the class does not count.
    pub own_main: [&'static str; 2],
    /// Appended to the source. `{class}` is the class, and `{type}` the Java type of its parameter.
    pub code: &'static str,
}

pub const LANGUAGES: [Language; 6] = [
    Language {
        name: "C",
        endings: &["c"],
        compiler: "cc",
        variable: Some("CC"),
        build: &["-O2", "-DONLINE_JUDGE", "{source}", "-o", "{program}", "-lm"],
        run: &["{program}"],
        topcoder: None,
    },
    Language {
        name: "C++",
        endings: &["cpp", "cc", "cxx"],
        compiler: "c++",
        variable: Some("CXX"),
        build: &["-std=gnu++20", "-O2", "-DONLINE_JUDGE", "{source}", "-o", "{program}", "-lm"],
        run: &["{program}"],
        topcoder: Some(Driver {
            own_main: [r"\bmain\s*\(", r"\b(cin|scanf|getchar|stdin)\b"],
            // Contestants often define `int` as `long long`.
            code: "#undef int\n#include <iostream>\nint main() { long long n; std::cin >> n; \
                   std::cout << (new {class}())->find(n) << '\\n'; }",
        }),
    },
    Language {
        name: "Rust",
        endings: &["rs"],
        compiler: "rustc",
        variable: Some("RUSTC"),
        build: &["-O", "--edition=2021", "--cfg=ONLINE_JUDGE", "--crate-name=main", "{source}", "-o", "{program}"],
        run: &["{program}"],
        topcoder: None,
    },
    Language {
        name: "Java",
        endings: &["java"],
        compiler: "javac",
        variable: None,
        // JVMs that start side by side can print a warning about the lock on their performance data.
        build: &["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-cp", "{folder}", "-d", "{folder}", "{source}"],
        run: &["java", "-XX:-UsePerfData", "-Xss256m", "-DONLINE_JUDGE=true", "-cp", "{folder}", "{class}"],
        topcoder: Some(Driver {
            own_main: [r"\bvoid\s+main\b", r"\bSystem\.in\b"],
            code: "class NumberGamesMain { public static void main(String[] arguments) throws Exception { \
                   long n = new java.util.Scanner(System.in).nextLong(); \
                   System.out.println(new {class}().find(({type}) n)); } }",
        }),
    },
    Language {
        name: "Python 3",
        endings: &["py"],
        compiler: "python3",
        variable: None,
        // Runs use the interpreter itself, since a version manager's shim is slow to start.
        build: &["-I", "-c", "import py_compile, sys; print(sys.executable); sys.exit(py_compile.main())", "{source}"],
        run: &["{printed}", "{source}"],
        topcoder: Some(Driver {
            own_main: [r"\binput\(|\bstdin\b|\b(open|read)\(0", r"(?m)^[^#\n]*\b(print|stdout)\b"],
            code: "print({class}().find(int(__import__('sys').stdin.read())))",
        }),
    },
    Language {
        name: "JavaScript",
        endings: &["js", "mjs", "cjs"],
        compiler: "node",
        variable: None,
        build: &["--check", "{source}"],
        // In KiB, and a little under the process's 256 MB, so that an overflow is a clean error.
        run: &["node", "--stack-size=250000", "{source}"],
        topcoder: None,
    },
];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Self> {
        let ending = file.extension()?.to_str()?;
        LANGUAGES.iter().find(|language| language.endings.contains(&ending))
    }
}
