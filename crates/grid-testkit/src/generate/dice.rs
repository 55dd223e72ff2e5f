//! The choices that a generator makes, steered from tiny inputs to the largest.

use super::{Canvas, Terrain};
use fastrand::Rng;
use grid_core::{Cell, Search, Size, Step};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Everything that decides one generated input.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Recipe {
    seed: u64,
    scale: Scale,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Scale {
    UpTo(usize),
    /// Each side and number at one end of its range.
    Extremes,
    Largest(Terrain),
    /// Exactly these sides, in the order asked for, whatever their ranges.
    Sides([usize; 2]),
}

/// How many inputs of each scale a round has. A round is short, so that even a slow program meets
/// the largest inputs within seconds.
const ROUND: [(u64, Scale); 7] = [
    (36, Scale::UpTo(4)),
    (12, Scale::UpTo(8)),
    (6, Scale::UpTo(20)),
    (2, Scale::UpTo(70)),
    (1, Scale::UpTo(300)),
    (1, Scale::Extremes),
    (2, Scale::Largest(Terrain::Open)),
];

impl Recipe {
    fn new(seed: u64, index: u64, scale: Scale) -> Self {
        Self {
            seed: Rng::with_seed(seed).u64(..).wrapping_add(Rng::with_seed(!index).u64(..)),
            scale,
        }
    }

    /// The input with this index in an endless series of rounds, each from tiny to the largest.
    pub fn nth(seed: u64, index: u64) -> Self {
        let scales: Vec<Scale> =
            ROUND.iter().flat_map(|&(count, scale)| vec![scale; count as usize]).collect();
        let (round, place) = (index as usize / scales.len(), index as usize % scales.len());
        let terrains: Vec<Terrain> = Terrain::all().collect();
        // One from each half of the list, so that corridors come early.
        let terrain = terrains[(round + place % 2 * 5) % terrains.len()];
        let scale = if matches!(scales[place], Scale::Largest(_)) {
            Scale::Largest(terrain)
        } else {
            scales[place]
        };
        Self::new(seed, index, scale)
    }

    /// An input with no side over `side`, where the statement allows that.
    pub fn up_to(side: usize, seed: u64, index: u64) -> Self {
        Self::new(seed, index, Scale::UpTo(side))
    }

    /// The largest input on this terrain.
    pub fn largest(terrain: Terrain) -> Self {
        Self::new(0, 0, Scale::Largest(terrain))
    }

    pub(crate) fn with_sides(sides: [usize; 2], index: u64) -> Self {
        Self::new(0, index, Scale::Sides(sides))
    }
}

/// A generator's source of choices. The same seed always gives the same ones.
#[derive(Debug)]
pub struct Dice {
    rng: Rng,
    scale: Scale,
    sides_chosen: usize,
}

impl Dice {
    pub(crate) fn new(recipe: Recipe) -> Self {
        Self { rng: Rng::with_seed(recipe.seed), scale: recipe.scale, sides_chosen: 0 }
    }

    /// A number of rows, columns, floors or items: small at first, and then up to the end of `range`.
    pub fn side(&mut self, range: RangeInclusive<usize>) -> usize {
        let (low, high) = range.into_inner();
        let scale = self.scale;
        self.sides_chosen += 1;
        match scale {
            Scale::Largest(_) => high,
            Scale::Extremes => [low, high][self.rng.usize(..2)],
            Scale::Sides(sides) => sides.get(self.sides_chosen - 1).copied().unwrap_or(low + 1),
            Scale::UpTo(_) if self.one_in(10) => low,
            // The larger of two draws, since the thinnest grids hide few bugs.
            Scale::UpTo(most) => {
                let most = most.max(low + 1).min(high);
                self.rng.usize(low..=most).max(self.rng.usize(low..=most))
            }
        }
    }

    /// A parameter, such as a budget: often small, often at an end of `range`.
    pub fn number(&mut self, range: RangeInclusive<usize>) -> usize {
        let (low, high) = range.into_inner();
        match (self.scale, self.rng.u8(..6)) {
            (Scale::Largest(_), _) | (Scale::Extremes, 1 | 2) | (_, 0) => high,
            (Scale::Extremes, _) => low,
            (_, 1 | 2) => self.rng.usize(low..=high),
            _ => self.rng.usize(low..=high.min(low.saturating_add(2))),
        }
    }

    /// Any number of `range`, all equally likely, at every scale.
    pub fn any(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.rng.i64(range)
    }

    /// True once in `odds` times.
    pub fn one_in(&mut self, odds: usize) -> bool {
        self.rng.usize(..odds) == 0
    }

    /// A grid on some [`Terrain`], with both corners open.
    pub fn canvas(&mut self, size: Size, open: &str, wall: &str) -> Canvas {
        let scale = self.scale;
        let terrain = match scale {
            Scale::Largest(terrain) => terrain,
            Scale::UpTo(..=4) if !self.one_in(10) => Terrain::Random(self.rng.u8(15..=65)),
            _ if self.one_in(2) => Terrain::Random(self.rng.u8(5..=80)),
            _ => self.rng.choice(Terrain::all().collect::<Vec<_>>()).unwrap_or(Terrain::Open),
        };
        terrain.draw(size, open, wall, self.rng.u64(..))
    }

    /// Draws `symbol` on `count` random cells, which may coincide.
    pub fn scatter(&mut self, canvas: &mut Canvas, symbol: &str, count: usize) {
        let size = canvas.size();
        for _ in 0..count {
            let cell = Cell::new(self.rng.usize(..size.rows()), self.rng.usize(..size.cols()));
            canvas.set(cell.on_floor(self.rng.usize(..size.floors())), symbol);
        }
    }

    /// Clears a staircase between the corners, unless blank cells join them already.
    pub fn connect(&mut self, canvas: &mut Canvas) {
        let (open, [mut cell, goal]) = (canvas.blank().to_owned(), canvas.corners());
        let search = Search::new(canvas.size(), |_, next| {
            next.step_where(Step::FOUR, |cell| canvas.at(cell) == open)
        });
        if search.from([cell]).to([goal]).distance().is_ok_and(|distance| distance.is_some()) {
            return;
        }
        while let Some(next) = self.rng.choice(canvas.around(cell, &[(0, 1), (1, 0)])) {
            canvas.set(next, &open);
            cell = next;
        }
    }
}
