//! The queue of a search whose states are a cell and a layer.
//!
//! It is one vector for the level being searched and one for the next, with a byte for each state.
//! A move that costs 1 marks its state and joins the next level, and takes no branch on the kind of
//! search. All that is unusual is put right between two levels:
//!
//! - Once a move has had another cost, a mark on the next level says only "waiting". A free move
//!   may still take that state into this level, and a more costly one waits in a bucket.
//! - A budget, or a very large search, has no bytes. Its offers are sifted by [`Seen`].

use super::buckets::Buckets;
use super::each_step;
use super::seen::Seen;
use crate::geometry::{Cell, Space, State, Step};
use crate::memory::{LimitError, zeroed};
use std::mem;

/// More states than this get a bit each.
const MOST_BYTES: usize = 1 << 26;

const UNSEEN: u8 = 0;
const WAITING: u8 = 1;
const SETTLED: u8 = 2;

/// A state, its index in the `Space`, and that of the state that offered it. A start offers itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer {
    pub state: State,
    pub index: usize,
    pub parent: usize,
}

#[derive(Debug)]
pub(crate) struct Queue {
    pub space: Space,
    /// The closure may offer this many layers, though this run keeps only those of its space.
    pub all_layers: usize,
    /// That of the level being searched.
    pub distance: usize,
    level: Vec<Offer>,
    taken: usize,
    next: Vec<Offer>,
    buckets: Buckets,
    marks: Vec<u8>,
    /// What a state is marked with as it joins the next level.
    next_mark: u8,
    seen: Option<Seen>,
    needs_sifting: bool,
    is_ending: bool,
}

impl Queue {
    pub fn over(space: Space, is_budget: bool) -> Result<Self, LimitError> {
        let needs_sifting = is_budget || space.state_count() > MOST_BYTES;
        Ok(Self {
            space,
            all_layers: space.layers,
            distance: 0,
            level: Vec::new(),
            taken: 0,
            next: Vec::new(),
            buckets: Buckets::default(),
            marks: zeroed(if needs_sifting { 0 } else { space.state_count() })?,
            next_mark: SETTLED,
            seen: needs_sifting.then(|| Seen::nothing(space, is_budget)).transpose()?,
            needs_sifting,
            is_ending: false,
        })
    }

    /// Makes `starts` the next level, at `distance`.
    pub fn start(&mut self, starts: &[State], distance: usize) {
        self.distance = distance.wrapping_sub(1);
        for &start in starts {
            self.jump(self.space.index(start), start, 1);
        }
    }

    pub fn has_costs(&self) -> bool {
        self.next_mark == WAITING
    }

    /// Lets no state leave the queue that is farther than the latest.
    pub fn end_with_this_level(&mut self) {
        (self.is_ending, self.needs_sifting) = (true, true);
    }

