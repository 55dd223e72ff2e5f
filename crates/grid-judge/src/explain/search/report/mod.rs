//! A cause as a hint: its first wrong step, the condition that decided that step, and a drawing.

mod deciding;

use super::condition::{Conditions, Run};
use super::departure::Departure;
use super::diagnosis::Cause;
use super::drawing;
use super::entries::Consumer;
use super::graph::{StateId, moved, shift};
use super::names::way;
use super::numbers::Holder;
use super::reading::Search;
use super::record::Test;
use super::replay::{Replay, StepId};
use super::study::Study;
use crate::finding::{Evidence, Finding, SourceLine};
use crate::hint::Hint;
use grid_testkit::internal::{Place, Question};
use itertools::Itertools;

struct Report<'a> {
    study: &'a Study<'a>,
    search: Search<'a>,
    conditions: Conditions<'a>,
}

pub fn hint<'a>(
    study: &'a Study<'a>,
    Cause { search, departure, hypothesis }: &Cause<'a>,
) -> Option<Hint> {
    let run = |replay: &'a Replay| {
        let steps = replay
            .run
            .steps
            .iter()
            .map(|step| (step.entry.put, &step.indices[..], step.entry.parent.is_none()));
        Run {
            record: &replay.run.record,
            steps: steps.collect(),
            checks_on_leaving: replay.habits.checks_on_leaving,
        }
    };
    let runs = study.replays.iter().map(run).collect_vec();
    let conditions = Conditions::new(study.source, &run(search.replay), &runs);
    let report = Report { study, search: *search, conditions };
    // A shared mark predicts what a move that is never tried does. Only a refusal tells them apart.
    let hypothesis = hypothesis.as_ref().filter(|hypothesis| {
        let blames_a_mark = matches!(hypothesis.finding, Some(Finding::SeenInAnotherLayer { .. }));
        !(blames_a_mark && departure.is_some_and(|departure| report.is_never_tried(departure)))
    });
    let has_an_edit = hypothesis.is_some();
    let general = hypothesis.and_then(|hypothesis| hypothesis.finding.clone());
    let mut hint = match (departure, general) {
        (&Some(departure), Some(general)) => {
            report.departure(departure, has_an_edit)?.under(general)
        }
        (&Some(departure), None) => report.departure(departure, has_an_edit)?,
        (None, general) => Hint::new(general?).showing(
            study.answer_lines(search.replay).into_iter().chain([study.stepping_line(*search)]),
        ),
    };
    if let Some(hypothesis) = hypothesis {
        hint.evidence.extend(hypothesis.advice.clone());
        hint.chapter = hypothesis.chapter.map(str::to_owned).or(hint.chapter);
    }
    let title = search.graph().rules.title.clone();
    if search.replay.graphs.len() > 1
        && !title.is_empty()
        && !matches!(departure, Some(Departure::WrongStart { .. }))
    {
        hint.evidence.push(Evidence::InTheSearch { title });
    }
    Some(hint)
}

impl<'a> Report<'a> {
    fn line_of(&self, id: StepId) -> SourceLine {
        self.study.source.line(self.search.replay.step(id).entry.line)
    }

    /// Where a step comes from, and where it goes.
    fn ends(&self, id: StepId) -> [Place; 2] {
        [self.search.replay.parent(id), id].map(|id| self.search.replay.step(id).place)
    }

    /// The line of a condition that refused a step comes first, since the fault is nearest to it.
    fn shown(
        &self,
        finding: Finding,
        at: SourceLine,
        tests: &[&Test],
        [from, to]: [Place; 2],
    ) -> Hint {
        let (evidence, mut lines) = self.conditions.describe_all(tests);
        let is_refusal = matches!(finding, Finding::MissingStep { .. });
        if !is_refusal || lines.is_empty() {
            lines.insert(0, at);
        }
        let hint = Hint::new(finding).with_all(evidence).showing(lines);
        Hint { drawing: drawing::step(self.search.graph(), Some(from), to), ..hint }
    }

