//! The queue of a search, and its memory of what has been seen.
//!
//! While every move costs 1, the first offer of a state is its best, so it is marked at once and
//! the queue is just the next level. A cheaper move may overtake a more costly one, so from the first
//! move with a cost, offers wait in a bucket for each distance and are marked as they leave it.

use super::each_step;
use crate::bits::Bits;
use crate::geometry::{Cell, Space, State, Step};
use crate::memory::{LimitError, zeroed};
use std::ops::Range;

const HIGHEST_COST: usize = 1_000_000;

#[derive(Debug)]
enum Seen {
    /// A bit for each state.
    States(Bits),
    /// For each cell, the number of layers from the lowest that it was reached in to the last.
    Budgets(Vec<u32>),
}

/// A state that has left the queue, and the one that offered it. Both are indices in the `Space`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    pub state: usize,
    pub parent: usize,
    pub distance: usize,
}

#[derive(Debug)]
pub(crate) struct Queue {
    pub space: Space,
    /// That of the level being searched.
    pub distance: usize,
    seen: Seen,
    /// The level being searched starts at `level`. The next one runs from `head` to `tail`.
    pub states: Vec<State>,
    level: usize,
    head: usize,
    tail: usize,
    /// A ring with a power of two of buckets, or none while every move has cost 1. An entry is a
    /// state and the index of the one that offered it.
    buckets: Vec<Vec<(State, usize)>>,
    waiting: usize,
    /// For each of `states`, the index of the state that offered it. A start is its own parent.
    parents: Vec<usize>,
    /// If this is false, `parents` is not filled, which is faster.
    pub keeps_parents: bool,
    /// Every state that has left the queue, if that was asked for.
    pub history: Option<Vec<Visit>>,
    pub has_costs: bool,
    /// The closure may offer this many layers, though this run keeps only those of its space.
    pub all_layers: usize,
}

/// The buckets of a queue, borrowed once for all the moves from a state.
struct Ring<'a> {
    buckets: &'a mut [Vec<(State, usize)>],
    waiting: &'a mut usize,
    now: usize,
    seen: &'a [u64],
}

