//! The frames of the learner's search, in the order of its record.

use super::{Action, Board, Focus, Frame, Reel, Shown};
use crate::explain::search::departure::Departure;
use crate::explain::search::entries::Consumer;
use crate::explain::search::numbers::Holder;
use crate::explain::search::reading::Search;
use crate::explain::search::record::Moment;
use crate::explain::search::replay::StepId;
use grid_testkit::internal::Question;
use itertools::Itertools;

pub fn reel(search: Search, board: &Board) -> Reel {
    let replay = search.replay;
    let (mut entries, mut frames) = (Vec::new(), Vec::<(Moment, Frame)>::new());
    for (id, (step, arrival)) in replay.run.steps.iter().zip(&replay.arrivals).enumerate() {
        let (entry, search) =
            (&step.entry, Search { index: arrival.search.unwrap_or(0), ..search });
        let has_no_distances =
            matches!(search.graph().rules.question, Question::Groups | Question::Reach);
        let is_shown = replay.is_taken_up(step) || search.graph().has_goal_at(step.place);
        let distance = match search.numbers.counter(replay, id) {
            _ if has_no_distances || !is_shown => None,
            Some(counter) if counter.holder != Holder::Rounds => {
                search.numbers.held(replay, id).map(|(held, _)| held)
            }
            _ => Some(arrival.distance as i64),
        };
        let numbers = entry.numbers.iter().join(", ");
        entries.push(Shown {
            text: match &entry.consumer {
                Consumer::Function(name) => format!("{name}({numbers})"),
                _ => format!("({numbers})"),
            },
            squares: if is_shown { board.squares(step.place) } else { Vec::new() },
            distance,
            parent: entry.parent,
            search: search.index,
            round: if has_no_distances { 0 } else { entry.episode },
            state: None,
        });
        let frame =
            |action, line| Frame::new(action, id, Some(line), search.place_name(step.place));
        let taking_line = |taken: Moment| replay.run.record.events[taken].line;
        frames.extend(match (&entry.consumer, entry.turn) {
            (Consumer::Function(_), Some([_, end])) => {
                vec![
                    (entry.put, frame(Action::Call, entry.line)),
                    (end, frame(Action::Return, entry.line)),
                ]
            }
            (Consumer::Loop(_), Some([taken, _])) => vec![
                (entry.put, frame(Action::Put, entry.line)),
                (taken, frame(Action::Take, taking_line(taken))),
            ],
            _ => vec![(entry.put, frame(Action::Put, entry.line))],
        });
    }
    frames.sort_by_key(|(moment, frame)| (*moment, frame.action));
    Reel {
        entries,
        frames: frames.into_iter().map(|(_, frame)| frame).collect(),
        ..Reel::default()
    }
}

/// The frame that shows a fault best: a wrong step as it is made, or the end of the turn that lacks one.
pub fn focus(
    search: Search,
    [reel, right]: [&Reel; 2],
    board: &Board,
    departure: Departure,
) -> Option<Focus> {
    let (replay, graph) = (search.replay, search.graph());
    let at_step = |id: StepId| {
        Some((reel.frames.iter().position(|frame| frame.entry == id)?, replay.run.steps[id].place))
    };
    let after_turn = |id: StepId| {
        let is_in_turn = |frame: &Frame| match frame.action {
            Action::Put => frame.entry == id || reel.entries[frame.entry].parent == Some(id),
            _ => frame.entry == id,
        };
        reel.frames.iter().rposition(is_in_turn)
    };
    let (frame, place) = match departure {
        Departure::Illegal(step)
        | Departure::Miscount(step)
        | Departure::Overlooked(step)
        | Departure::Misplaced { step, .. }
        | Departure::Repeat([_, step])
        | Departure::Detour { step, .. }
        | Departure::WrongLayer { step, .. }
        | Departure::WrongStart { step, .. } => at_step(step)?,
        Departure::Missing { turn, to, .. } => (after_turn(turn)?, graph.place(to)),
        Departure::Stopped(last) => (after_turn(last)?, replay.step(last).place),
        Departure::Unstarted(state) => {
            let is_of_search = |frame: &Frame| reel.entries[frame.entry].search == search.index;
            (reel.frames.iter().rposition(is_of_search)?, graph.place(state))
        }
    };
    let wanted = match departure {
        Departure::Missing { to, .. } | Departure::Detour { to, .. } | Departure::Unstarted(to) => {
            Some(to)
        }
        _ => None,
    };
    let puts_it_in =
        |frame: &Frame| frame.action == Action::Put && right.entries[frame.entry].state == wanted;
    Some(Focus {
        frame,
        right_frame: right.frames.iter().rposition(puts_it_in),
        squares: board.squares(place),
    })
}
