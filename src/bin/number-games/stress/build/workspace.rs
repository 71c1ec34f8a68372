//! The temporary folder of a build: the files in it, and compiling them in one dialect.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf, MAIN_SEPARATOR};

use anyhow::{anyhow, bail, Context, Error, Result};
use number_games::oracle::engine::{Clock, Fault};

use super::compiler::{Compiler, CPU_TIME_LIMIT, MEMORY_LIMIT_MB, WALL_TIME_LIMIT};
use super::{diagnostics, java, rewrites};
use crate::output::print_to_stderr;
use crate::stress::process::Ending;
use crate::stress::program::Folder;
use crate::stress::setup;
use crate::stress::source::languages::{Commands, Dialect, LanguageId, WARNING_FLAGS};
use crate::stress::source::{topcoder, Source};

/// The name of the copy of a Java or Python file, without its ending. Under its own name, a file such
/// as `bisect.py` or `Scanner.java` would be taken for the library's module or class.
const STAND_IN_NAME: &str = "NumberGamesSolution";

/// A temporary folder with a copy of the source in it.
pub struct Workspace<'a> {
    source: &'a Source,
    folder: Folder,
    /// The copy of the user's file.
    source_path: PathBuf,
    /// What that copy holds.
    pub bytes: Vec<u8>,
    /// The program that starts in the file's own main program.
    own_main: Target,
    /// The program that starts in the supplied one, if the file has a TopCoder class.
    supplied_main: Option<Target>,
}

/// A program that could be built from the source.
struct Target {
    commands: &'static Commands,
    /// The file with the main program.
    main_path: PathBuf,
    /// In Java, the class with the method `main`, if there is one.
    main_class: Option<String>,
}

/// The result of compiling in one dialect.
pub enum Attempt {
    Built(Built),
    Failed { errors: String },
}

/// A program that has been built.
pub struct Built {
    /// The command that runs it.
    pub command: Vec<OsString>,
    /// The arguments that built it, less any flags that check indexes.
    pub compiler_arguments: Vec<OsString>,
    /// What the compiler wrote to stderr.
    pub warnings: String,
    pub is_pypy: bool,
}

impl<'a> Workspace<'a> {
    /// Writes `bytes` to a new folder as the copy of `source`, with a main program if it has a TopCoder
    /// class.
    pub fn new(source: &'a Source, bytes: &[u8]) -> Result<Self> {
        let language = source.language;
        let directory = tempfile::tempdir().context("cannot make a temporary folder")?;

        let java_names = match language.id {
            LanguageId::Java => java::Names::read(&String::from_utf8_lossy(bytes)),
            _ => java::Names::default(),
        };
        let source_path = directory.path().join(name_of_copy(source, &java_names));
        write(&source_path, bytes)?;

        let mut supplied_main = None;
        if let (Some(class), Some(main)) = (source.topcoder_class, &language.topcoder_main) {
            let main_path = directory.path().join(main.file_name);
            let code = java_names.package_line() + &class.main_program(main.template, &source.code);
            write(&main_path, code.as_bytes())?;
            let main_class = Some(java_names.in_package(java::SUPPLIED_MAIN_CLASS));
            supplied_main = Some(Target { commands: &main.commands, main_path, main_class });
        }
        let own_main = Target {
            commands: &language.commands,
            main_path: source_path.clone(),
            main_class: java_names.main_class,
        };

        let users_names = vec![
            (source_path.display().to_string(), source.name()),
            (format!("{}{MAIN_SEPARATOR}", directory.path().display()), String::new()),
            (format!("{STAND_IN_NAME}.{}", language.endings[0]), source.name()),
            (rewrites::VOID_MAIN_PREFIX.into(), String::new()),
        ];
        let folder = Folder { directory, users_names };
        Ok(Self { source, folder, source_path, bytes: bytes.into(), own_main, supplied_main })
    }

    /// Compiles the file in `dialect`. An error means that no other dialect need be tried.
    pub fn try_build(&self, compiler: &Compiler, dialect: &Dialect) -> Result<Attempt> {
        let Some(supplied_main) = &self.supplied_main else {
            return self.compile(&self.own_main, compiler, dialect);
        };
        let attempt = self.compile(supplied_main, compiler, dialect)?;
        let Some(cause) = self.why_the_call_fails(supplied_main, &attempt) else {
            return Ok(attempt);
        };

        let complaint =
            format!("the class in {} cannot be called as TopCoder calls it", self.source.name());
        if topcoder::may_have_own_main(self.source.language.id, &self.source.code) {
            let attempt = self.compile(&self.own_main, compiler, dialect)?;
            if matches!(attempt, Attempt::Built(_)) {
                let note =
                    format!("{complaint}, so the file's own main program is tested\n  {cause}");
                print_to_stderr("note", &note);
                return Ok(attempt);
            }
        }
        bail!("{complaint}\n  {cause}")
    }

    /// The folder, which is removed when it is dropped.
    pub fn into_folder(self) -> Folder {
        self.folder
    }

    /// Why the supplied main program cannot call the class, if that is the fault in `attempt`.
    fn why_the_call_fails(&self, supplied_main: &Target, attempt: &Attempt) -> Option<String> {
        match attempt {
            Attempt::Failed { errors } => {
                let main_name = supplied_main.main_path.file_name()?.to_str()?;
                diagnostics::error_in_the_call(errors, main_name)
            }
            // Python's check of the syntax does not look at the call.
            Attempt::Built(_) if self.source.language.id == LanguageId::Python => {
                let lacks_find = !topcoder::may_define_find(&self.source.code);
                lacks_find.then(|| "the class has no `find`".into())
            }
            Attempt::Built(_) => None,
        }
    }

