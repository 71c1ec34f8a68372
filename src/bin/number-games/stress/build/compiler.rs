//! A language's compiler: the usual one, or the one that the user names in a variable such as `CXX`.

use std::ffi::{c_long, OsString};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use number_games::oracle::engine::Limits;
use which::which;

use crate::stress::process::{Ended, Process};
use crate::stress::setup;
use crate::stress::source::languages::{Dialect, Language};
use crate::stress::source::text::regex;

/// The most CPU time for one run of a compiler. Some never end, as gcc on a file that includes itself
/// twice.
pub const CPU_TIME_LIMIT: Duration = Duration::from_secs(60);

/// The most wall time for one run, which stops a compiler that only waits.
pub const WALL_TIME_LIMIT: Duration = Duration::from_secs(180);

/// The most memory for one run. A large table that is initialised can take all that the machine has.
pub const MEMORY_LIMIT_MB: u64 = 2048;

/// The three limits above, together.
const LIMITS: Limits = Limits {
    wall_time: WALL_TIME_LIMIT,
    cpu_time: Some(CPU_TIME_LIMIT),
    memory_mb: Some(MEMORY_LIMIT_MB),
};

/// The most bytes to keep of a compiler's stdout, and of its stderr. Keeping all would raise the tool's
/// own peak memory, which on Linux hides a solution's lower one.
const OUTPUT_LIMIT: usize = 1 << 20;

/// The starts of the flags that choose a dialect.
const DIALECT_FLAGS: [&str; 4] = ["-std=", "--std", "-ansi", "--edition"];

/// The only dialect to try when the user's own flags choose one.
const USERS_DIALECT: Dialect = Dialect::new("the chosen dialect", "");

/// The flags that make a C or C++ program crash at an index that is out of range. They need no library,
/// so they work with MinGW, and they cost little time and no memory.
///
/// `bounds-strict` would check more, but clang refuses it, and it fails a struct that ends in `char d[1]`.
const INDEX_CHECKS: &[&str] = &[
    "-fsanitize=bounds",
    "-fsanitize-undefined-trap-on-error",
    "-D_GLIBCXX_ASSERTIONS",
    CLANG_LIBRARY_CHECKS,
];

/// The flag that makes clang's C++ library, from version 18, trap at a bad index into a container.
pub const CLANG_LIBRARY_CHECKS: &str = "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

/// The starts of the flags with which users choose their own checks, or none.
const SANITIZER_FLAGS: [&str; 2] = ["-fsanitize", "-fno-sanitize"];

/// The compiler for one language.
pub struct Compiler {
    language: &'static Language,
    /// The executable and the arguments in the language's variable, as in `CXX="ccache g++"`.
    users_command: Option<Vec<String>>,
    /// Whether [`Self::run`] adds the flags that check indexes.
    pub checks_indexes: bool,
    /// Whether those flags were given up because a build with them exceeded the limit on `constexpr`.
    pub exceeded_constexpr_limit: bool,
}

impl Compiler {
    pub fn for_language(language: &'static Language) -> Result<Self> {
        let value = language.users_compiler();
        let chooses_checks = SANITIZER_FLAGS.iter().any(|flag| value.contains(flag));
        let checks_indexes = language.is_c_or_cpp() && !chooses_checks;
        // The path of a file is one word, even if it has spaces.
        let mut words: Vec<String> = if Path::new(&value).is_file() {
            vec![value]
        } else {
            value.split_whitespace().map(String::from).collect()
        };
        // An interpreter is later started in another folder, where a relative path would be wrong.
        if let Some(executable) = words.first_mut().filter(|word| word.contains(path::is_separator))
        {
            *executable = path::absolute(&*executable)?.to_string_lossy().into();
        }
        let users_command = (!words.is_empty()).then_some(words);
        Ok(Self { language, users_command, checks_indexes, exceeded_constexpr_limit: false })
    }

