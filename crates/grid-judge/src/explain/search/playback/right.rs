//! The frames of a right search, made from the rules. The nearest entry leaves first, and of those the oldest.

use super::{Action, Board, Frame, Reel, Shown};
use crate::explain::search::graph::StateId;
use crate::explain::search::reading::Search;
use grid_testkit::internal::Question;
use itertools::Itertools;
use std::collections::{BTreeSet, HashMap};

struct RightSearch<'a> {
    search: Search<'a>,
    board: &'a Board,
    reel: Reel,
    /// Each with its distance and its position among the entries.
    waiting: BTreeSet<(usize, usize, StateId)>,
    best: HashMap<StateId, usize>,
}

pub fn reel(search: Search, board: &Board) -> Reel {
    let graph = search.graph();
    let reel = Reel { title: graph.rules.title.clone(), ..Reel::default() };
    let mut search =
        RightSearch { search, board, reel, waiting: BTreeSet::new(), best: HashMap::new() };
    for start in graph.starts() {
        search.offer(start, graph.rules.states[start].start_cost.unwrap_or(0), None);
        if search.are_groups() {
            search.run();
        }
    }
    search.run();
    search.reel
}

impl RightSearch<'_> {
    fn are_groups(&self) -> bool {
        self.search.graph().rules.question == Question::Groups
    }

    fn offer(&mut self, state: StateId, distance: usize, parent: Option<usize>) {
        if self.best.get(&state).is_some_and(|&best| best <= distance || self.are_groups()) {
            return;
        }
        let (entry, rules) = (self.reel.entries.len(), &self.search.graph().rules);
        let squares = self.board.squares(rules.states[state].place);
        let coordinates =
            match (self.search.graph().is_line, rules.sides[0] > 1 && rules.pair.is_none()) {
                (true, _) => rules.states[state].place[2].to_string(),
                (_, has_floors) => {
                    squares.iter().flat_map(|square| &square[usize::from(!has_floors)..]).join(", ")
                }
            };
        self.reel.entries.push(Shown {
            text: format!("({coordinates}) {}", rules.states[state].layer).trim_end().to_owned(),
            squares,
            distance: matches!(rules.question, Question::NearestGoal | Question::EveryDistance)
                .then_some(distance as i64),
            parent,
            search: self.search.index,
            round: 0,
            state: Some(state),
        });
        self.reel.frames.push(Frame::new(Action::Put, entry, None, self.search.state_name(state)));
        self.best.insert(state, distance);
        self.waiting.insert((distance, entry, state));
    }

    fn run(&mut self) {
        let graph = self.search.graph();
        while let Some((distance, entry, state)) = self.waiting.pop_first() {
            self.reel.frames.push(Frame::new(
                Action::Take,
                entry,
                None,
                self.search.state_name(state),
            ));
            if graph.rules.question == Question::NearestGoal && graph.rules.states[state].is_goal {
                return;
            }
            for step in graph.moves(state) {
                self.offer(step.to, distance + step.cost, Some(entry));
            }
        }
    }
}
