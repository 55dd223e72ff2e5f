//! Where offers wait when moves have different costs: a ring with a bucket for each distance.

use super::state_queue::Offer;
use std::mem;

const HIGHEST_COST: usize = 1_000_000;

#[derive(Debug, Default)]
pub(super) struct Buckets {
    /// Its length is a power of two, or 0 while no offer has come.
    ring: Vec<Vec<Offer>>,
    waiting: usize,
}

impl Buckets {
    /// Takes an offer that lies `cost` beyond the distance `now`.
    #[inline(always)]
    #[track_caller]
    pub fn add(&mut self, now: usize, cost: usize, offer: Offer) {
        if cost >= self.ring.len() {
            self.widen(now, cost);
        }
        self.at(now + cost).push(offer);
        self.waiting += 1;
    }

    /// The least distance from `distance` on at which an offer waits.
    pub fn first_from(&mut self, distance: usize) -> Option<usize> {
        let is_waiting = self.waiting > 0;
        (distance..).take_while(|_| is_waiting).find(|&distance| !self.at(distance).is_empty())
    }

    pub fn empty_into(&mut self, distance: usize, level: &mut Vec<Offer>) {
        if self.waiting > 0 {
            self.waiting -= self.at(distance).len();
            level.append(self.at(distance));
        }
    }

    #[cold]
    #[track_caller]
    fn widen(&mut self, now: usize, cost: usize) {
        assert!(cost <= HIGHEST_COST, "a move costs more than a million");
        let mut old =
            mem::replace(&mut self.ring, vec![Vec::new(); (cost + 1).next_power_of_two()]);
        for distance in now..now + old.len() {
            let place = distance % old.len();
            *self.at(distance) = mem::take(&mut old[place]);
        }
    }

    #[inline(always)]
    fn at(&mut self, distance: usize) -> &mut Vec<Offer> {
        let mask = self.ring.len() - 1;
        &mut self.ring[distance & mask]
    }
}
