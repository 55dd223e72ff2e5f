//! Where offers wait when moves have different costs: a ring with a bucket for each distance.

use crate::geometry::State;

const HIGHEST_COST: usize = 1_000_000;

/// A state, and the index of the one that offered it.
pub(super) type Offer = (State, usize);

#[derive(Debug, Default)]
pub(super) struct Buckets {
    /// Its length is a power of two, or 0 while every move has cost 1.
    ring: Vec<Vec<Offer>>,
    pub waiting: usize,
}

impl Buckets {
    /// Whether there is a bucket for a move of this cost.
    #[inline(always)]
    pub fn reach(&self, cost: usize) -> bool {
        cost < self.ring.len()
    }

    /// Makes room for moves of up to `cost` from the distance `now`.
    #[track_caller]
    pub fn widen(&mut self, now: usize, cost: usize) {
        assert!(cost <= HIGHEST_COST, "a move costs more than a million");
        let count = (cost + 2).next_power_of_two();
        let mut old = std::mem::replace(&mut self.ring, vec![Vec::new(); count]);
        for cost in 0..old.len() {
            let (distance, mask) = (now.wrapping_add(cost), old.len() - 1);
            *self.at(distance) = std::mem::take(&mut old[distance & mask]);
        }
    }

    /// Takes no branch on `is_wanted`, which is hard to predict.
    #[inline(always)]
    pub fn add(&mut self, distance: usize, offer: Offer, is_wanted: bool) {
        let bucket = self.at(distance);
        let len = bucket.len();
        bucket.push(offer);
        bucket.truncate(len + usize::from(is_wanted));
        self.waiting += usize::from(is_wanted);
    }

    #[inline(always)]
    pub fn at(&mut self, distance: usize) -> &mut Vec<Offer> {
        let mask = self.ring.len() - 1;
        &mut self.ring[distance & mask]
    }
}
