//! One search's rules, with what follows from them: its distances, and the moves that matter.

use grid_core::Cell;
use grid_testkit::Case;
use grid_testkit::internal::{Move, Place, Question, RuleState, Rules};

use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

/// A position among the rules' states.
pub type StateId = usize;

/// How far a move goes along each coordinate of a [`Place`].
pub type Shift = Place;

pub const SIDES: [Shift; 4] = [[0, 0, -1, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 1, 0, 0]];

pub fn shift(from: Place, to: Place) -> Shift {
    std::array::from_fn(|axis| to[axis].saturating_sub(from[axis]))
}

pub fn moved(place: Place, way: Shift) -> Place {
    std::array::from_fn(|axis| place[axis] + way[axis])
}

#[derive(Clone)]
pub struct Graph {
    pub rules: Rules,
    at_place: HashMap<Place, Vec<StateId>>,
    /// What the input has at each place, if it draws the grid.
    symbols: HashMap<Place, String>,
    /// Whether the states are points on a number line, and not cells.
    pub is_line: bool,
    /// From the nearest start. In a search for groups, the number of the state's group.
    pub distances: Vec<Option<usize>>,
}

impl Graph {
    pub fn of(rules: Rules, case: &Case) -> Self {
        let [floors, rows, cols] = rules.sides.map(|side| side as usize);
        let mut symbols = HashMap::new();
        if rules.pair.is_none() && case.sides() == Some([rows, cols]) {
            let canvas = case.tests()[0].canvas();
            let place = |cell: Cell| [cell.floor(), cell.row(), cell.col(), 0].map(|at| at as i64);
            if canvas.size().floors() == floors {
                symbols.extend(
                    canvas.size().cells().map(|cell| (place(cell), canvas.at(cell).to_owned())),
                );
            }
        }
        let is_line = rows == 1 && !matches!(case.sides(), Some([1, _]));
        let at_place = rules.states.iter().map(|state| state.place).zip(0..).into_group_map();
        let mut graph = Self { rules, at_place, symbols, is_line, distances: Vec::new() };
        graph.distances = graph.shortest_distances();
        graph
    }

    /// The same question asked from the goal, if there is one start and one goal.
    pub fn backwards(&self) -> Option<Self> {
        let only = |states: Vec<StateId>| {
            states.into_iter().map(|state| self.place(state)).all_equal_value().ok()
        };
        let goals = self.states().filter(|&state| self.rules.states[state].is_goal);
        let (start, goal) = (only(self.starts().collect())?, only(goals.collect())?);
        let (mut graph, first_layer) =
            (self.clone(), &self.rules.states[self.starts().next()?].layer);
        let first_cost = self.rules.states[self.starts().next()?].start_cost;
        let has_several_layers = self.starts().count() > 1;
        for state in &mut graph.rules.states {
            let is_start =
                state.place == goal && (has_several_layers || state.layer == *first_layer);
            state.start_cost = if is_start { first_cost } else { None };
            state.is_goal = state.place == start;
        }
        graph.distances = graph.shortest_distances();
        Some(graph)
    }

    pub fn states(&self) -> impl Iterator<Item = StateId> + use<> {
        0..self.rules.states.len()
    }

    pub fn starts(&self) -> impl Iterator<Item = StateId> {
        self.states().filter(|&state| self.rules.states[state].start_cost.is_some())
    }

    pub fn place(&self, state: StateId) -> Place {
        self.rules.states[state].place
    }

    pub fn moves(&self, state: StateId) -> &[Move] {
        &self.rules.states[state].moves
    }

    pub fn at(&self, place: Place) -> &[StateId] {
        self.at_place.get(&place).map_or(&[], Vec::as_slice)
    }

    pub fn symbol_at(&self, place: Place) -> Option<&str> {
        self.symbols.get(&place).map(String::as_str)
    }

    pub fn layer(&self, state: StateId) -> &str {
        &self.rules.states[state].layer
    }

    pub fn is_goal(&self, state: StateId) -> bool {
        self.rules.states[state].is_goal
    }

    /// Each move, with the state that it begins at.
    pub fn all_moves(&self) -> impl Iterator<Item = (StateId, Move)> {
        self.states().flat_map(|from| self.moves(from).iter().map(move |&step| (from, step)))
    }

    pub fn shifts(&self) -> impl Iterator<Item = Shift> {
        self.all_moves().map(|(from, step)| shift(self.place(from), self.place(step.to)))
    }

    pub fn has_costs(&self) -> bool {
        self.rules.question != Question::Reach && self.all_moves().any(|(_, step)| step.cost != 1)
    }

