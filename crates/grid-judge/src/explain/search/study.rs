//! All the recorded runs of a program, decoded and replayed under the rules.

use super::entries::Consumer;
use super::graph::{Graph, Shift, shift};
use super::numbers::Numbers;
use super::observation::Observation;
use super::outcome::{Outcome, Readout, Summary};
use super::prediction::{Prediction, Tally};
use super::reading::{Reading, Search};
use super::record::{Kind, Record};
use super::recorder::EXAMPLES;
use super::replay::Replay;
use super::watched::{Habits, Step, Watched};
use super::{entries, layout, marks};
use crate::finding::SourceLine;
use crate::program::SourceFile;
use crate::syntax::Syntax;
use itertools::{Itertools, izip};

pub struct Study<'a> {
    pub source: &'a SourceFile,
    /// The smallest failure is first.
    pub replays: Vec<Replay<'a>>,
    pub numbers: Numbers,
    pub readout: Option<Readout>,
    pub shifts_made: Vec<Shift>,
    pub shifts_allowed: Vec<Shift>,
}

impl<'a> Study<'a> {
    /// `None` if nothing in the records reads as a search.
    pub fn of(source: &'a SourceFile, observations: &'a [Observation]) -> Option<Self> {
        let observations = observations.iter().filter(|seen| !seen.rules.is_empty()).collect_vec();
        let records =
            observations.iter().map(|seen| Record::read(&seen.stdout, &seen.stderr)).collect_vec();
        let graphs_of = |seen: &&Observation| {
            seen.rules.iter().map(|rules| Graph::of(rules.clone(), &seen.case)).collect_vec()
        };
        let graphs = observations.iter().map(graphs_of).collect_vec();
        let answers =
            izip!(&graphs, &observations).map(|(graphs, seen)| (&graphs[..], &*seen.expected));
        let readout = Readout::learn(&answers.collect_vec());

        // A place may be packed into one number with any of these as the width.
        let syntax = Syntax::parse(&source.text, source.language);
        let constants = syntax
            .numbers()
            .filter(|number| (10..=1 << 20).contains(number))
            .unique()
            .take(6)
            .collect_vec();
        let mut entries = entries::of_runs(&records.iter().collect_vec());
        let with_rules =
            izip!(&entries, &graphs).map(|(entries, graphs)| (&entries[..], &graphs[..]));
        let mut layouts = layout::decode(&with_rules.collect_vec(), &constants);
        if layouts.is_empty() {
            let with_rules = izip!(&records, &graphs).map(|(record, graphs)| (record, &graphs[..]));
            (entries, layouts) = marks::entries(&with_rules.collect_vec(), &constants)?;
        }
        let runs =
            izip!(observations, records, graphs, entries).map(|(seen, record, graphs, entries)| {
                Watched::new(seen, record, graphs, entries, &layouts, source.language.is_python())
            });
        let replays = replayed(runs.collect());
        let steps = replays
            .iter()
            .flat_map(|replay| replay.run.moves().filter(|(_, to)| replay.is_taken_up(to)));
        let shifts_made = steps.map(|(from, to)| shift(from.place, to.place)).unique().collect();
        let shifts_allowed = replays
            .iter()
            .flat_map(|replay| &replay.graphs)
            .flat_map(Graph::shifts)
            .unique()
            .collect();
        Some(Self {
            source,
            shifts_made,
            shifts_allowed,
            numbers: Numbers::find(&replays, &layouts),
            replays,
            readout,
        })
    }

