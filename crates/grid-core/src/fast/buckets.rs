//! Where offers wait for their level: a ring with a bucket for each distance.
//!
//! All the buckets share one vector, so that a new one allocates nothing. A bucket is a circle of
//! links, and the ring points to its newest, which points to its oldest.

use crate::geometry::Key;

const HIGHEST_COST: usize = 1_000_000;
/// The link at 0 is never used.
const NONE: usize = 0;

#[derive(Clone, Copy, Debug, Default)]
struct Link {
    /// A state, and the one that it was offered from.
    offer: (Key, Key),
    next: usize,
}

#[derive(Debug)]
pub(super) struct Buckets {
    /// Its length is a power of two.
    ring: Vec<usize>,
    links: Vec<Link>,
    /// The first of the links that may be used again.
    spare: usize,
    waiting: usize,
}

impl Buckets {
    pub fn new() -> Self {
        Self { ring: vec![NONE; 2], links: vec![Link::default()], spare: NONE, waiting: 0 }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.waiting == 0
    }

    /// The least distance from `distance` on at which an offer waits. One must be waiting.
    #[inline]
    pub fn first_from(&self, mut distance: usize) -> usize {
        while self.ring[self.place(distance)] == NONE {
            distance += 1;
        }
        distance
    }

    /// Takes an offer that lies `cost` beyond the distance `now`.
    #[inline(never)]
    #[track_caller]
    pub fn add(&mut self, now: usize, cost: usize, offer: (Key, Key)) {
        if cost >= self.ring.len() {
            self.widen(now, cost);
        }
        if self.spare == NONE {
            self.spare = self.links.len();
            self.links.push(Link::default());
        }
        let (new, place) = (self.spare, self.place(now + cost));
        self.spare = std::mem::replace(&mut self.links[new], Link { offer, next: new }).next;
        let newest = std::mem::replace(&mut self.ring[place], new);
        if newest != NONE {
            self.links[new].next = std::mem::replace(&mut self.links[newest].next, new);
        }
        self.waiting += 1;
    }

    /// Takes out the oldest offer at `distance`.
    #[inline]
    pub fn take(&mut self, distance: usize) -> Option<(Key, Key)> {
        let place = self.place(distance);
        let newest = Some(self.ring[place]).filter(|&newest| newest != NONE)?;
        let oldest = self.links[newest].next;
        self.links[newest].next = self.links[oldest].next;
        self.ring[place] = if oldest == newest { NONE } else { newest };
        self.links[oldest].next = std::mem::replace(&mut self.spare, oldest);
        self.waiting -= 1;
        Some(self.links[oldest].offer)
    }

    #[cold]
    #[track_caller]
    fn widen(&mut self, now: usize, cost: usize) {
        assert!(cost <= HIGHEST_COST, "a move costs more than a million");
        let old = std::mem::replace(&mut self.ring, vec![NONE; (cost + 1).next_power_of_two()]);
        for distance in now..now + old.len() {
            let place = self.place(distance);
            self.ring[place] = old[distance % old.len()];
        }
    }

    #[inline(always)]
    fn place(&self, distance: usize) -> usize {
        distance & (self.ring.len() - 1)
    }
}
