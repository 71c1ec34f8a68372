//! The user's source file.

use std::path::{Path, PathBuf};
use std::{fs, str};

use anyhow::{bail, Context, Result};
use number_games::judge::{Problem, DIVISOR_GAME};

use super::languages::{Language, LANGUAGES};
use super::text;
use super::topcoder::TopCoderClass;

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
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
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

    /// The judge's largest number, if the source shows which version of the problem it solves.
    pub fn judge_max(&self) -> Option<u64> {
        self.topcoder_class.map(|class| class.max)
    }
}
