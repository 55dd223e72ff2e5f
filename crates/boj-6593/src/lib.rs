//! Baekjoon 6593: the minutes to the exit of a building, for each of several buildings.
//!
//! A building is a stack of grids, and the search is the same as on one grid.
//!
//! A state is a room, on some floor. A move goes to an open room beside it, above it or below it.
//! Every move costs one minute.

use grid_core::{Answer, Input, InputError, Legend, Neighbours, Size};

/// Prints a sentence for each test.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    input.tests_until_zeros(3, |input, _| {
        let floors = input.side("L", 1..=30)?;
        let rows = input.side("R", 1..=30)?;
        let cols = input.side("C", 1..=30)?;
        let legend = Legend::new(".#").with_one(b'S').with_one(b'E');
        let building = input.grid(Size::new(rows, cols).with_floors(floors), legend)?;

        let rooms = building.region_where(|symbol| symbol != b'#')?;
        let (start, exit) = (building.region(b'S')?, building.region(b'E')?);
        let time = rooms.wave(Neighbours::Six, &start).distance_to(&exit)?;
        Ok(Answer::or(
            time.map(|time| format!("Escaped in {} minute(s).", time.moves())),
            "Trapped!",
        ))
    })
}
