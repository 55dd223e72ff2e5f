//! The queue of a search whose states are a cell and a layer.
//!
//! It has a byte for each state, a row of keys for the level being searched, and one for the next.
//! A move that costs 1 joins the next level, and a free move joins this one. While the search runs,
//! all that these need is in [`Levels`], which the compiler can keep in registers.
//!
//! Every other move waits in a bucket until its level comes: one that costs more, one that finds its
//! level full, and any move of a search that has [`Seen`] in place of the bytes.

use super::buckets::Buckets;
use super::seen::Seen;
use crate::geometry::{Key, Keys, Parents, Space, State};
use crate::memory::{LimitError, zeroed};
use std::mem;

/// A search with more keys than this has a bit for each state.
const MOST_BYTES: usize = 1 << 26;
const LONGEST_LEVEL: usize = 1 << 15;

const UNSEEN: u8 = 0;
/// It came by a move that cost 1, and a cheaper way may still bring it forward.
const WAITING: u8 = 1;
const IN_THIS_LEVEL: u8 = 2;
const DONE: u8 = 3;

#[derive(Debug)]
pub(crate) struct Queue {
    pub space: Space,
    pub parents: Parents,
    pub has_costs: bool,
    /// Every state that has left the queue, with its distance, if a view is to draw them.
    pub history: Option<Vec<(State, usize)>>,
    first_distance: usize,
    marks: Vec<u8>,
    two_levels: Vec<Key>,
    buckets: Buckets,
    seen: Option<Seen>,
}

impl Queue {
    pub fn over(space: Space, is_budget: bool) -> Result<Self, LimitError> {
        let keys = Keys::of(space.size);
        let has_bytes = !is_budget && keys.count(space) <= MOST_BYTES;
        // Most levels are a line across the grid, and memory that is never touched still costs time.
        let across = space.size.rows().saturating_add(space.size.cols()).saturating_mul(4);
        let level = across.saturating_mul(space.size.floors()).saturating_mul(space.layers);
        Ok(Self {
            space,
            parents: Parents::none(keys),
            has_costs: false,
            history: None,
            first_distance: 0,
            marks: zeroed(if has_bytes { keys.count(space) } else { 0 })?,
            two_levels: vec![0; 2 * level.min(LONGEST_LEVEL)],
            buckets: Buckets::new(),
            seen: (!has_bytes).then(|| Seen::nothing(space, is_budget)).transpose()?,
        })
    }

    /// Remembers which state leads to which. `is_sparse` if it has no bytes, and will reach few states.
    pub fn keep_parents(&mut self, is_sparse: bool) -> Result<(), LimitError> {
        match is_sparse {
            true => self.parents.log = Some(Vec::new()),
            false => self.parents.table = zeroed(self.parents.keys.count(self.space))?,
        }
        Ok(())
    }

    #[cfg(not(bundled))]
    pub fn keep_history(&mut self) -> Result<(), LimitError> {
        self.history = Some(Vec::new());
        self.keep_parents(self.seen.is_some())
    }

    pub fn start(&mut self, starts: &[State], distance: usize) {
        self.first_distance = distance;
        for &start in starts {
            self.space.check(start);
            let key = self.parents.keys.key(start);
            self.buckets.add(distance, 0, (key, key));
        }
    }

    #[inline(always)]
    pub fn levels(&mut self) -> Levels<'_> {
        let half = self.two_levels.len() / 2;
        let (this, next) = self.two_levels.split_at_mut(half);
        Levels {
            keys: self.parents.keys,
            distance: self.first_distance,
            last_distance: usize::MAX,
            this: Level { keys: this, len: 0 },
            taken: 0,
            next: Level { keys: next, len: 0 },
            marks: &mut self.marks,
            parents: &mut self.parents.table,
            log: &mut self.parents.log,
            has_costs: &mut self.has_costs,
            buckets: &mut self.buckets,
            seen: &mut self.seen,
        }
    }
}

#[derive(Debug)]
struct Level<'a> {
    keys: &'a mut [Key],
    len: usize,
}

impl Level<'_> {
    /// Tells whether there was room.
    #[inline(always)]
    fn push(&mut self, key: Key) -> bool {
        let Some(place) = self.keys.get_mut(self.len) else { return false };
        (*place, self.len) = (key, self.len + 1);
        true
    }
}

