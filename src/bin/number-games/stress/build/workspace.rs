//! The temporary folder of a build: the files in it, and one attempt to compile them.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::compiler::Compiler;
use super::languages::{Commands, Dialect};
use super::source::Source;
use super::{java, rewrites, topcoder};
use crate::stress::program::without_folder;

/// A temporary folder with a copy of the source in it.
pub struct Workspace {
    folder: TempDir,
    /// The copy of the user's file.
    source_path: PathBuf,
    targets: Vec<Target>,
}

/// A program that could be built from the source: with the supplied main program, or with its own.
pub struct Target {
    commands: &'static Commands,
    /// The file with the main program.
    main_path: PathBuf,
    /// In Java, the class with the method `main`, if there is one.
    main_class: Option<String>,
}

/// The result of running the compiler once.
pub enum Attempt {
    /// `command` runs the program.
    Built {
        command: Vec<OsString>,
        warnings: String,
    },
    Failed {
        errors: String,
    },
}

impl Workspace {
    /// Writes the rewritten source to a new folder, with a main program if it is a TopCoder class.
    pub fn new(source: &Source) -> Result<Self> {
        let language = source.language;
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let bytes = rewrites::apply_all(source);

        let java_names = if language.name == "Java" {
            java::Names::read(&String::from_utf8_lossy(&bytes))
        } else {
            java::Names::default()
        };
        let source_path = folder.path().join(match &java_names.file_class {
            Some(class) => format!("{class}.java").into(),
            None => with_lower_case_ending(Path::new(source.name())),
        });
        write(&source_path, &bytes)?;

        let mut targets = Vec::new();
        if let (Some(class), Some(main)) = (source.topcoder_class, &language.topcoder_main) {
            if topcoder::may_define_find(&source.code) {
                let main_path = folder.path().join(main.file_name);
                let code = java_names.package_line() + &class.main_program(main.template);
                write(&main_path, code.as_bytes())?;
                let main_class = Some(java_names.in_package(java::SUPPLIED_MAIN_CLASS));
                targets.push(Target { commands: &main.commands, main_path, main_class });
            }
        }
        // Also try the file's own main program, unless it is a TopCoder class that has none.
        if targets.is_empty() || source.code.contains("main") {
            targets.push(Target {
                commands: &language.commands,
                main_path: source_path.clone(),
                main_class: java_names.main_class,
            });
        }
        Ok(Self { folder, source_path, targets })
    }

    /// The programs to try to build, in order.
    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    /// Compiles `target` in `dialect`. An error means that the compiler could not be run.
    pub fn try_build(
        &self,
        compiler: &Compiler,
        target: &Target,
        dialect: &Dialect,
    ) -> Result<Attempt> {
        let folder = self.folder.path();
        let arguments = self.fill_in(target.commands.build, target, &[]);
        let ended = compiler.run(dialect, &arguments, folder)?;
        if !ended.status.is_some_and(|status| status.success()) {
            let message = if ended.stderr.is_empty() { &ended.stdout } else { &ended.stderr };
            return Ok(Attempt::Failed { errors: without_folder(message, folder) });
        }
        // javac accepts a file with no main method, where a linker would refuse it.
        let needs_main_class = target.commands.run.contains(&"{class}");
        if needs_main_class && target.main_class.is_none() {
            let errors = format!("{} has no main method", self.source_path.display());
            return Ok(Attempt::Failed { errors: without_folder(errors.as_bytes(), folder) });
        }

        // Python runs on the command in `$PYTHON`, or else on the interpreter whose path the syntax
        // check has just printed. No other language's commands use `interpreter`.
        let printed_path = [String::from_utf8_lossy(&ended.stdout).trim().to_string()];
        let interpreter = compiler.users_command.as_deref().unwrap_or(&printed_path);
        Ok(Attempt::Built {
            command: self.fill_in(target.commands.run, target, interpreter),
            warnings: String::from_utf8_lossy(&ended.stderr).into(),
        })
    }

    /// The folder, which is removed when it is dropped.
    pub fn into_folder(self) -> TempDir {
        self.folder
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
                "{program}" => command.push(folder.join("solution.exe").into()),
                "{class}" => command.extend(target.main_class.iter().map(OsString::from)),
                "{interpreter}" => command.extend(interpreter.iter().map(OsString::from)),
                _ => command.push(word.into()),
            }
        }
        command
    }
}

/// Compilers go by a file's ending, and do not know `.CPP` or `.JAVA`.
fn with_lower_case_ending(name: &Path) -> PathBuf {
    name.with_extension(name.extension().unwrap_or_default().to_ascii_lowercase())
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).context("cannot write a temporary file")
}
