//! The queue of a search, and its memory of what has been seen.
//!
//! While every move costs 1, the first offer of a state is its best, so it is marked at once and
//! the queue is just the next level. A cheaper move may overtake a dearer one, so from the first
//! move with a cost, offers wait in a bucket for each distance and are marked as they leave it.

use super::{Space, State};
use crate::bits::Bits;
use crate::memory::zeroed;
use crate::{Cell, LimitError, Step};

const DEAREST: usize = 1_000_000;

#[derive(Debug)]
enum Seen {
    /// A bit for each state.
    States(Bits),
    /// For each cell, the number of layers from the lowest that it was reached in to the last.
    Budgets(Vec<u32>),
}

#[derive(Debug)]
pub(super) struct Queue {
    pub space: Space,
    /// That of the level being searched.
    pub distance: usize,
    seen: Seen,
    /// The next level is the first `len` of these.
    following: Vec<State>,
    len: usize,
    /// A ring with a power of two of buckets, or none while every move has cost 1. An entry is a
    /// state and the index of the one that offered it.
    buckets: Vec<Vec<(State, usize)>>,
    waiting: usize,
    /// For each state of a level that came out of a bucket, the index of the one that offered it.
    pub parents: Vec<usize>,
    pub has_costs: bool,
    /// Layers that the closure may offer, but that this run leaves out.
    left_out: std::ops::Range<usize>,
}

/// Written out, each step is a constant with a branch of its own, which halves the time.
#[inline(always)]
pub(super) fn each_step(steps: &[Step], mut visit: impl FnMut(Step)) {
    macro_rules! unrolled {
        ($($index:literal)*) => { $(if let Some(&step) = steps.get($index) { visit(step) })* };
    }
    unrolled!(0 1 2 3 4 5 6 7);
    steps.iter().skip(8).for_each(|&step| visit(step));
}

impl Queue {
    /// With `is_budget`, a state counts as seen once its cell has been in the same or a lower layer.
    pub fn over(space: Space, is_budget: bool) -> Result<Self, LimitError> {
        let seen = match is_budget {
            true => Seen::Budgets(zeroed(space.size.cell_count())?),
            false => Seen::States(Bits::zeros(space.state_count())?),
        };
        Ok(Self {
            space,
            distance: 0,
            seen,
            following: Vec::new(),
            len: 0,
            buckets: Vec::new(),
            waiting: 0,
            parents: Vec::new(),
            has_costs: false,
            left_out: 0..0,
        })
    }

    /// Fills `parents` for every level. Offers in layers past the queue's, up to `all_layers`, are
    /// dropped.
    pub fn remember_parents(&mut self, all_layers: usize) {
        self.left_out = self.space.layers..all_layers;
        self.use_buckets(1);
    }

    /// Makes `starts` the next level, at `distance`. Each is its own parent.
    pub fn start(&mut self, starts: &[State], distance: usize) {
        self.distance = distance.wrapping_sub(1);
        starts.iter().for_each(|&start| self.offer(start, start));
    }

    /// `layer_of` gives no layer below `lowest`, if the search has a budget.
    #[inline(always)]
    #[track_caller]
    pub fn offer_steps<const N: usize>(
        &mut self,
        here: State,
        steps: [Step; N],
        lowest: usize,
        layer_of: impl Fn(Cell) -> Option<usize>,
    ) {
        if !self.buckets.is_empty() || self.len + N > self.following.len() {
            return self.offer_singly(here, &steps, &layer_of);
        }
        let (space, size, from) = (self.space, self.space.size, here.cell());
        let (origin, room) = (size.index_inside(from), &mut self.following[self.len..][..N]);
        let mut count = 0;
        match &mut self.seen {
            Seen::States(seen) => {
                let seen = seen.words_mut();
                each_step(
                    &steps,
                    #[inline(always)]
                    |step| {
                        let cell = from.after(step);
                        let Some(layer) = step.fits(from, size).then(|| layer_of(cell)).flatten()
                        else {
                            return;
                        };
                        let place = origin.wrapping_add_signed(step.offset(size));
                        let index = place * space.layers + space.checked(layer);
                        let word = &mut seen[index / 64];
                        if *word >> (index % 64) & 1 == 0 {
                            *word |= 1_u64.rotate_left(index as u32);
                            room[count] = State { cell, layer: layer as u32 };
                            count += 1;
                        }
                    },
                );
            }
            Seen::Budgets(seen) => {
                let (seen, most) = (&mut seen[..], (space.layers - lowest) as u32);
                each_step(
                    &steps,
                    #[inline(always)]
                    |step| {
                        let place = origin.wrapping_add_signed(step.offset(size));
                        let best = seen.get_mut(place).filter(|best| **best < most);
                        let Some(best) = best.filter(|_| step.fits(from, size)) else { return };
                        let cell = from.after(step);
                        let Some(layer) = layer_of(cell) else { return };
                        let left = (space.layers - space.checked(layer)) as u32;
                        if left > *best {
                            *best = left;
                            room[count] = State { cell, layer: layer as u32 };
                            count += 1;
                        }
                    },
                );
            }
        }
        self.len += count;
    }

