//! Helpers that run `stress` on a source file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::process::Ran;
use crate::{finish, tool};

/// The C and the C++ compiler of each family.
pub const GCC: (&str, &str) = ("gcc", "g++");
pub const CLANG: (&str, &str) = ("clang", "clang++");

/// What is printed when a narrowed copy of a file is tested.
pub const NOTE_ON_32_BITS: &str = "note: `long` has 32 bits in this test, as on the judge\n";

/// The path of one of the sample solutions.
pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/sources").join(name)
}

/// Runs `stress` on `text` saved as `name`, and asserts that it leaves no file behind anywhere.
pub fn stress_text(mut tool: Command, name: &str, text: impl AsRef<[u8]>) -> Ran {
    let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::write(folder.path().join(name), text).unwrap();
    let ran = finish(tool.arg(name).current_dir(&folder).env("TMPDIR", temporary.path()));
    assert_eq!([folder, temporary].map(|used| fs::read_dir(&used).unwrap().count()), [1, 0]);
    ran
}

/// Saves the shell `script` that stands in for a compiler. Returns its folder, which is removed when it is
/// dropped, and the command to put in a variable such as `CXX`.
#[cfg(unix)]
pub fn stand_in_compiler(script: &str) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("compiler.sh");
    fs::write(&path, script).unwrap();
    (folder, format!("sh {}", path.display()))
}

/// The tool, set to test Buttons at K = 3, whose answer is 2, with the given C and C++ compilers.
pub fn tool_with(compilers: (&str, &str)) -> Command {
    let mut command = tool("stress buttons --max 3 --timeout 60");
    command.env("CC", compilers.0).env("CXX", compilers.1);
    command
}

pub fn stress_sample(arguments: &str, name: &str) -> Ran {
    stress_text(tool(&format!("stress {arguments}")), name, fs::read(sample(name)).unwrap())
}

/// Asserts the exit code, and that `phrase` is in the output that goes with it.
pub fn assert_result(ran: &Ran, code: i32, phrase: &str) {
    let text = if code == 2 { &ran.stderr } else { &ran.stdout };
    assert!(ran.code == Some(code) && text.contains(phrase), "{ran:?}");
}
