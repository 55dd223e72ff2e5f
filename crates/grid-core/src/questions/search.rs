//! The general breadth-first search: one loop for plain, layered, many-start and costed searches.
//!
//! States leave the queue in order of distance, so the first time that a state leaves it is by a
//! shortest route, and a single mark can say "seen".

use super::next::{Next, Visit};
use super::region::Region;
use crate::bits::Bits;
use crate::fast::state_queue::{Offer, Queue};
use crate::geometry::{Cell, Distance, Distances, Size, Space, State};
use crate::input::Input;
use crate::memory::LimitError;
use std::cell::RefCell;
use std::ops::Range;

/// Sees a state as it leaves the queue, and says whether the search should stop.
type Watch<'a> = &'a mut dyn FnMut(Offer, &mut Queue) -> bool;

/// Runs a search, and shows the watch each state whose index is in the range.
/// Boxing the whole loop, not its body, lets the closure inline.
type Runner<'a> = Box<dyn Fn(&mut Next, Range<usize>, Watch) + 'a>;

pub(super) const EVERY_STATE: Range<usize> = 0..usize::MAX;

/// A breadth-first search over the cells of a grid, with a closure for its moves.
///
/// Every question runs it afresh, in time linear in the states reached and the moves offered.
/// A start or goal outside the grid panics then; [`Input::cell`] reads one that is inside.
///
/// The closure may keep state, such as which teleporters have been used. It is called once for each
/// state, nearest first, and a view changes neither those calls nor their order.
///
/// Before edition 2024, a search whose closure borrows a local cannot be made in a function's last
/// expression: the compiler reports E0597. Give the result a name with `let` first.
///
/// ```
/// use grid_core::{Cell, Search, Size, Step};
///
/// let board = Size::new(8, 8);
/// let knight = Search::new(board, |_here, next| next.step_where(Step::KNIGHT, |_cell| true));
/// let tour = knight.from([Cell::new(0, 0)]).to([Cell::new(7, 7)]);
/// assert_eq!(tour.distance()?.map(|distance| distance.moves()), Some(6));
/// assert_eq!(tour.route()?.map(|route| route.len()), Some(7));
/// assert_eq!(tour.distances()?.get(Cell::new(1, 1)).map(|distance| distance.moves()), Some(4));
/// assert_eq!(tour.group_sizes()?, [64]);
/// # Ok::<(), grid_core::LimitError>(())
/// ```
pub struct Search<'a> {
    pub(super) space: Space,
    pub(super) is_budget: bool,
    pub(super) starts: Vec<State>,
    first_cost: usize,
    pub(super) goals: Vec<Cell>,
    pub(super) goal_rule: Option<Box<dyn Fn(State) -> bool + 'a>>,
    pub(super) titles: Titles<'a>,
    pub(super) view: View,
    runner: Runner<'a>,
}

/// What a view shows of a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum View {
    Nothing,
    /// The states that the question itself visited.
    AsItRan,
    /// Every state that can be reached, which takes a second run.
    InFull,
}

#[derive(Default)]
pub(super) struct Titles<'a> {
    pub whole: String,
    pub layers: Option<Box<dyn Fn(usize) -> String + 'a>>,
}

impl Input<'_> {
    /// A [`Search::new`] that the views can draw, over the walls and letters of the grid that was
    /// read last if that is as large.
    pub fn search<'a>(&self, size: Size, moves: impl FnMut(State, &mut Next) + 'a) -> Search<'a> {
        Search { view: View::AsItRan, ..Search::new(size, moves) }
    }
}

impl<'a> Search<'a> {
    /// A search with one layer. `moves` is given each state reached, and offers what follows it.
    /// It is not drawn; one from [`Input::search`] is.
    pub fn new(size: Size, moves: impl FnMut(State, &mut Next) + 'a) -> Self {
        let moves = RefCell::new(moves);
        let runner = Box::new(move |next: &mut Next, watched: Range<usize>, should_stop: Watch| {
            let (moves, span) = (&mut *moves.borrow_mut(), watched.len());
            while let Some(here) = next.queue.pop() {
                let is_watched = here.index.wrapping_sub(watched.start) < span;
                if is_watched && should_stop(here, &mut next.queue) {
                    return;
                }
                next.here = here;
                moves(here.state, next);
            }
        });
        Self {
            space: Space { size, layers: 1 },
            is_budget: false,
            starts: Vec::new(),
            first_cost: 0,
            goals: Vec::new(),
            goal_rule: None,
            titles: Titles::default(),
            view: View::Nothing,
            runner,
        }
    }

