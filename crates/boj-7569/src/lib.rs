//! Baekjoon 7569: the days until ripeness has spread to every tomato in a box.
//!
//! This is 7576 with floors: a tomato has two more neighbours, and nothing else changes.
//!
//! A state is a tomato, on some floor. A move goes to an unripe tomato beside it, above it or below
//! it. Every move costs one day.

use grid_core::{Answer, Distance, Input, InputError, Neighbours, Size};

const RIPE: i8 = 1;
const UNRIPE: i8 = 0;
const EMPTY: i8 = -1;

/// Prints -1 if some tomato never ripens.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let cols = input.side("M", 2..=100)?;
    let rows = input.side("N", 2..=100)?;
    let floors = input.side("H", 1..=100)?;
    let slots = input.digits(Size::new(rows, cols).with_floors(floors), EMPTY..=RIPE)?;
    let (ripe, unripe) = (slots.region(RIPE)?, slots.region(UNRIPE)?);
    input.promise("at least one tomato", ripe.count() + unripe.count() > 0)?;

    let days = unripe.wave(Neighbours::Six, &ripe).in_days().time_to_cover()?;
    Ok(Answer::or(days.map(Distance::moves), -1))
}
