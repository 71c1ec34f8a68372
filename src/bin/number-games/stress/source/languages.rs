//! The language table: how to build and run a source file, as judges do.
//!
//! Commands are lists of words. These words are replaced:
//!
//! | Word | Stands for |
//! |---|---|
//! | `{folder}` | The temporary folder |
//! | `{source}` | The copy of the user's file in it |
//! | `{main}` | The main program that is supplied for a TopCoder class |
//! | `{program}` | The executable |
//! | `{warnings}` | The words of [`WARNING_FLAGS`] |
//! | `{class}` | Java's main class |
//! | `{interpreter}` | Python: the path that [`CHECK_PYTHON`] prints and any flags in `$PYTHON`, or else a launcher that `$PYTHON` names |
//! | `{node_stack}` | The flag that tells Node.js how much stack it has, if there is one |

use std::env;
use std::path::Path;

use super::text::{C_COMMENTS_AND_LITERALS, PYTHON_COMMENTS_AND_LITERALS};

/// A row of the table.
pub struct Language {
    pub id: LanguageId,
    pub name: &'static str,
    pub endings: &'static [&'static str],
    /// A pattern for the parts of a file that are not code.
    pub comments_and_literals: &'static str,
    /// The compiler. An interpreter stands in for it, to check the syntax.
    pub compiler: &'static str,
    /// The environment variable that names another compiler.
    pub env_var: Option<&'static str>,
    /// The dialects that judges offer, the most likely first.
    pub dialects: &'static [Dialect],
    pub commands: Commands,
    /// `None` if TopCoder does not take the language.
    pub topcoder_main: Option<TopCoderMain>,
}

/// Which language a row is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LanguageId {
    C,
    Cpp,
    Rust,
    Java,
    Python,
    JavaScript,
}

/// A version of a language, and the compiler's flags for it.
pub struct Dialect {
    pub name: &'static str,
    /// Separated by spaces.
    pub flags: &'static str,
    pub role: Role,
    /// Whether only the judges that run Windows offer it.
    pub needs_windows: bool,
}

/// A dialect's part in ending early on a syntax error. Only C++ compiles slowly enough to need that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It is skipped after a typo.
    Ordinary,
    /// A syntax error that it repeats is a typo. It is new enough to parse today's code, but lacks the
    /// later keywords and names, such as `requires` and `lcm`, that clash with old files.
    ConfirmsTypos,
    /// It is tried even after a typo.
    Oldest,
}

impl Dialect {
    pub const fn new(name: &'static str, flags: &'static str) -> Self {
        Self { name, flags, role: Role::Ordinary, needs_windows: false }
    }

    const fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    const fn on_windows(self) -> Self {
        Self { needs_windows: true, ..self }
    }
}

/// How to build a program and how to run it.
pub struct Commands {
    /// The arguments of the compiler, after the dialect's flags.
    pub build: &'static [&'static str],
    /// The executable and its arguments.
    pub run: &'static [&'static str],
}

/// The main program that calls a TopCoder class, and the commands that use it.
pub struct TopCoderMain {
    pub file_name: &'static str,
    pub template: &'static str,
    pub commands: Commands,
}

impl Language {
    /// The language of a file, by its ending in any letter case.
    pub fn of(file: &Path) -> Option<&'static Self> {
        let ending = file.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.endings.contains(&ending.as_str()))
    }

    /// The user's command for the compiler, from the language's variable. Empty if there is none.
    pub fn users_compiler(&self) -> String {
        self.env_var.and_then(|name| env::var(name).ok()).unwrap_or_default()
    }

    pub fn is_c_or_cpp(&self) -> bool {
        matches!(self.id, LanguageId::C | LanguageId::Cpp)
    }

    /// Whether a build gives an executable, which runs with no interpreter or virtual machine.
    pub fn builds_an_executable(&self) -> bool {
        self.commands.run == ["{program}"]
    }
}

pub const LANGUAGES: [Language; 6] = [C, CPP, RUST, JAVA, PYTHON, JAVASCRIPT];

const C: Language = Language {
    id: LanguageId::C,
    name: "C",
    endings: &["c"],
    comments_and_literals: C_COMMENTS_AND_LITERALS,
    compiler: "cc",
    env_var: Some("CC"),
    // Here and for C++, the flags use draft names such as `gnu2x`, which old compilers accept too.
    dialects: &[
        Dialect::new("C17", "-std=gnu17"),
        Dialect::new("C23", "-std=gnu2x"),
        // Before gcc 14, a missing type or header was only a warning in every standard.
        Dialect::new("C99 with C89's habits", "-std=gnu99 -fpermissive -fgnu89-inline"),
        Dialect::new("C89", "-std=gnu89"),
    ],
    commands: Commands {
        build: &["-O2", "-DONLINE_JUDGE", "{warnings}", "{source}", "-o", "{program}", "-lm"],
        run: &["{program}"],
    },
    topcoder_main: None,
};

