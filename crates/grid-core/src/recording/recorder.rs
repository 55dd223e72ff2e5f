//! Collects the searches that a solution runs, for a front end to draw.

use super::trace::Trace;
use crate::geometry::{Grid, Size, Walls};
use crate::memory::LimitError;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// What a view needs, so that nothing more is traced.
#[derive(Clone, Copy, Debug)]
pub struct RecordingOptions {
    /// The only test to trace, from 1.
    pub test: Option<usize>,
    /// Whether the route is wanted even where the map is not.
    pub wants_route: bool,
    /// The most columns that a map can be drawn with, or 0 if no map is wanted.
    pub widest: usize,
    /// A search with at most this many states also lists all their moves. A view needs none.
    pub most_states_with_moves: usize,
}

/// The searches of one run of a solution. From each test it keeps those with a title, or else the
/// last one.
#[derive(Debug, Default)]
pub struct Recording {
    /// The number of tests, if the input has several.
    pub test_count: Option<usize>,
    /// In the order that they ran.
    pub searches: Vec<RecordedSearch>,
}

/// One search that a solution ran.
#[derive(Debug)]
pub struct RecordedSearch {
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
    /// A route and, unless it is too wide, a map.
    Map(Box<Trace>),
    /// The boards along a puzzle's route.
    Boards(Boards),
    /// Every board of a puzzle, from its start, in place of the route if the moves are wanted.
    AllBoards(Vec<BoardJunction>),
    /// Nothing, since the map would have this many columns.
    TooWide(usize),
    /// Nothing, since the trace would take too much memory.
    TooLarge(LimitError),
}

/// A puzzle's route, as boards.
#[derive(Debug)]
pub struct Boards {
    /// If it is not solved, they lead to the last state that was reached.
    pub route: Vec<Grid<u8>>,
    /// Whether the last board is a goal.
    pub is_solved: bool,
    /// The search gave up after this many moves.
    pub most_moves: Option<usize>,
    /// What the symbols mean.
    pub legend: String,
}

/// A board of a puzzle, and all that the rules say of it.
#[derive(Debug)]
pub struct BoardJunction {
    /// How it is shown.
    pub board: Grid<u8>,
    /// Whether it solves the puzzle.
    pub is_goal: bool,
    /// The positions in the list of the boards that are one move away.
    pub moves: Vec<usize>,
}

/// The grid that was read last. A `Search` knows only its moves, so it is drawn over this.
#[derive(Debug)]
pub(crate) enum Background {
    Walls(Walls),
    Numbers(Grid<i32>),
    /// The symbols that label cells, and the one that is a wall.
    Symbols(Grid<u8>, Option<u8>),
}

struct Recorder {
    options: RecordingOptions,
    background: Option<Rc<Background>>,
    recording: Recording,
}

thread_local!(static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) });

// This stays in reach while the recorder is put aside.
thread_local!(static MOST_STATES_WITH_MOVES: Cell<usize> = const { Cell::new(0) });

pub(crate) fn most_states_with_moves() -> usize {
    MOST_STATES_WITH_MOVES.with(Cell::get)
}

/// Runs `solve`, and returns its result with the searches that it ran.
pub fn record<T>(options: RecordingOptions, solve: impl FnOnce() -> T) -> (T, Recording) {
    let recorder = Recorder { options, background: None, recording: Recording::default() };
    RECORDER.with(|slot| slot.replace(Some(recorder)));
    MOST_STATES_WITH_MOVES.with(|most| most.set(options.most_states_with_moves));
    let result = solve();
    (result, RECORDER.with(RefCell::take).map(|done| done.recording).unwrap_or_default())
}

fn with_recorder<T>(work: impl FnOnce(&mut Recorder) -> T) -> Option<T> {
    RECORDER.with(|slot| slot.borrow_mut().as_mut().map(work))
}

/// Whether this thread is inside [`record`].
pub(crate) fn is_recording() -> bool {
    with_recorder(|_| ()).is_some()
}

pub(crate) fn begin_test(number: usize) {
    with_recorder(|recorder| recorder.recording.test_count = Some(number));
}

pub(crate) fn set_background(background: Background) {
    with_recorder(|recorder| recorder.background = Some(Rc::new(background)));
}

pub(crate) fn background() -> Option<Rc<Background>> {
    with_recorder(|recorder| recorder.background.clone())?
}

/// Adds a search, if it is one to keep. `figure` may run a solution's closures, which may ask
/// questions of their own, so the recorder is put aside meanwhile.
pub(crate) fn add(title: &str, figure: impl FnOnce(RecordingOptions) -> Figure) {
    let Some(mut recorder) = RECORDER.with(RefCell::take) else { return };
    let Recording { test_count: test, searches } = &mut recorder.recording;
    let last = searches.last().filter(|last| last.test == *test).map(|last| last.title.is_empty());
    let is_other_test = recorder.options.test.is_some_and(|wanted| wanted != test.unwrap_or(1));
    if !(is_other_test || title.is_empty() && last == Some(false)) {
        searches.truncate(searches.len() - usize::from(last == Some(true)));
        let figure = figure(recorder.options);
        searches.push(RecordedSearch { test: *test, title: title.to_owned(), figure });
    }
    RECORDER.with(|slot| slot.replace(Some(recorder)));
}

/// Adds a search over a grid. `trace` is told whether the map is wanted, or only the route.
pub(crate) fn add_map(
    title: &str,
    size: Size,
    trace: impl FnOnce(bool) -> Result<Trace, LimitError>,
) {
    add(title, |options| match size.cols() <= options.widest {
        false if !options.wants_route => Figure::TooWide(size.cols()),
        wants_map => trace(wants_map).map(Box::new).map_or_else(Figure::TooLarge, Figure::Map),
    });
}
