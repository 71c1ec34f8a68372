//! Which numbers of a range to try, given how many can be afforded.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Game, Kind, Random, Trap};

const START: Kind = Kind { name: "range-start", label: "near the start of the range" };
const END: Kind = Kind { name: "range-end", label: "near the end of the range" };
const PLAIN: Kind = Kind { name: "random", label: "a number of no special form" };

/// How many members of a trap to take from the top. They are the slowest for a solution.
const HIGHEST: usize = 4;

/// A trap that matters less in the game gets the budget divided by this, and if its members take a
/// search, which costs the caller time, no more than `MINOR_SEARCHES`.
const MINOR_SHARE: usize = 70;
const MINOR_SEARCHES: usize = 16;

/// A choice of numbers from a range.
#[derive(Debug)]
pub struct Plan {
    /// The game decides which traps get most of the budget.
    pub game: Game,
    /// Positions of the game only, and never empty.
    pub range: RangeInclusive<u64>,
    seed: u64,
    budget: usize,
}

impl Plan {
    /// A plan for at most `budget` numbers, which is at least 200. `None` if `range` has no position.
    pub fn new(game: Game, range: &RangeInclusive<u64>, seed: u64, budget: usize) -> Option<Self> {
        let range = range.clone().find(|&n| n >= game.least_position())?..=*range.end();
        Some(Self { game, range, seed, budget })
    }

    /// The numbers, rising: the whole range if the budget allows. Otherwise a quarter are its start,
    /// about half are traps, and the rest are random.
    pub fn numbers(&self) -> Vec<u64> {
        if self.range.end() - self.range.start() < self.budget as u64 {
            return self.range.clone().collect();
        }
        let mut random = Random::new(self.seed);
        let mut numbers: BTreeSet<u64> = self.start().chain(self.end()).collect();
        numbers.extend(self.bit_lengths().map(|window| random.within(&window)));
        self.add_traps(&mut numbers, &mut random);
        self.add_random(&mut numbers, &mut random);
        numbers.into_iter().collect()
    }

    fn add_traps(&self, numbers: &mut BTreeSet<u64>, random: &mut Random) {
        let [main_traps, minor_traps] = Trap::for_game(self.game);
        for trap in minor_traps {
            let most = if trap.is_searched() { MINOR_SEARCHES } else { usize::MAX };
            numbers.extend(self.sample(trap, (self.budget / MINOR_SHARE).clamp(2, most), random));
        }
        // What a trap leaves of its share goes to those after it.
        let kept_for_random = self.budget / 16;
        for (done, trap) in main_traps.iter().enumerate() {
            let left = (self.budget - kept_for_random).saturating_sub(numbers.len());
            numbers.extend(self.sample(trap, (left / (main_traps.len() - done)).max(2), random));
        }
    }

    fn add_random(&self, numbers: &mut BTreeSet<u64>, random: &mut Random) {
        let count = self.budget.saturating_sub(numbers.len()).min(self.budget / 4);
        let bit_lengths = random.choose(self.bit_lengths().collect(), count);
        for window in bit_lengths.iter().cycle().take(count) {
            let n = random.within(window);
            // Uniform numbers seldom end in many zeros, so one in four is rounded down.
            let rounded = n & (u64::MAX << random.within(&(0..=n.ilog2().into())));
            let is_rounded = random.within(&(1..=4)) == 1 && window.contains(&rounded);
            numbers.insert(if is_rounded { rounded } else { n });
        }
    }

    /// The most telling kind that `n` belongs to.
    pub fn kind(&self, n: u64) -> Kind {
        let mut traps = Trap::for_game(self.game).into_iter().flatten();
        match traps.find(|trap| n > 1 && !trap.lowest(&(n..=n), 1).is_empty()) {
            Some(trap) => trap.kind,
            None if self.start().contains(&n) => START,
            None if self.end().contains(&n) => END,
            None => PLAIN,
        }
    }

    fn start(&self) -> RangeInclusive<u64> {
        *self.range.start()..=self.range.start().saturating_add(self.budget as u64 / 4 - 1)
    }

    fn end(&self) -> RangeInclusive<u64> {
        self.range.end().saturating_sub((self.budget as u64 / 64).min(16))..=*self.range.end()
    }

    /// The range, cut at each power of two.
    fn bit_lengths(&self) -> impl Iterator<Item = RangeInclusive<u64>> {
        let (start, end) = self.range.clone().into_inner();
        (start.ilog2()..=end.ilog2())
            .map(move |bit| start.max(1 << bit)..=end.min(u64::MAX >> (63 - bit)))
    }

    /// Up to `quota` members of `trap`. In order of priority: the smallest and the largest, a spread
    /// over all sizes, and a run of the smallest, which pins down a search that stops at some bound.
    fn sample(&self, trap: &Trap, quota: usize, random: &mut Random) -> BTreeSet<u64> {
        let lowest = trap.lowest(&self.range, quota);
        let highest = trap.highest(&self.range, (quota / 8).clamp(1, HIGHEST));
        let listed = random.choose(trap.listed_within(&self.range).collect(), quota);
        let windows = self.bit_lengths().filter(|_| trap.is_searched()).collect();
        // Each window gives two members, so a quarter of the quota is left for the smallest.
        let windows = random.choose(windows, quota * 3 / 8);
        let searched =
            windows.iter().flat_map(|window| [trap.lowest(window, 1), trap.highest(window, 1)]);
        let searched: Vec<u64> = searched.flatten().collect();

        let ends = lowest.first().into_iter().chain(&highest);
        let mut sample = BTreeSet::new();
        for &n in ends.chain(&listed).chain(&searched).chain(&lowest) {
            if sample.len() < quota {
                sample.insert(n);
            }
        }
        sample
    }
}
