//! Baekjoon 4485: the cheapest route between the corners of a cave, for each of several caves.
//!
//! A move costs at most 9, so the queue needs no heap: it is a ring of buckets, one for each cost,
//! emptied in order (Dial's form of Dijkstra's algorithm).
//!
//! A state is a cell. A move goes to any cell that shares a side. A move costs the number in the
//! cell that it enters, and the start's number is paid too.

use grid_core::{Answer, Distance, Input, InputError, Neighbours, Size};

/// Prints a line for each test.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    input.tests_until_zeros(1, |input, number| {
        let side = input.side("N", 2..=125)?;
        let cave = input.digits(Size::new(side, side), 0..=9)?;

        let ([start, goal], toll) = (cave.size().corners(), |cell| cave[cell] as usize);
        let walk = input.search(cave.size(), |_, next| {
            next.step_costing(Neighbours::Four, |cell| Some(toll(cell)));
        });
        let walk = walk.from([start]).having_paid(toll(start)).to([goal]).drawn_in_full();
        let cost = walk.distance()?;
        Ok(format!("Problem {number}: {}", Answer::or(cost.map(Distance::moves), -1)))
    })
}