    /// Whether it is a kind of move that no input shows, and that no condition refuses here.
    fn is_never_tried(&self, departure: Departure) -> bool {
        let Departure::Missing { turn, to, .. } = departure else { return false };
        let (replay, graph, made) =
            (self.search.replay, self.search.graph(), &self.study.shifts_made);
        !made.contains(&shift(replay.step(turn).place, graph.place(to)))
            && made.len() > 1
            && self.refusals(turn, graph.place(to)).is_empty()
            && graph.rules.pair.is_none()
            && !replay.habits.slides
    }

    fn departure(&self, departure: Departure, has_an_edit: bool) -> Option<Hint> {
        let (search, replay, graph) = (self.search, self.search.replay, self.search.graph());
        Some(match departure {
            Departure::Illegal(step) => self.illegal(step),
            Departure::Missing { turn, to, .. } => {
                let at = self.study.stepping_line_of(search, &[&replay.step(turn).entry.consumer]);
                let finding = Finding::MissingStep {
                    at: at.clone(),
                    from: search.step_name(turn),
                    to: search.state_name(to),
                };
                let ends = [replay.step(turn).place, graph.place(to)];
                let (tests, missing) = (self.refusals(turn, ends[1]), shift(ends[0], ends[1]));
                let hint = self.shown(finding, at.clone(), &tests, ends);
                if !has_an_edit && self.is_never_tried(departure) {
                    hint.under(Finding::MissingMove { at, way: way(missing) })
                } else {
                    hint
                }
            }
            Departure::Unstarted(state) => {
                let start = search.steps().next().map(|(id, ..)| self.line_of(id));
                let (at, place) = (
                    start.unwrap_or_else(|| self.study.stepping_line(search)),
                    search.state_name(state),
                );
                let finding = match graph.rules.question {
                    Question::Groups => Finding::MissingGroup { at: at.clone(), place },
                    _ => Finding::MissingStart { at: at.clone(), place },
                };
                let tests = self.own_refusal(None, graph.place(state)).unwrap_or_default();
                self.shown(finding, at, &tests, [graph.place(state); 2])
            }
            Departure::Detour { step, cheaper, to, .. } => self.detour(step, cheaper, to)?,
            Departure::Stopped(last) => {
                let at = self.study.taking_line(replay.step(last));
                let finding = Finding::StopsEarly {
                    at: at.clone(),
                    place: search.step_name(last),
                    left: replay.entries_left(search.index),
                };
                let test = self.conditions.last(&self.turn(last), |decision| decision.refuses);
                self.shown(finding, at, test.as_slice(), [replay.step(last).place; 2])
            }
            Departure::Repeat([_, step])
                if replay.step(step).entry.parent.is_none()
                    && graph.rules.question == Question::Groups =>
            {
                let at = self.line_of(step);
                let finding = Finding::GroupAgain { at: at.clone(), place: search.step_name(step) };
                self.shown(finding, at, &[], self.ends(step))
            }
            Departure::Repeat([_, step]) => {
                let (at, from) = (self.line_of(step), search.step_name(replay.parent(step)));
                let finding =
                    Finding::EntersAgain { at: at.clone(), place: search.step_name(step), from };
                let mark = self
                    .admissions(step)
                    .into_iter()
                    .rfind(|test| self.conditions.reads_a_mark(test));
                self.shown(finding, at, mark.as_slice(), self.ends(step))
            }
            Departure::Overlooked(goal) => {
                let at = self.study.taking_line(replay.step(goal));
                let tests = if replay.habits.stops_beside_the_goal {
                    self.admissions(goal)
                } else {
                    self.turn(goal)
                };
                let test = self.conditions.missed_exit(&tests);
                let finding =
                    Finding::GoesPastTheGoal { at: at.clone(), place: search.step_name(goal) };
                self.shown(finding, at, test.as_slice(), [replay.step(goal).place; 2])
            }
            Departure::Misplaced { step, store } => {
                let store = &replay.run.record.events[store];
                let written =
                    |indices: &[i64]| format!("{}[{}]", store.name, indices.iter().join("]["));
                let (at, place) = (self.study.source.line(store.line), search.step_name(step));
                let finding = Finding::WritesAnotherCell {
                    at: at.clone(),
                    cell: written(&store.numbers[1..]),
                    place,
                };
                self.shown(finding, at.clone(), &[], self.ends(step))
                    .showing([at, self.line_of(step)])
            }
            Departure::Miscount(step) => self.miscount(step)?,
            Departure::WrongLayer { step, field } => self.wrong_layer(step, field)?,
            Departure::WrongStart { step, right } => {
                let (at, own) = (self.line_of(step), search.place_name(replay.step(step).place));
                let title = |index: usize| replay.graphs[index].rules.title.clone();
                let finding = match (
                    right.map(|start| search.place_name(graph.place(start))),
                    search.index,
                ) {
                    (Some(right), 0) => Finding::WrongStart { at: at.clone(), own, right },
                    (Some(right), index) => Finding::WrongNextStart {
                        at: at.clone(),
                        number: index + 1,
                        own,
                        right,
                        title: title(index - 1),
                    },
                    (None, index) => {
                        Finding::SearchTooMany { at: at.clone(), own, title: title(index) }
                    }
                };
                self.shown(finding, at, &[], self.ends(step))
            }
        })
    }

