//! Breadth-first search over states that are no cells of a grid.

use crate::bfs;
use crate::geometry::{Distance, Grid};
use crate::hasher::QuickMap;
use crate::input::Input;
use crate::memory::{LimitError, make_room};
use std::cell::RefCell;
use std::hash::Hash;

/// Adds the states that are one move from a state to a list.
type Moves<'a, S> = Box<dyn Fn(&S, &mut Vec<S>) + 'a>;
type Painter<'a, S> = Box<dyn Fn(&S) -> Grid<u8> + 'a>;

/// A breadth-first search over any states that can be hashed. [`Input::puzzle`] makes one.
///
/// It has the cost of [`bfs::search`], and the same limit on memory.
///
/// ```
/// let input = grid_core::Input::new("".as_bytes());
/// let doubling = input.puzzle(1_u32, |&number| [number * 2, number + 1]);
/// assert_eq!(doubling.distance(|&number| number == 12)?.map(|d| d.moves()), Some(4));
/// assert_eq!(doubling.route(|&number| number == 12)?, Some(vec![1, 2, 3, 6, 12]));
/// assert_eq!(doubling.within(3).distance(|&number| number == 12)?, None);
/// # Ok::<(), grid_core::LimitError>(())
/// ```
pub struct Puzzle<'a, S> {
    pub(super) start: S,
    moves: Moves<'a, S>,
    pub(super) most_moves: Option<usize>,
    pub(super) legend: &'a str,
    pub(super) painter: Option<Painter<'a, S>>,
}

impl Input<'_> {
    /// A search from `start`, in which `moves` gives the states that are one move from a state.
    pub fn puzzle<'a, S, I: IntoIterator<Item = S>>(
        &self,
        start: S,
        moves: impl FnMut(&S) -> I + 'a,
    ) -> Puzzle<'a, S> {
        let moves = RefCell::new(moves);
        let moves: Moves<S> = Box::new(move |state, list| list.extend(moves.borrow_mut()(state)));
        Puzzle { start, moves, most_moves: None, legend: "", painter: None }
    }
}

impl<'a, S: Clone + Eq + Hash> Puzzle<'a, S> {
    /// Gives up after this many moves.
    #[must_use]
    pub fn within(self, most_moves: usize) -> Self {
        Self { most_moves: Some(most_moves), ..self }
    }

    /// Says what board a state is, in ASCII symbols, so that a view can play the route.
    #[must_use]
    pub fn shown_as(self, board: impl Fn(&S) -> Grid<u8> + 'a) -> Self {
        Self { painter: Some(Box::new(board)), ..self }
    }

    /// Gives a view a sentence that says what the symbols on a board mean.
    #[must_use]
    pub fn explained(self, legend: &'a str) -> Self {
        Self { legend, ..self }
    }

    /// The fewest moves to a state that passes `is_goal`.
    pub fn distance(&self, is_goal: impl Fn(&S) -> bool) -> Result<Option<Distance>, LimitError> {
        when_drawing!(return Ok(self.route(is_goal)?.map(|it| Distance::of_moves(it.len() - 1))));
        // With no route to give, a state needs no record but that it was seen.
        let (mut seen, mut offered) = (QuickMap::default(), Vec::new());
        let (mut level, mut moves) = (vec![self.start.clone()], 0);
        seen.insert(self.start.clone(), ());
        while !level.is_empty() {
            for state in std::mem::take(&mut level) {
                if is_goal(&state) {
                    return Ok(Some(Distance::of_moves(moves)));
                }
                if Some(moves) != self.most_moves {
                    (self.moves)(&state, &mut offered);
                }
                for next in offered.drain(..) {
                    make_room(&mut seen)?;
                    level.extend(seen.insert(next.clone(), ()).is_none().then_some(next));
                }
            }
            moves += 1;
        }
        Ok(None)
    }

    /// A shortest route to a state that passes `is_goal`, both ends included.
    pub fn route(&self, is_goal: impl Fn(&S) -> bool) -> Result<Option<Vec<S>>, LimitError> {
        let moves = |state: &S, distance: Distance| match Some(distance.moves()) == self.most_moves
        {
            true => Vec::new(),
            false => self.moves_from(state),
        };
        let reached = bfs::search([self.start.clone()], moves, &is_goal)?;
        when_drawing!(self.draw(&reached, &is_goal));
        Ok(reached.route())
    }

    pub(super) fn moves_from(&self, state: &S) -> Vec<S> {
        let mut offered = Vec::new();
        (self.moves)(state, &mut offered);
        offered
    }
}
