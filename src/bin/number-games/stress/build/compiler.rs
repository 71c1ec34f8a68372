//! A language's compiler: the usual one, or the one that the user names in a variable such as `CXX`.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use number_games::oracle::engine::Limits;
use which::which;

use super::languages::{Dialect, Language};
use super::text::regex;
use crate::stress::process::{Ended, Process};
use crate::stress::setup;

/// The most CPU time for one run of a compiler. Some never end, as gcc on a file that includes itself
/// twice.
pub const CPU_TIME_LIMIT: Duration = Duration::from_secs(60);

/// The most wall time for one run, which stops a compiler that only waits.
pub const WALL_TIME_LIMIT: Duration = Duration::from_secs(180);

/// The most memory for one run. A large table that is initialised can take all that the machine has.
pub const MEMORY_LIMIT_MB: u64 = 2048;

/// The most bytes to keep of a compiler's stdout, and of its stderr. Keeping all would raise the tool's
/// own peak memory, which on Linux hides a solution's lower one.
const OUTPUT_LIMIT: usize = 1 << 20;

/// The starts of the flags that choose a dialect.
const DIALECT_FLAGS: [&str; 4] = ["-std=", "--std", "-ansi", "--edition"];

/// The only dialect to try when the user's own flags choose one.
const USERS_DIALECT: Dialect = Dialect::new("the chosen dialect", "");

/// The compiler for one language.
pub struct Compiler {
    language: &'static Language,
    /// The executable and the arguments in the language's variable, as in `CXX="ccache g++"`.
    users_command: Option<Vec<String>>,
}

impl Compiler {
    pub fn for_language(language: &'static Language) -> Result<Self> {
        let value = language.users_compiler();
        // The path of a file is one word, even if it has spaces.
        let mut words: Vec<String> = if Path::new(&value).is_file() {
            vec![value]
        } else {
            value.split_whitespace().map(String::from).collect()
        };
        let Some(executable) = words.first_mut() else {
            return Ok(Self { language, users_command: None });
        };
        // An interpreter is later started in another folder, where a relative path would be wrong.
        if executable.contains(path::is_separator) {
            *executable = path::absolute(&*executable)?.to_string_lossy().into();
        }
        Ok(Self { language, users_command: Some(words) })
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

    /// The command that runs a Python file, given the path that the interpreter has printed as its own.
    ///
    /// That path replaces a version manager's shim, which is slow to start, and in the temporary folder
    /// may choose another version, or none. Any other command of the user's stays as it is, since it may
    /// be a wrapper script, or a launcher such as `py -3`.
    pub fn interpreter(&self, printed_path: &str) -> Vec<String> {
        let Some(mut words) = self.users_command.clone() else { return vec![printed_path.into()] };
        if is_python_shim(&words[0]) {
            words[0] = printed_path.into();
        }
        words
    }

    /// Runs the compiler to its end or to one of its limits, with its own temporary files in `folder`.
    pub fn run(&self, dialect: &Dialect, arguments: &[OsString], folder: &Path) -> Result<Ended> {
        let usual_command = [self.language.compiler.to_string()];
        let words = self.users_command.as_deref().unwrap_or(&usual_command);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).args(dialect.flags.split_whitespace()).args(arguments);
        command.env("TMPDIR", folder).stdin(Stdio::null());
        setup::use_judges_environment(&mut command);
        // The tool reads the compiler's messages, so they must not be translated.
        command.env("LANGUAGE", "en");

        let process = Process::start(&mut command).with_context(|| {
            let remedies = match self.language.env_var {
                Some(env_var) => {
                    format!("install it, set {env_var}, or give a command after `--`")
                }
                None => "install it, or give a command after `--`".into(),
            };
            format!("cannot start {}, which {} needs ({remedies})", words[0], self.language.name)
        })?;
        let limits = Limits {
            wall_time: WALL_TIME_LIMIT,
            cpu_time: Some(CPU_TIME_LIMIT),
            memory_mb: Some(MEMORY_LIMIT_MB),
        };
        process.wait(OUTPUT_LIMIT, OUTPUT_LIMIT, |state| state.memory_or_time_fault(limits))
    }
}

/// Whether `executable`, a path or a name on `PATH`, is a version manager's shim for Python. Those of pyenv
/// and asdf have an interpreter's name, and lie in a folder named `shims`.
fn is_python_shim(executable: &str) -> bool {
    let name = Path::new(executable).file_name().unwrap_or_default().to_string_lossy();
    let is_in_shims = |path: PathBuf| path.parent().is_some_and(|folder| folder.ends_with("shims"));
    regex(r"^(python|pypy)[\d.]*$").is_match(&name) && which(executable).is_ok_and(is_in_shims)
}
