//! LeetCode 994: the minutes until every orange is rotten.
//!
//! A state is a cell. A move goes to a fresh orange that shares a side. Every move takes a minute.

use grid_core::{Answer, Distance, Input, InputError, Neighbours};

/// Answers -1 if an orange stays fresh.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let tray = input.json_numbers("grid", 1..=10, 0..=2)?;
    let (fresh, rotten) = (tray.region(1)?, tray.region(2)?);
    let minutes = fresh.wave(Neighbours::Four, &rotten).time_to_cover()?;
    Ok(Answer::or(minutes.map(Distance::moves), -1))
}
