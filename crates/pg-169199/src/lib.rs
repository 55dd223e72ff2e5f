//! Programmers 169199: the fewest slides after which a robot stops on the goal.
//!
//! The robot cannot turn during a slide, so only the cells where it stops matter.
//!
//! A state is such a cell. A move goes in one of four directions, as far as a wall or the edge.
//! Every move costs 1, however long it is.

use grid_core::{Answer, Cell, Distance, Input, InputError, Legend, Neighbours};

/// Answers -1 if the robot cannot stop there.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let legend = Legend::new(".").with_wall(b'D').with_one(b'R').with_one(b'G');
    let board = input.json_grid("board", 3..=100, legend)?;

    let is_open = |cell: &Cell| board[*cell] != b'D';
    let robot = input.search(board.size(), |here, next| {
        for step in Neighbours::Four {
            let mut stop = here.cell();
            while let Some(further) = board.size().step(stop, step).filter(is_open) {
                stop = further;
            }
            next.jump(stop, 1);
        }
    });
    let robot = robot.from(board.cells_with(b'R')).to(board.cells_with(b'G')).drawn_in_full();
    let moves = robot.distance()?;
    Ok(Answer::or(moves.map(Distance::moves), -1))
}
