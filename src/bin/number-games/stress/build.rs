//! Builds a source file once, in a temporary folder.

use std::ffi::OsString;
use std::path::{Path, MAIN_SEPARATOR};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{bail, ensure, Context, Result};
use number_games::oracle::engine::{Problem, DIVISOR_GAME};
use regex_lite::Regex;
use tempfile::TempDir;

use super::java;
use super::languages::{Language, LANGUAGES};
use super::process::Process;

/// The declaration, on a line that is not a comment.
const TOPCODER_CLASS: &str = r"(?m)^[^/#*\n]*\b(?:class|struct)\s+(TheNumberGameDiv(?:One|Two))\b";

const DIV_ONE_MAX: u64 = 1_000_000_000_000_000_000;

const BUILD_OUTPUT_LIMIT: usize = 1 << 14;

/// A solution that is ready to run.
pub struct Program {
    /// The executable and its arguments.
    pub words: Vec<OsString>,
    /// Where a source file was built, and runs. A command runs in the current folder.
    pub folder: Option<TempDir>,
    /// The judge's largest number, if the source shows that it is not the problem's usual one.
    pub judge_max: Option<u64>,
}

pub fn build(file: &Path, problem: &Problem) -> Result<Program> {
    let (shown, name) = (file.display(), Path::new(file.file_name().unwrap_or_default()));
    let Some(language) = Language::of(file) else {
        let endings: Vec<&str> =
            LANGUAGES.iter().flat_map(|known| known.endings).copied().collect();
        bail!(
            "{shown} has none of the endings .{}; for any other program, give the command that \
             runs it: number-games stress {} -- COMMAND",
            endings.join(", ."),
            problem.name
        );
    };
    let bytes = fs::read(file).with_context(|| format!("cannot read {shown}"))?;
    let text = String::from_utf8_lossy(&bytes);
    // javac refuses a byte order mark, which pasting into a judge would drop.
    let source = text.trim_start_matches('\u{FEFF}');

    let class = Regex::new(TOPCODER_CLASS)?.captures(source);
    let class = class.filter(|_| problem.name == DIVISOR_GAME.name);
    let (Some(class), Some(driver)) = (class, &language.topcoder) else {
        return compile(language, name, source);
    };
    let is_div_one = class[1].ends_with("One");
    let with_driver = || {
        let code = driver.code.replace("{class}", &class[1]);
        let code = code.replace("{type}", if is_div_one { "long" } else { "int" });
        // TopCoder calls only the method, so a main program that tests it must not run.
        let source = Regex::new(r"\b(main|__main__)\b")?.replace_all(source, "unused_main");
        compile(language, name, &format!("{source}\n\n{code}\n"))
    };
    let [first, second] = driver.own_main.map(Regex::new);
    let program = if first?.is_match(source) && second?.is_match(source) {
        // What looks like a main program may be in a comment, or under `#ifdef LOCAL`.
        compile(language, name, source).or_else(|error| with_driver().map_err(|_| error))
    } else {
        with_driver()
    };
    Ok(Program { judge_max: is_div_one.then_some(DIV_ONE_MAX), ..program? })
}

fn compile(language: &Language, name: &Path, source: &str) -> Result<Program> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let is_java = language.name == "Java";
    let classes = if is_java { java::names(source)? } else { java::Names::default() };
    let file_name =
        classes.public_class.map_or(name.into(), |class| OsString::from(class + ".java"));
    let source_path = folder.path().join(file_name);
    fs::write(&source_path, source).context("cannot write a temporary file")?;
    let expand = |word: &str, printed: &str| -> OsString {
        match word {
            "{source}" => source_path.clone().into(),
            "{program}" => folder.path().join("solution.exe").into(),
            "{folder}" => folder.path().into(),
            "{class}" => classes.main_class.clone().unwrap_or_default().into(),
            "{printed}" => printed.trim().into(),
            _ => word.into(),
        }
    };

    let compiler = compiler(language);
    let sets_standard = |word: &str| word.starts_with("-std=");
    let keeps =
        |word: &&&str| !(sets_standard(word) && compiler.iter().any(|own| sets_standard(own)));
    let mut command = Command::new(&compiler[0]);
    command
        .args(&compiler[1..])
        .args(language.build.iter().filter(keeps).map(|word| expand(word, "")));
    // A compiler that is interrupted then leaves its own temporary files where they are removed.
    command.env("TMPDIR", folder.path()).env("ONLINE_JUDGE", "1").stdin(Stdio::null());
    let process = Process::start(&mut command).with_context(|| {
        let other = language.variable.map_or(String::new(), |name| format!(" set {name},"));
        format!(
            "cannot start {}, which {} needs (install it,{other} or give a command after `--`)",
            compiler[0], language.name
        )
    })?;
    let ended = process.finish(Duration::MAX, BUILD_OUTPUT_LIMIT, |_| false)?;
    if !ended.status.is_some_and(|status| status.success()) {
        let message = if ended.stderr.is_empty() { &ended.stdout } else { &ended.stderr };
        let message = without_folder(message, folder.path());
        bail!("{} does not compile:\n{}", name.display(), message.trim_end());
    }
    ensure!(!is_java || classes.main_class.is_some(), "{} has no main method", name.display());
    let printed = String::from_utf8_lossy(&ended.stdout);
    let words = language.run.iter().map(|word| expand(word, &printed)).collect();
    Ok(Program { words, folder: Some(folder), judge_max: None })
}

/// The compiler and any arguments of its own, as in `CXX="ccache g++"`.
fn compiler(language: &Language) -> Vec<String> {
    match language.variable.and_then(|name| env::var(name).ok()) {
        Some(path) if Path::new(&path).is_file() => vec![path],
        Some(words) if !words.trim().is_empty() => {
            words.split_whitespace().map(Into::into).collect()
        }
        _ => vec![language.compiler.into()],
    }
}

/// A message that names the user's file as they know it, and is the same on every run.
pub fn without_folder(message: &[u8], folder: &Path) -> String {
    String::from_utf8_lossy(message).replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
}
