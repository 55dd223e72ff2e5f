//! One sweep of the word engine: everything that steps right and down reach, with one count of breaks.
//!
//! The queue is a bit for each word, served in reading order. Whatever can step into a word comes
//! earlier in that order, so its cells have all been merged by the time the word is visited, once.

use crate::memory::{LimitError, zeroed};

/// Some cells of one word: its index, and a bit for each.
pub(super) type Patch = (usize, u64);

/// Visiting a word takes about as long as a cell queue takes for this many cells.
const VISIT_COST: isize = 2;

/// The search with one count of breaks.
pub(super) struct Plane {
    /// The cells that may still be entered: `!visited[breaks]`.
    pub free: Vec<u64>,
    /// The cells that the next level steps into.
    pub seeds: Vec<Patch>,
}

pub(super) struct Sweeper<'a> {
    walls: &'a [u64],
    /// The words in a row.
    width: usize,
    /// For each word, the cells that are being stepped into.
    waiting: Vec<u64>,
    /// A bit for each word that is to be visited.
    queued: Vec<u64>,
    /// The walls that the latest sweep broke, in order. The next one stands on them.
    pub broken: Vec<Patch>,
    standing: Vec<Patch>,
}

impl<'a> Sweeper<'a> {
    pub fn over(walls: &'a [u64], width: usize) -> Result<Self, LimitError> {
        let (waiting, queued) =
            (zeroed(walls.len() + width)?, zeroed((walls.len() + width) / 64 + 1)?);
        Ok(Self { walls, width, waiting, queued, broken: Vec::new(), standing: Vec::new() })
    }

    /// Sweeps `plane`, settles its cells in the `higher` ones too, and leaves it the next level's
    /// seeds. Returns the work that this saved over a cell queue, in cells.
    pub fn sweep(&mut self, plane: &mut Plane, higher: &mut [Plane]) -> isize {
        std::mem::swap(&mut self.standing, &mut self.broken);
        self.broken.clear();
        let (walls, width, seeds) = (self.walls, self.width, &mut plane.seeds);
        let (free, waiting, queued) =
            (&mut plane.free[..walls.len()], &mut self.waiting[..], &mut self.queued[..]);
        let (mut first, mut last) = (usize::MAX, 0);
        for &(word, _) in seeds.iter().chain(&self.standing) {
            queued[word / 64] |= 1 << (word % 64);
            (first, last) = (first.min(word), last.max(word));
        }
        seeds.drain(..).for_each(|(word, cells)| waiting[word] |= cells);

        let (mut group, mut standing, mut saved) = (first / 64, &self.standing[..], -VISIT_COST);
        while group <= last / 64 {
            while queued[group] != 0 {
                let word = group * 64 + queued[group].trailing_zeros() as usize;
                queued[group] &= queued[group] - 1;
                let mut here = 0;
                if let Some((&(_, cells), rest)) =
                    standing.split_first().filter(|(patch, _)| patch.0 == word)
                {
                    (here, standing) = (cells, rest);
                }
                let [above, before, below] =
                    [word.wrapping_sub(width), word.wrapping_sub(1), word + width];
                let [free_above, free_before, free_below] =
                    [above, before, below].map(|word| free.get(word).copied().unwrap_or(0));

                let entering = std::mem::take(&mut waiting[word]) | here << 1;
                let flooded = flood(entering, free[word] & !walls[word]);
                let hit = (entering | flooded << 1) & free[word] & walls[word];
                free[word] &= !(flooded | hit);
                for plane in higher.iter_mut() {
                    plane.free[word] &= !(flooded | hit);
                }
                here |= flooded;
                saved += here.count_ones() as isize - VISIT_COST;

                waiting[below] |= here & free_below;
                queued[below / 64] |= u64::from(here & free_below != 0) << (below % 64);
                if here >> 63 != 0 {
                    waiting[word + 1] |= 1;
                    queued[(word + 1) / 64] |= 1 << ((word + 1) % 64);
                }
                last = last.max(below);
                note(&mut self.broken, word, hit);
                note(seeds, word, here >> 1 & free[word]);
                note(seeds, before, here << 63 & free_before);
                note(seeds, above, here & free_above);
            }
            group += 1;
        }
        saved - (group - first / 64) as isize / 8
    }
}

/// Spreads `seeds` rightward through their runs of `open` cells. Adding a seed to its run carries
/// through the rest of the run and flips it, so the flipped bits are the cells reached.
#[inline]
fn flood(seeds: u64, open: u64) -> u64 {
    (open.wrapping_add(seeds & open) ^ open | seeds) & open
}

#[inline]
fn note(patches: &mut Vec<Patch>, word: usize, cells: u64) {
    if cells != 0 {
        patches.push((word, cells));
    }
}
