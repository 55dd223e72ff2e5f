//! Grid parsing and breadth-first search, in safe, std-only Rust 1.70.
//!
//! Data flows one way: bytes, an [`Input`], a [`Maze`] or [`Grid`], a search, an [`Answer`].
//! There are three ways to search, from fast to general:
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

mod answer;
mod bits;
mod cell;
mod distance;
mod drawing;
mod error;
mod grid;
mod input;
mod maze;
mod memory;
mod puzzle;
mod region;
mod search;
mod size;

pub use answer::Answer;
pub use cell::{Cell, Step};
pub use distance::Distance;
pub use drawing::trace::{Trace, Unit};
pub use error::{ErrorKind, InputError, Location};
pub use grid::Grid;
pub use input::{Input, Legend, Order, Wall};
pub use maze::Maze;
pub use memory::LimitError;
pub use puzzle::Puzzle;
pub use region::{Groups, Labels, Neighbours, Region, Wave};
pub use search::{Distances, Next, Search, State};
pub use size::Size;

/// What the front end shares with this crate. It changes with them, and is no API.
#[cfg(not(bundled))]
#[doc(hidden)]
pub mod internal {
    pub use crate::drawing::studio::{Exhibit, Figure, Studio, Wishes};
    pub use crate::input::shape::{Opening, RowShape};
}
