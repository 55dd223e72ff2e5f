//! The learner's search and the right one as frames, which a page steps through side by side.

mod board;
mod own;
mod right;

use super::departure::Departure;
use super::graph::StateId;
use super::reading::Search;
use super::study::Study;
use crate::finding::{Line, Phrase};
use board::{Board, Square};
use itertools::Itertools;
use serde::Serialize;

/// It is the `Playback` of the page's `replay.js`.
#[derive(Clone, Serialize)]
pub struct Playback {
    pub input: String,
    file: String,
    source: String,
    board: Board,
    own: Reel,
    /// One for each search of the rules. None if the problem has no reference.
    right: Vec<Reel>,
    /// The first wrong step, if there is one.
    fault: Option<Focus>,
    /// The run went on, and the record does not.
    is_cut: bool,
    pub(super) has_crashed: bool,
}

#[derive(Clone, Default, Serialize)]
struct Reel {
    title: String,
    entries: Vec<Shown>,
    frames: Vec<Frame>,
}

/// An entry of a queue, or a call of a recursion.
#[derive(Clone, Serialize)]
struct Shown {
    text: String,
    /// One, or two for a pair of pieces.
    squares: Vec<Square>,
    /// Groups have none.
    distance: Option<i64>,
    parent: Option<usize>,
    /// The right search that it is held against.
    search: usize,
    /// Entries that share this are drawn together. A program may make one search many times.
    round: usize,
    /// Only the right search has these.
    #[serde(skip)]
    state: Option<StateId>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Put,
    Take,
    Call,
    Return,
}

#[derive(Clone, Serialize)]
struct Frame {
    action: Action,
    entry: usize,
    line: Option<Line>,
    caption: String,
}

#[derive(Clone, Serialize)]
struct Focus {
    frame: usize,
    /// Where the right search puts in the state that the hint is about, if it does.
    right_frame: Option<usize>,
    /// The cell that the hint is about.
    squares: Vec<Square>,
}

impl Playback {
    pub(super) fn of(study: &Study, search: Search, departure: Option<Departure>) -> Self {
        let (replay, board) = (search.replay, Board::of(search.replay));
        let own = own::reel(search, &board);
        let right: Vec<Reel> = (0..replay.graphs.len())
            .map(|index| right::reel(Search { index, ..search }, &board))
            .collect();
        Self {
            input: replay.run.observation.case.text(),
            file: study.source.name(),
            source: study.source.text.clone(),
            fault: departure.and_then(|departure| {
                own::focus(search, [&own, &right[search.index]], &board, departure)
            }),
            right,
            is_cut: replay.run.record.is_cut,
            has_crashed: false,
            own,
            board,
        }
    }

    /// Puts the reference's searches in the place of the rules'. Each of the program's own is shown
    /// beside the next that has the same start.
    pub(super) fn beside(mut self, reference: Option<Self>) -> Self {
        self.right.clear();
        let Some(Self { own: reference, .. }) = reference else { return self };
        let mut unused = reference.starts();
        for start in self.own.starts() {
            let twin = unused.iter().position(|other| other.squares == start.squares);
            let round = twin.map(|at| unused.remove(at).round);
            for entry in self.own.entries.iter_mut().filter(|entry| entry.round == start.round) {
                entry.search = self.right.len();
            }
            self.right.push(reference.only(round));
        }
        self
    }
}

impl Reel {
    /// The first entry of each round.
    fn starts(&self) -> Vec<Shown> {
        self.entries.iter().unique_by(|entry| entry.round).cloned().collect()
    }

    fn only(&self, round: Option<usize>) -> Self {
        let kept = self.entries.iter().positions(|entry| Some(entry.round) == round).collect_vec();
        let position = |entry: usize| kept.binary_search(&entry).ok();
        let entries = kept.iter().map(|&at| Shown {
            parent: self.entries[at].parent.and_then(position),
            ..self.entries[at].clone()
        });
        let frames = self.frames.iter().filter_map(|frame| {
            Some(Frame { entry: position(frame.entry)?, line: None, ..frame.clone() })
        });
        Self { title: String::new(), entries: entries.collect(), frames: frames.collect() }
    }
}

impl Frame {
    fn new(action: Action, entry: usize, line: Option<Line>, place: Phrase) -> Self {
        Self { action, entry, line, caption: tr!("frame-caption", action = action, place = place) }
    }
}
