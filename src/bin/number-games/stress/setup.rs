//! The user's set-up, which must never be blamed on the solution: environment variables, the limit on
//! the stack, and a JVM that cannot start.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;

use number_games::oracle::engine::STACK_BYTES;
#[cfg(unix)]
use rustix::process::{getrlimit, setrlimit, Resource, Rlimit};

use super::source::languages::{Language, LanguageId};
use super::source::text::regex;

/// The variables that make Node.js and Python colour what they print, even to a pipe.
const COLOUR_VARIABLES: [&str; 2] = ["FORCE_COLOR", "PYTHON_COLORS"];

/// The variables that add options to every JVM, `javac` or interpreter. A judge has none of the user's.
const OPTION_VARIABLES: [&str; 9] = [
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
    "NODE_OPTIONS",
    "PYTHONINSPECT",
    "PYTHONIOENCODING",
    "PYTHONOPTIMIZE",
    "PYTHONWARNINGS",
];

/// What a JVM prints when it gives up before the program's first line.
const JVM_DID_NOT_START: &str = "Error occurred during initialization of \
    |Could not create the Java Virtual Machine\
    |Could not find or load main class\
    |java.lang.UnsupportedClassVersionError";

/// Keeps `command` from printing in colour.
pub fn turn_off_colour(command: &mut Command) {
    for variable in COLOUR_VARIABLES {
        command.env_remove(variable);
    }
}

/// Gives `command`, which builds or runs a source file, the environment of a judge.
pub fn use_judges_environment(command: &mut Command) {
    command.env("ONLINE_JUDGE", "1");
    turn_off_colour(command);
    for variable in OPTION_VARIABLES {
        command.env_remove(variable);
    }
}

/// Whether `output`, from a process that failed, is that of a JVM which could not run the program.
pub fn jvm_did_not_start(output: &str) -> bool {
    regex(JVM_DID_NOT_START).is_match(output)
}

/// The stack that a solution gets: as much as on Codeforces, unless the system's hard limit is lower.
fn stack_bytes() -> u64 {
    #[cfg(unix)]
    if let Some(hard_limit) = getrlimit(Resource::Stack).maximum {
        return hard_limit.min(STACK_BYTES as u64);
    }
    STACK_BYTES as u64
}

/// On Unix, gives that stack to the processes that are started from now on.
pub fn raise_stack_limit() {
    #[cfg(unix)]
    {
        let Rlimit { current, maximum } = getrlimit(Resource::Stack);
        // `None` means no limit.
        if current.is_some_and(|current| current < stack_bytes()) {
            let _ = setrlimit(Resource::Stack, Rlimit { current: Some(stack_bytes()), maximum });
        }
    }
}

/// On Windows, gives that stack to an executable that has just been built.
///
/// There the size is a field of the file's header. It is set after the build, since every linker has
/// another flag for it.
pub fn set_stack_of(executable: &Path) -> io::Result<()> {
    /// Where the file gives the offset of its PE signature.
    const SIGNATURE_POINTER: u64 = 0x3C;
    /// The offset of `SizeOfStackReserve` from that signature, in 32-bit and 64-bit programs alike.
    const STACK_RESERVE: u64 = 96;

    if !cfg!(windows) {
        return Ok(());
    }
    let mut file = File::options().read(true).write(true).open(executable)?;
    let mut signature_offset = [0; 4];
    file.seek(SeekFrom::Start(SIGNATURE_POINTER))?;
    file.read_exact(&mut signature_offset)?;
    file.seek(SeekFrom::Start(u64::from(u32::from_le_bytes(signature_offset)) + STACK_RESERVE))?;
    file.write_all(&(STACK_BYTES as u32).to_le_bytes())
}

/// The flag that lets Node.js use nearly all of the stack. With any more, an overflow would be a
/// segmentation fault and not a clean error. `None` on Windows, where Node.js keeps its own stack.
pub fn node_stack_flag() -> Option<String> {
    let stack_kib = stack_bytes() >> 10;
    cfg!(unix).then(|| format!("--stack-size={}", stack_kib - stack_kib / 16))
}

/// The report's line for a crash, if the run had less stack than usual. `language` is `None` if the user
/// gave a command.
pub fn small_stack_note(language: Option<&Language>) -> Option<String> {
    // A JVM makes its own stack, of the size that it is told.
    if language.is_some_and(|language| language.id == LanguageId::Java) {
        return None;
    }
    let usual_mb = STACK_BYTES >> 20;
    if cfg!(windows) && !language.is_some_and(Language::builds_an_executable) {
        return Some(format!(
            "note: on Windows an interpreter or a command keeps its own stack, usually a few MB, in \
             place of {usual_mb} MB"
        ));
    }
    (stack_bytes() < STACK_BYTES as u64).then(|| {
        format!(
            "note: the run had {:.0} MB of stack, this system's hard limit, in place of {usual_mb} MB",
            stack_bytes() as f64 / f64::from(1 << 20)
        )
    })
}
