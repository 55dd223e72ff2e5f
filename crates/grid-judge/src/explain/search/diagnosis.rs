//! Proposing causes on the smallest failures, and keeping the one whose predictions hold on the others.

use super::departure::{Departure, wrong_start};
use super::hypotheses::{self, Hypothesis};
use super::interpreter::{Preferences, interpret};
use super::misplaced;
use super::outcome::{Outcome, Summary};
use super::prediction::Prediction;
use super::reading::{Reading, Search};
use super::replay::Replay;
use super::study::Study;
use grid_testkit::internal::Question;
use grid_util::has_same_words;
use itertools::{Itertools, iproduct};
use std::cmp::Reverse;

const READINGS: [Reading; 4] =
    [Reading::Routes, Reading::Numbers, Reading::Entries, Reading::LastTurn];
/// Pairs are formed among this many hypotheses.
const MAX_PAIRED: usize = 12;

/// A fault, and the run that shows it.
pub struct Cause<'a> {
    pub search: Search<'a>,
    pub departure: Option<Departure>,
    pub hypothesis: Option<Hypothesis>,
}

impl<'a> Study<'a> {
    pub fn cause(&'a self) -> Option<Cause<'a>> {
        self.edit_of_the_rules()
            .or_else(|| self.other_course())
            .or_else(|| misplaced::cause(self))
            .or_else(|| self.wrong_outcome())
            .or_else(|| self.stray_step())
            .filter(|cause| {
                cause
                    .departure
                    .is_none_or(|departure| !self.may_be_a_habit(cause.search, departure))
            })
    }

    /// A simulation may stop beside its goal, or go on past it. Only a pass that does otherwise shows that this is a fault.
    fn may_be_a_habit(&'a self, search: Search, departure: Departure) -> bool {
        let passes = self.replays.iter().filter(|replay| !replay.run.has_failed());
        let mut with_a_goal = passes.filter(|replay| replay.graphs[0].goal_distance().is_some());
        let steps_onto_a_goal = |replay: &Replay| {
            replay.of_search(0).any(|(_, step, _)| replay.graphs[0].has_goal_at(step.place))
        };
        let is_simulation = self.replays.iter().any(|replay| replay.graphs.len() > 2);
        is_simulation
            && match departure {
                Departure::Missing { to, .. } => {
                    search.graph().is_goal(to) && !with_a_goal.any(steps_onto_a_goal)
                }
                Departure::Overlooked(_) => with_a_goal.next().is_none(),
                _ => false,
            }
    }

    /// The searches of the examples, the smallest input first.
    fn example_searches(&'a self, reading: Reading) -> impl Iterator<Item = Search<'a>> {
        let searches =
            self.examples().iter().flat_map(|replay| iproduct!([replay], 0..replay.graphs.len()));
        searches.map(move |(replay, index)| self.search(replay, index, reading))
    }

    /// In a simulation, the program chooses otherwise than the rules, or a search before that is wrong.
    fn other_course(&'a self) -> Option<Cause<'a>> {
        if self.replays.iter().all(|replay| replay.graphs.len() <= 2) {
            return None;
        }
        let departing = |replay: &'a Replay<'a>| {
            let (index, departure) = wrong_start(replay)?;
            let searches = (0..index).map(|index| self.search(replay, index, Reading::Routes));
            let mut departures =
                searches.filter_map(|search| Some((search, search.departure_but_a_stop()?)));
            let earlier =
                departures.find(|&(search, departure)| !self.may_be_a_habit(search, departure));
            earlier.or(Some((self.search(replay, index, Reading::Routes), departure)))
        };
        let (search, departure) = self.examples().iter().find_map(departing)?;
        let tally = self.test(|replay| {
            Some(Prediction { is_wrong: departing(replay).is_some(), answer: None })
        });
        (tally.stands(false) || tally.is_in_every_failure()).then_some(Cause {
            search,
            departure: Some(departure),
            hypothesis: None,
        })
    }

    fn edit_of_the_rules(&'a self) -> Option<Cause<'a>> {
        let mut proposed: Vec<Cause> = Vec::new();
        for search in READINGS[..3].iter().flat_map(|&reading| self.example_searches(reading)) {
            let departure = search.departure();
            for hypothesis in hypotheses::propose(self, search, departure) {
                let is_known = |cause: &Cause| {
                    cause.search.index == search.index
                        && cause
                            .hypothesis
                            .as_ref()
                            .is_some_and(|other| other.name == hypothesis.name)
                };
                if !proposed.iter().any(is_known) {
                    proposed.push(Cause { search, departure, hypothesis: Some(hypothesis) });
                }
            }
        }
        let count = proposed.len();
        let pairs = (0..count.min(MAX_PAIRED)).combinations(2);
        let chosen = (0..count).map(|alone| vec![alone]).chain(pairs).find(|chosen| {
            let (search, edits) = (
                proposed[chosen[0]].search,
                chosen.iter().flat_map(|&at| &proposed[at].hypothesis).collect_vec(),
            );
            // One function of the program may make all its searches.
            self.stands(&edits, search.reading, Some(search.index))
                || search.replay.graphs.len() > 1 && self.stands(&edits, search.reading, None)
        })?;
        Some(proposed.swap_remove(chosen[0]))
    }

    /// Whether the rules under these edits, of one search or of all, behave as the program does.
    fn stands(&'a self, edits: &[&Hypothesis], reading: Reading, only: Option<usize>) -> bool {
        let predict = |replay| self.predict_edited(replay, edits, reading, only);
        let disagree = |replay| predict(replay).is_some_and(|(_, agrees)| !agrees);
        if self.examples().iter().any(disagree) {
            return false;
        }
        let tally = self.test(|replay| Some(predict(replay)?.0));
        let is_decisive = self.readout.is_some()
            && only.is_none_or(|only| only + 1 == self.replays[0].graphs.len());
        // A flood has no other right way to go, so an edit that it follows exactly is a fault.
        let is_of_groups = self.replays[0]
            .graphs
            .get(only.unwrap_or(0))
            .is_some_and(|graph| graph.rules.question == Question::Groups);
        let is_always_there =
            tally.always_fails_as_predicted() || is_of_groups && tally.is_in_every_failure();
        // Taking a cell twice is often harmless, so that must show in the answers or in the passes.
        (tally.stands(is_decisive) || is_always_there && reading != Reading::Entries)
            && !self.fresh().iter().any(disagree)
    }

    /// Also says whether the run agrees: in its record, or else in its answer.
    fn predict_edited(
        &'a self,
        replay: &'a Replay<'a>,
        edits: &[&Hypothesis],
        reading: Reading,
        only: Option<usize>,
    ) -> Option<(Prediction<'a>, bool)> {
        let (mut outcomes, mut takes_only_these_moves, mut has_these_outcomes) =
            (Vec::new(), true, true);
        for (index, graph) in replay.graphs.iter().enumerate() {
            if only.is_some_and(|only| only != index) {
                outcomes.push(Some(Outcome::of_rules(graph)));
                continue;
            }
            let (search, mut edited) = (self.search(replay, index, reading), graph.clone());
            // A simulation that has gone another way never makes the later searches of the rules.
            let Some(recorded) = search.outcome() else {
                outcomes.push(None);
                continue;
            };
            let policy = hypotheses::apply(edits, &mut edited);
            let predicted = interpret(&edited, policy, &preferences(search));
            let whole = |outcome: &Outcome| Summary::Whole.of(outcome, graph);
            has_these_outcomes &= whole(&recorded) == whole(&predicted);
            takes_only_these_moves &= search.steps().all(|(id, _, arrival)| {
                let from = &replay.arrivals[replay.parent(id)].states;
                let is_move = |(from, to): (&(usize, _), &(usize, _))| {
                    from.0 == to.0 || edited.moves(from.0).iter().any(|step| step.to == to.0)
                };
                arrival.states.is_empty() || iproduct!(from, &arrival.states).any(is_move)
            });
            outcomes.push(Some(predicted));
        }
        let mut prediction = self.predict(replay, |index| outcomes[index].clone())?;
        let has_this_answer =
            prediction.answer.is_some_and(|answer| has_same_words(answer, &replay.run.output()));
        // An earlier search acts on the later ones in ways that their rules do not show.
        if let Some(only) =
            only.filter(|only| only + 1 < replay.graphs.len() && !prediction.is_wrong)
        {
            prediction = Prediction {
                is_wrong: self.search(replay, only, reading).is_right() == Some(false),
                answer: None,
            };
        }
        Some((prediction, takes_only_these_moves && (has_these_outcomes || has_this_answer)))
    }

    /// No edit is needed if the recorded outcomes themselves tell when the program fails.
    fn wrong_outcome(&'a self) -> Option<Cause<'a>> {
        let standing = READINGS.into_iter().filter_map(|reading| {
            self.first_search_is_wrong(reading).or_else(|| self.answer_is_wrong(reading))
        });
        let (_, (search, departure)) = standing.min_by_key(|&(errors, _)| errors)?;
        Some(Cause { search, departure: Some(departure), hypothesis: None })
    }

    /// An illegal step may reach the answer through what the program counts beside its search.
    fn stray_step(&'a self) -> Option<Cause<'a>> {
        let stray = |replay: &'a Replay<'a>| {
            let mut searches =
                (0..replay.graphs.len()).map(|index| self.search(replay, index, Reading::Routes));
            searches.find_map(|search| {
                let mut steps = search.steps().filter(|(_, step, _)| step.entry.parent.is_some());
                steps
                    .find(|&(id, _, arrival)| arrival.illegal == Some(id))
                    .map(|(id, ..)| (search, id))
            })
        };
        let (search, step) = self.failing().find_map(stray)?;
        let tally = self
            .test(|replay| Some(Prediction { is_wrong: stray(replay).is_some(), answer: None }));
        tally.stands(false).then_some(Cause {
            search,
            departure: Some(Departure::Illegal(step)),
            hypothesis: None,
        })
    }

    /// A later search goes wrong too, if it rests on a wrong one.
    fn first_search_is_wrong(
        &'a self,
        reading: Reading,
    ) -> Option<(usize, (Search<'a>, Departure))> {
        let departing = |replay: &'a Replay<'a>| {
            let search = self.search(replay, 0, reading);
            let departure = search.departure_but_a_stop()?;
            (replay.graphs.len() > 1).then_some((search, departure))
        };
        let found = self.examples().iter().find_map(departing)?;
        let tally = self.test(|replay| {
            Some(Prediction { is_wrong: departing(replay).is_some(), answer: None })
        });
        tally.stands(false).then_some((0, found))
    }

    fn answer_is_wrong(&'a self, reading: Reading) -> Option<(usize, (Search<'a>, Departure))> {
        let predict = |replay: &'a Replay<'a>| {
            self.predict(replay, |index| self.search(replay, index, reading).outcome())
        };
        let example = self
            .examples()
            .iter()
            .filter(|&replay| predict(replay).is_some_and(|prediction| prediction.is_wrong));
        let departures = example.filter_map(|replay| {
            let mut searches =
                (0..replay.graphs.len()).map(|index| self.search(replay, index, reading));
            let last = searches.next_back()?;
            let earlier =
                searches.find_map(|search| Some((search, search.departure_but_a_stop()?)));
            earlier.or_else(|| Some((last, last.departure()?)))
        });
        // A later search is at fault itself if it is wrong where the earlier ones are right.
        let found = departures.min_by_key(|(search, _)| Reverse(search.index))?;
        let is_one_search = self.replays.iter().all(|replay| replay.graphs.len() == 1);
        let is_decisive = self.readout.is_some()
            || is_one_search && found.0.graph().rules.question != Question::Groups;
        let tally = self.test(predict);
        // With no pass to go by, a program that searches from each cell in turn could be misread.
        let has_few_starts = self.replays.iter().all(|replay| {
            let starts = replay.run.steps.iter().filter(|step| step.entry.parent.is_none());
            starts.count() <= replay.graphs[0].starts().count().max(1)
        });
        let is_plain = (reading == Reading::Numbers || !tally.gives_other_answers())
            && is_one_search
            && has_few_starts
            && READINGS[..2].contains(&reading)
            && tally.always_fails_as_predicted();
        (tally.stands(is_decisive) || is_plain).then_some((tally.errors(), found))
    }
}

fn preferences(search: Search) -> Preferences {
    let mut preferences = Preferences::new();
    for (id, step, _) in search.replay.of_search(search.index) {
        preferences
            .entry([search.replay.step(search.replay.parent(id)).place, step.place])
            .or_insert(id);
    }
    preferences
}
