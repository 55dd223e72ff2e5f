//! Words for a place, a state, a step and a direction.

use super::entries::Consumer;
use super::graph::{Shift, StateId};
use super::reading::Search;
use super::replay::StepId;
use crate::finding::Phrase;
use grid_testkit::internal::Place;
use itertools::Itertools;

impl Search<'_> {
    pub fn place_name(self, place: Place) -> Phrase {
        let (graph, [floor, row, column, last]) = (self.graph(), place);
        let cell = |row, column| Phrase::Cell { row, column };
        match graph.rules.pair {
            Some([one, other]) => Phrase::TwoPieces {
                one,
                first: Box::new(cell(floor, row)),
                other,
                second: Box::new(cell(column, last)),
            },
            None if graph.rules.sides[0] > 1 || floor != 0 => {
                Phrase::CellOnFloor { floor, row, column }
            }
            None if graph.is_line => Phrase::Point { number: column },
            None => cell(row, column),
        }
    }

    /// A state of the rules. Its layer is theirs, and is said to be.
    pub fn state_name(self, state: StateId) -> Phrase {
        let place = self.place_name(self.graph().place(state));
        match self.graph().layer(state) {
            "" => place,
            layer => Phrase::InLayer { place: Box::new(place), layer: layer.to_owned() },
        }
    }

    /// A step of the program. Where a place has several states, it comes with its entry as recorded.
    pub fn step_name(self, id: StepId) -> Phrase {
        let step = self.replay.step(id);
        let place = self.place_name(step.place);
        // Where no queue was seen, the entries are made up from the cells that were written.
        if matches!(step.entry.consumer, Consumer::Table(_))
            || self.graph().states().all(|state| self.graph().layer(state).is_empty())
        {
            return place;
        }
        Phrase::WithEntry { place: Box::new(place), entry: step.entry.numbers.iter().join(", ") }
    }
}

pub fn way([floors, down, right, _]: Shift) -> Phrase {
    let parts =
        [(floors, ["earlier", "later"]), (down, ["up", "down"]), (right, ["left", "right"])];
    let ways = parts.into_iter().filter(|&(length, _)| length != 0).map(|(length, directions)| {
        Phrase::Way {
            length: length.unsigned_abs(),
            direction: directions[usize::from(length > 0)],
        }
    });
    ways.reduce(Phrase::and).unwrap_or(Phrase::NoWay)
}
