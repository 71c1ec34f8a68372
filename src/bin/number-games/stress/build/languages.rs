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
//! | `{class}` | Java's main class |
//! | `{interpreter}` | Python: the command in `$PYTHON`, or else the path that [`CHECK_PYTHON`] prints |

use std::path::Path;

use super::text::{C_COMMENTS_AND_LITERALS, PYTHON_COMMENTS_AND_LITERALS};

/// A row of the table.
pub struct Language {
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

/// A version of a language, and the compiler's flags for it.
pub struct Dialect {
    pub name: &'static str,
    /// Separated by spaces.
    pub flags: &'static str,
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
}

pub const LANGUAGES: [Language; 6] = [C, CPP, RUST, JAVA, PYTHON, JAVASCRIPT];

const C: Language = Language {
    name: "C",
    endings: &["c"],
    comments_and_literals: C_COMMENTS_AND_LITERALS,
    compiler: "cc",
    env_var: Some("CC"),
    // Here and for C++, the flags use draft names such as `gnu2x`, which old compilers accept too.
    dialects: &[
        Dialect { name: "C17", flags: "-std=gnu17" },
        Dialect { name: "C23", flags: "-std=gnu2x" },
        // Before gcc 14, a missing type or header was only a warning in every standard.
        Dialect { name: "C99 with C89's habits", flags: "-std=gnu99 -fpermissive -fgnu89-inline" },
        Dialect { name: "C89", flags: "-std=gnu89" },
    ],
    commands: Commands {
        build: &["-O2", "-DONLINE_JUDGE", "{source}", "-o", "{program}", "-lm"],
        run: &["{program}"],
    },
    topcoder_main: None,
};

const CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx"],
    comments_and_literals: C_COMMENTS_AND_LITERALS,
    compiler: "c++",
    env_var: Some("CXX"),
    dialects: &[
        Dialect { name: "C++20", flags: "-std=gnu++2a" },
        Dialect { name: "C++17", flags: "-std=gnu++17" },
        Dialect { name: "C++14", flags: "-std=gnu++14" },
        Dialect { name: "C++11", flags: "-std=gnu++11" },
        Dialect { name: "C++98", flags: "-std=gnu++98" },
        Dialect { name: "C++23", flags: "-std=gnu++2b" },
        // Visual C++, on Timus and POJ, is less strict, and its <iostream> brings in these headers.
        // The `_nolock` functions are Windows' own, and popular for fast input on Codeforces.
        Dialect {
            name: "C++17 with Visual C++'s habits",
            flags: "-std=gnu++17 -fpermissive -include cstdio -include cstdlib -include cstring \
                    -include climits -include cmath \
                    -D_getchar_nolock=getchar -D_putchar_nolock=putchar",
        },
        Dialect {
            name: "C++98 with Visual C++'s habits",
            flags: "-std=gnu++98 -fpermissive -include cstdio -include cstdlib -include cstring \
                    -include climits -include cmath",
        },
    ],
    commands: C.commands,
    topcoder_main: Some(TopCoderMain {
        file_name: "number_games_main.cpp",
        template: include_str!("topcoder_main/number_games_main.cpp"),
        commands: Commands {
            build: &[
                "-O2",
                "-DONLINE_JUDGE",
                // Renames the solution's own `main`, if it has one, to make way for the supplied one.
                "-Dmain=unused_main",
                "-include",
                "{source}",
                "{main}",
                "-o",
                "{program}",
                "-lm",
            ],
            run: &["{program}"],
        },
    }),
};

const RUST: Language = Language {
    name: "Rust",
    endings: &["rs"],
    comments_and_literals: C_COMMENTS_AND_LITERALS,
    compiler: "rustc",
    env_var: Some("RUSTC"),
    dialects: &[
        Dialect { name: "edition 2021", flags: "--edition=2021" },
        Dialect { name: "edition 2024", flags: "--edition=2024" },
        Dialect { name: "edition 2018", flags: "--edition=2018" },
        // The default, and all that the oldest compilers know.
        Dialect { name: "edition 2015", flags: "" },
    ],
    commands: Commands {
        build: &["-O", "--cfg=ONLINE_JUDGE", "--crate-name=main", "{source}", "-o", "{program}"],
        run: &["{program}"],
    },
    topcoder_main: None,
};

const JAVA: Language = Language {
    name: "Java",
    endings: &["java"],
    comments_and_literals: C_COMMENTS_AND_LITERALS,
    compiler: "javac",
    env_var: None,
    dialects: &[
        Dialect { name: "current Java in UTF-8", flags: "-encoding UTF-8" },
        // Any bytes are valid Latin-1, so this takes comments in every other encoding.
        Dialect { name: "current Java in Latin-1", flags: "-encoding ISO-8859-1" },
        Dialect { name: "Java 8", flags: "-encoding ISO-8859-1 -source 8 -target 8" },
    ],
    commands: Commands {
        build: &["-J-XX:-UsePerfData", "-cp", "{folder}", "-d", "{folder}", "{source}"],
        run: RUN_JAVA,
    },
    topcoder_main: Some(TopCoderMain {
        file_name: "NumberGamesMain.java",
        template: include_str!("topcoder_main/NumberGamesMain.java"),
        commands: Commands {
            build: &[
                "-J-XX:-UsePerfData",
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
    "-DONLINE_JUDGE=true",
    "-cp",
    "{folder}",
    "{class}",
];

const PYTHON: Language = Language {
    name: "Python",
    endings: &["py"],
    comments_and_literals: PYTHON_COMMENTS_AND_LITERALS,
    compiler: "python3",
    env_var: Some("PYTHON"),
    dialects: &[Dialect { name: "Python", flags: "" }],
    commands: Commands { build: CHECK_PYTHON, run: &["{interpreter}", "{source}"] },
    topcoder_main: Some(TopCoderMain {
        file_name: "number_games_main.py",
        template: include_str!("topcoder_main/number_games_main.py"),
        commands: Commands { build: CHECK_PYTHON, run: &["{interpreter}", "{main}", "{source}"] },
    }),
};

/// Checks the syntax, and prints the interpreter's own path. Runs use that path, since `python3` is
/// often a version manager's script that is slow to start.
const CHECK_PYTHON: &[&str] = &[
    "-c",
    "import sys; \
     sys.tracebacklimit = 0; \
     compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
     print(sys.executable)",
    "{source}",
];

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    endings: &["js", "mjs", "cjs"],
    comments_and_literals: C_COMMENTS_AND_LITERALS,
    compiler: "node",
    env_var: None,
    dialects: &[Dialect { name: "Node.js", flags: "" }],
    commands: Commands {
        build: &["--check", "{source}"],
        // The size is in KiB. It is just under the process's 256 MB, so an overflow is a clean error.
        run: &["node", "--stack-size=250000", "{source}"],
    },
    topcoder_main: None,
};