const CPP: Language = Language {
    id: LanguageId::Cpp,
    name: "C++",
    endings: &["cpp", "cc", "cxx"],
    comments_and_literals: C_COMMENTS_AND_LITERALS,
    compiler: "c++",
    env_var: Some("CXX"),
    dialects: &[
        Dialect::new("C++20", "-std=gnu++2a"),
        Dialect::new("C++17", "-std=gnu++17"),
        Dialect::new("C++14", "-std=gnu++14").with_role(Role::ConfirmsTypos),
        Dialect::new("C++11", "-std=gnu++11"),
        Dialect::new("C++98", "-std=gnu++98").with_role(Role::Oldest),
        Dialect::new("C++23", "-std=gnu++2b"),
        // Timus and POJ offer Visual C++, whose <iostream> brings in these headers. The `_nolock`
        // functions are Windows' own, and popular for fast input on Codeforces.
        Dialect::new(
            "C++17 with Visual C++'s headers",
            "-std=gnu++17 -include cstdio -include cstdlib -include cstring -include climits \
             -include cmath -D_getchar_nolock=getchar -D_putchar_nolock=putchar",
        )
        .on_windows(),
        Dialect::new(
            "C++98 with Visual C++'s headers",
            "-std=gnu++98 -include cstdio -include cstdlib -include cstring -include climits \
             -include cmath",
        )
        .with_role(Role::Oldest)
        .on_windows(),
    ],
    commands: C.commands,
    topcoder_main: Some(TopCoderMain {
        file_name: "number_games_main.cpp",
        template: include_str!("topcoder_main/number_games_main.cpp"),
        commands: Commands {
            build: &[
                "-O2",
                "-DONLINE_JUDGE",
                "{warnings}",
                START_IN_SUPPLIED_MAIN,
                "-include",
                "{main}",
                "{source}",
                "-o",
                "{program}",
                "-lm",
            ],
            run: &["{program}"],
        },
    }),
};

/// The flags that ask gcc and clang for the warnings that point to bugs.
pub const WARNING_FLAGS: [&str; 5] =
    ["-Wreturn-type", "-Wmain", "-Wformat", "-Wuninitialized", "-Wparentheses"];

/// The linker's flag that makes a program start in the function `__wrap_main`, and not in `main`.
const START_IN_SUPPLIED_MAIN: &str =
    if cfg!(target_os = "macos") { "-Wl,-e,___wrap_main" } else { "-Wl,--wrap=main" };

const RUST: Language = Language {
    id: LanguageId::Rust,
    name: "Rust",
    endings: &["rs"],
    comments_and_literals: C_COMMENTS_AND_LITERALS,
    compiler: "rustc",
    env_var: Some("RUSTC"),
    dialects: &[
        Dialect::new("edition 2021", "--edition=2021"),
        Dialect::new("edition 2024", "--edition=2024"),
        Dialect::new("edition 2018", "--edition=2018"),
        // The default, and all that the oldest compilers know.
        Dialect::new("edition 2015", ""),
    ],
    commands: Commands {
        build: &["-O", "--cfg=ONLINE_JUDGE", "--crate-name=main", "{source}", "-o", "{program}"],
        run: &["{program}"],
    },
    topcoder_main: None,
};

const JAVA: Language = Language {
    id: LanguageId::Java,
    name: "Java",
    endings: &["java"],
    comments_and_literals: C_COMMENTS_AND_LITERALS,
    compiler: "javac",
    env_var: None,
    dialects: &[
        Dialect::new("current Java", "-encoding UTF-8"),
        Dialect::new("Java 8", "-encoding UTF-8 -source 8 -target 8"),
    ],
    commands: Commands {
        build: &[
            "-J-XX:-UsePerfData",
            "-J-Duser.language=en",
            "-cp",
            "{folder}",
            "-d",
            "{folder}",
            "{source}",
        ],
        run: RUN_JAVA,
    },
    topcoder_main: Some(TopCoderMain {
        file_name: "NumberGamesMain.java",
        template: include_str!("topcoder_main/NumberGamesMain.java"),
        commands: Commands {
            build: &[
                "-J-XX:-UsePerfData",
                "-J-Duser.language=en",
                "-cp",
                "{folder}",
                "-d",
                "{folder}",
                "{source}",
                "{main}",
            ],
            run: RUN_JAVA,
        },
    }),
};

const RUN_JAVA: &[&str] = &[
    "java",
    // JVMs that start side by side can print a warning about the lock on their performance data.
    "-XX:-UsePerfData",
    // A small heap that grows on demand, so that garbage does not count against the memory limit.
    "-XX:+UseSerialGC",
    "-Xms32m",
    "-Xss256m",
    // In some locales, such as Arabic and Persian, `printf("%d")` prints other digits.
    "-Duser.language=en",
    "-Duser.country=US",
    "-DONLINE_JUDGE=true",
    "-cp",
    "{folder}",
    "{class}",
];

const PYTHON: Language = Language {
    id: LanguageId::Python,
    name: "Python",
    endings: &["py"],
    comments_and_literals: PYTHON_COMMENTS_AND_LITERALS,
    compiler: if cfg!(windows) { "python" } else { "python3" },
    env_var: Some("PYTHON"),
    dialects: &[Dialect::new("Python", "")],
    commands: Commands { build: CHECK_PYTHON, run: &["{interpreter}", "{source}"] },
    topcoder_main: Some(TopCoderMain {
        file_name: "number_games_main.py",
        template: include_str!("topcoder_main/number_games_main.py"),
        commands: Commands { build: CHECK_PYTHON, run: &["{interpreter}", "{main}", "{source}"] },
    }),
};

/// Checks the syntax, and prints two lines: the interpreter's own path, for the runs to use, and whether
/// it is PyPy.
const CHECK_PYTHON: &[&str] = &[
    "-c",
    "import sys; \
     sys.tracebacklimit = 0; \
     compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
     print(sys.executable); \
     print('__pypy__' in sys.builtin_module_names)",
    "{source}",
];

const JAVASCRIPT: Language = Language {
    id: LanguageId::JavaScript,
    name: "JavaScript",
    endings: &["js", "mjs", "cjs"],
    comments_and_literals: C_COMMENTS_AND_LITERALS,
    compiler: "node",
    env_var: None,
    dialects: &[Dialect::new("Node.js", "")],
    commands: Commands {
        build: &["--check", "{source}"],
        // A small space for new objects, so that garbage does not count against the memory limit.
        run: &["node", "--max-semi-space-size=16", "{node_stack}", "{source}"],
    },
    topcoder_main: None,
};