    pub fn search(&self, replay: &'a Replay<'a>, index: usize, reading: Reading) -> Search<'_> {
        Search { replay, numbers: &self.numbers, index, reading }
    }

    pub fn failing(&self) -> impl Iterator<Item = &Replay<'a>> + Clone {
        self.replays.iter().filter(|replay| replay.run.has_failed())
    }

    fn example_count(&self) -> usize {
        self.failing().count().div_ceil(4).min(EXAMPLES)
    }

    /// The smallest failures. Hypotheses are drawn from these, and hints are shown on them.
    pub fn examples(&self) -> &[Replay<'a>] {
        &self.replays[..self.example_count()]
    }

    /// The runs that hypotheses are tested on.
    pub fn fresh(&self) -> &[Replay<'a>] {
        &self.replays[self.example_count()..]
    }

    /// What a program would answer whose searches had these outcomes.
    pub fn predict(
        &self,
        replay: &Replay,
        outcome: impl Fn(usize) -> Option<Outcome>,
    ) -> Option<Prediction<'_>> {
        let (graphs, right) =
            (&replay.graphs, |search: usize| Outcome::of_rules(&replay.graphs[search]));
        let keyed = self
            .readout
            .as_ref()
            .and_then(|readout| Some((readout, readout.key(graphs, &outcome)?)));
        let Some((readout, key)) = keyed else {
            let whole = |search: usize, outcome| Summary::Whole.of(&outcome, &graphs[search]);
            let known = (0..graphs.len()).filter_map(|search| {
                Some(whole(search, outcome(search)?) != whole(search, right(search)))
            });
            return Some(Prediction { is_wrong: known.max()?, answer: None });
        };
        let answer = readout.answer(&key);
        Some(Prediction {
            is_wrong: Some(key) != readout.key(graphs, |search| Some(right(search))),
            answer,
        })
    }

    /// The line that most often puts in a neighbour in this search or, if none does, takes an entry out.
    pub fn stepping_line(&self, search: Search) -> SourceLine {
        let consumers = search.steps().map(|(_, step, _)| &step.entry.consumer).unique();
        self.stepping_line_of(search, &consumers.collect_vec())
    }

    /// The same for some loops or functions, since one search may have a copy for each kind of cell.
    pub fn stepping_line_of(&self, search: Search, consumers: &[&Consumer]) -> SourceLine {
        let entries =
            self.replays.iter().flat_map(|replay| replay.run.moves()).map(|(_, to)| &to.entry);
        let lines = entries
            .filter(|entry| consumers.is_empty() || consumers.contains(&&entry.consumer))
            .map(|entry| entry.line);
        match (
            lines.counts().into_iter().max_by_key(|&(line, count)| (count, line)),
            search
                .replay
                .run
                .steps
                .iter()
                .chain(self.replays.iter().flat_map(|replay| &replay.run.steps))
                .next(),
        ) {
            (Some((line, _)), _) => self.source.line(line),
            (None, Some(step)) => self.taking_line(step),
            (None, None) => self.source.line(1),
        }
    }

    pub fn taking_line(&self, step: &Step) -> SourceLine {
        self.source.line(if let Consumer::Loop(line) = step.entry.consumer {
            line
        } else {
            step.entry.line
        })
    }

    /// The lines that return or print a value from the last turn on.
    pub fn answer_lines(&self, replay: &Replay) -> Vec<SourceLine> {
        let turns = replay
            .run
            .steps
            .iter()
            .map(|step| step.entry.turn.map_or(step.entry.put, |[begin, _]| begin));
        let later = replay.run.record.events.iter().skip(turns.max().unwrap_or(0));
        let lines = later
            .filter(|event| event.kind == Kind::Answer)
            .map(|event| event.line)
            .unique()
            .tail(3);
        lines.map(|line| self.source.line(line)).collect()
    }

    pub fn test<'s>(&'s self, predict: impl Fn(&'s Replay<'a>) -> Option<Prediction<'s>>) -> Tally {
        let size = |replay: &Replay| replay.run.observation.case.weight();
        let (mut tally, smallest) = (Tally::default(), self.failing().map(size).min().unwrap_or(0));
        for replay in self.fresh() {
            // Any fault spares the inputs that are too small to show it, so those prove nothing.
            let is_telling =
                |prediction: &Prediction| prediction.is_wrong || size(replay) >= smallest;
            if let Some(prediction) = predict(replay).filter(is_telling) {
                tally.add(prediction, replay.run.has_failed(), &replay.run.output());
            }
        }
        tally
    }
}

/// From the starts or from the goal, whichever makes more of the steps legal.
fn replayed(runs: Vec<Watched>) -> Vec<Replay> {
    let habits = Habits::of(&runs);
    // A simulation, with its many searches, cannot be run from its end.
    let may_go_backwards = runs.iter().all(|run| run.graphs.len() <= 2);
    let replay = |is_backwards| {
        runs.iter().map(|run| Replay::of(run.clone(), habits, is_backwards)).collect_vec()
    };
    let legal = |replays: &[Replay]| replays.iter().map(Replay::legal_steps).sum::<usize>();
    let forwards = replay(false);
    match may_go_backwards.then(|| replay(true)) {
        Some(backwards) if legal(&backwards) > 2 * legal(&forwards) => backwards,
        _ => forwards,
    }
}
