//! Running real processes.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;
use std::{env, thread};

pub const PROGRAMS: [&str; 4] = ["divisor-game", "deleting-divisors", "buttons", "counter-game"];

/// When a test that waits for a process gives up, so that a fault makes it fail and not hang.
pub const DEADLINE: Duration = Duration::from_secs(120);

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

pub fn program(name: &str) -> Command {
    Command::new(match name {
        "divisor-game" => env!("CARGO_BIN_EXE_divisor-game"),
        "deleting-divisors" => env!("CARGO_BIN_EXE_deleting-divisors"),
        "buttons" => env!("CARGO_BIN_EXE_buttons"),
        "counter-game" => env!("CARGO_BIN_EXE_counter-game"),
        _ => panic!("no program is called {name}"),
    })
}

/// Compiles one file as a judge would, and asserts that there is not even a warning.
pub fn compile(compiler: &mut Command, source: &Path, program: &Path) {
    let ran = run(compiler.arg(source).arg("-o").arg(program), b"");
    assert!(ran.code == Some(0) && ran.stderr.is_empty(), "{compiler:?}: {}", ran.stderr);
}

pub fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn run(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = spawn(command);
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The write fails if the program rightly stops early.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap().into()
    })
}

/// The executable of the running tests.
pub fn this_executable() -> Command {
    Command::new(env::current_exe().unwrap())
}

/// Runs `command`, which starts a test again in a process of its own.
pub fn run_as_child(command: &mut Command) -> Ran {
    run(command.env("IS_CHILD", "").current_dir(env::temp_dir()), b"")
}

/// Whether this is the process that [`run_as_child`] started.
pub fn is_child() -> bool {
    env::var_os("IS_CHILD").is_some()
}