/// A [`Queue`] while it runs. All its methods are inlined, so that it never needs an address.
#[derive(Debug)]
pub(crate) struct Levels<'a> {
    pub keys: Keys,
    /// That of the level being searched.
    pub distance: usize,
    /// No state that is farther than this leaves the queue.
    pub last_distance: usize,
    pub has_costs: &'a mut bool,
    this: Level<'a>,
    taken: usize,
    next: Level<'a>,
    marks: &'a mut [u8],
    parents: &'a mut [u32],
    log: &'a mut Option<Vec<(Key, Key)>>,
    buckets: &'a mut Buckets,
    seen: &'a mut Option<Seen>,
}

impl Levels<'_> {
    /// Takes out the nearest state.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Key> {
        loop {
            while self.taken == self.this.len {
                self.refill()?;
            }
            let key = self.this.keys[self.taken];
            self.taken += 1;
            // A state that was brought forward has left its first entry behind.
            let is_stale = match self.marks.get_mut(key) {
                Some(mark) => mem::replace(mark, DONE) == DONE,
                None => self.seen.as_ref().is_some_and(|seen| seen.is_beaten(self.keys.state(key))),
            };
            if !is_stale {
                return Some(key);
            }
        }
    }

    /// Goes on to what waits in this level's bucket, or else to the next level.
    #[inline(always)]
    fn refill(&mut self) -> Option<()> {
        (self.taken, self.this.len) = (0, 0);
        if !self.buckets.is_empty() {
            if self.next.len == 0 && self.distance != self.last_distance {
                self.distance = self.buckets.first_from(self.distance);
            }
            while self.this.len < self.this.keys.len() {
                let Some((key, parent)) = self.buckets.take(self.distance) else { break };
                self.admit(key, parent);
            }
            if self.this.len > 0 || self.next.len == 0 && self.distance != self.last_distance {
                return Some(());
            }
        }
        if self.next.len == 0 || self.distance == self.last_distance {
            return None;
        }
        mem::swap(&mut self.this, &mut self.next);
        self.distance += 1;
        Some(())
    }

    /// Whether a move to `key` that costs 1 or more could be of any use.
    #[inline(always)]
    pub fn is_unseen(&self, key: Key) -> bool {
        self.marks.get(key).map_or(true, |&mark| mark == UNSEEN)
    }

    /// Whether a free move to `key` could be of any use.
    #[inline(always)]
    pub fn is_unsettled(&self, key: Key) -> bool {
        self.marks.get(key).map_or(true, |&mark| mark <= WAITING)
    }

    /// Takes a move from `parent`, which is the state that left the queue last.
    #[inline(always)]
    #[track_caller]
    pub fn offer(&mut self, key: Key, parent: Key, cost: usize) {
        if cost != 1 {
            *self.has_costs = true;
        }
        match cost {
            0 if self.this.len < self.this.keys.len() => self.admit(key, parent),
            1.. if !self.is_unseen(key) => {}
            1 => self.enter(key, parent),
            _ => self.buckets.add(self.distance, cost, (key, parent)),
        }
    }

    /// Takes a move that costs 1, to a state that [is unseen](Self::is_unseen).
    #[inline(always)]
    pub fn enter(&mut self, key: Key, parent: Key) {
        match self.marks.get_mut(key) {
            Some(mark) if self.next.push(key) => *mark = WAITING,
            _ => return wait(self.buckets, self.seen, self.keys, self.distance, (key, parent)),
        }
        self.note(key, parent);
    }

    /// Adds a state to this level, which has room, unless it has been as near before.
    #[inline(always)]
    fn admit(&mut self, key: Key, parent: Key) {
        let keys = self.keys;
        match self.marks.get_mut(key) {
            Some(mark) if *mark <= WAITING => *mark = IN_THIS_LEVEL,
            None if self.seen.as_mut().is_some_and(|seen| seen.mark(keys.state(key))) => {
                self.log.iter_mut().for_each(|log| log.push((key, parent)));
            }
            _ => return,
        }
        self.this.push(key);
        self.note(key, parent);
    }

    #[inline(always)]
    fn note(&mut self, key: Key, parent: Key) {
        self.parents.get_mut(key).into_iter().for_each(|entry| *entry = parent as u32);
    }
}

/// Leaves a move that costs 1 in its bucket, unless it is of no use.
#[inline(never)]
fn wait(buckets: &mut Buckets, seen: &Option<Seen>, keys: Keys, now: usize, offer: (Key, Key)) {
    if !seen.as_ref().is_some_and(|seen| seen.has(keys.state(offer.0))) {
        buckets.add(now, 1, offer);
    }
}
