//! The whole `counter-game` process beside one built on proconio, on files of random `u64` lines.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fmt, thread};

use divan::Bencher;
use number_games::counter_game;

/// With this argument, the benchmark's own executable is the peer.
const AS_PEER: &str = "--as-proconio";

/// A file and one program. Sorted by name, the two programs on a file run back to back.
#[derive(Clone, Copy)]
struct Contest {
    lines: usize,
    line_end: &'static str,
    is_peer: bool,
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line_end = if self.line_end == "\n" { "lf" } else { "crlf" };
        let program = if self.is_peer { "proconio" } else { "number_games" };
        write!(f, "{}_{line_end}/{program}", self.lines)
    }
}

fn contests() -> impl Iterator<Item = Contest> {
    let files =
        [1_000_000, 10_000_000].into_iter().flat_map(|lines| [(lines, "\n"), (lines, "\r\n")]);
    files.flat_map(|(lines, line_end)| {
        [false, true].map(|is_peer| Contest { lines, line_end, is_peer })
    })
}

/// Printed after divan's table, which has no column for it.
static MEMORY_REPORT: Mutex<String> = Mutex::new(String::new());

fn proconio_program() {
    let mut output = BufWriter::new(io::stdout().lock());
    proconio::input!(count: usize);
    for _ in 0..count {
        proconio::input!(n: u64);
        let name = counter_game::name(counter_game::winner(n).unwrap());
        writeln!(output, "{name}").unwrap();
    }
    output.flush().unwrap();
}

/// An input file and its answers.
fn generate(lines: usize, end: &str) -> io::Result<(File, String)> {
    let mut random = fastrand::Rng::with_seed(2368);
    let (mut input, mut answers) = (BufWriter::new(tempfile::tempfile()?), String::new());
    write!(input, "{lines}{end}")?;
    for _ in 0..lines {
        let n = random.u64(1..);
        write!(input, "{n}{end}")?;
        answers += ["Richard\n", "Louise\n"][(n - 1).count_ones() as usize % 2];
    }
    Ok((input.into_inner()?, answers))
}

/// The last high-water mark that Linux shows while the process runs. The one that `wait4` gives
/// would include the memory of this process, from before `exec`.
fn peak_kib(command: &mut Command) -> Option<u64> {
    let mut child = command.spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let mut fields = status.split_whitespace().skip_while(|&field| field != "VmHWM:");
        peak = fields.nth(1).and_then(|kib| kib.parse().ok()).or(peak);
        thread::sleep(Duration::from_micros(500));
    }
    peak
}

#[divan::bench(args = contests(), sample_count = 100, sample_size = 1, max_time = 15)]
fn files(bencher: Bencher, contest: Contest) {
    let command = &mut Command::new(env!("CARGO_BIN_EXE_counter-game"));
    if contest.is_peer {
        *command = Command::new(env::current_exe().unwrap());
        command.arg(AS_PEER);
    }
    let (mut input, answers) = generate(contest.lines, contest.line_end).unwrap();
    command.stdin(input.try_clone().unwrap());
    input.rewind().unwrap();
    assert!(command.output().unwrap().stdout == answers.as_bytes(), "{contest} is wrong");

    command.stdout(Stdio::null());
    input.rewind().unwrap();
    let peak = peak_kib(command).map_or("unknown".into(), |kib| format!("{kib} KiB"));
    *MEMORY_REPORT.lock().unwrap() += &format!("peak memory of {contest}: {peak}\n");

    bencher.counter(contest.lines).bench_local(|| {
        input.rewind().unwrap();
        assert!(command.status().unwrap().success());
    });
}

fn main() {
    if env::args().any(|argument| argument == AS_PEER) {
        return proconio_program();
    }
    divan::main();
    print!("{}", MEMORY_REPORT.lock().unwrap());
}