    /// Allows states in layers 0 to `count - 1`.
    #[must_use]
    pub fn layers(mut self, count: usize) -> Self {
        (self.space.layers, self.is_budget) = (count.max(1), false);
        self
    }

    /// Allows a layer for each set of `members`, as a bit mask with the first in its lowest bit.
    /// Views give a layer the title `name`, and list its members.
    #[must_use]
    pub fn layers_of_sets(self, name: &'a str, members: &'a str) -> Self {
        let count = 1_usize.checked_shl(members.chars().count() as u32).unwrap_or(usize::MAX);
        self.layers(count).layer_titles(move |set| {
            let held = members.chars().enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
            let held: String = held.map(|(_, member)| member).collect();
            format!("{name}: {}", if set == 0 { "none" } else { &held })
        })
    }

    /// Allows layers 0 to `most`, which count something spent: no move lowers the layer, and what
    /// can be done from a layer can be done from any below it.
    ///
    /// An arrival then matters only if it has spent less than every earlier one at its cell, so the
    /// way to a goal takes 4 bytes a cell to find, however large the budget is.
    #[must_use]
    pub fn budget(mut self, most: usize) -> Self {
        (self.space.layers, self.is_budget) = (most.min(u32::MAX as usize - 1) + 1, true);
        self
    }

    /// Adds starts, in layer 0.
    #[must_use]
    pub fn from(self, starts: impl IntoIterator<Item = Cell>) -> Self {
        self.from_states(starts.into_iter().map(State::from))
    }

    /// Adds starts, in any layer.
    #[must_use]
    #[allow(clippy::wrong_self_convention)]
    pub fn from_states(mut self, starts: impl IntoIterator<Item = State>) -> Self {
        self.starts.extend(starts);
        self
    }

    /// Makes the starts' distance `cost` in place of 0.
    #[must_use]
    pub fn having_paid(self, cost: usize) -> Self {
        Self { first_cost: cost, ..self }
    }

    /// Adds goals. Reaching one counts in any layer.
    #[must_use]
    pub fn to(mut self, goals: impl IntoIterator<Item = Cell>) -> Self {
        self.goals.extend(goals);
        self
    }

    /// Makes every state that passes `is_goal` a goal too.
    #[must_use]
    pub fn to_where(self, is_goal: impl Fn(State) -> bool + 'a) -> Self {
        Self { goal_rule: Some(Box::new(is_goal)), ..self }
    }

    /// Gives its panels a title. A view draws every search that has one.
    #[must_use]
    pub fn titled(mut self, title: impl Into<String>) -> Self {
        self.titles.whole = title.into();
        self
    }

    /// Gives the panel of each layer a title.
    #[must_use]
    pub fn layer_titles<T: Into<String>>(mut self, title: impl Fn(usize) -> T + 'a) -> Self {
        self.titles.layers = Some(Box::new(move |layer| title(layer).into()));
        self
    }

    /// Lets a view run the search a second time, past its goal, to draw all that it can reach.
    /// Call this only if the closures keep no state.
    #[must_use]
    pub fn drawn_in_full(self) -> Self {
        Self { view: View::InFull, ..self }
    }

    /// The distance from the nearest start to the nearest goal. Takes a byte a state or, past 2^26
    /// states, a bit.
    pub fn distance(&self) -> Result<Option<Distance>, LimitError> {
        let ((goals, is_goal), mut found) = (self.goal_test()?, None);
        let mut next = self.next(self.is_budget && self.space.layers > 2)?;
        self.run(&mut next, goals, &mut |offer, queue| {
            found = is_goal(offer.state).then_some((queue.distance, offer.state));
            found.is_some()
        });
        when_drawing!(self.draw(&next, found.map(|(_, goal)| goal)));
        Ok(found.map(|(distance, _)| Distance::of_moves(distance)))
    }

    /// The nearest goal and its distance; of several, the first in reading order.
    pub fn nearest(&self) -> Result<Option<(Cell, Distance)>, LimitError> {
        let ((goals, is_goal), mut found) = (self.goal_test()?, None::<State>);
        let mut next = self.next(self.is_budget && self.space.layers > 2)?;
        self.run(&mut next, goals, &mut |offer, queue| {
            if is_goal(offer.state) {
                found = found.into_iter().chain([offer.state]).min_by_key(|goal| goal.cell());
                queue.end_with_this_level();
            }
            false
        });
        when_drawing!(self.draw(&next, found));
        Ok(found.map(|goal| (goal.cell(), Distance::of_moves(next.queue.distance))))
    }

