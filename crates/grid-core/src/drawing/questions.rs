//! The trace of each kind of question. The fast engines keep no distances, so each is drawn by the
//! `Search` that asks the same, and the tests hold the two equal.

#[cfg(not(bundled))]
use super::{Easel, studio::Backdrop};
use crate::search::{Space, Tree};
use crate::{Cell, Distance, Distances, Grid, Groups, LimitError, Maze, Region, Search, State};
use crate::{Step, Trace, Unit, Wave};

impl Maze {
    /// The trace of [`search`](Self::search), ready to draw.
    pub fn trace(&self, breaks: usize, unit: Unit) -> Result<Trace, LimitError> {
        Ok(Trace::of(&self.search(breaks), unit)?.with_walls(|cell| self.is_wall(cell)))
    }
}

#[cfg(not(bundled))]
impl Maze {
    pub(crate) fn hang(&self) {
        self.easel.set_backdrop(|| Backdrop::Maze(self.unwatched()));
    }

    pub(crate) fn draw(&self, ends: [Cell; 2], breaks: usize, unit: Unit) {
        if ends.iter().all(|&end| self.size().contains(end)) {
            self.draw_search(|| self.breaking(ends, breaks), unit);
        }
    }

    pub(crate) fn draw_breaking(&self) {
        let search = || {
            let search = Search::new(self.size(), |_, next| {
                next.step_costing(Step::FOUR, |cell| Some(self.is_wall(cell).into()));
            });
            search.from([self.start()]).to([self.goal()])
        };
        self.draw_search(search, Unit::Cost);
    }

    pub(crate) fn draw_search<'a>(&self, search: impl FnOnce() -> Search<'a>, unit: Unit) {
        self.easel.draw("", self.size(), |wants_map| {
            let trace = Trace::record(&search(), Some(unit), None, wants_map)?;
            Ok(trace.with_walls(|cell| self.is_wall(cell)))
        });
    }
}

#[cfg(not(bundled))]
impl Easel {
    /// The symbols that mark a start or a goal are `required`, and need no label.
    pub fn hang(&self, map: &Grid<u8>, wall: Option<u8>, required: &[u8]) {
        self.set_backdrop(|| {
            let label = |&symbol: &u8| if required.contains(&symbol) { b' ' } else { symbol };
            let labels = Grid::from_values(map.size(), map.values.iter().map(label).collect());
            Backdrop::Symbols(labels, wall)
        });
    }
}

#[cfg(not(bundled))]
impl Search<'_> {
    pub(crate) fn draw(&self, end: Option<Cell>) {
        self.draw_as(None, end);
    }

    pub(crate) fn draw_groups(&self) {
        self.draw_as(Some(Unit::Groups), None);
    }

    fn draw_as(&self, unit: Option<Unit>, end: Option<Cell>) {
        let size = self.space.size;
        self.easel.draw(&self.titles.whole, size, |wants_map| {
            let trace = Trace::record(self, unit, end, wants_map)?;
            Ok(match self.easel.backdrop().as_deref() {
                Some(Backdrop::Maze(maze)) if maze.size() == size => {
                    trace.with_walls(|cell| maze.is_wall(cell))
                }
                Some(Backdrop::Symbols(map, wall)) if map.size() == size => {
                    trace.with_walls(|cell| Some(map[cell]) == *wall).with_letters(map)
                }
                _ => trace,
            })
        });
    }
}

#[cfg(not(bundled))]
impl Wave<'_> {
    pub(crate) fn draw(&self, goals: Option<&Region>) {
        self.draw_with(goals, |trace| trace);
    }

    /// Shows the route that the solution prints, rather than another as short.
    pub(crate) fn draw_along(&self, goals: &Region, route: Option<&[Cell]>) {
        self.draw_with(Some(goals), |mut trace| {
            trace.route = route.into_iter().flatten().copied().map(State::from).collect();
            trace
        });
    }

    pub(crate) fn draw_joining(&self, [from, to]: [Cell; 2], time: Option<Distance>) {
        let (easel, size) = (&self.open.easel, self.open.size());
        let title = if self.title.is_empty() { "the wave" } else { self.title };
        self.titled(title).draw(None);
        let Some(time) = time else { return };
        easel.draw(&format!("the way that opens at {}", time.moves()), size, |wants_map| {
            let times = self.search(self.starts, |_, _| true).distances()?;
            let is_open = |cell: Cell| times.get(cell).is_some_and(|opens| opens <= time);
            let search = Search::new(size, |here, next| {
                let around = size.neighbours(here.cell(), self.touch.steps().iter().copied());
                around.filter(|&cell| is_open(cell)).for_each(|cell| next.step(cell));
            });
            let trace = Trace::record(&search.from([from]).to([to]), None, None, wants_map)?;
            Ok(trace.with_walls(|cell| !is_open(cell)))
        });
    }

    fn draw_with(&self, goals: Option<&Region>, adjust: impl FnOnce(Trace) -> Trace) {
        let (easel, size) = (&self.open.easel, self.open.size());
        let is_wall = |cell: Cell| {
            let sets = [self.open, self.starts].into_iter().chain(self.rival.map(|rival| rival.1));
            !sets.into_iter().any(|set| set.contains(cell))
        };
        if let Some((title, starts)) = self.rival {
            easel.draw(title, size, |wants_map| {
                let search = self.search(starts, |_, _| true);
                Ok(Trace::record(&search, None, None, wants_map)?.with_walls(is_wall))
            });
        }
        let title =
            if self.title.is_empty() && self.rival.is_some() { "the wave" } else { self.title };
        easel.draw(title, size, |wants_map| {
            let rival = self.rival.map(|(_, starts)| self.search(starts, |_, _| true).distances());
            let rival = rival.transpose()?;
            let taken = |cell: Cell| rival.as_ref().and_then(|rival| rival.get(cell));
            let search =
                self.search(self.starts, |cell, now| taken(cell).map_or(true, |at| at > now));
            let search = search.to(goals.into_iter().flat_map(Region::cells));
            Ok(adjust(Trace::record(&search, None, None, wants_map)?.with_walls(is_wall)))
        });
    }

    fn search<'a>(
        &'a self,
        starts: &Region,
        is_free: impl Fn(Cell, Distance) -> bool + 'a,
    ) -> Search<'a> {
        let size = self.open.size();
        let search = Search::new(size, move |here, next| {
            for cell in size.neighbours(here.cell(), self.touch.steps().iter().copied()) {
                if self.open.contains(cell) && is_free(cell, next.distance()) {
                    next.step(cell);
                }
            }
        });
        search.from(size.cells().filter(|&cell| starts.contains(cell)))
    }
}

#[cfg(not(bundled))]
impl Groups<'_> {
    /// Numbers the groups in reading order.
    pub(crate) fn draw(&self) {
        let (easel, size) = (&self.colours[0].easel, self.colours[0].size());
        easel.draw(self.title, size, |_| {
            let (labels, mut numbers) = (self.label()?, std::collections::HashMap::new());
            let mut map = Distances::unreached(Space { size, layers: 1 })?;
            for (cell, label) in size.cells().filter_map(|cell| Some((cell, labels.get(cell)?))) {
                let count = numbers.len();
                map.record(cell.into(), *numbers.entry(label).or_insert(count));
            }
            let trace = Trace::bare(Tree::without_routes(map), Unit::Groups)?;
            Ok(trace.with_walls(|cell| labels.get(cell).is_none()))
        });
    }
}