impl Ring<'_> {
    /// Takes no branch on whether the state was seen, which is hard to predict.
    #[inline(always)]
    fn enqueue(&mut self, to: State, index: usize, parent: usize, cost: usize) {
        let is_new = !self.seen.get(index / 64).map_or(0, |word| word >> (index % 64)) as usize & 1;
        let bucket = &mut self.buckets[self.now.wrapping_add(cost) & (self.buckets.len() - 1)];
        let len = bucket.len();
        bucket.push((to, parent));
        bucket.truncate(len + is_new);
        *self.waiting += is_new;
    }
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
            states: Vec::new(),
            level: 0,
            head: 0,
            tail: 0,
            buckets: Vec::new(),
            waiting: 0,
            parents: Vec::new(),
            keeps_parents: false,
            history: None,
            has_costs: false,
            all_layers: space.layers,
        })
    }

    /// Lists every visit from now on. The order of the visits is the same either way.
    pub fn keep_history(&mut self) {
        (self.keeps_parents, self.history) = (true, Some(Vec::new()));
    }

    /// Makes `starts` the next level, at `distance`.
    pub fn start(&mut self, starts: &[State], distance: usize) {
        self.distance = distance.wrapping_sub(1);
        starts.iter().for_each(|&start| self.offer(self.space.index(start), start));
    }

    #[inline(always)]
    #[track_caller]
    pub fn offer_steps<const N: usize>(
        &mut self,
        here: State,
        steps: &[Step],
        mut layer_of: impl FnMut(Cell) -> Option<usize>,
    ) {
        self.make_room(N);
        let (space @ Space { size, layers }, from) = (self.space, here.cell());
        let origin = size.index_inside(from);
        let is_plain = self.buckets.is_empty() && !self.keeps_parents;
        let (Seen::States(seen), true) = (&mut self.seen, is_plain) else {
            for step in steps.iter().filter(|&&step| size.allows(from, step)) {
                let cell = from.after(*step);
                if let Some(layer) = layer_of(cell) {
                    self.offer(origin * layers + here.layer(), State::new(cell, layer));
                }
            }
            return;
        };
        // With no store between the calls, they share whatever `layer_of` loads and checks.
        let mut offers = [None; N];
        each_step(
            steps,
            #[inline(always)]
            |way, step| {
                offers[way] = size.allows(from, step).then(|| layer_of(from.after(step))).flatten()
            },
        );
        let (seen, room, mut count) = (seen.words_mut(), &mut self.states[self.tail..][..N], 0);
        each_step(
            steps,
            #[inline(always)]
            |way, step| {
                let Some(layer) = offers[way] else { return };
                let place = origin.wrapping_add_signed(size.offset(step));
                let index = place * layers + space.checked(layer);
                if seen[index / 64] >> (index % 64) & 1 == 0 {
                    seen[index / 64] |= 1 << (index % 64);
                    room[count] = State { cell: from.after(step), layer: layer as u32 };
                    count += 1;
                }
            },
        );
        self.tail += count;
    }

    /// Offers the steps in `here`'s layer, each at the cost that `cost_of` gives.
    #[inline(always)]
    #[track_caller]
    pub fn offer_steps_costing<const N: usize>(
        &mut self,
        here: State,
        steps: &[Step],
        mut cost_of: impl FnMut(Cell) -> Option<usize>,
    ) {
        let (Space { size, layers }, parent) = (self.space, self.space.index_inside(here));
        let (from, mut costs, mut highest) = (here.cell(), [None; N], 0);
        each_step(
            steps,
            #[inline(always)]
            |way, step| {
                costs[way] = size.allows(from, step).then(|| cost_of(from.after(step))).flatten();
                highest = highest.max(costs[way].unwrap_or(0));
            },
        );
        self.has_costs = true;
        let mut ring = self.ring(highest);
        each_step(
            steps,
            #[inline(always)]
            |way, step| {
                let Some(cost) = costs[way] else { return };
                let index = parent.wrapping_add_signed(size.offset(step) * layers as isize);
                ring.enqueue(State { cell: from.after(step), ..here }, index, parent, cost);
            },
        );
    }

    #[inline]
    #[track_caller]
    pub fn offer(&mut self, parent: usize, to: State) {
        if !self.buckets.is_empty() {
            self.offer_costing(parent, to, 1);
        } else if self.holds_layer_of(to) && self.mark(to) {
            self.make_room(1);
            (self.states[self.tail], self.parents[self.tail]) = (to, parent);
            self.tail += 1;
        }
    }

    #[inline]
    #[track_caller]
    pub fn offer_costing(&mut self, parent: usize, to: State, cost: usize) {
        if self.holds_layer_of(to) {
            let index = self.space.index(to);
            self.ring(cost).enqueue(to, index, parent, cost);
        }
    }

    /// A layer that the search does not have at all passes here, so that it panics later.
    #[inline(always)]
    fn holds_layer_of(&self, state: State) -> bool {
        !(self.space.layers..self.all_layers).contains(&state.layer())
    }

    #[inline(always)]
    fn make_room(&mut self, count: usize) {
        if self.states.len() < self.tail + count {
            self.grow(2 * (self.tail + count) + 256);
        }
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        self.states.resize(len, Cell::new(0, 0).into());
        self.parents.resize(len, 0);
    }

    /// The buckets, with room for moves of up to `cost`.
    #[inline(always)]
    #[track_caller]
    fn ring(&mut self, cost: usize) -> Ring<'_> {
        if cost >= self.buckets.len() {
            self.use_buckets(cost);
        }
        let seen = if let Seen::States(seen) = &self.seen { seen.words() } else { &[] };
        Ring { buckets: &mut self.buckets, waiting: &mut self.waiting, now: self.distance, seen }
    }

    /// Makes room for moves of up to `cost`, and takes back the marks of the next level.
    #[cold]
    #[track_caller]
    fn use_buckets(&mut self, cost: usize) {
        assert!(cost <= HIGHEST_COST, "a move costs more than a million");
        let (count, now) = ((cost + 2).next_power_of_two(), self.distance);
        let mut old = std::mem::replace(&mut self.buckets, vec![Vec::new(); count]);
        for cost in 0..old.len() {
            let (distance, mask) = (now.wrapping_add(cost), old.len() - 1);
            self.buckets[distance & (count - 1)] = std::mem::take(&mut old[distance & mask]);
        }
        for &state in &self.states[self.head..self.tail] {
            match &mut self.seen {
                Seen::States(seen) => seen.unset(self.space.index(state)),
                Seen::Budgets(seen) => seen[self.space.size.index(state.cell())] = 0,
            }
        }
        let next = (self.head..self.tail).map(|at| (self.states[at], self.parents[at]));
        let next: Vec<(State, usize)> = next.collect();
        self.waiting += next.len();
        self.buckets[now.wrapping_add(1) & (count - 1)].extend(next);
        self.tail = self.head;
    }

    /// Tells whether `state` had not been seen.
    #[inline(always)]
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

    /// Goes on to the nearest states that wait, and returns where in `states` they are.
    #[inline(always)]
    pub fn advance(&mut self) -> Range<usize> {
        if !self.buckets.is_empty() {
            self.empty_a_bucket();
        } else {
            self.distance = self.distance.wrapping_add(1);
            if 2 * self.head > self.states.len() {
                self.states.copy_within(self.head..self.tail, 0);
                if self.keeps_parents {
                    self.parents.copy_within(self.head..self.tail, 0);
                }
                (self.head, self.tail) = (0, self.tail - self.head);
            }
            if self.tail - self.head > 1 && self.space.layers > 2 {
                self.keep_least_spent();
            }
        }
        if self.history.is_some() {
            self.add_level_to_history();
        }
        (self.level, self.head) = (self.head, self.tail);
        self.level..self.head
    }

    pub fn parents_of_level(&self) -> &[usize] {
        &self.parents[self.level..self.head]
    }

    #[inline(never)]
    fn add_level_to_history(&mut self) {
        for at in self.head..self.tail {
            let (state, parent) = (self.space.index(self.states[at]), self.parents[at]);
            let visit = Visit { state, parent, distance: self.distance };
            self.history.get_or_insert_with(Vec::new).push(visit);
        }
    }

    /// Of the arrivals at one cell in one level, only the one that has spent least goes on.
    #[inline(never)]
    fn keep_least_spent(&mut self) {
        let Seen::Budgets(seen) = &self.seen else { return };
        let (space, mut kept) = (self.space, self.head);
        for at in self.head..self.tail {
            let state = self.states[at];
            let best = seen[space.size.index_inside(state.cell())] as usize;
            (self.states[kept], self.parents[kept]) = (state, self.parents[at]);
            kept += usize::from(best + state.layer() == space.layers);
        }
        self.tail = kept;
    }

    #[inline(never)]
    fn empty_a_bucket(&mut self) {
        (self.head, self.tail) = (0, 0);
        while self.tail == 0 && self.waiting > 0 {
            let position = self.distance & (self.buckets.len() - 1);
            let mut bucket = std::mem::take(&mut self.buckets[position]);
            self.distance = self.distance.wrapping_add(usize::from(bucket.is_empty()));
            self.waiting -= bucket.len();
            self.make_room(bucket.len());
            for (state, parent) in bucket.drain(..) {
                (self.states[self.tail], self.parents[self.tail]) = (state, parent);
                self.tail += usize::from(self.mark(state));
            }
            self.buckets[position] = bucket;
        }
    }
}
