//! The general breadth-first search: one loop for plain, layered, many-start and 0-1 searches.
//!
//! States leave the queue in order of distance, so the first arrival at a state is a shortest one
//! and a single bit can say "seen".
//!
//! Tested against Dijkstra's algorithm on random graphs with moves of cost 0 and 1.

mod distances;
mod next;
mod state;

pub use distances::Distances;
pub(crate) use distances::Tree;
pub use next::Next;
pub(crate) use state::Space;
pub use state::State;

use crate::bits::Bits;
use crate::{Cell, Distance, LimitError, Size};
use std::ops::Range;

/// A batch size that takes each level whole.
const WHOLE_LEVELS: usize = usize::MAX;

/// Offers the moves of a stretch of the level. Boxing the loop, not its body, lets the body inline.
type MoveRule<'a> = Box<dyn Fn(Range<usize>, &mut Next) + 'a>;

/// A breadth-first search over the cells of a grid, with a closure for its moves.
///
/// Every question runs it afresh, in time linear in the states reached and the moves offered.
/// A start or goal outside the grid panics then.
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
    pub(crate) space: Space,
    pub(crate) starts: Vec<Cell>,
    pub(crate) goals: Vec<Cell>,
    moves: MoveRule<'a>,
}

impl<'a> Search<'a> {
    /// A search with one layer. `moves` is given each state reached, and offers what follows it.
    pub fn new(size: Size, moves: impl Fn(State, &mut Next) + 'a) -> Self {
        let space = Space { size, layers: 1 };
        let moves = Box::new(move |stretch: Range<usize>, next: &mut Next| {
            for position in stretch {
                next.here = position;
                moves(next.level[position], next);
            }
        });
        Self { space, starts: Vec::new(), goals: Vec::new(), moves }
    }

    /// Allows states in layers 0 to `count - 1`.
    #[must_use]
    pub fn layers(mut self, count: usize) -> Self {
        self.space.layers = count.max(1);
        self
    }

    /// Adds starts, in layer 0.
    #[must_use]
    pub fn from(mut self, starts: impl IntoIterator<Item = Cell>) -> Self {
        self.starts.extend(starts);
        self
    }

    /// Adds goals. Reaching one counts in any layer.
    #[must_use]
    pub fn to(mut self, goals: impl IntoIterator<Item = Cell>) -> Self {
        self.goals.extend(goals);
        self
    }

    /// The distance from the nearest start to the nearest goal. Takes one bit a state.
    pub fn distance(&self) -> Result<Option<Distance>, LimitError> {
        let (mut next, is_goal) = (Next::over(self.space)?, self.goal_test()?);
        Ok(self.spread(&self.starts, &mut next, WHOLE_LEVELS, |states, _, _, _| {
            states.iter().any(|&state| is_goal(state))
        }))
    }

    /// The number of states in each connected group that has a start, in the order of the starts.
    /// Groups are meaningful only if every move can also be made backwards.
    pub fn group_sizes(&self) -> Result<Vec<usize>, LimitError> {
        self.each_group(|_, _| {})
    }

    /// Calls `visit` with each state and the number of its group, and returns the groups' sizes.
    fn each_group(&self, mut visit: impl FnMut(State, usize)) -> Result<Vec<usize>, LimitError> {
        let (mut next, mut sizes) = (Next::over(self.space)?, Vec::new());
        for &start in &self.starts {
            let mut count = 0;
            self.spread(&[start], &mut next, WHOLE_LEVELS, |states, _, _, _| {
                states.iter().for_each(|&state| visit(state, sizes.len()));
                count += states.len();
                false
            });
            sizes.extend((count > 0).then_some(count));
        }
        Ok(sizes)
    }

    fn goal_test(&self) -> Result<impl Fn(State) -> bool, LimitError> {
        let size = self.space.size;
        let mut goals = Bits::zeros(size.cell_count())?;
        for &goal in &self.goals {
            goals.set(size.index(goal));
        }
        // Most states lie above the first goal, and one comparison says so.
        let top = self.goals.iter().map(|goal| goal.row()).min().unwrap_or(usize::MAX);
        Ok(move |state: State| state.cell().row() >= top && goals.get(size.index(state.cell())))
    }

    /// The search itself. `should_stop` sees each state once, up to `batch` at a time, with their
    /// distance and the states that they queued for free and at a cost. Returns the distance at
    /// which it said to stop.
    fn spread(
        &self,
        starts: &[Cell],
        next: &mut Next,
        batch: usize,
        mut should_stop: impl FnMut(&[State], Distance, &[State], &[State]) -> bool,
    ) -> Option<Distance> {
        starts.iter().for_each(|&start| next.step(start));
        next.moves = 0;
        while next.advance() {
            let (distance, mut head) = (Distance::of_moves(next.moves - 1), 0);
            while head < next.level.len() {
                let (free, paid) = (next.level.len(), next.following.len());
                let stretch = head..head + batch.min(free - head);
                head += stretch.len();
                (self.moves)(stretch.clone(), next);
                let (level, following) = (&next.level, &next.following);
                if should_stop(&level[stretch], distance, &level[free..], &following[paid..]) {
                    return Some(distance);
                }
            }
        }
        None
    }
}