    /// Takes out the nearest state.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Offer> {
        if self.taken == self.level.len() {
            match self.needs_sifting {
                true => self.sift_the_next_level(),
                false => self.advance_to(self.distance.wrapping_add(1)),
            }
        }
        let offer = *self.level.get(self.taken)?;
        self.taken += 1;
        Some(offer)
    }

    #[inline(always)]
    fn advance_to(&mut self, distance: usize) {
        mem::swap(&mut self.level, &mut self.next);
        self.next.clear();
        (self.taken, self.distance) = (0, distance);
    }

    #[inline(never)]
    fn sift_the_next_level(&mut self) {
        while self.taken == self.level.len() && !self.is_ending {
            let following = self.distance.wrapping_add(1);
            let nearest = self.next.first().map(|_| following);
            let Some(distance) = nearest.or_else(|| self.buckets.first_from(following)) else {
                return;
            };
            self.advance_to(distance);
            self.buckets.empty_into(distance, &mut self.level);
            match &mut self.seen {
                Some(seen) => seen.keep_new(&mut self.level),
                None => {
                    let marks = &mut self.marks;
                    self.level.retain(|it| mem::replace(&mut marks[it.index], SETTLED) != SETTLED);
                }
            }
        }
    }

    #[inline(always)]
    pub fn step_where(
        &mut self,
        here: Offer,
        steps: &[Step],
        mut is_open: impl FnMut(Cell) -> bool,
    ) {
        self.each_step_below(
            WAITING,
            here,
            steps,
            #[inline(always)]
            |queue, offer| {
                if is_open(offer.state.cell()) {
                    queue.push(offer);
                }
            },
        );
    }

    #[inline(always)]
    #[track_caller]
    pub fn step_costing(
        &mut self,
        here: Offer,
        steps: &[Step],
        mut cost_of: impl FnMut(Cell) -> Option<usize>,
    ) {
        self.allow_costs();
        self.each_step_below(
            SETTLED,
            here,
            steps,
            #[inline(always)]
            |queue, offer| {
                if let Some(cost) = cost_of(offer.state.cell()) {
                    queue.push_costing(offer, cost);
                }
            },
        );
    }

    /// Visits the steps that stay on the grid and in their layer, and lead to a mark below `limit`.
    ///
    /// The mark is read before the bounds are checked, since most steps end there. A step over the
    /// edge reads some other state's mark, and is dropped whatever that is.
    #[inline(always)]
    fn each_step_below(
        &mut self,
        limit: u8,
        here: Offer,
        steps: &[Step],
        mut visit: impl FnMut(&mut Self, Offer),
    ) {
        let (Space { size, layers }, from) = (self.space, here.state.cell());
        each_step(
            steps,
            #[inline(always)]
            |_, step| {
                let index = here.index.wrapping_add_signed(size.offset(step) * layers as isize);
                if self.mark(index) >= limit {
                    return;
                }
                // Without this, the compiler joins the two tests, and checks the bounds of every step.
                std::hint::black_box(());
                if size.allows(from, step) {
                    let state = State { cell: from.after(step), ..here.state };
                    visit(self, Offer { state, index, parent: here.index });
                }
            },
        );
    }

    #[inline(always)]
    #[track_caller]
    pub fn step_into(
        &mut self,
        here: Offer,
        steps: &[Step],
        mut layer_of: impl FnMut(Cell) -> Option<usize>,
    ) {
        let (Space { size, layers }, from) = (self.space, here.state.cell());
        // With one layer, the mark can be read before the closure is asked.
        if self.all_layers == 1 {
            let is_open = |cell| layer_of(cell).is_some_and(|layer| checked(layer, 1) == 0);
            return self.step_where(here, steps, is_open);
        }
        let origin = here.index - here.state.layer();
        each_step(
            steps,
            #[inline(always)]
            |_, step| {
                let cell = from.after(step);
                let layer = size.allows(from, step).then(|| layer_of(cell)).flatten();
                let Some(layer) = layer.filter(|&layer| self.keeps(layer)) else { return };
                let index = origin.wrapping_add_signed(size.offset(step) * layers as isize) + layer;
                if self.mark(index) == UNSEEN {
                    let state = State { cell, layer: layer as u32 };
                    self.push(Offer { state, index, parent: here.index });
                }
            },
        );
    }

    #[inline(always)]
    #[track_caller]
    pub fn jump(&mut self, parent: usize, state: State, cost: usize) {
        assert!(self.space.size.contains(state.cell()), "the cell is outside the grid");
        if self.keeps(state.layer()) {
            let offer = Offer { state, index: self.space.index_inside(state), parent };
            if cost != 1 {
                self.allow_costs();
                self.push_costing(offer, cost);
            } else if self.mark(offer.index) == UNSEEN {
                self.push(offer);
            }
        }
    }

    #[inline(always)]
    #[track_caller]
    fn keeps(&self, layer: usize) -> bool {
        checked(layer, self.all_layers) < self.space.layers
    }

    #[inline(always)]
    fn mark(&self, index: usize) -> u8 {
        self.marks.get(index).map_or(UNSEEN, |&mark| mark)
    }

    /// Adds a state that has no mark to the next level.
    #[inline(always)]
    fn push(&mut self, offer: Offer) {
        if let Some(mark) = self.marks.get_mut(offer.index) {
            *mark = self.next_mark;
        }
        self.next.push(offer);
    }

    /// Must come before [`push_costing`](Self::push_costing).
    #[inline(always)]
    fn allow_costs(&mut self) {
        if !self.has_costs() {
            self.unsettle_the_next_level();
        }
    }

    #[cold]
    fn unsettle_the_next_level(&mut self) {
        (self.next_mark, self.needs_sifting) = (WAITING, true);
        mem::take(&mut self.next).into_iter().for_each(|offer| self.push(offer));
    }

    #[inline(always)]
    #[track_caller]
    fn push_costing(&mut self, offer: Offer, cost: usize) {
        if cost > 0 {
            return self.buckets.add(self.distance, cost, offer);
        }
        let is_new = match self.marks.get_mut(offer.index) {
            Some(mark) => mem::replace(mark, SETTLED) != SETTLED,
            None => self.seen.as_mut().is_some_and(|seen| seen.mark(offer.state)),
        };
        if is_new {
            self.level.push(offer);
        }
    }
}

#[inline(always)]
#[track_caller]
fn checked(layer: usize, layers: usize) -> usize {
    assert!(layer < layers, "the search has no such layer");
    layer
}
