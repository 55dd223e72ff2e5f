//! Baekjoon 13549: the least time from N to K along a line, where doubling takes none.
//!
//! A free step joins the level that is being searched instead of the next one, which keeps the queue
//! in order of time: a 0-1 search. The line can end just past the greater number, as in 13913.
//!
//! A state is a position on the line. A move goes one to the left, one to the right, or to twice
//! the position. A step costs one second, and doubling costs nothing.

use grid_core::{Answer, Cell, Distance, Input, InputError, Size, Step};

/// There is always a route, since steps of 1 lead anywhere.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let start = input.bounded("N", 0..=100_000)?;
    let goal = input.bounded("K", 0..=100_000)?;

    let line = Size::new(1, start.max(goal) + 2);
    let chase = input.search(line, |here, next| {
        next.step_where([Step::new(0, 1), Step::new(0, -1)], |_| true);
        let double = Cell::new(0, 2 * here.cell().col());
        if line.contains(double) {
            next.jump(double, 0);
        }
    });
    let chase = chase.from([Cell::new(0, start)]).to([Cell::new(0, goal)]).drawn_in_full();
    let time = chase.distance()?;
    Ok(Answer::or(time.map(Distance::moves), -1))
}
