//! What a front end wants to see, and what has been traced for it.

use super::Easel;
use crate::{Grid, Input, LimitError, Maze, Size, Trace};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What a view needs, so that nothing more is traced.
#[derive(Clone, Copy, Debug)]
pub struct Wishes {
    /// The only test to trace, from 1.
    pub test: Option<usize>,
    /// Whether the route is wanted even where the map is not.
    pub wants_route: bool,
    /// The most columns that a map can be drawn with; 0 if none is wanted.
    pub widest: usize,
}

/// One search that a solution ran.
#[derive(Debug)]
pub struct Exhibit {
    /// The test that it belongs to, from 1, if the input has several.
    pub test: Option<usize>,
    /// Empty if it has none.
    pub title: String,
    /// What there is to see.
    pub figure: Figure,
}

/// What there is to see of a search.
#[derive(Debug)]
pub enum Figure {
    /// A route and, unless it is wider than wished, a map.
    Map(Box<Trace>),
    /// The boards along a puzzle's route, and whether it has one. If not, the start alone.
    Boards(Vec<Grid<u8>>, bool),
    /// Nothing, since the map would have this many columns.
    TooWide(usize),
    /// Nothing, since the trace would take too much memory.
    TooLarge(LimitError),
}

/// The grid that was read last.
#[derive(Debug)]
pub(super) enum Backdrop {
    Maze(Maze),
    /// The symbols that label cells, and the one that is a wall.
    Symbols(Grid<u8>, Option<u8>),
}

#[derive(Debug, Default)]
struct Work {
    test: Option<usize>,
    backdrop: Option<Arc<Backdrop>>,
    exhibits: Vec<Exhibit>,
}

/// Collects the searches that a solution runs: in each test, those with a title, or else the last.
#[derive(Clone, Debug)]
pub struct Studio {
    wishes: Wishes,
    work: Arc<Mutex<Work>>,
}

impl Studio {
    /// A studio with nothing in it.
    pub fn new(wishes: Wishes) -> Self {
        Self { wishes, work: Arc::default() }
    }

    /// Sends the searches of all that `input` reads here.
    pub fn watch(&self, input: &mut Input) {
        input.easel = Easel { studio: Some(self.clone()) };
    }

    /// The number of tests so far, if the input has several.
    pub fn test_count(&self) -> Option<usize> {
        self.work().test
    }

    /// Takes what has been traced, in order.
    pub fn take_exhibits(&self) -> Vec<Exhibit> {
        std::mem::take(&mut self.work().exhibits)
    }

    fn work(&self) -> MutexGuard<'_, Work> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The lock is not held while `figure` runs a solution's closures.
    fn add(&self, title: &str, figure: impl FnOnce() -> Figure) {
        let test = self.test_count();
        let last = self.work().exhibits.last().map(|last| (last.test, last.title.is_empty()));
        let is_passed_over = self.wishes.test.is_some_and(|wanted| wanted != test.unwrap_or(1));
        if is_passed_over || title.is_empty() && last == Some((test, false)) {
            return;
        }
        if last == Some((test, true)) {
            self.work().exhibits.pop();
        }
        let exhibit = Exhibit { test, title: title.to_owned(), figure: figure() };
        self.work().exhibits.push(exhibit);
    }
}

impl Easel {
    pub fn begin_test(&self, number: usize) {
        self.studio.iter().for_each(|studio| studio.work().test = Some(number));
    }

    pub(super) fn set_backdrop(&self, backdrop: impl FnOnce() -> Backdrop) {
        if let Some(studio) = &self.studio {
            studio.work().backdrop = Some(Arc::new(backdrop()));
        }
    }

    pub(super) fn backdrop(&self) -> Option<Arc<Backdrop>> {
        self.studio.as_ref()?.work().backdrop.clone()
    }

    /// `trace` is told whether the map is wanted, or only the route.
    pub(super) fn draw(
        &self,
        title: &str,
        size: Size,
        trace: impl FnOnce(bool) -> Result<Trace, LimitError>,
    ) {
        let Some(studio) = &self.studio else { return };
        let wants_map = size.cols() <= studio.wishes.widest;
        studio.add(title, || match wants_map || studio.wishes.wants_route {
            true => trace(wants_map).map(Box::new).map_or_else(Figure::TooLarge, Figure::Map),
            false => Figure::TooWide(size.cols()),
        });
    }

    pub fn draw_boards<S>(
        &self,
        start: &S,
        route: Option<&[S]>,
        painter: Option<impl Fn(&S) -> Grid<u8>>,
    ) {
        let (Some(studio), Some(painter)) = (&self.studio, painter) else { return };
        let states = route.unwrap_or(std::slice::from_ref(start)).iter();
        // A board that kept its easel would keep the studio alive from inside.
        let boards = states.map(painter).map(|board| Grid::from_values(board.size(), board.values));
        studio.add("", || Figure::Boards(boards.collect(), route.is_some()));
    }
}