    fn illegal(&self, id: StepId) -> Hint {
        let (search, replay, graph) = (self.search, self.search.replay, self.search.graph());
        let (step, [here, mut there], line) = (replay.step(id), self.ends(id), self.line_of(id));
        if step.has_negative_index() {
            let indices = replay.run.layout.indices_of(there);
            let wrap = step.indices.iter().zip(indices).map(|(own, wrapped)| own - wrapped);
            there = moved(there, replay.run.layout.shift_of(wrap));
        }
        let (at, from, to) =
            (line.clone(), search.step_name(replay.parent(id)), search.place_name(there));
        let arrival = &replay.arrivals[replay.parent(id)];
        let is_dead_end = arrival.distance > 0
            && graph.at(here).iter().all(|&state| graph.moves(state).is_empty());
        let layer = arrival.states.first().map_or("", |&(state, _)| graph.layer(state));
        // A cell that is like a start is open, so it is the layer that forbids the step.
        let is_like_a_start = graph
            .starts()
            .any(|start| graph.symbol_at(graph.place(start)) == graph.symbol_at(there));
        let mut tests = Vec::new();
        let finding = match graph.symbol_at(there) {
            _ if step.entry.parent.is_none() => Finding::FalseStart { at, place: to },
            _ if matches!(step.entry.consumer, Consumer::Table(_)) => {
                Finding::MarksUnreachedCell { at, place: to }
            }
            _ if graph.rules.pair.is_some() => Finding::IllegalStep { at, from, to },
            _ if !graph.rules.contains(there) => Finding::StepOutside { at, from, to },
            _ if !self.study.shifts_allowed.contains(&shift(here, there)) => {
                Finding::NoSuchMove { at, from, to, way: way(shift(here, there)) }
            }
            _ if is_dead_end => Finding::GoesOnTooFar { at, from, to, distance: arrival.distance },
            _ if is_like_a_start && !layer.is_empty() => Finding::IllegalStep { at, from, to },
            Some(symbol) => {
                tests = self.tests_of_the_symbol(id, symbol);
                Finding::StepOntoClosedCell { at, from, to, symbol: symbol.to_owned() }
            }
            None => Finding::IllegalStep { at, from, to },
        };
        let wraps = self.study.source.language.is_python() && step.has_negative_index();
        let is_up_to_the_layer =
            matches!(finding, Finding::IllegalStep { .. } | Finding::StepOntoClosedCell { .. })
                && !layer.is_empty();
        self.shown(finding, line, &tests, [here, there])
            .with_all(
                is_up_to_the_layer.then(|| Evidence::RouteIsInLayer { layer: layer.to_owned() }),
            )
            .with_all(wraps.then_some(Evidence::NegativeIndexWraps))
    }

