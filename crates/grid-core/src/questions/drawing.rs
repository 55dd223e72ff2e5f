//! How each kind of question is drawn.
//!
//! A user's `Search` is drawn from the history of the one run that gave its answer. The other
//! engines keep no distances, so each is drawn by a `Search` that asks the same question.

use super::groups::Groups;
use super::maze::Maze;
use super::puzzle::Puzzle;
use super::region::Region;
use super::search::{Search, View};
use super::tracing::unit_of;
use super::wave::Wave;
use crate::bfs::Reached;
use crate::fast::state_queue::Queue;
use crate::geometry::{Cell, Distance, Grid, Neighbours, Space, State};
use crate::memory::LimitError;
use crate::recording::recorder::{
    Background, BoardJunction, Boards, Figure, add, add_map, background, most_states_with_moves,
};
use crate::recording::{Junction, Trace, Tree, Unit};
use std::collections::HashMap;
use std::hash::Hash;

impl Maze {
    pub(super) fn draw(&self, ends: [Cell; 2], breaks: usize, unit: Unit) {
        if ends.iter().all(|&end| self.size().contains(end)) {
            self.draw_search(|| self.breaking(ends, breaks), unit);
        }
    }

    pub(super) fn draw_breaking(&self) {
        let search = || {
            let search = Search::new(self.size(), |_, next| {
                next.step_costing(Neighbours::Four, |cell| Some(self.is_wall(cell).into()));
            });
            search.from([self.start()]).to([self.goal()])
        };
        self.draw_search(search, Unit::Cost);
    }

    pub(super) fn draw_search<'a>(&self, search: impl FnOnce() -> Search<'a>, unit: Unit) {
        add_map("", self.size(), |wants_map| {
            let trace = search().trace_in_full(Some(unit), None, wants_map)?;
            Ok(trace.with_walls(|cell| self.is_wall(cell)))
        });
    }
}

impl Search<'_> {
    /// `finished` is the queue of the run that has just ended, at `goal` if it found one.
    pub(super) fn draw(&self, finished: &Queue, goal: Option<State>) {
        self.draw_over_the_grid(|wants_map| self.trace(finished, goal, wants_map));
    }

    pub(super) fn draw_reach(&self, finished: &Queue) {
        self.draw_over_the_grid(|wants_map| {
            let mut trace = self.trace(finished, None, wants_map)?;
            trace.unit = if trace.unit == Unit::Moves { Unit::Reach } else { trace.unit };
            Ok(trace)
        });
    }

    fn trace(
        &self,
        finished: &Queue,
        goal: Option<State>,
        wants_map: bool,
    ) -> Result<Trace, LimitError> {
        match self.view {
            View::InFull => self.trace_in_full(None, goal.map(State::cell), wants_map),
            _ => self.trace_as_it_ran(finished, goal, wants_map),
        }
    }

    pub(super) fn draw_groups(&self, finished: &Queue) {
        self.draw_over_the_grid(|_| match self.view {
            View::InFull => self.trace_in_full(Some(Unit::Groups), None, true),
            _ => self.trace_groups(finished),
        });
    }

    /// Calls neither the closure of the moves nor that of the goal.
    fn trace_as_it_ran(
        &self,
        finished: &Queue,
        goal: Option<State>,
        wants_map: bool,
    ) -> Result<Trace, LimitError> {
        let (space, history) = (self.space, finished.history.as_deref().unwrap_or_default());
        let states = || history.iter().map(|&(state, _)| state);
        let entered = states().map(|state| state.layer() + 1).max().unwrap_or(0);
        let layers = if wants_map { entered.max(2).min(space.layers) } else { 0 };
        let drawn = Space { layers, ..space };
        let mut tree = Tree { parents: finished.parents.tabulated(drawn)?, ..Tree::over(drawn)? };
        for &(state, distance) in history.iter().filter(|_| wants_map) {
            tree.distances.record(state, distance);
        }
        let mut trace = self.labelled(tree, unit_of(finished), Vec::new())?;
        let goal = goal.or_else(|| states().find(|state| trace.is_goal(state.cell())));
        goal.into_iter().for_each(|goal| trace.marks[goal.cell()].goal = true);
        trace.route = finished.parents.route_to(goal);
        Ok(trace)
    }

    fn draw_over_the_grid(&self, trace: impl FnOnce(bool) -> Result<Trace, LimitError>) {
        if self.view == View::Nothing {
            return;
        }
        let (size, background) = (self.space.size, background());
        add_map(&self.titles.whole, size, |wants_map| {
            let mut trace = trace(wants_map)?;
            Ok(match background.as_deref() {
                Some(Background::Numbers(numbers)) if numbers.size() == size => {
                    trace.terrain = Some(numbers.clone());
                    trace
                }
                Some(Background::Walls(walls)) if walls.size == size => {
                    trace.with_walls(|cell| walls.is_wall(cell))
                }
                Some(Background::Symbols(map, wall)) if map.size() == size => {
                    let is_wall = |cell| Some(map[cell]) == *wall;
                    let letters =
                        Grid::from_fn(size, |cell| if is_wall(cell) { b' ' } else { map[cell] });
                    trace.with_walls(is_wall).with_letters(&letters)
                }
                _ => trace,
            })
        });
    }
}

