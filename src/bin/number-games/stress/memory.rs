//! The rule for memory: whether the judge's limit applies to a test, and what follows from that.
//!
//! The judge's limit is on what a solution holds, but only the whole process can be measured. So a run
//! gets a fixed allowance for its runtime. A runtime with a garbage collector is also told the limit,
//! since it would otherwise let garbage pile up.

use anyhow::Result;
use number_games::judge::Problem;
use number_games::oracle::engine::Limits;

use super::global_data;
use super::program::Program;
use super::source::languages::{Language, LanguageId};
use super::source::Source;
use super::usage::Usage;

/// The memory at which a run is stopped, unless `--memory-limit` is given.
const STOP_AT_MB: u64 = 1024;

/// The part of a JVM's heap that is for new objects. It comes on top of the limit, since a large array
/// must fit in the rest.
const JAVA_YOUNG_GENERATION_MB: u64 = 16;

/// The size of global data above which a crash may be due to it. Smaller tables are rarely the cause.
const HUGE_GLOBAL_DATA_MB: u64 = 2048;

/// The size of the largest program that Windows can load, by Microsoft's description of the PE format.
const LARGEST_PROGRAM_ON_WINDOWS_MB: u64 = 2048;

/// How a test treats memory.
///
/// The methods for one run take that run's [`Limits`], since the search for a smaller input raises them.
#[derive(Clone, Copy)]
pub enum MemoryRule {
    /// The judge's limit gives the verdict, on a source file in `language`.
    Judge { language: &'static Language },
    /// The whole process is held to `limit_mb`, and the judge's limit gives only a warning.
    Plain { limit_mb: u64 },
}

impl MemoryRule {
    /// The judge's rule, unless the user has set a limit, or the test does not measure what the judge
    /// would. `source` is `None` if the user gave a command.
    pub fn choose(
        users_limit_mb: Option<u64>,
        exceeds_judges_range: bool,
        source: Option<&Source>,
        program: &Program,
    ) -> Self {
        let plain = Self::Plain { limit_mb: users_limit_mb.unwrap_or(STOP_AT_MB) };
        let Some(source) = source else { return plain };

        // A sanitizer's own memory, and PyPy's garbage, vary too widely for a fixed allowance.
        let has_sanitizer = source.language.users_compiler().contains("-fsanitize");
        if users_limit_mb.is_some() || exceeds_judges_range || has_sanitizer || program.is_pypy {
            return plain;
        }
        Self::Judge { language: source.language }
    }

    /// The test's limit, which a verdict names.
    pub fn limit_mb(self, problem: &Problem) -> u64 {
        match self {
            Self::Judge { .. } => problem.memory_limit_mb,
            Self::Plain { limit_mb } => limit_mb,
        }
    }

    /// The report on a program whose global data alone is too large for the judge. No run would show
    /// that, since a run here takes only the memory that it touches.
    pub fn report_before_any_run(
        self,
        problem: &Problem,
        program: &Program,
    ) -> Result<Option<String>> {
        let Self::Judge { language } = self else { return Ok(None) };
        if !language.builds_an_executable() {
            return Ok(None);
        }
        let size_mb = global_data::size_mb(program)?;
        let limit_mb = problem.memory_limit_mb;
        let reason = if problem.runs_on_windows && size_mb > LARGEST_PROGRAM_ON_WINDOWS_MB {
            "This judge runs Windows, which cannot load a program above 2 GB."
        } else if problem.counts_untouched_memory && size_mb > limit_mb {
            "This judge counts such data even if it is never touched."
        } else {
            return Ok(None);
        };
        Ok(Some(format!(
            "memory limit ({limit_mb} MB) exceeded before any run\n\
             why: the program's global arrays and other global data take {size_mb} MB here. {reason}"
        )))
    }

    /// The flags that cap the heap of a runtime with a garbage collector.
    pub fn heap_flags(self, limits: Limits) -> Vec<String> {
        let (Self::Judge { language }, Some(limit_mb)) = (self, limits.memory_mb) else {
            return Vec::new();
        };
        match language.id {
            LanguageId::Java => vec![
                format!("-Xmn{JAVA_YOUNG_GENERATION_MB}m"),
                format!("-Xmx{}m", limit_mb + JAVA_YOUNG_GENERATION_MB),
            ],
            LanguageId::JavaScript => vec![format!("--max-old-space-size={limit_mb}")],
            LanguageId::C | LanguageId::Cpp | LanguageId::Rust | LanguageId::Python => Vec::new(),
        }
    }

