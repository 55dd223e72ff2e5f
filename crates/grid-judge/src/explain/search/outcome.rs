//! What a search comes to, and which part of that the problem's answer depends on.

use super::graph::Graph;
use grid_testkit::internal::{Place, Question};
use grid_util::as_judged;
use itertools::Itertools;
use std::collections::{BTreeMap, HashMap};

/// The result of the rules, of an edit of them, or of a recorded search.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// The least distance of each place that it reaches.
    pub distances: BTreeMap<Place, i64>,
    pub goal: Option<i64>,
    /// In a search for groups, the places of each, in order. One that counts twice is there twice.
    pub groups: Vec<Vec<Place>>,
}

impl Outcome {
    pub fn reach(&mut self, place: Place, distance: i64) {
        let known = self.distances.entry(place).or_insert(distance);
        *known = distance.min(*known);
    }

    pub fn with_groups(mut self, groups: impl IntoIterator<Item = Vec<Place>>) -> Self {
        self.groups = groups.into_iter().update(|group| group.sort()).sorted().collect();
        self
    }

    pub fn of_rules(graph: &Graph) -> Self {
        let mut outcome = Self::default();
        let reached =
            graph.states().filter_map(|state| Some((graph.distances[state]?, graph.place(state))));
        if graph.rules.question == Question::Groups {
            return outcome.with_groups(reached.into_group_map().into_values());
        }
        reached.for_each(|(distance, place)| outcome.reach(place, distance as i64));
        Self { goal: graph.goal_distance().map(|distance| distance as i64), ..outcome }
    }
}

/// What an answer may be made from. The coarsest comes first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Summary {
    /// Whether there is a route, or the number of groups or of missed cells.
    Count,
    /// The greatest distance if no open cell is missed, or the size of the largest group.
    Greatest,
    CountAndGreatest,
    /// The distance of the goal, or the size of each group.
    Sizes,
    Whole,
}

impl Summary {
    pub fn of(self, outcome: &Outcome, graph: &Graph) -> Vec<i64> {
        let sizes = outcome.groups.iter().map(|group| group.len() as i64).sorted();
        let missed = graph
            .rules
            .open_cells
            .iter()
            .filter(|&cell| !outcome.distances.contains_key(cell))
            .count();
        match (self, graph.rules.question) {
            (Self::CountAndGreatest, _) => {
                [Self::Count, Self::Greatest].map(|part| part.of(outcome, graph)).concat()
            }
            (Self::Count, Question::NearestGoal) => vec![outcome.goal.is_some().into()],
            (_, Question::NearestGoal) => Vec::from_iter(outcome.goal),
            (Self::Count, Question::Groups) => vec![sizes.len() as i64],
            (Self::Greatest, Question::Groups) => Vec::from_iter(sizes.max()),
            (Self::Sizes, Question::Groups) => sizes.collect(),
            (_, Question::Groups) => outcome
                .groups
                .iter()
                .flat_map(|group| [group.concat(), vec![i64::MIN]].concat())
                .collect(),
            (Self::Count, _) => vec![missed as i64],
            (Self::Greatest, _) if missed == 0 => {
                vec![outcome.distances.values().copied().max().unwrap_or(0)]
            }
            (Self::Greatest, _) => Vec::new(),
            _ => outcome
                .distances
                .iter()
                .flat_map(|(place, &distance)| place.iter().copied().chain([distance]))
                .collect(),
        }
    }
}

/// How the answer follows from the searches. It is learnt from right answers alone.
pub struct Readout {
    summary: Summary,
    /// If not, only the last search counts.
    reads_all: bool,
    answers: HashMap<Vec<Vec<i64>>, String>,
}

impl Readout {
    /// `None` if no summary that recurs among these inputs settles the answer.
    pub fn learn(inputs: &[(&[Graph], &str)]) -> Option<Self> {
        let summaries =
            [Summary::Count, Summary::Greatest, Summary::CountAndGreatest, Summary::Sizes];
        [false, true].into_iter().cartesian_product(summaries).find_map(|(reads_all, summary)| {
            let mut readout = Self { summary, reads_all, answers: HashMap::new() };
            for &(graphs, answer) in inputs {
                let key = readout.key(graphs, |search| Some(Outcome::of_rules(&graphs[search])))?;
                if *readout.answers.entry(key).or_insert(as_judged(answer)) != as_judged(answer) {
                    return None;
                }
            }
            let recurs = 3 * readout.answers.len() <= 2 * inputs.len();
            (recurs && !readout.answers.values().all_equal()).then_some(readout)
        })
    }

    /// The part of the searches' outcomes that settles the answer.
    pub fn key(
        &self,
        graphs: &[Graph],
        outcome: impl Fn(usize) -> Option<Outcome>,
    ) -> Option<Vec<Vec<i64>>> {
        let first = if self.reads_all { 0 } else { graphs.len() - 1 };
        (first..graphs.len())
            .map(|search| Some(self.summary.of(&outcome(search)?, &graphs[search])))
            .collect()
    }

    pub fn answer(&self, key: &[Vec<i64>]) -> Option<&str> {
        self.answers.get(key).map(String::as_str)
    }
}
