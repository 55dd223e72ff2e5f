//! Baekjoon 2667: how many groups the houses form, and how large each is.
//!
//! A search from one house finds exactly its group. Starting again from each house that no search
//! has seen finds them all, and visits every house once.

use grid_core::{Answer, Grid, Input, InputError, Search, Size, Step, Trace, Unit};

const HOUSE: i32 = 1;

/// Prints the number of groups, and then their sizes in ascending order.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let side = input.side("N", 5..=25)?;
    let map = input.numbers(Size::new(side, side), 0..=HOUSE)?;

    let mut sizes = neighbourhood(&map).group_sizes()?;
    sizes.sort_unstable();
    Ok(Answer::lines(std::iter::once(sizes.len()).chain(sizes)).with_trace(move || {
        Ok(Trace::of(&neighbourhood(&map), Unit::Groups)?.with_walls(|cell| map[cell] != HOUSE))
    }))
}

fn neighbourhood(map: &Grid<i32>) -> Search<'_> {
    let search = Search::new(map.size(), move |_, next| {
        next.step_where(Step::FOUR, |cell| map[cell] == HOUSE);
    });
    search.from(map.cells_with(HOUSE))
}