impl Wave<'_> {
    pub(super) fn draw(&self, goals: Option<&Region>) {
        self.draw_with(goals, |trace| trace);
    }

    /// Shows the route that the solution prints, rather than another as short.
    pub(super) fn draw_along(&self, goals: &Region, route: Option<&[Cell]>) {
        self.draw_with(Some(goals), |mut trace| {
            trace.route = route.into_iter().flatten().copied().map(State::from).collect();
            trace
        });
    }

    pub(super) fn draw_joining(&self, [from, to]: [Cell; 2], time: Option<Distance>) {
        let size = self.open.size();
        let title = if self.title.is_empty() { "the wave" } else { self.title };
        self.titled(title).draw(None);
        let Some(time) = time else { return };
        let when = if self.unit == Unit::Days { "on day" } else { "at" };
        add_map(&format!("the way that opens {when} {}", time.moves()), size, |wants_map| {
            let times = self.search(self.starts, |_, _| true).distances()?;
            let is_open = |cell: Cell| times.get(cell).is_some_and(|opens| opens <= time);
            let search = Search::new(size, |_, next| next.step_where(self.touch, is_open));
            let trace = search.from([from]).to([to]).trace_in_full(None, None, wants_map)?;
            Ok(trace.with_walls(|cell| !is_open(cell)))
        });
    }

    fn draw_with(&self, goals: Option<&Region>, adjust: impl FnOnce(Trace) -> Trace) {
        let size = self.open.size();
        let is_wall = |cell: Cell| {
            let sets = [self.open, self.starts].into_iter().chain(self.rival.map(|rival| rival.1));
            !sets.into_iter().any(|set| set.contains(cell))
        };
        if let Some((title, starts)) = self.rival {
            add_map(title, size, |wants_map| {
                let search = self.search(starts, |_, _| true);
                Ok(search.trace_in_full(None, None, wants_map)?.with_walls(is_wall))
            });
        }
        let title =
            if self.title.is_empty() && self.rival.is_some() { "the wave" } else { self.title };
        add_map(title, size, |wants_map| {
            let rival = self.rival.map(|(_, starts)| self.search(starts, |_, _| true).distances());
            let rival = rival.transpose()?;
            let taken = |cell: Cell| rival.as_ref().and_then(|rival| rival.get(cell));
            let search =
                self.search(self.starts, |cell, now| taken(cell).map_or(true, |at| at > now));
            let search = search.to(goals.into_iter().flat_map(Region::cells));
            let mut trace = search.trace_in_full(Some(self.unit), None, wants_map)?;
            let (letter, cells) = self.labelled;
            cells.iter().for_each(|&cell| trace.marks[cell].letter = letter);
            Ok(adjust(trace.with_walls(is_wall)))
        });
    }

    fn search<'a>(
        &'a self,
        starts: &Region,
        is_free: impl Fn(Cell, Distance) -> bool + 'a,
    ) -> Search<'a> {
        let size = self.open.size();
        let search = Search::new(size, move |_, next| {
            let now = next.distance();
            next.step_where(self.touch, |cell| self.open.contains(cell) && is_free(cell, now));
        });
        search.from(size.cells().filter(|&cell| starts.contains(cell)))
    }
}

impl Groups<'_> {
    /// Numbers the groups in reading order.
    pub(super) fn draw(&self) {
        let size = self.grid_size();
        add_map(self.title, size, |_| {
            let (labels, mut numbers) = (self.label()?, HashMap::new());
            let mut tree = Tree::over(Space { size, layers: 1 })?;
            for (cell, label) in size.cells().filter_map(|cell| Some((cell, labels.get(cell)?))) {
                let count = numbers.len();
                tree.distances.record(cell.into(), *numbers.entry(label).or_insert(count));
            }
            let mut trace = Trace::bare(tree, Unit::Groups)?;
            let is_listed = |&cell: &Cell| {
                size.cell_count() <= most_states_with_moves() && labels.get(cell).is_some()
            };
            for cell in size.cells().filter(is_listed) {
                let joined = size
                    .neighbours(cell, labels.touch)
                    .filter(|&other| labels.get(other) == labels.get(cell));
                let moves = joined.map(|other| (other.into(), 1)).collect();
                trace.junctions.push(Junction {
                    state: cell.into(),
                    start_cost: Some(0),
                    is_goal: false,
                    moves,
                });
            }
            Ok(trace.with_walls(|cell| labels.get(cell).is_none()))
        });
    }
}

impl<S: Clone + Eq + Hash> Puzzle<'_, S> {
    pub(super) fn draw(&self, reached: &Reached<S>, is_goal: &dyn Fn(&S) -> bool) {
        let Some(painter) = &self.painter else { return };
        add("", |options| match options.most_states_with_moves {
            0 => Figure::Boards(Boards {
                route: reached.route_to_last().iter().flatten().map(painter).collect(),
                is_solved: reached.route().is_some(),
                most_moves: self.most_moves,
                legend: self.legend.to_owned(),
            }),
            most => Figure::AllBoards(self.all_boards(painter, is_goal, most)),
        });
    }

    /// Empty if there are more than `most`.
    fn all_boards(
        &self,
        painter: &dyn Fn(&S) -> Grid<u8>,
        is_goal: &dyn Fn(&S) -> bool,
        most: usize,
    ) -> Vec<BoardJunction> {
        let (mut states, mut boards) = (vec![self.start.clone()], Vec::new());
        let mut positions = HashMap::from([(self.start.clone(), 0)]);
        while let Some(state) = states.get(boards.len()).cloned() {
            if states.len() > most {
                return Vec::new();
            }
            let position_of = |next: S| {
                *positions.entry(next.clone()).or_insert_with(|| {
                    states.push(next);
                    states.len() - 1
                })
            };
            let moves = self.moves_from(&state).into_iter().map(position_of).collect();
            boards.push(BoardJunction { board: painter(&state), is_goal: is_goal(&state), moves });
        }
        boards
    }
}