    /// Runs the compiler once. An error means that it could not be run, did not finish, or found the global
    /// data too large, which it is in every dialect.
    fn compile(&self, target: &Target, compiler: &Compiler, dialect: &Dialect) -> Result<Attempt> {
        let mut arguments: Vec<OsString> =
            dialect.flags.split_whitespace().map(OsString::from).collect();
        arguments.extend(self.fill_in(target.commands.build, target, &[]));
        let ended = compiler.run(&arguments, self.folder.path())?;
        if !ended.ending.is_success() {
            let message = if ended.stderr.is_empty() { &ended.stdout } else { &ended.stderr };
            let errors = self.plain_text(message);
            let Some(cause) = why_unfinished(&ended.ending, &errors) else {
                if diagnostics::says_global_data_is_too_large(&errors) {
                    return Err(does_not_compile(self.source, &errors));
                }
                return Ok(Attempt::Failed { errors });
            };
            // What the compiler printed until then may show the mistake.
            if !errors.is_empty() {
                print_to_stderr("compiler", diagnostics::shortened(&errors).trim_end());
            }
            bail!("{} was not built: {cause}", self.source.name());
        }
        // javac accepts a file with no main method, where a linker would refuse it.
        if self.source.language.id == LanguageId::Java && target.main_class.is_none() {
            bail!("{} has no main method", self.source.name());
        }
        if self.source.language.builds_an_executable() {
            setup::set_stack_of(&self.executable_path())
                .context("cannot set the stack size of the built program")?;
        }

        let mut interpreter = Vec::new();
        let mut is_pypy = false;
        if self.source.language.id == LanguageId::Python {
            let printed = String::from_utf8_lossy(&ended.stdout);
            let (path, says_pypy) = printed.trim_end().rsplit_once('\n').unwrap_or_default();
            interpreter = compiler.interpreter(path.trim(), self.folder.path());
            is_pypy = says_pypy == "True";
        }
        Ok(Attempt::Built(Built {
            command: self.fill_in(target.commands.run, target, &interpreter),
            compiler_arguments: arguments,
            warnings: self.plain_text(&ended.stderr),
            is_pypy,
        }))
    }

    fn executable_path(&self) -> PathBuf {
        self.folder.path().join("solution.exe")
    }

    /// A compiler's `messages` with the user's names, and without any colours that the user's flags
    /// have forced, which would defeat the patterns that read them.
    fn plain_text(&self, messages: &[u8]) -> String {
        console::strip_ansi_codes(&self.folder.with_users_names(messages)).into()
    }

    /// A command from the language table, with its words in braces replaced.
    fn fill_in(&self, words: &[&str], target: &Target, interpreter: &[String]) -> Vec<OsString> {
        let folder = self.folder.path();
        let mut command: Vec<OsString> = Vec::new();
        for &word in words {
            match word {
                "{folder}" => command.push(folder.into()),
                "{source}" => command.push(self.source_path.clone().into()),
                "{main}" => command.push(target.main_path.clone().into()),
                "{program}" => command.push(self.executable_path().into()),
                "{warnings}" => command.extend(WARNING_FLAGS.map(OsString::from)),
                "{class}" => command.extend(target.main_class.iter().map(OsString::from)),
                "{interpreter}" => command.extend(interpreter.iter().map(OsString::from)),
                "{node_stack}" => command.extend(setup::node_stack_flag().map(OsString::from)),
                _ => command.push(word.into()),
            }
        }
        command
    }
}

/// The error that ends a build, given the compiler's `errors`.
pub fn does_not_compile(source: &Source, errors: &str) -> Error {
    anyhow!("{} does not compile:\n{}", source.name(), diagnostics::shortened(errors).trim_end())
}

/// Why a compiler that printed `errors` did not finish, or `None` if it did.
fn why_unfinished(ending: &Ending, errors: &str) -> Option<String> {
    match ending {
        Ending::OverALimit(Fault::TooMuchMemory) => {
            Some(format!("the compiler was stopped at {MEMORY_LIMIT_MB} MB of memory"))
        }
        Ending::OverALimit(Fault::Timeout(Clock::Wall)) => {
            let seconds = WALL_TIME_LIMIT.as_secs();
            Some(format!("the compiler was stopped after {seconds} s of wall time"))
        }
        Ending::OverALimit(_) => {
            let seconds = CPU_TIME_LIMIT.as_secs();
            Some(format!("the compiler was stopped after {seconds} s of CPU time"))
        }
        // Only a process that a signal has ended has no exit code.
        Ending::Exited(status) if status.code().is_none() => {
            Some(format!("the compiler was killed ({status})"))
        }
        Ending::Exited(_) if diagnostics::says_a_step_was_killed(errors) => {
            Some("the compiler was killed by a signal".into())
        }
        Ending::Exited(_) => None,
    }
}

/// The file name under which `source` is compiled.
fn name_of_copy(source: &Source, java_names: &java::Names) -> PathBuf {
    match source.language.id {
        LanguageId::Java => {
            let class = java_names.file_class.as_deref().unwrap_or(STAND_IN_NAME);
            format!("{class}.java").into()
        }
        LanguageId::Python => format!("{STAND_IN_NAME}.py").into(),
        // A file may include itself by name, so the name stays. But compilers do not know `.CPP`.
        _ => {
            let name = Path::new(source.path.file_name().unwrap_or_default());
            name.with_extension(name.extension().unwrap_or_default().to_ascii_lowercase())
        }
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).context("cannot write a temporary file")
}
