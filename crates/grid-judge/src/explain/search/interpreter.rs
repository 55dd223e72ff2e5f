//! Running a search's rules, which a hypothesis may have edited, as a program would.

use super::graph::{Graph, StateId};
use super::outcome::Outcome;
use grid_testkit::internal::{Place, Question};
use itertools::Itertools;
use std::collections::{HashMap, HashSet, VecDeque};

/// Which entry has the next turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Order {
    #[default]
    Cheapest,
    Oldest,
    Newest,
    /// The first neighbour is followed to its end before the second is looked at.
    Recursion,
}

/// How a program runs the rules. The default is right for every problem.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Policy {
    pub order: Order,
    /// A state is closed as it goes in, and not as it comes out.
    pub marks_on_entering: bool,
    /// All the layers of a place share one mark.
    pub merges_layers: bool,
    /// Each start has a search of its own, and they share their marks.
    pub is_start_by_start: bool,
    pub leaves_starts_unmarked: bool,
    /// An entry counts, and has its turn, even if its state has been marked since it went in.
    pub handles_repeats: bool,
}

/// The rules leave the order of starts and of neighbours open, so the program's own is used: the
/// position of its first step from one place to another. A start comes from its own place.
pub type Preferences = HashMap<[Place; 2], usize>;

/// Repeats may multiply without end.
const MAX_TURNS: usize = 20_000;

pub fn interpret(graph: &Graph, policy: Policy, preferences: &Preferences) -> Outcome {
    let rank = |from: StateId, to: StateId| {
        (
            preferences.get(&[graph.place(from), graph.place(to)]).copied().unwrap_or(usize::MAX),
            graph.place(to),
        )
    };
    let mark = |state| (graph.place(state), if policy.merges_layers { 0 } else { state });
    let are_groups = graph.rules.question == Question::Groups;
    let starts = graph.starts().sorted_by_key(|&start| rank(start, start)).collect_vec();
    let together = if are_groups || policy.is_start_by_start { 1 } else { starts.len().max(1) };

    let (mut outcome, mut marks, mut groups) = (Outcome::default(), HashSet::new(), Vec::new());
    for starts in starts.chunks(together) {
        if are_groups && marks.contains(&mark(starts[0])) {
            continue;
        }
        let cost = |start: StateId| graph.rules.states[start].start_cost.unwrap_or(0);
        let mut waiting: VecDeque<_> = starts.iter().map(|&start| (cost(start), start)).collect();
        if policy.marks_on_entering && !policy.leaves_starts_unmarked {
            marks.extend(starts.iter().copied().map(mark));
        }
        let mut group = Vec::new();
        while let Some((distance, state)) = next(&mut waiting, policy.order)
            && group.len() < MAX_TURNS
        {
            let is_repeat = !policy.marks_on_entering && !marks.insert(mark(state));
            if is_repeat && !policy.handles_repeats {
                continue;
            }
            group.push(graph.place(state));
            outcome.reach(graph.place(state), distance as i64);
            if graph.is_goal(state) {
                outcome.goal.get_or_insert(distance as i64);
            }
            let mut moves = graph.moves(state).to_vec();
            moves.sort_by_key(|step| rank(state, step.to));
            if policy.order == Order::Recursion {
                moves.reverse();
            }
            for step in moves {
                let is_new = if policy.marks_on_entering {
                    marks.insert(mark(step.to))
                } else {
                    !marks.contains(&mark(step.to))
                };
                if is_new {
                    waiting.push_back((distance + step.cost, step.to));
                }
            }
        }
        groups.push(group);
    }
    if are_groups { Outcome::default().with_groups(groups) } else { outcome }
}

fn next(waiting: &mut VecDeque<(usize, StateId)>, order: Order) -> Option<(usize, StateId)> {
    match order {
        Order::Cheapest => waiting.remove(waiting.iter().map(|entry| entry.0).position_min()?),
        Order::Oldest => waiting.pop_front(),
        Order::Newest | Order::Recursion => waiting.pop_back(),
    }
}
