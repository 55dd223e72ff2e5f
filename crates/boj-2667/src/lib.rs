//! Baekjoon 2667: how many groups the houses form, and how large each is.
//!
//! A search from one house finds exactly its group. Starting again from each house that no search
//! has seen finds them all, and visits every house once.
//!
//! A state is a house. A move goes to a house that shares a side. Moves cost nothing here, since
//! only what a search reaches is counted.

use grid_core::{Answer, Input, InputError, Neighbours, Size};

const HOUSE: i8 = 1;

/// Prints the number of groups, and then their sizes in ascending order.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let side = input.side("N", 5..=25)?;
    let map = input.digits(Size::new(side, side), 0..=HOUSE)?;

    let mut sizes = map.region(HOUSE)?.groups(Neighbours::Four).sizes()?;
    sizes.sort_unstable();
    Ok(Answer::lines(std::iter::once(sizes.len()).chain(sizes)))
}
