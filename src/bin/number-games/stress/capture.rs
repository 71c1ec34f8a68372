//! Reads a child's pipe on another thread, in bounded memory.

use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// The bytes that have come through a pipe, which is read until it closes.
pub struct Capture {
    buffer: BoundedBuffer,
    reader: JoinHandle<io::Result<u64>>,
}

impl Capture {
    /// Starts to read `pipe`. Of more than `limit` bytes, only the start and the end are kept.
    pub fn start(mut pipe: impl Read + Send + 'static, limit: usize) -> Self {
        let buffer = BoundedBuffer { bytes: Arc::default(), total_bytes: Arc::default(), limit };
        let mut same_buffer = buffer.clone();
        Self { buffer, reader: thread::spawn(move || io::copy(&mut pipe, &mut same_buffer)) }
    }

    /// How many bytes have come so far, be they kept or not.
    pub fn total_bytes(&self) -> usize {
        self.buffer.total_bytes.load(Relaxed)
    }

    /// Whether the pipe has closed, and all of it has been read.
    pub fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    /// The bytes kept so far.
    pub fn bytes(&self) -> Vec<u8> {
        self.buffer.lock().clone()
    }
}

/// A buffer that its clones share. It stays within `limit` bytes by dropping from its middle.
#[derive(Clone)]
struct BoundedBuffer {
    bytes: Arc<Mutex<Vec<u8>>>,
    total_bytes: Arc<AtomicUsize>,
    limit: usize,
}

impl BoundedBuffer {
    fn lock(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for BoundedBuffer {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.total_bytes.fetch_add(more.len(), Relaxed);
        let mut bytes = self.lock();
        bytes.extend_from_slice(more);
        if let Some(excess) = bytes.len().checked_sub(self.limit) {
            let middle = self.limit / 2;
            bytes.drain(middle..middle + excess);
        }
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
