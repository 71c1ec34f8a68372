//! Searches for a failing file with fewer cases.

use std::io;

use super::search::Search;
use crate::oracle::engine::runner::FailedRun;

/// The most numbers to try one by one, each in a file of its own.
const MAX_CASES_TRIED_ALONE: usize = 20;

/// The most chunks of one size to try leaving out of a file.
const MAX_CHUNKS_TRIED: usize = 16;

/// Looks for one number that fails by itself, as it does for most faults.
pub fn try_single_cases(search: &mut Search<'_, '_>) -> io::Result<()> {
    let failed = search.smallest().clone();
    if failed.cases.len() > 1 {
        isolate_case(search, &failed)?;
    }
    Ok(())
}

/// Accepts a case of `failed` that also fails in a file of its own. Returns whether there was one.
///
/// The suspects are the first case without a right answer and, since a crash can lose buffered
/// output, a few of those after it. If every answer is right, as when the fault is an extra line, the
/// suspects start at the first case.
pub fn isolate_case(search: &mut Search<'_, '_>, failed: &FailedRun) -> io::Result<bool> {
    let first_wrong = search.settings().problem.first_wrong_case(&failed.cases, &failed.run.output);
    let suspects = &failed.cases[first_wrong.unwrap_or(0)..];
    search.try_each_alone(suspects.iter().copied().take(MAX_CASES_TRIED_ALONE))
}

/// Leaves out halves of the file, then quarters, and so on, for as long as it still fails.
pub fn drop_chunks(search: &mut Search<'_, '_>) -> io::Result<()> {
    let mut chunk_size = search.cases().len().div_ceil(2);
    while search.cases().len() > 1 {
        let shorter_files = files_without_one_chunk(search.cases(), chunk_size);
        if search.try_files(&shorter_files)? {
            chunk_size = chunk_size.min(search.cases().len().div_ceil(2));
            continue;
        }
        // Trimming a file that is too slow by less than half would take many slow runs for little.
        if chunk_size == 1 || search.smallest().fault.is_timeout() {
            break;
        }
        chunk_size = chunk_size.div_ceil(2);
    }
    Ok(())
}

/// Copies of `cases` that each lack one chunk. The first copy lacks the last chunk, so that the
/// earliest fault in the file is the one that remains.
fn files_without_one_chunk(cases: &[u64], chunk_size: usize) -> Vec<Vec<u64>> {
    let mut files = Vec::new();
    for start in (0..cases.len()).step_by(chunk_size).rev().take(MAX_CHUNKS_TRIED) {
        let end = cases.len().min(start + chunk_size);
        files.push([&cases[..start], &cases[end..]].concat());
    }
    files
}
