//! Reading a child's pipe in the background, in bounded memory.

use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// What has come through a pipe. Past the limit, only its start and its end are kept.
pub struct Capture {
    kept: Kept,
    reader: JoinHandle<io::Result<u64>>,
}

#[derive(Clone)]
struct Kept {
    bytes: Arc<Mutex<Vec<u8>>>,
    limit: usize,
}

impl Capture {
    pub fn start(mut pipe: impl Read + Send + 'static, limit: usize) -> Self {
        let kept = Kept { bytes: Arc::default(), limit };
        let mut sink = kept.clone();
        Self { kept, reader: thread::spawn(move || io::copy(&mut pipe, &mut sink)) }
    }

    pub fn is_full(&self) -> bool {
        self.kept.lock().len() >= self.kept.limit
    }

    pub fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.kept.lock().clone()
    }
}

impl Kept {
    fn lock(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Kept {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        let mut bytes = self.lock();
        bytes.extend_from_slice(more);
        if let Some(excess) = bytes.len().checked_sub(self.limit) {
            bytes.drain(self.limit / 2..self.limit / 2 + excess);
        }
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
