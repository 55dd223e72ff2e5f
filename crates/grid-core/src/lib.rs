//! Grid parsing and breadth-first search, in safe, std-only Rust 1.70.
//!
//! Data flows one way: bytes, an [`Input`], a [`Maze`] or [`Grid`], a search, an [`Answer`].
//! [`Maze::distance`] answers the commonest question at full speed; [`Search`] answers any other.
//!
//! ```
//! use grid_core::{Answer, Distance, Input, InputError, Size, Wall};
//!
//! fn solve(input: &mut Input) -> Result<Answer, InputError> {
//!     let rows = input.side("N", 2..=100)?;
//!     let cols = input.side("M", 2..=100)?;
//!     let maze = input.maze(Size::new(rows, cols), Wall::Zero)?;
//!     Ok(Answer::or(maze.distance(0)?.map(Distance::cells), -1))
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
mod error;
mod grid;
mod input;
mod maze;
mod memory;
mod search;
mod size;
mod trace;

pub use answer::Answer;
pub use cell::{Cell, Step};
pub use distance::Distance;
pub use error::{ErrorKind, InputError, Location};
pub use grid::Grid;
pub use input::{Input, Legend, Wall};
pub use maze::Maze;
pub use memory::LimitError;
pub use search::{Distances, Next, Search, State};
pub use size::Size;
pub use trace::{Trace, Unit};
