//! Baekjoon 7576: the days until ripeness has spread to every tomato in a tray.
//!
//! All ripe tomatoes start in the queue together, so a tomato's distance is the day that it ripens.
//!
//! A state is a tomato. A move goes to an unripe tomato that shares a side. Every move costs one
//! day.

use grid_core::{Answer, Distance, Input, InputError, Neighbours, Size};

const RIPE: i8 = 1;
const UNRIPE: i8 = 0;
const EMPTY: i8 = -1;

/// Prints -1 if some tomato never ripens.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let cols = input.side("M", 2..=1000)?;
    let rows = input.side("N", 2..=1000)?;
    let slots = input.digits(Size::new(rows, cols), EMPTY..=RIPE)?;
    let (ripe, unripe) = (slots.region(RIPE)?, slots.region(UNRIPE)?);
    input.promise("at least one tomato", ripe.count() + unripe.count() > 0)?;

    let days = unripe.wave(Neighbours::Four, &ripe).in_days().time_to_cover()?;
    Ok(Answer::or(days.map(Distance::moves), -1))
}