    /// The distance of every state from the nearest start; goals play no part. Takes 5 bytes a state.
    pub fn distances(&self) -> Result<Distances, LimitError> {
        let (mut distances, mut next) = (Distances::unreached(self.space)?, self.next(false)?);
        self.run(&mut next, EVERY_STATE, &mut |offer, queue| {
            distances.record(offer.index, queue.distance);
            false
        });
        when_drawing!(self.draw(&next, None));
        Ok(distances)
    }

    /// The cells that the search reaches, in any layer; goals play no part.
    pub fn reached(&self) -> Result<Region, LimitError> {
        let (mut cells, mut next) = (Region::empty(self.space.size)?, self.next(false)?);
        self.run(&mut next, EVERY_STATE, &mut |offer, _| {
            cells.insert(offer.state.cell());
            false
        });
        when_drawing!(self.draw_reach(&next));
        Ok(cells)
    }

    /// The number of states in each connected group that has a start, in the order of the starts.
    /// Groups are meaningful only if every move can also be made backwards.
    pub fn group_sizes(&self) -> Result<Vec<usize>, LimitError> {
        let mut next = self.next(false)?;
        let sizes = self.run_from_each_start(&mut next);
        when_drawing!(self.draw_groups(&next));
        Ok(sizes)
    }

    /// Returns how many new states each start led to, leaving out those that led to none.
    pub(super) fn run_from_each_start(&self, next: &mut Next) -> Vec<usize> {
        let mut sizes = Vec::new();
        for &start in &self.starts {
            let mut count = 0;
            next.queue.start(&[start], 0);
            self.resume(next, EVERY_STATE, &mut |_, _| {
                count += 1;
                false
            });
            sizes.extend((count > 0).then_some(count));
        }
        sizes
    }

    /// The indices of the states that may be goals, and the test for one.
    pub(super) fn goal_test(
        &self,
    ) -> Result<(Range<usize>, impl Fn(State) -> bool + '_), LimitError> {
        let (Space { size, layers }, rule) = (self.space, self.goal_rule.as_deref());
        let (mut goals, mut first, mut end) = (Bits::zeros(size.cell_count())?, usize::MAX, 0);
        for index in self.goals.iter().map(|&goal| size.index(goal)) {
            goals.insert(index);
            (first, end) = (first.min(index), end.max(index + 1));
        }
        let listed = first.saturating_mul(layers)..end.saturating_mul(layers);
        Ok((rule.map_or(listed, |_| EVERY_STATE), move |state: State| {
            goals.get(size.index_inside(state.cell())) || rule.is_some_and(|is_goal| is_goal(state))
        }))
    }

    pub(super) fn next(&self, is_budget: bool) -> Result<Next, LimitError> {
        let mut next = self.next_in(self.space, is_budget)?;
        when_drawing!(if self.view == View::AsItRan {
            next.keep_history();
        });
        Ok(next)
    }

    /// Moves into the layers that `space` lacks are dropped.
    pub(super) fn next_in(&self, space: Space, is_budget: bool) -> Result<Next, LimitError> {
        let mut queue = Queue::over(space, is_budget)?;
        queue.all_layers = self.space.layers;
        let here = Offer { state: Cell::new(0, 0).into(), index: 0, parent: 0 };
        Ok(Next { queue, here, history: None })
    }

    pub(super) fn run(&self, next: &mut Next, watched: Range<usize>, should_stop: Watch) {
        next.queue.start(&self.starts, self.first_cost);
        self.resume(next, watched, should_stop);
    }

    pub(super) fn resume(&self, next: &mut Next, watched: Range<usize>, should_stop: Watch) {
        let Some(mut history) = next.history.take() else {
            return (self.runner)(next, watched, should_stop);
        };
        (self.runner)(next, EVERY_STATE, &mut |offer, queue| {
            history.push(Visit {
                state: offer.index,
                parent: offer.parent,
                distance: queue.distance,
            });
            watched.contains(&offer.index) && should_stop(offer, queue)
        });
        next.history = Some(history);
    }
}
