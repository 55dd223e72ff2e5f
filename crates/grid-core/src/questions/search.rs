//! The general breadth-first search: one loop for plain, layered, many-start and costed searches.
//!
//! States leave the queue in order of distance, so the first time that a state leaves it is by a
//! shortest route, and a single mark can say "seen".

use super::next::Next;
use super::region::Region;
use crate::bits::Bits;
use crate::fast::state_queue::Queue;
use crate::geometry::{Cell, Distance, Distances, Key, Keys, Size, Space, State};
use crate::input::Input;
use crate::memory::LimitError;
use std::cell::RefCell;
use std::ops::Range;

/// Sees a state and its distance as it leaves the queue.
type Watch<'a> = &'a mut dyn FnMut(State, usize) -> Then;

/// What a search does once the watch has seen a state.
pub(super) enum Then {
    GoOn,
    /// It goes on without this state's moves.
    PassOverIt,
    FinishTheLevel,
    Stop,
}

/// Runs a search, and shows the watch each state whose cell has its key in the range.
/// Boxing the whole loop, not its body, lets the closure inline.
type Runner<'a> = Box<dyn Fn(Space, &mut Queue, Range<Key>, Watch) + 'a>;

pub(super) const EVERY_STATE: Range<Key> = 0..Key::MAX;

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
        let runner = move |space: Space, queue: &mut Queue, watched: Range<Key>, watch: Watch| {
            let (moves, span, kept_layers) =
                (&mut *moves.borrow_mut(), watched.len(), queue.space.layers);
            let here = Cell::new(0, 0).into();
            let mut next = Next { queue: queue.levels(), space, kept_layers, here, key: 0 };
            let keys = next.queue.keys;
            while let Some(key) = next.queue.pop() {
                if keys.in_layer(key, 0).wrapping_sub(watched.start) < span {
                    match watch(keys.state(key), next.queue.distance) {
                        Then::GoOn => {}
                        Then::PassOverIt => continue,
                        Then::FinishTheLevel => next.queue.last_distance = next.queue.distance,
                        Then::Stop => return,
                    }
                }
                (next.here, next.key) = (keys.state(key), key);
                moves(next.here, &mut next);
            }
        };
        Self {
            space: Space { size, layers: 1 },
            is_budget: false,
            starts: Vec::new(),
            first_cost: 0,
            goals: Vec::new(),
            goal_rule: None,
            titles: Titles::default(),
            view: View::Nothing,
            runner: Box::new(runner),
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

    /// The distance from the nearest start to the nearest goal. Takes a byte a state, with each
    /// side rounded up to a power of two. Where that would pass 64 MiB, it takes a bit a state.
    pub fn distance(&self) -> Result<Option<Distance>, LimitError> {
        let ((goals, is_goal), mut found) = (self.goal_test()?, None);
        let mut queue = self.queue(self.is_budget && self.space.layers > 2)?;
        self.run(&mut queue, goals, &mut |state, distance| {
            found = is_goal(state).then_some((state, distance));
            if found.is_some() { Then::Stop } else { Then::GoOn }
        });
        when_drawing!(self.draw(&queue, found.map(|(goal, _)| goal)));
        Ok(found.map(|(_, distance)| Distance::of_moves(distance)))
    }

    /// The nearest goal and its distance; of several, the first in reading order.
    pub fn nearest(&self) -> Result<Option<(Cell, Distance)>, LimitError> {
        let ((goals, is_goal), mut found) = (self.goal_test()?, None::<(State, usize)>);
        let mut queue = self.queue(self.is_budget && self.space.layers > 2)?;
        self.run(&mut queue, goals, &mut |state, distance| {
            if !is_goal(state) {
                return Then::GoOn;
            }
            found = found.into_iter().chain([(state, distance)]).min_by_key(|(it, _)| it.cell());
            Then::FinishTheLevel
        });
        when_drawing!(self.draw(&queue, found.map(|(goal, _)| goal)));
        Ok(found.map(|(goal, distance)| (goal.cell(), Distance::of_moves(distance))))
    }

    /// The distance of every state from the nearest start; goals play no part. Takes a table of 4
    /// bytes a state.
    pub fn distances(&self) -> Result<Distances, LimitError> {
        let (mut distances, mut queue) = (Distances::unreached(self.space)?, self.queue(false)?);
        self.run(&mut queue, EVERY_STATE, &mut |state, distance| {
            distances.record(state, distance);
            Then::GoOn
        });
        when_drawing!(self.draw(&queue, None));
        Ok(distances)
    }

    /// The cells that the search reaches, in any layer; goals play no part.
    pub fn reached(&self) -> Result<Region, LimitError> {
        let (mut cells, mut queue) = (Region::empty(self.space.size)?, self.queue(false)?);
        self.run(&mut queue, EVERY_STATE, &mut |state, _| {
            cells.insert(state.cell());
            Then::GoOn
        });
        when_drawing!(self.draw_reach(&queue));
        Ok(cells)
    }

    /// The number of states in each connected group that has a start, in the order of the starts.
    /// Groups are meaningful only if every move can also be made backwards.
    pub fn group_sizes(&self) -> Result<Vec<usize>, LimitError> {
        let mut queue = self.queue(false)?;
        let sizes = self.run_from_each_start(&mut queue);
        when_drawing!(self.draw_groups(&queue));
        Ok(sizes)
    }

    /// Returns how many new states each start led to, leaving out those that led to none.
    pub(super) fn run_from_each_start(&self, queue: &mut Queue) -> Vec<usize> {
        let mut sizes = Vec::new();
        for &start in &self.starts {
            let mut count = 0;
            queue.start(&[start], 0);
            self.resume(queue, EVERY_STATE, &mut |_, _| {
                count += 1;
                Then::GoOn
            });
            sizes.extend((count > 0).then_some(count));
        }
        sizes
    }

    /// The keys of the cells that may be goals, and the test for one.
    pub(super) fn goal_test(
        &self,
    ) -> Result<(Range<Key>, impl Fn(State) -> bool + '_), LimitError> {
        let (size, rule) = (self.space.size, self.goal_rule.as_deref());
        let (mut goals, mut listed) = (Bits::zeros(size.cell_count())?, 0..0);
        for &goal in &self.goals {
            goals.insert(size.index(goal));
        }
        if let Some((&first, &last)) = self.goals.iter().min().zip(self.goals.iter().max()) {
            listed = Keys::of(size).key(first.into())..Keys::of(size).key(last.into()) + 1;
        }
        Ok((rule.map_or(listed, |_| EVERY_STATE), move |state: State| {
            goals.get(size.index_inside(state.cell())) || rule.is_some_and(|is_goal| is_goal(state))
        }))
    }

    pub(super) fn queue(&self, is_budget: bool) -> Result<Queue, LimitError> {
        let mut queue = Queue::over(self.space, is_budget)?;
        when_drawing!(if self.view == View::AsItRan {
            queue.keep_history()?;
        });
        Ok(queue)
    }

    /// Moves into the layers that `queue` lacks are dropped.
    pub(super) fn run(&self, queue: &mut Queue, watched: Range<Key>, watch: Watch) {
        queue.start(&self.starts, self.first_cost);
        self.resume(queue, watched, watch);
    }

    pub(super) fn resume(&self, queue: &mut Queue, watched: Range<Key>, watch: Watch) {
        when_drawing!(if let Some(mut history) = queue.history.take() {
            (self.runner)(self.space, queue, EVERY_STATE, &mut |state, distance| {
                history.push((state, distance));
                watch(state, distance)
            });
            return queue.history = Some(history);
        });
        (self.runner)(self.space, queue, watched, watch);
    }
}
