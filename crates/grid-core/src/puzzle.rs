//! Breadth-first search over states that are no cells of a grid.

use crate::drawing::Easel;
use crate::{Distance, Grid, Input};
use std::collections::HashSet;
use std::hash::Hash;

type Moves<'a, S> = Box<dyn Fn(&S, &mut Vec<S>) + 'a>;
type Painter<'a, S> = Box<dyn Fn(&S) -> Grid<u8> + 'a>;

/// A breadth-first search over any states that can be hashed. [`Input::puzzle`] makes one.
///
/// It takes time and memory linear in the states reached, and holds each of them twice.
///
/// ```
/// let input = grid_core::Input::new("".as_bytes());
/// let doubling = input.puzzle(1_u32, |&number| [number * 2, number + 1]);
/// assert_eq!(doubling.distance_to(|&number| number == 12).map(|d| d.moves()), Some(4));
/// assert_eq!(doubling.route_to(|&number| number == 12), Some(vec![1, 2, 3, 6, 12]));
/// assert_eq!(doubling.within(3).distance_to(|&number| number == 12), None);
/// ```
pub struct Puzzle<'a, S> {
    start: S,
    moves: Moves<'a, S>,
    most_moves: usize,
    painter: Option<Painter<'a, S>>,
    easel: Easel,
}

impl Input<'_> {
    /// A search from `start`, in which `moves` gives the states that are one move from a state.
    pub fn puzzle<'a, S, I: IntoIterator<Item = S>>(
        &self,
        start: S,
        moves: impl Fn(&S) -> I + 'a,
    ) -> Puzzle<'a, S> {
        let moves: Moves<S> = Box::new(move |state, onward| onward.extend(moves(state)));
        Puzzle { start, moves, most_moves: usize::MAX, painter: None, easel: self.easel.clone() }
    }
}

impl<'a, S: Clone + Eq + Hash> Puzzle<'a, S> {
    /// Gives up after this many moves.
    #[must_use]
    pub fn within(self, most_moves: usize) -> Self {
        Self { most_moves, ..self }
    }

    /// Says what board a state is, in ASCII symbols, so that a view can play the route.
    #[must_use]
    pub fn shown_as(self, board: impl Fn(&S) -> Grid<u8> + 'a) -> Self {
        Self { painter: Some(Box::new(board)), ..self }
    }

    /// The fewest moves to a state that passes `is_goal`.
    pub fn distance_to(&self, is_goal: impl Fn(&S) -> bool) -> Option<Distance> {
        self.route_to(is_goal).map(|route| Distance::of_moves(route.len() - 1))
    }

    /// A shortest route to a state that passes `is_goal`, both ends included.
    pub fn route_to(&self, is_goal: impl Fn(&S) -> bool) -> Option<Vec<S>> {
        let route = self.explore(is_goal);
        #[cfg(not(bundled))]
        self.easel.draw_boards(&self.start, route.as_deref(), self.painter.as_deref());
        route
    }

    fn explore(&self, is_goal: impl Fn(&S) -> bool) -> Option<Vec<S>> {
        // Each state stays in the queue, with the position of the one that led to it.
        let mut queue = vec![(self.start.clone(), usize::MAX)];
        let (mut seen, mut onward) = (HashSet::from([self.start.clone()]), Vec::new());
        let (mut head, mut level_end, mut moves) = (0, 1, 0);
        while !is_goal(&queue.get(head)?.0) {
            if moves < self.most_moves {
                (self.moves)(&queue[head].0, &mut onward);
                let fresh = onward.drain(..).filter(|state| seen.insert(state.clone()));
                queue.extend(fresh.map(|state| (state, head)));
            }
            head += 1;
            if head == level_end {
                (level_end, moves) = (queue.len(), moves + 1);
            }
        }
        let back = std::iter::successors(queue.get(head), |(_, parent)| queue.get(*parent));
        let mut route: Vec<S> = back.map(|(state, _)| state.clone()).collect();
        route.reverse();
        Some(route)
    }
}
