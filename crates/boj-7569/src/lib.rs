//! Baekjoon 7569: the days until ripeness has spread to every tomato in a box.
//!
//! All ripe tomatoes start in the queue together, so a tomato's distance is the day that it ripens.

use grid_core::{Answer, Grid, Input, InputError, Search, Size, Step, Trace, Unit};

const RIPE: i32 = 1;
const UNRIPE: i32 = 0;
const EMPTY: i32 = -1;

/// Prints -1 if some tomato never ripens.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let cols = input.side("M", 2..=100)?;
    let rows = input.side("N", 2..=100)?;
    let floors = input.side("H", 1..=100)?;
    let slots = input.numbers(Size::new(rows, cols).with_floors(floors), EMPTY..=RIPE)?;
    input.promise("at least one tomato", slots.size().cells().any(|cell| slots[cell] != EMPTY))?;

    let days = ripening(&slots).distances()?;
    let last_day = slots
        .cells_with(UNRIPE)
        .try_fold(0, |latest, cell| Some(days.get(cell)?.moves().max(latest)));
    Ok(Answer::or(last_day, -1).with_trace(move || {
        Ok(Trace::of(&ripening(&slots), Unit::Moves)?.with_walls(|cell| slots[cell] == EMPTY))
    }))
}

fn ripening(slots: &Grid<i32>) -> Search<'_> {
    let search = Search::new(slots.size(), move |_, next| {
        next.step_where(Step::SIX, |cell| slots[cell] == UNRIPE);
    });
    search.from(slots.cells_with(RIPE))
}