    fn detour(&self, step: StepId, cheaper: StepId, state: StateId) -> Option<Hint> {
        let (search, replay) = (self.search, self.search.replay);
        let (parent, line) = (replay.parent(step), self.line_of(step));
        let own = replay.arrivals[step].states.iter().find(|&&(other, _)| other == state)?.1;
        let (at, place, right) =
            (line.clone(), search.state_name(state), search.graph().distances[state]?);
        let [from, by] = [parent, cheaper].map(|id| search.step_name(id));
        let mut tests = Vec::new();
        let finding = if replay.step(parent).entry.episode != replay.step(cheaper).entry.episode {
            Finding::SearchForEachStart { at, place, own, right, by }
        } else if replay.arrivals[parent].distance > replay.arrivals[cheaper].distance
            && replay.step(parent).place != replay.step(cheaper).place
        {
            Finding::FartherFirst { at, place, own, from, right, by }
        } else {
            tests = self.refusals(cheaper, search.graph().place(state));
            Finding::CheaperRouteLost { at, place, own, from, right, by }
        };
        Some(self.shown(finding, line, &tests, self.ends(step)))
    }

    fn miscount(&self, id: StepId) -> Option<Hint> {
        let (search, replay) = (self.search, self.search.replay);
        let ((held, line), counter) =
            (search.numbers.held(replay, id)?, search.numbers.counter(replay, id)?);
        let (at, to) = (self.study.source.line(line), search.step_name(id));
        let right = replay.arrivals[id].distance as i64 + counter.offset;
        if counter.holder == Holder::Rounds {
            let turns = replay
                .run
                .steps
                .iter()
                .enumerate()
                .filter(|(_, step)| step.entry.turn < replay.step(id).entry.turn);
            let before =
                turns.max_by_key(|(_, step)| step.entry.turn).map(|(before, _)| self.turn(before));
            let test =
                before.and_then(|turn| self.conditions.last(&turn, |decision| decision.is_of_loop));
            let finding = Finding::WrongLevel {
                at: at.clone(),
                place: to,
                round: held + 1,
                right: right + 1,
            };
            return Some(self.shown(finding, at, test.as_slice(), [replay.step(id).place; 2]));
        }
        let parent = replay.step(id).entry.parent?;
        let cost = replay.arrivals[id].distance as i64 - replay.arrivals[parent].distance as i64;
        let before = search.numbers.held(replay, parent)?.0;
        let finding = Finding::WrongDistance {
            at: at.clone(),
            from: search.step_name(parent),
            to,
            before,
            held,
            cost,
            right: before + cost,
        };
        Some(self.shown(finding, at, &[], self.ends(id)))
    }

    fn wrong_layer(&self, id: StepId, field: usize) -> Option<Hint> {
        let (search, replay) = (self.search, self.search.replay);
        let (parent, step, at) = (replay.parent(id), replay.step(id), self.line_of(id));
        let [before, after] =
            [parent, id].map(|id| search.graph().layer(replay.arrivals[id].states[0].0).to_owned());
        let [from, to] = [parent, id].map(|id| search.step_name(id));
        let (held, position) = (step.entry.numbers[field], field + 1);
        let finding = match search
            .numbers
            .usual_for_the_layer(replay, id)
            .filter(|&usual| usual != held)
        {
            Some(usual) => {
                Finding::UnusualLayer { at: at.clone(), to, position, held, usual, layer: after }
            }
            None => Finding::WrongLayer {
                at: at.clone(),
                from,
                to,
                position,
                changes: before != after,
                layer: after,
            },
        };
        let mut hint = self.shown(finding, at, &[], self.ends(id));
        // The search may have written over what the input has there.
        let [turn, _] = replay.step(parent).entry.turn?;
        let begun = replay.run.steps[0].entry.put;
        let mut stores =
            replay.run.record.stores().filter(|&(moment, ..)| begun < moment && moment < turn);
        if let Some((_, store, ..)) =
            stores.find(|&(_, store, _, indices)| store.is_character && indices == step.indices)
        {
            let at = self.study.source.line(store.line);
            hint.lines.push(at);
            hint.evidence.push(Evidence::HadOverwritten {
                line: store.line,
                value: store.value(),
                table: store.name.clone(),
            });
        }
        Some(hint)
    }
}