    #[inline(never)]
    #[track_caller]
    fn offer_singly(
        &mut self,
        here: State,
        steps: &[Step],
        layer_of: &impl Fn(Cell) -> Option<usize>,
    ) {
        for cell in self.space.size.neighbours(here.cell(), steps.iter().copied()) {
            if let Some(layer) = layer_of(cell) {
                self.offer(here, State::new(cell, layer));
            }
        }
        if self.buckets.is_empty() {
            self.following.resize(self.following.len().max(2 * (self.len + steps.len())), here);
        }
    }

    #[inline]
    #[track_caller]
    pub fn offer(&mut self, here: State, to: State) {
        if !self.buckets.is_empty() {
            self.enqueue(here, to, 1);
        } else if self.mark(to) {
            match self.following.get_mut(self.len) {
                Some(slot) => *slot = to,
                None => self.following.push(to),
            }
            self.len += 1;
        }
    }

    #[inline(always)]
    #[track_caller]
    pub fn offer_costing(&mut self, here: State, to: State, cost: usize) {
        if cost >= self.buckets.len() {
            self.use_buckets(cost);
        }
        self.has_costs = true;
        self.enqueue(here, to, cost);
    }

    #[inline(always)]
    #[track_caller]
    fn enqueue(&mut self, here: State, to: State, cost: usize) {
        if to.layer() >= self.space.layers && self.left_out.contains(&to.layer()) {
            return;
        }
        let index = self.space.index(to);
        if !matches!(&self.seen, Seen::States(seen) if seen.get(index)) {
            let bucket = self.distance.wrapping_add(cost) & (self.buckets.len() - 1);
            self.buckets[bucket].push((to, self.space.index_inside(here)));
            self.waiting += 1;
        }
    }

    /// Makes room for moves of up to `cost`, and takes back the marks of the next level.
    #[cold]
    #[track_caller]
    fn use_buckets(&mut self, cost: usize) {
        assert!(cost <= DEAREST, "a move costs more than a million");
        let (count, now) = ((cost + 2).next_power_of_two(), self.distance);
        let mut old = std::mem::replace(&mut self.buckets, vec![Vec::new(); count]);
        for cost in 0..old.len() {
            let (distance, mask) = (now.wrapping_add(cost), old.len() - 1);
            self.buckets[distance & (count - 1)] = std::mem::take(&mut old[distance & mask]);
        }
        for state in std::mem::take(&mut self.following).into_iter().take(self.len) {
            match &mut self.seen {
                Seen::States(seen) => seen.unset(self.space.index(state)),
                Seen::Budgets(seen) => seen[self.space.size.index(state.cell())] = 0,
            }
            self.enqueue(state, state, 1);
        }
        self.len = 0;
    }

    /// Tells whether `state` had not been seen.
    #[inline]
    #[track_caller]
    fn mark(&mut self, state: State) -> bool {
        match &mut self.seen {
            Seen::States(seen) => seen.insert(self.space.index(state)),
            Seen::Budgets(seen) => {
                let best = &mut seen[self.space.size.index(state.cell())];
                let left = (self.space.layers - self.space.checked(state.layer())) as u32;
                left > std::mem::replace(best, left.max(*best))
            }
        }
    }

    /// Puts the nearest states that wait at the front of `level`, and returns how many they are.
    #[inline(always)]
    pub fn advance(&mut self, level: &mut Vec<State>) -> usize {
        if !self.buckets.is_empty() {
            return self.empty_a_bucket(level);
        }
        self.distance = self.distance.wrapping_add(1);
        std::mem::swap(level, &mut self.following);
        let len = std::mem::take(&mut self.len);
        match &self.seen {
            // Of the arrivals at one cell in one level, only the thriftiest is worth going on from.
            Seen::Budgets(seen) if self.space.layers > 2 && len > 1 => {
                let (space, level, mut kept) = (self.space, &mut level[..len], 0);
                for position in 0..len {
                    let state = level[position];
                    let best = seen[space.size.index_inside(state.cell())] as usize;
                    level[kept] = state;
                    kept += usize::from(best + state.layer() == space.layers);
                }
                kept
            }
            _ => len,
        }
    }

    #[inline(never)]
    fn empty_a_bucket(&mut self, level: &mut Vec<State>) -> usize {
        level.clear();
        self.parents.clear();
        while level.is_empty() && self.waiting > 0 {
            let position = self.distance & (self.buckets.len() - 1);
            let mut bucket = std::mem::take(&mut self.buckets[position]);
            self.distance = self.distance.wrapping_add(usize::from(bucket.is_empty()));
            self.waiting -= bucket.len();
            for (state, parent) in bucket.drain(..) {
                if self.mark(state) {
                    level.push(state);
                    self.parents.push(parent);
                }
            }
            self.buckets[position] = bucket;
        }
        level.len()
    }
}
