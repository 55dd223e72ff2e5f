//! The queue of a search whose states are a cell and a layer.
//!
//! While every move costs 1, the first offer of a state is its best, so it is marked at once and
//! the queue is just the next level. A cheaper move may overtake a more costly one, so from the first
//! move with a cost, offers wait in a bucket for each distance and are marked as they leave it.

use super::buckets::Buckets;
use super::each_step;
use super::seen::Seen;
use crate::geometry::{Cell, Space, State, Step};
use crate::memory::LimitError;
use std::ops::Range;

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
    buckets: Buckets,
    /// True while there are no buckets, no budget and no history to look after.
    is_plain: bool,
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

impl Queue {
    pub fn over(space: Space, is_budget: bool) -> Result<Self, LimitError> {
        Ok(Self {
            space,
            distance: 0,
            seen: Seen::nothing(space, is_budget)?,
            states: Vec::new(),
            level: 0,
            head: 0,
            tail: 0,
            buckets: Buckets::default(),
            is_plain: !is_budget,
            parents: Vec::new(),
            keeps_parents: false,
            history: None,
            has_costs: false,
            all_layers: space.layers,
        })
    }

    /// Lists every visit from now on. The order of the visits is the same either way.
    pub fn keep_history(&mut self) {
        (self.is_plain, self.keeps_parents, self.history) = (false, true, Some(Vec::new()));
    }

    /// Makes `starts` the next level, at `distance`.
    pub fn start(&mut self, starts: &[State], distance: usize) {
        self.distance = distance.wrapping_sub(1);
        starts.iter().for_each(|&start| self.offer(self.space.index(start), start));
    }

    /// `steps` must be read through `each_step` alone. After one ordinary loop over them they are
    /// no longer constants to the compiler, and the whole search takes twice as long.
    #[inline(always)]
    #[track_caller]
    pub fn offer_steps<const N: usize>(
        &mut self,
        here: State,
        steps: &[Step],
        mut layer_of: impl FnMut(Cell) -> Option<usize>,
    ) {
        self.make_room(N);
        let (Space { size, layers }, from) = (self.space, here.cell());
        let (origin, all_layers) = (size.index_inside(from) * layers, &self.all_layers);
        // With no bits to look at, every offer is listed, and is sifted afterwards.
        let seen = if self.is_plain { self.seen.bits.words_mut() } else { &mut [] };
        let (room, mut count) = (&mut self.states[self.tail..self.tail + N], 0);
        each_step(
            steps,
            #[inline(always)]
            |_, step| {
                let cell = from.after(step);
                let Some(layer) = size.allows(from, step).then(|| layer_of(cell)).flatten() else {
                    return;
                };
                if layer >= layers {
                    return assert!(layer < *all_layers, "the search has no such layer");
                }
                let index = origin.wrapping_add_signed(size.offset(step) * layers as isize) + layer;
                match seen.get_mut(index / 64) {
                    Some(word) if *word >> (index % 64) & 1 == 1 => return,
                    Some(word) => *word |= 1 << (index % 64),
                    None => {}
                }
                room[count] = State { cell, layer: layer as u32 };
                count += 1;
            },
        );
        if !self.is_plain {
            return self.sift(origin + here.layer(), count);
        }
        if self.keeps_parents {
            self.parents[self.tail..][..N].fill(origin + here.layer());
        }
        self.tail += count;
    }

    /// Offers the `count` states that are listed after the tail.
    #[inline(never)]
    fn sift(&mut self, parent: usize, count: usize) {
        (self.tail..self.tail + count).for_each(|at| self.offer(parent, self.states[at]));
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
        self.prepare_for(highest);
        each_step(
            steps,
            #[inline(always)]
            |way, step| {
                let Some(cost) = costs[way] else { return };
                let index = parent.wrapping_add_signed(size.offset(step) * layers as isize);
                self.let_wait(State { cell: from.after(step), ..here }, index, parent, cost);
            },
        );
    }

    #[inline(always)]
    #[track_caller]
    pub fn offer(&mut self, parent: usize, to: State) {
        if self.buckets.reach(0) {
            self.offer_costing(parent, to, 1);
        } else if self.holds_layer_of(to) && self.seen.mark(to) {
            self.make_room(1);
            (self.states[self.tail], self.parents[self.tail]) = (to, parent);
            self.tail += 1;
        }
    }

    #[inline(always)]
    #[track_caller]
    pub fn offer_costing(&mut self, parent: usize, to: State, cost: usize) {
        if self.holds_layer_of(to) {
            self.prepare_for(cost);
            self.let_wait(to, self.space.index(to), parent, cost);
        }
    }

    #[inline(always)]
    fn let_wait(&mut self, to: State, index: usize, parent: usize, cost: usize) {
        let word = self.seen.bits.words().get(index / 64).copied().unwrap_or(0);
        let is_new = word >> (index % 64) & 1 == 0;
        self.buckets.add(self.distance.wrapping_add(cost), (to, parent), is_new);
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

    #[inline(always)]
    #[track_caller]
    fn prepare_for(&mut self, cost: usize) {
        if !self.buckets.reach(cost) {
            self.use_buckets(cost);
        }
    }

    /// Makes room for moves of up to `cost`, and takes back the marks of the next level.
    #[cold]
    #[track_caller]
    fn use_buckets(&mut self, cost: usize) {
        self.buckets.widen(self.distance, cost);
        for at in self.head..self.tail {
            let offer = (self.states[at], self.parents[at]);
            self.seen.unmark(offer.0);
            self.buckets.add(self.distance.wrapping_add(1), offer, true);
        }
        (self.tail, self.is_plain) = (self.head, false);
    }

    /// Goes on to the nearest states that wait, and returns where in `states` they are.
    #[inline(always)]
    pub fn advance(&mut self) -> Range<usize> {
        if self.is_plain && 2 * self.head <= self.states.len() {
            self.distance = self.distance.wrapping_add(1);
        } else {
            self.prepare_level();
        }
        (self.level, self.head) = (self.head, self.tail);
        self.level..self.head
    }

    #[inline(never)]
    fn prepare_level(&mut self) {
        if self.buckets.reach(0) {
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
            if self.seen.is_budget() && self.tail - self.head > 1 && self.space.layers > 2 {
                self.keep_least_spent();
            }
        }
        if let Some(history) = &mut self.history {
            for at in self.head..self.tail {
                let (state, parent) = (self.space.index(self.states[at]), self.parents[at]);
                history.push(Visit { state, parent, distance: self.distance });
            }
        }
    }

    pub fn parents_of_level(&self) -> &[usize] {
        &self.parents[self.level..self.head]
    }

    /// Of the arrivals at one cell in one level, only the one that has spent least goes on.
    fn keep_least_spent(&mut self) {
        let mut kept = self.head;
        for at in self.head..self.tail {
            let state = self.states[at];
            (self.states[kept], self.parents[kept]) = (state, self.parents[at]);
            kept += usize::from(self.seen.has_spent_least(state));
        }
        self.tail = kept;
    }

    fn empty_a_bucket(&mut self) {
        (self.head, self.tail) = (0, 0);
        while self.tail == 0 && self.buckets.waiting > 0 {
            let len = self.buckets.at(self.distance).len();
            self.buckets.waiting -= len;
            self.make_room(len);
            for (state, parent) in self.buckets.at(self.distance).drain(..) {
                (self.states[self.tail], self.parents[self.tail]) = (state, parent);
                self.tail += usize::from(self.seen.mark(state));
            }
            self.distance = self.distance.wrapping_add(usize::from(len == 0));
        }
    }
}