    /// Whether a runtime says in `stderr` that it has reached the cap on its heap.
    pub fn heap_is_exhausted(self, stderr: &[u8]) -> bool {
        let Self::Judge { language } = self else { return false };
        let stderr = String::from_utf8_lossy(stderr);
        match language.id {
            // A JVM throws the same error when the system refuses it a thread.
            LanguageId::Java => {
                stderr.contains("java.lang.OutOfMemoryError") && !stderr.contains("native thread")
            }
            LanguageId::JavaScript => stderr.contains("JavaScript heap out of memory"),
            LanguageId::C | LanguageId::Cpp | LanguageId::Rust | LanguageId::Python => false,
        }
    }

    /// The limits at which a run in progress is stopped.
    ///
    /// The judge's memory limit stops no run. An endless recursion would reach it before the end of the
    /// stack, and the message about the overflow would be lost.
    pub fn while_running(self, limits: Limits) -> Limits {
        match self {
            Self::Judge { .. } => Limits { memory_mb: Some(STOP_AT_MB), ..limits },
            Self::Plain { .. } => limits,
        }
    }

    /// Whether a run that has ended took more memory than its limit and the allowance.
    pub fn is_exceeded(self, usage: Usage, limits: Limits) -> bool {
        let memory_mb = limits.memory_mb.map(|limit_mb| limit_mb + self.allowance_mb());
        usage.exceeds_memory(Limits { memory_mb, ..limits })
    }

    /// The report's line for a run that timed out, if it also took more memory than the judge allows.
    pub fn note_on_timeout(
        self,
        problem: &Problem,
        usage: Usage,
        limits: Limits,
    ) -> Option<String> {
        let Self::Judge { .. } = self else { return None };
        let peak_mb = usage.peak_mb?;
        let limit_mb = problem.memory_limit_mb;
        // Compare with the judge's limit, unless the heap is capped. The search raises that cap with the
        // run's limit, and garbage then fills the extra room.
        let heap_is_capped = !self.heap_flags(limits).is_empty();
        let memory_mb = if heap_is_capped { limits.memory_mb } else { Some(limit_mb) };
        self.is_exceeded(usage, Limits { memory_mb, ..limits }).then(|| {
            format!("peak memory: {peak_mb} MB, which is above the judge's limit of {limit_mb} MB")
        })
    }

    /// The warning for a pass whose peak is above a judge's limit that did not apply.
    pub fn warning_on_pass(self, problem: &Problem, peak_mb: u64) -> Option<String> {
        let Self::Plain { .. } = self else { return None };
        let limit_mb = problem.memory_limit_mb;
        (peak_mb > limit_mb).then(|| {
            format!(
                "{peak_mb} MB is above the judge's memory limit of {limit_mb} MB. That includes a \
                 JVM's or an interpreter's own memory, for which a judge may allow extra. \
                 --memory-limit {limit_mb} finds an input that needs more"
            )
        })
    }

    /// What a run may take beyond the limit, for its runtime.
    ///
    /// The figure for Java and JavaScript also rests on three collector flags in `source/languages.rs`:
    /// `-XX:+UseSerialGC`, `-Xms32m` and `--max-semi-space-size=16`.
    fn allowance_mb(self) -> u64 {
        let Self::Judge { language } = self else { return 0 };
        match language.id {
            LanguageId::C | LanguageId::Cpp | LanguageId::Rust => 4,
            LanguageId::Python => 12,
            LanguageId::Java | LanguageId::JavaScript => 64,
        }
    }
}

/// The report's line for a crash, if the program was built here and has huge global data. A program that
/// the system cannot load ends with a bare signal.
pub fn note_on_crash(source: Option<&Source>, program: &Program) -> Option<String> {
    if !source?.language.builds_an_executable() {
        return None;
    }
    let size_mb = global_data::size_mb(program).ok()?;
    (size_mb > HUGE_GLOBAL_DATA_MB).then(|| {
        format!(
            "note: the program's global arrays and other global data take {size_mb} MB, far above \
             the judge's memory limit"
        )
    })
}
