//! The engines. Each gives the answers of `bfs.rs` to one kind of question, but sooner.
//!
//! | Engine | The question that it answers |
//! |---|---|
//! | `words` | How far is the bottom right corner of a maze, with some walls broken? |
//! | `toward` | How far apart are any two cells of a maze? |
//! | `cells` | Either of those, in narrow corridors, where the first two are slow |
//! | `jumps` | How far is the goal, with some knight's jumps? |
//! | `front` | What does a wave or a flood reach, and when? |
//! | `state_queue` | Any search whose state is a cell and a small number |
//!
//! `docs/speed.md` has what each one gains, and `questions/engine_tests.rs` holds each to `bfs.rs`.

mod board;
mod buckets;
pub(crate) mod cells;
pub(crate) mod front;
pub(crate) mod jumps;
mod seen;
pub(crate) mod state_queue;
mod sweep;
pub(crate) mod tile;
pub(crate) mod toward;
pub(crate) mod words;

use crate::geometry::{Step, Steps};

/// Written out, each step is a constant with a branch of its own, which halves the time.
#[inline(always)]
pub(crate) fn each_step<const N: usize>(steps: impl Steps<N>, mut visit: impl FnMut(Step)) {
    let (steps, count) = steps.as_array();
    macro_rules! unrolled {
        ($($index:literal)*) => { $(if let Some(&step) = steps[..count].get($index) { visit(step) })* };
    }
    unrolled!(0 1 2 3 4 5 6 7);
    steps[..count].iter().skip(8).for_each(|&step| visit(step));
}

/// What a search ends with if it counts detours, which are the steps that lead away from the goal.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Detours {
    Exactly(usize),
    NoRoute,
    /// The cell queue will be faster, or smaller.
    GaveUp,
}
