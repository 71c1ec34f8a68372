//! The reduce step: searches for a smaller file that fails too, first with fewer cases and then with
//! smaller numbers.
//!
//! A solution may be wrong on any set of numbers, so the result is not proved to be the least.

mod fewer_cases;
mod search;
mod smaller_numbers;

use std::io;

pub use self::search::Reduction;
use self::search::Search;
use super::run::Tester;
use super::runner::FailedRun;

/// Searches for failures that are smaller than `failed`.
pub fn reduce(tester: &mut Tester<'_>, failed: FailedRun) -> Reduction {
    let mut search = Search::new(tester, failed);
    let stopped_by = shrink(&mut search).err();
    search.finish(stopped_by)
}

/// Makes the search's failure as small as it will go. An error ends the search early.
fn shrink(search: &mut Search<'_, '_>) -> io::Result<()> {
    if search.first().fault.is_over_a_limit() && search.try_smallest_numbers()? {
        return Ok(());
    }
    fewer_cases::try_single_cases(search)?;
    // Smaller numbers may let more cases go, so a file of several is worked on until it stays the same.
    loop {
        let before = search.cases().to_vec();
        smaller_numbers::try_least_number_everywhere(search)?;
        fewer_cases::drop_chunks(search)?;
        smaller_numbers::try_least_number_alone(search)?;
        smaller_numbers::lower_each_number(search)?;
        if search.cases().len() == 1 || search.cases() == before {
            return Ok(());
        }
    }
}
