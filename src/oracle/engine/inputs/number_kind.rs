//! The type for a kind of number on which solutions go wrong, which finds its members in any range.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::series::Series;

/// What a kind of number is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    /// For file names, such as `prime-square`.
    pub name: &'static str,
    /// For reports, such as `the square of a prime`.
    pub description: &'static str,
}

/// A kind of number. Its members are those of a list, together with those of some series.
#[derive(Debug)]
pub struct NumberKind {
    pub label: Label,
    listed: BTreeSet<u64>,
    series: Vec<Series>,
}

impl NumberKind {
    /// A kind with no members yet.
    pub fn new(name: &'static str, description: &'static str) -> Self {
        Self { label: Label { name, description }, listed: BTreeSet::new(), series: Vec::new() }
    }

    /// The kind that every number belongs to.
    pub fn any_number() -> Self {
        Self::new("any", "any number").with_series([Series::Every])
    }

    /// Adds `numbers` as members. Those that do not fit a `u64` are left out, so a formula may
    /// overshoot at either end.
    pub fn with_numbers(mut self, numbers: impl IntoIterator<Item = impl TryInto<u64>>) -> Self {
        self.listed.extend(numbers.into_iter().filter_map(|n| n.try_into().ok()));
        self
    }

    /// Adds the members of each of `series`.
    pub fn with_series(mut self, series: impl IntoIterator<Item = Series>) -> Self {
        self.series.extend(series);
        self
    }

    /// Whether some members come from a series, and so have to be searched for.
    pub fn has_series(&self) -> bool {
        !self.series.is_empty()
    }

    /// Whether the members are so far apart that each takes a long search.
    pub fn is_sparse(&self) -> bool {
        self.series.iter().any(Series::is_sparse)
    }

    pub fn contains(&self, n: u64) -> bool {
        self.lowest(&(n..=n), 1) == [n]
    }

    /// The `count` smallest members within `range`, rising. `count` must be at least 1.
    pub fn lowest(&self, range: &RangeInclusive<u64>, count: usize) -> Vec<u64> {
        let mut found: BTreeSet<u64> = self.listed_within(range).take(count).collect();
        for series in &self.series {
            // Once `count` members are known, there is no need to search above the last of them.
            let end = *found.iter().nth(count - 1).unwrap_or(range.end());
            found.extend(series.within(&(*range.start()..=end)).take(count));
        }
        found.into_iter().take(count).collect()
    }

    /// The `count` largest members within `range`, falling. `count` must be at least 1.
    pub fn highest(&self, range: &RangeInclusive<u64>, count: usize) -> Vec<u64> {
        let mut found: BTreeSet<u64> = self.listed_within(range).rev().take(count).collect();
        for series in &self.series {
            // Once `count` members are known, there is no need to search below the last of them.
            let start = *found.iter().nth_back(count - 1).unwrap_or(range.start());
            found.extend(series.within(&(start..=*range.end())).rev().take(count));
        }
        found.into_iter().rev().take(count).collect()
    }

    /// The listed members within `range`, rising.
    pub fn listed_within(
        &self,
        range: &RangeInclusive<u64>,
    ) -> impl DoubleEndedIterator<Item = u64> + '_ {
        // `BTreeSet::range` panics on a range that runs backwards.
        let members = (!range.is_empty()).then(|| self.listed.range(range.clone()));
        members.into_iter().flatten().copied()
    }
}