    /// The dialects to try, in order, for a judge that runs Windows or for one that does not.
    pub fn dialects(&self, is_for_windows: bool) -> Vec<&'static Dialect> {
        let chooses_dialect =
            |word: &String| DIALECT_FLAGS.iter().any(|flag| word.starts_with(flag));
        if self.users_command.iter().flatten().any(chooses_dialect) {
            return vec![&USERS_DIALECT];
        }
        let is_offered = |dialect: &&Dialect| is_for_windows || !dialect.needs_windows;
        self.language.dialects.iter().filter(is_offered).collect()
    }

    /// Whether `long` has 64 bits in the C or C++ programs that this compiler builds.
    pub fn has_64_bit_long(&self) -> bool {
        let builds_for_32_bits = self.users_command.iter().flatten().any(|word| word == "-m32");
        c_long::BITS == 64 && !builds_for_32_bits
    }

    /// The command that runs a Python file in `folder`, given the path that the interpreter has printed
    /// as its own in the current folder.
    ///
    /// That path replaces a program with an interpreter's name in two cases. A version manager's shim is
    /// slow to start. And a link to one, or a wrapper script with a relative path, may find another
    /// interpreter in `folder`, or none. Any other command of the user's stays as it is, since it may add
    /// flags, or be a launcher such as `py -3`.
    pub fn interpreter(&self, printed_path: &str, folder: &Path) -> Vec<String> {
        let Some(mut words) = self.users_command.clone() else { return vec![printed_path.into()] };
        if has_interpreters_name(&words[0])
            && (is_shim(&words[0]) || !self.prints_same_path_in(folder, printed_path))
        {
            words[0] = printed_path.into();
        }
        words
    }

    /// Runs the compiler to its end or to one of its limits, with its own temporary files in `folder`.
    pub fn run(&self, arguments: &[OsString], folder: &Path) -> Result<Ended> {
        let checks = if self.checks_indexes { INDEX_CHECKS } else { &[] };
        self.run_command(self.command(folder).args(arguments).args(checks), LIMITS)
    }

    /// Whether Python, started in `folder`, prints `path` as its own.
    fn prints_same_path_in(&self, folder: &Path, path: &str) -> bool {
        let mut command = self.command(folder);
        command.args(["-c", "import sys; print(sys.executable)"]).current_dir(folder);
        self.run_command(&mut command, LIMITS)
            .is_ok_and(|ended| String::from_utf8_lossy(&ended.stdout).trim() == path)
    }

    /// The compiler with the user's flags, and with its own temporary files in `folder`.
    pub fn command(&self, folder: &Path) -> Command {
        let usual_command = [self.language.compiler.to_string()];
        let words = self.users_command.as_deref().unwrap_or(&usual_command);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env("TMPDIR", folder).stdin(Stdio::null());
        setup::use_judges_environment(&mut command);
        // The tool reads the compiler's messages, so they must not be translated.
        command.env("LANGUAGE", "en");
        // It also reads Python's path, which on Windows would come in the system's code page.
        command.env("PYTHONIOENCODING", "utf-8:surrogateescape");
        command
    }

    /// Runs a [`Self::command`] to its end, or to one of `limits`.
    pub fn run_command(&self, command: &mut Command, limits: Limits) -> Result<Ended> {
        let process = Process::start(command).with_context(|| {
            let remedies = match self.language.env_var {
                Some(env_var) => {
                    format!("install it, set {env_var}, or give a command after `--`")
                }
                None => "install it, or give a command after `--`".into(),
            };
            let executable = command.get_program().to_string_lossy();
            format!("cannot start {executable}, which {} needs ({remedies})", self.language.name)
        })?;
        process.wait(OUTPUT_LIMIT, OUTPUT_LIMIT, |state| state.memory_or_time_fault(limits))
    }
}

/// Whether `executable` is named as a Python interpreter is, such as `python3.9` or `pypy`.
fn has_interpreters_name(executable: &str) -> bool {
    let name = Path::new(executable).file_name().unwrap_or_default().to_string_lossy();
    regex(r"^(python|pypy)[\d.]*$").is_match(&name)
}

/// Whether `executable`, a path or a name on `PATH`, is a version manager's shim. Those of pyenv and asdf
/// lie in a folder named `shims`.
fn is_shim(executable: &str) -> bool {
    let is_in_shims = |path: PathBuf| path.parent().is_some_and(|folder| folder.ends_with("shims"));
    which(executable).is_ok_and(is_in_shims)
}