    /// Changes each move that `change` gives a cost for, and drops the others.
    pub fn change_moves(&mut self, change: impl Fn(&Self, StateId, Move) -> Option<usize>) {
        for from in self.states() {
            let changed = |&step: &Move| Some(Move { cost: change(self, from, step)?, ..step });
            self.rules.states[from].moves = self.moves(from).iter().filter_map(changed).collect();
        }
    }

    /// Lets each state step to the place that `extra` gives, if that is open, and lets any step enter
    /// the symbol `opened`. These steps keep their layer. A state that the rules lack is added.
    pub fn add_steps(
        &mut self,
        extra: impl Fn(&Self, Place) -> Option<Place>,
        opened: Option<&str>,
    ) {
        let usual = self.shifts().chain(SIDES).unique().collect_vec();
        let entered = self.states().filter_map(|state| self.symbol_at(self.place(state)));
        let open: HashSet<String> = entered.chain(opened).map(str::to_owned).collect();
        let (cost, listed, mut from) =
            (usize::from(self.rules.question != Question::Reach), self.rules.states.len(), 0);
        while from < self.rules.states.len() {
            let here = self.place(from);
            let mut targets = usual.iter().map(|&way| moved(here, way)).collect_vec();
            targets.retain(|&place| from >= listed || self.symbol_at(place) == opened);
            targets.extend(extra(self, here));
            targets
                .retain(|&place| self.symbol_at(place).is_some_and(|symbol| open.contains(symbol)));
            for place in targets {
                let known = self.at(place).iter().find(|&&to| self.layer(to) == self.layer(from));
                let to = known.copied().unwrap_or(self.rules.states.len());
                if known.is_none() {
                    let (layer, is_goal) = (self.layer(from).to_owned(), self.has_goal_at(place));
                    let moves = Vec::new();
                    self.rules.states.push(RuleState {
                        place,
                        layer,
                        start_cost: None,
                        is_goal,
                        moves,
                    });
                    self.at_place.entry(place).or_default().push(to);
                }
                self.rules.states[from].moves.push(Move { to, cost });
            }
            from += 1;
        }
    }

    /// Each start at a place, with its distance.
    pub fn starts_at(&self, place: Place) -> Vec<(StateId, usize)> {
        self.at(place)
            .iter()
            .filter_map(|&state| Some((state, self.rules.states[state].start_cost?)))
            .collect()
    }

    pub fn has_goal_at(&self, place: Place) -> bool {
        self.at(place).iter().any(|&state| self.rules.states[state].is_goal)
    }

    pub fn has_move(&self, from: Place, to: Place) -> bool {
        self.at(from)
            .iter()
            .flat_map(|&state| self.moves(state))
            .any(|step| self.place(step.to) == to)
    }

    pub fn goal_distance(&self) -> Option<usize> {
        let goals = self.states().filter(|&state| self.is_goal(state));
        goals.filter_map(|state| self.distances[state]).min()
    }

    fn shortest_distances(&self) -> Vec<Option<usize>> {
        let (mut found, are_groups) =
            (vec![None; self.rules.states.len()], self.rules.question == Question::Groups);
        // A group's number stands in for a distance, so one group is finished before the next begins.
        let first = |state: StateId| {
            if are_groups { Some(state) } else { self.rules.states[state].start_cost }
        };
        let mut heap: BinaryHeap<_> =
            self.states().filter_map(|state| Some(Reverse((first(state)?, state)))).collect();
        while let Some(Reverse((distance, state))) = heap.pop() {
            if found[state].is_none() {
                found[state] = Some(distance);
                heap.extend(self.moves(state).iter().map(|step| {
                    Reverse((distance + if are_groups { 0 } else { step.cost }, step.to))
                }));
            }
        }
        found
    }

    /// The moves of the shortest routes to a nearest goal or, if there are no goals, to anywhere.
    pub fn needed_moves(&self) -> Vec<(StateId, StateId)> {
        let is_shortest = |from: StateId, step: &Move| {
            self.distances[from]
                .is_some_and(|distance| Some(distance + step.cost) == self.distances[step.to])
        };
        let shortest = self.states().flat_map(|from| {
            self.moves(from)
                .iter()
                .filter(move |step| is_shortest(from, step))
                .map(move |step| (step.to, from))
        });
        let mut sources = shortest.into_group_map();
        let nearest = self.goal_distance();
        let is_end = |&state: &StateId| match self.rules.question {
            Question::NearestGoal => {
                self.rules.states[state].is_goal
                    && nearest.is_some()
                    && self.distances[state] == nearest
            }
            _ => true,
        };
        let (mut waiting, mut needed) = (self.states().filter(is_end).collect_vec(), Vec::new());
        while let Some(to) = waiting.pop() {
            for from in sources.remove(&to).unwrap_or_default() {
                needed.push((from, to));
                waiting.push(from);
            }
        }
        needed
    }
}
