//! The file that is a solution's stdin, and whether the solution has read it.

use std::fs::{File, FileTimes};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

/// The time of last access that a new file is given: long ago, and within every file system's range.
const LONG_AGO: Duration = Duration::from_secs(1_000_000_000);

/// An input file, open for reading.
pub struct InputFile {
    file: File,
}

impl InputFile {
    pub fn create(path: &Path, text: &str) -> io::Result<Self> {
        let mut new_file = File::create(path)?;
        new_file.write_all(text.as_bytes())?;
        new_file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH + LONG_AGO))?;
        Ok(Self { file: File::open(path)? })
    }

    /// A handle for a child process. It shares its offset with this one.
    pub fn as_stdin(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    /// Whether the file shows no sign of having been read.
    ///
    /// Reading stdin moves the offset. Reading `/dev/stdin` by name, or through `mmap`, does not, but
    /// most file systems then record the access.
    pub fn is_unread(&self) -> io::Result<bool> {
        let was_accessed = self.file.metadata()?.accessed()? > SystemTime::UNIX_EPOCH + LONG_AGO;
        Ok((&self.file).stream_position()? == 0 && !was_accessed)
    }
}
