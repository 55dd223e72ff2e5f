//! The word engine: a search by detours that moves 64 cells at a time.
//!
//! With the goal at the bottom right, a route is as long as the straight distance plus twice its
//! steps up or left (Hadlock's detour number). So the search goes by detours, not by distance: a
//! level is all that steps right and down can reach, and steps up and left seed the next. A level
//! is swept once for each count of breaks, fewest first.

use super::Detours;
use super::sweep::{Plane, Sweeper};
use crate::geometry::{Cell, Walls};
use crate::memory::{LimitError, reserved};

/// Past a byte a cell and 128 MiB, planes take more memory than they are worth.
const SMALL_PLANES: (usize, usize) = (8, 1 << 24);

/// `work_allowed` is how far, in cells' worth of work, the engine may fall behind a cell queue at first.
pub(crate) fn count_detours(
    maze: &Walls,
    start: Cell,
    breaks: usize,
    work_allowed: isize,
) -> Result<Detours, LimitError> {
    let (width, cols) = (maze.stride / 64, maze.size.cols());
    let walls = &maze.bits.words()[..maze.size.rows() * width];
    let goal = (maze.size.rows() - 1) * maze.stride + cols - 1;
    let mut sweeper = Sweeper::over(walls, width)?;

    let mut free = reserved(walls.len())?;
    free.resize(walls.len(), !0);
    free.chunks_mut(width).for_each(|row| row[width - 1] = (1 << (cols % 64)) - 1);
    let seeds = vec![(start.row() * width + start.col() / 64, 1 << (start.col() % 64))];
    let mut planes = vec![Plane { free, seeds }];
    if breaks == 0 {
        forbid_walls(&mut planes[0].free, walls);
    }

    let (mut detours, mut saved, mut most_saved) = (0, 0, 0);
    while planes.iter().any(|plane| !plane.seeds.is_empty()) {
        let mut broken = 0;
        while broken < planes.len() {
            let (lower, higher) = planes.split_at_mut(broken + 1);
            saved += sweeper.sweep(&mut lower[broken], higher);
            most_saved = saved.max(most_saved);
            if planes[broken].free[goal / 64] >> (goal % 64) & 1 == 0 {
                return Ok(Detours::Exactly(detours));
            }
            broken += 1;
            // Giving up means starting again, so the more has been done, the more may be lost first.
            let is_behind = most_saved - saved > work_allowed + most_saved / 8;
            if is_behind || broken > SMALL_PLANES.0 && broken * walls.len() > SMALL_PLANES.1 {
                return Ok(Detours::GaveUp);
            }
            // A plane is made when a route first needs it, knowing all that the one below knows.
            if broken == planes.len() && !sweeper.broken.is_empty() {
                let mut free = reserved(walls.len())?;
                free.extend_from_slice(&planes[broken - 1].free);
                if broken == breaks {
                    forbid_walls(&mut free, walls);
                }
                planes.push(Plane { free, seeds: Vec::new() });
            }
        }
        detours += 1;
    }
    Ok(Detours::NoRoute)
}

/// The last plane has no break left.
fn forbid_walls(free: &mut [u64], walls: &[u64]) {
    free.iter_mut().zip(walls).for_each(|(free, walls)| *free &= !walls);
}
