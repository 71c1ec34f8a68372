//! What is known of the user's source file: its text, its language, and any TopCoder class.

pub mod languages;
pub mod text;
pub mod topcoder;

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str;

use anyhow::{bail, ensure, Context, Result};
use number_games::judge::{Problem, DIVISOR_GAME};

use self::languages::{Language, LANGUAGES};
use self::topcoder::TopCoderClass;

/// The size of the largest source file, far above what judges take. A larger one would raise the tool's
/// own peak memory, which on Linux hides a solution's lower one.
const MAX_MIB: usize = 1;

/// A source file as the user saved it.
pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    /// Whether the problem's judge runs Windows, and so accepts its extensions to C and C++.
    pub is_for_windows: bool,
    pub is_utf_8: bool,
    /// The file's bytes, one character each, for searching.
    pub text: String,
    /// The text, with comments and literals blanked out.
    pub code: String,
    /// The class that TopCoder would call, if the file has one and is tested on that problem.
    pub topcoder_class: Option<TopCoderClass>,
    /// Whether the answer may go to the file that `OUTPUT_PATH` names, and not to stdout.
    pub may_use_output_path: bool,
}

impl Source {
    /// Reads the file at `path`, as a solution to `problem`.
    pub fn read(path: &Path, problem: &Problem) -> Result<Self> {
        ensure!(
            !path.is_dir(),
            "{} is a folder; give one source file, or the command that runs the program: \
             number-games stress {} -- COMMAND",
            path.display(),
            problem.name
        );
        let Some(language) = Language::of(path) else {
            let endings: Vec<&str> =
                LANGUAGES.iter().flat_map(|language| language.endings).copied().collect();
            bail!(
                "{} has none of the endings .{}; for any other program, give the command that \
                 runs it: number-games stress {} -- COMMAND",
                path.display(),
                endings.join(", ."),
                problem.name
            );
        };
        let bytes =
            read_bounded(path).with_context(|| format!("cannot read {}", path.display()))?;
        let is_utf_8 = str::from_utf8(&bytes).is_ok();
        let text = text::from_bytes(&bytes);
        let code = text::blank_out(&text, language.comments_and_literals);

        let is_for_topcoder = problem.name == DIVISOR_GAME.name && language.topcoder_main.is_some();
        let topcoder_class = if is_for_topcoder { TopCoderClass::find_in(&code) } else { None };
        Ok(Self {
            path: path.into(),
            language,
            is_for_windows: problem.runs_on_windows,
            is_utf_8,
            may_use_output_path: topcoder_class.is_some() || text.contains("OUTPUT_PATH"),
            text,
            code,
            topcoder_class,
        })
    }

    /// The file's name, without its folder.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// The [`code`](Self::code) on the line with this number, counted from 1.
    pub fn code_on_line(&self, number: usize) -> Option<&str> {
        // The lines are counted in the text, since the line ends inside a comment are blanked out too.
        let any_line = text::regex(r"[^\r\n]*(\r\n?|\n|$)");
        let line = any_line.find_iter(&self.text).nth(number.checked_sub(1)?)?;
        self.code.get(line.range())
    }

    /// Whether this is a C or C++ file, and its judge runs Windows.
    pub fn is_c_for_windows(&self) -> bool {
        self.language.is_c_or_cpp() && self.is_for_windows
    }

    /// The judge's largest number, if the source shows which version of the problem it solves.
    pub fn judge_max(&self) -> Option<u64> {
        self.topcoder_class.map(|class| class.max)
    }
}

/// The bytes of a regular file of at most [`MAX_MIB`].
fn read_bounded(path: &Path) -> Result<Vec<u8>> {
    // This comes first, since opening a named pipe waits for a writer.
    ensure!(fs::metadata(path)?.is_file(), "it is not a regular file");
    let max_bytes = MAX_MIB << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= max_bytes, "a source file may have at most {MAX_MIB} MiB");
    Ok(bytes)
}
