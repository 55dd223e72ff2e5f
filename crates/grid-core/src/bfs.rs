//! Breadth-first search, as a textbook has it. Read this file first.
//!
//! The search keeps a queue of states. It takes the oldest one out, and puts in each state that is
//! one move further and has not been seen. So all the states at distance 1 leave the queue before
//! any at distance 2, and the first route that reaches a state is a shortest one.
//!
//! ```
//! use grid_core::{Cell, Neighbours, Size, bfs};
//!
//! let maze = ["..#", "#..", "#.."];
//! let is_open = |cell: &Cell| maze[cell.row()].as_bytes()[cell.col()] == b'.';
//! let [start, goal] = Size::new(3, 3).corners();
//!
//! let moves = |&cell: &Cell, _| Size::new(3, 3).neighbours(cell, Neighbours::Four).filter(is_open);
//! let reached = bfs::search([start], moves, |&cell| cell == goal)?;
//! assert_eq!(reached.distance(&goal).map(|distance| distance.moves()), Some(4));
//! assert_eq!(reached.route().map(|route| route.len()), Some(5));
//! # Ok::<(), grid_core::LimitError>(())
//! ```
//!
//! A [`Puzzle`](crate::Puzzle) runs exactly this for a route. The other questions have faster engines,
//! and the tests hold each engine to the answers of this search.

use crate::geometry::Distance;
use crate::hasher::QuickMap;
use crate::memory::{LimitError, make_room};
use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::hash::Hash;

/// Searches from `starts` until a state that passes `is_goal` leaves the queue, or the queue is
/// empty. `moves` is given a state and its distance, and returns the states one move from it.
///
/// The time is linear in the states reached and the moves tried. The search fails once its table
/// would pass 4 GiB. Memory that a state owns, such as a `String`'s text, is not counted.
pub fn search<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(&S, Distance) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Result<Reached<S>, LimitError> {
    // A `HashMap`, with a quicker hash than the usual one.
    let mut seen = QuickMap::default();
    let mut queue = VecDeque::new();
    for start in starts {
        if seen.insert(start.clone(), Arrival { moves: 0, came_from: start.clone() }).is_none() {
            queue.push_back((start, 0));
        }
    }

    let mut last = None;
    while let Some((state, distance)) = queue.pop_front() {
        if is_goal(&state) {
            return Ok(Reached { seen, last: Some(state), is_goal: true });
        }
        for next in moves(&state, Distance::of_moves(distance)) {
            make_room(&mut seen)?;
            // A state is marked as it enters the queue. Marking it as it leaves would let it
            // enter many times.
            if let Entry::Vacant(unseen) = seen.entry(next.clone()) {
                unseen.insert(Arrival { moves: distance + 1, came_from: state.clone() });
                queue.push_back((next, distance + 1));
            }
        }
        last = Some(state);
    }
    Ok(Reached { seen, last, is_goal: false })
}

/// What a [`search`] found.
#[derive(Clone, Debug)]
pub struct Reached<S> {
    seen: QuickMap<S, Arrival<S>>,
    /// The state that left the queue last.
    last: Option<S>,
    is_goal: bool,
}

/// How the search first came to a state.
#[derive(Clone, Debug)]
struct Arrival<S> {
    moves: usize,
    /// A start comes from itself.
    came_from: S,
}

impl<S: Clone + Eq + Hash> Reached<S> {
    /// The distance of `state` from the nearest start, if the search got that far.
    pub fn distance(&self, state: &S) -> Option<Distance> {
        self.seen.get(state).map(|arrival| Distance::of_moves(arrival.moves))
    }

    /// A shortest route from a start to a goal, with both ends, if a goal was found.
    pub fn route(&self) -> Option<Vec<S>> {
        self.route_to_last().filter(|_| self.is_goal)
    }

    pub(crate) fn route_to_last(&self) -> Option<Vec<S>> {
        let mut route = vec![self.last.clone()?];
        for step in 0..self.seen[&route[0]].moves {
            route.push(self.seen[&route[step]].came_from.clone());
        }
        route.reverse();
        Some(route)
    }
}
