//! The first place where a table goes wrong, and the move that it has to do with.

use super::reading::{Meaning, Reading, Sample, right_numbers};
use grid_testkit::internal::{Place, RightTable};
use itertools::Itertools;

pub struct TableFault {
    pub place: Place,
    /// Both are in our way of counting.
    pub own: Option<i64>,
    pub right: Option<i64>,
    /// Where the right move comes from.
    pub parent: Option<Place>,
}

impl TableFault {
    /// Only places that every right program has filled in are held against the table.
    pub fn first_in(sample: &Sample, reading: &Reading) -> Option<Self> {
        let (right, keeps_layers) = (sample.right, reading.layout.keeps_layers());
        let numbers = right_numbers(right, &reading.layout);
        let goal = right.goal_number.map_or(i64::MAX, |goal| goal as i64);
        let is_on_route = |place: Place| {
            right
                .route
                .iter()
                .any(|&step| step == place || !keeps_layers && Place { layer: 0, ..step } == place)
        };
        let faults = right.places(keeps_layers).filter_map(|place| {
            let own = reading.number_at(sample, place);
            let Some(&(number, parent)) = numbers.get(&place) else {
                let is_early = match reading.meaning {
                    Meaning::Numbers { .. } => own? < goal && own? > 0,
                    Meaning::Marks { .. } => {
                        own.is_some()
                            && reading.tells_unreached
                            && right.goal_number.is_none()
                            && !right.is_wall(place)
                    }
                };
                // Past the goal, a search that stopped there has no numbers to compare.
                let is_at_goal = own == Some(goal) && right.is_complete;
                return (is_early || is_at_goal).then_some(Self {
                    place,
                    own,
                    right: None,
                    parent: None,
                });
            };
            if parent.is_none() && !right.are_groups || reading.agrees(sample, place, number) {
                return None;
            }
            // A program may skip a state when it has been on that cell as soon, with less spent.
            let is_needless = !is_on_route(place)
                && (0..place.layer).any(|layer| {
                    numbers.get(&Place { layer, ..place }).is_some_and(|lower| lower.0 <= number)
                });
            let is_due =
                number < goal - 1 || is_on_route(place) && (number < goal || reading.writes_goal);
            let is_wrong = match own {
                Some(own) if own < number => own <= goal,
                Some(_) => !is_needless && (number < goal || is_on_route(place)),
                None => !is_needless && is_due,
            };
            is_wrong.then_some(Self { place, own, right: Some(number), parent })
        });
        let order = |fault: &Self| match reading.meaning {
            Meaning::Numbers { .. } => fault.own.into_iter().chain(fault.right).min(),
            Meaning::Marks { .. } => fault.right.or(Some(i64::MAX)),
        };
        // With moves that cost nothing, a place may share its number with the one that led to it.
        let earliest = faults.min_set_by_key(order);
        let places = earliest.iter().map(|fault| fault.place).collect_vec();
        earliest
            .into_iter()
            .find_or_first(|fault| fault.parent.is_none_or(|parent| !places.contains(&parent)))
    }

    pub fn is_too_near(&self) -> bool {
        self.own.is_some_and(|own| self.right.is_none_or(|right| own < right))
    }

    /// The right move, if the table lacks what it gives.
    pub fn missed_move(&self) -> Option<String> {
        self.parent.filter(|_| !self.is_too_near()).map(|parent| move_name(parent, self.place))
    }

    /// The moves that no right search makes, and that would explain a value that is too low.
    pub fn invented_moves(&self, sample: &Sample, reading: &Reading) -> Vec<&'static str> {
        let (right, Some(own)) = (sample.right, self.own.filter(|_| self.is_too_near())) else {
            return Vec::new();
        };
        let places = right.places(reading.layout.keeps_layers());
        let is_start = |place: Place| {
            right.reached.iter().any(|state| state.place == place && state.number as i64 == own - 1)
        };
        let before = places
            .filter(|&place| reading.number_at(sample, place) == Some(own - 1) || is_start(place));
        let names = before.filter_map(|from| wrong_move_name(right, from, self.place));
        names.filter(|_| matches!(reading.meaning, Meaning::Numbers { .. })).unique().collect()
    }
}

fn wrong_move_name(right: &RightTable, from: Place, to: Place) -> Option<&'static str> {
    match [from.floor.abs_diff(to.floor), from.row.abs_diff(to.row), from.col.abs_diff(to.col)] {
        [0, 0, 1] | [0, 1, 0] | [1, 0, 0] => right.is_wall(to).then_some("a step into a wall"),
        [0, 1, 1] => Some("a diagonal step"),
        [0, 0, cols] if cols + 1 == right.cols && cols > 1 => {
            Some("a step over the edge to the opposite side")
        }
        [0, rows, 0] if rows + 1 == right.rows && rows > 1 => {
            Some("a step over the edge to the opposite side")
        }
        _ => None,
    }
}

pub fn move_name(from: Place, to: Place) -> String {
    let axes = [
        (from.floor, to.floor, "to the floor before", "to the next floor"),
        (from.row, to.row, "up", "down"),
        (from.col, to.col, "left", "right"),
    ];
    let moved = axes.into_iter().filter(|(from, to, ..)| from != to);
    let moved = moved
        .map(|(from, to, back, on)| (from.abs_diff(to), if to < from { back } else { on }))
        .collect_vec();
    match moved[..] {
        [] => "staying in place".to_owned(),
        _ if moved.iter().all(|&(length, _)| length == 1) => {
            format!("a step {}", moved.iter().map(|(_, way)| way).join(" and "))
        }
        _ => format!(
            "a move {}",
            moved.iter().map(|(length, way)| format!("{length} {way}")).join(" and ")
        ),
    }
}
