//! Grid parsing and breadth-first search, in safe, std-only Rust 1.70.
//!
//! Read [`bfs`] first. It is the search with a queue, as a textbook has it, and everything else in
//! this crate gives the same answers faster.
//!
//! A solution reads an [`Input`], asks a question of what it read, and returns an [`Answer`].
//! There are three ways to ask, from the fastest to the most general:
//!
//! | Way | For |
//! |---|---|
//! | A [`Region`], or a [`Maze`] | Moves that depend only on which cells are open |
//! | A [`Search`] | A cell and a small number as the state: keys, a heading, a budget; costs |
//! | A [`Puzzle`] | Any other state that can be hashed |
//!
//! ```
//! use grid_core::{Answer, Input, InputError, Size, Wall};
//!
//! fn solve(input: &mut Input) -> Result<Answer, InputError> {
//!     let rows = input.side("N", 2..=100)?;
//!     let cols = input.side("M", 2..=100)?;
//!     let maze = input.maze(Size::new(rows, cols), Wall::Zero)?;
//!     Ok(Answer::or(maze.fewest_cells(0)?, -1))
//! }
//!
//! let mut input = Input::new("2 3\n101\n111\n".as_bytes());
//! assert_eq!(solve(&mut input)?.to_string(), "4");
//! # Ok::<(), InputError>(())
//! ```

#![forbid(unsafe_code)]

// Each module imports only from those above it.
mod hasher;

mod memory;

mod bits;
mod error;

mod geometry;

#[macro_use]
mod recording;

mod answer;

mod input;

pub mod bfs;

mod fast;

mod questions;

pub use answer::Answer;
pub use error::{ErrorKind, InputError, Location};
pub use geometry::{Cell, Destination, Distance, Distances, Grid, Neighbours, Size, State};
pub use geometry::{Step, Steps};
pub use input::{Input, Legend, Order, Sides, Wall};
pub use memory::LimitError;
pub use questions::{Groups, Labels, Maze, Next, Puzzle, Region, Search, Wave};

/// What the front end shares with this crate. It changes with them, and is no API.
#[cfg(not(bundled))]
#[doc(hidden)]
pub mod internal {
    pub use crate::input::Request;
    pub use crate::input::shape::RowShape;
    pub use crate::recording::recorder::{
        BoardJunction, Boards, Figure, RecordedSearch, Recording, RecordingOptions, record,
    };
    pub use crate::recording::{Junction, Trace, Unit};
}
