//! What can be shown of a search when no cause has stood its test. None of it blames a step.

use super::drawing;
use super::numbers::Holder;
use super::outcome::Outcome;
use super::prediction::{ENOUGH, Prediction};
use super::reading::{Reading, Search};

use super::replay::Replay;
use super::study::Study;
use super::watched::Step;
use crate::finding::{Evidence, Finding};
use crate::hint::Hint;
use crate::syntax::Syntax;
use grid_testkit::internal::{Place, Question};
use itertools::Itertools;
use std::collections::BTreeMap;

impl<'a> Study<'a> {
    pub fn facts(&'a self) -> Option<(Hint, Search<'a>)> {
        self.no_search().or_else(|| self.right_search()).or_else(|| self.two_tables())
    }

    fn searches(
        &'a self,
        replay: &'a Replay<'a>,
        reading: Reading,
    ) -> impl Iterator<Item = Search<'a>> + Clone {
        (0..replay.graphs.len()).map(move |index| self.search(replay, index, reading))
    }

    /// It answers without a search, on just the inputs that it fails.
    fn no_search(&'a self) -> Option<(Hint, Search<'a>)> {
        let is_skipped = |replay: &Replay| {
            replay.run.steps.is_empty()
                && !replay.run.record.is_cut
                && replay.graphs[0].starts().next().is_some()
        };
        let replay = self.examples().iter().find(|replay| is_skipped(replay))?;
        if !self
            .test(|replay| Some(Prediction { is_wrong: is_skipped(replay), answer: None }))
            .stands(false)
        {
            return None;
        }
        let search = self.search(replay, 0, Reading::Routes);
        let at = self.stepping_line(search);
        let lines = self.answer_lines(replay).into_iter().chain([at.clone()]);
        Some((Hint::new(Finding::NoSearch { at }).showing(lines), search))
    }

    /// Said only if the search's own result is right on every failing input.
    fn right_search(&'a self) -> Option<(Hint, Search<'a>)> {
        let replay = self.examples().first()?;
        let is_all_right = self.failing().all(|replay| {
            self.searches(replay, Reading::Numbers).all(|search| self.has_right_result(search))
        });
        let moving = self.replays.iter().filter(|replay| replay.run.moves().next().is_some());
        if !is_all_right || moving.count() < ENOUGH || self.may_answer_inside(replay) {
            return None;
        }
        let search = self.searches(replay, Reading::Numbers).last()?;
        let right = Outcome::of_rules(search.graph());
        let held = search.goal().and_then(|(_, step)| self.numbers.held(replay, step));
        // What it holds must be the answer, or differ from it as it does where the program passes.
        let gap = |replay| {
            let (_, goal) = self.searches(replay, Reading::Numbers).last()?.goal()?;
            Some(
                self.numbers.held(replay, goal)?.0
                    - replay.run.observation.expected.trim().parse::<i64>().ok()?,
            )
        };
        let mut passing = self.replays.iter().filter(|other| !other.run.has_failed());
        if gap(replay).is_some_and(|own| own != 0 && !passing.any(|other| gap(other) == Some(own)))
        {
            return None;
        }
        let result = match (search.graph().rules.question, right.goal.zip(held)) {
            _ if replay.graphs.len() > 1 => {
                Evidence::EverySearchIsRight { count: replay.graphs.len() }
            }
            (Question::NearestGoal, Some((distance, (held, _)))) => {
                Evidence::ReachesTheGoal { distance, held }
            }
            (Question::NearestGoal, None) => Evidence::FindsNoRoute,
            (Question::Reach, _) => Evidence::ReachesTheRightCells,
            (Question::EveryDistance, _) => Evidence::ReachesEveryCell,
            (Question::Groups, _) => Evidence::FindsEveryGroup { count: right.groups.len() },
        };
        let (at, answers) = (self.stepping_line(search), self.answer_lines(replay));
        let advice = Evidence::LookAtTheAnswer { at: answers.last().cloned() };
        let hint = Hint::new(Finding::SearchIsRight { at: at.clone() }).with(result).with(advice);
        Some((hint.showing(answers.into_iter().rev().chain([at])), search))
    }

    /// Then the search's loop makes the answer itself, and a wrong one may be a fault inside it.
    fn may_answer_inside(&self, replay: &Replay) -> bool {
        let syntax = Syntax::parse(&self.source.text, self.source.language);
        let loops = self
            .replays
            .iter()
            .flat_map(|replay| &replay.run.steps)
            .filter(|step| step.entry.is_queued());
        let mut lines = loops.map(|step| self.taking_line(step).line).unique();
        replay.graphs.iter().any(|graph| graph.rules.question == Question::NearestGoal)
            && lines.any(|line| syntax.may_leave_the_loop_at(line))
    }

    /// Its routes are right, each cell counts once, and it holds each distance, in the right cell.
    fn has_right_result(&self, search: Search) -> bool {
        let (replay, question) = (search.replay, search.graph().rules.question);
        let is_right = |reading| Search { reading, ..search }.is_right() == Some(true);
        let is_held = |id| {
            let counter = self.numbers.counter(replay, id);
            let is_counted = counter.is_some_and(|counter| counter.holder != Holder::Rounds);
            is_counted
                && (replay.step(id).entry.parent.is_none()
                    || self.numbers.held(replay, id).is_some())
        };
        let has_distances = matches!(question, Question::NearestGoal | Question::EveryDistance);
        [Reading::Routes, Reading::Numbers, Reading::Entries].into_iter().all(is_right)
            && search.steps().all(|(id, _, arrival)| {
                arrival.illegal.is_none() && (!has_distances || is_held(id))
            })
            && search.repeats(|_, _| true).next().is_none()
            && !stores_elsewhere(replay)
    }

    /// The program's distances beside the right ones, if the two agree on the inputs that it passes.
    fn two_tables(&'a self) -> Option<(Hint, Search<'a>)> {
        let last = |replay| self.searches(replay, Reading::Numbers).last();
        let passing = self.replays.iter().filter(|replay| !replay.run.has_failed());
        let verdicts = passing.filter_map(|replay| last(replay)?.is_right()).collect_vec();
        if verdicts.len() < ENOUGH
            || 10 * verdicts.iter().filter(|&&is_right| !is_right).count() > verdicts.len()
        {
            return None;
        }
        let search = self
            .examples()
            .iter()
            .filter_map(last)
            .find(|search| search.is_right() == Some(false))?;
        let offset = search
            .steps()
            .find_map(|(id, ..)| self.numbers.counter(search.replay, id))
            .map_or(0, |counter| counter.offset);
        let [own, right] = [search.outcome()?, Outcome::of_rules(search.graph())].map(|outcome| {
            let groups =
                outcome.groups.into_iter().zip(1..).flat_map(|(group, number)| {
                    group.into_iter().map(move |place| (place, number))
                });
            let distances =
                outcome.distances.into_iter().map(|(place, distance)| (place, distance + offset));
            groups.chain(distances).collect::<BTreeMap<Place, i64>>()
        });
        let differing =
            right.keys().chain(own.keys()).filter(|&place| own.get(place) != right.get(place));
        let place = *differing.min_by_key(|&place| right.get(place).or(own.get(place)))?;
        let text = |number: Option<&i64>| number.map_or(".".to_owned(), i64::to_string);
        let at = self.stepping_line(search);
        let finding = Finding::TablesDiffer {
            at: at.clone(),
            place: search.place_name(place),
            own: own.get(&place).copied(),
            right: right.get(&place).copied(),
        };
        let drawing = drawing::tables(search.graph(), place, |place| {
            [text(own.get(&place)), text(right.get(&place))]
        });
        Some((Hint { drawing, ..Hint::new(finding).showing([at]) }, search))
    }
}

/// Whether some turn writes to a cell of the grid that is neither its own nor one that it steps to.
fn stores_elsewhere(replay: &Replay) -> bool {
    let steps = &replay.run.steps;
    replay.run.record.stores().any(|(moment, store, _, indices)| {
        let is_in_turn = |step: &Step| {
            step.entry.turn.is_some_and(|[begin, end]| (begin..end).contains(&moment))
        };
        let Some(turn) = steps.iter().rposition(is_in_turn) else { return false };
        let mut near =
            steps.iter().filter(|step| step.entry.parent == Some(turn)).chain([&steps[turn]]);
        let is_at = |step: &Step| {
            step.is_at(store)
                && (indices.len() != 2
                    || indices == step.indices
                    || steps.iter().all(|other| other.indices != indices))
        };
        indices.len() >= steps[turn].indices.len() && !near.any(is_at)
    })
}
