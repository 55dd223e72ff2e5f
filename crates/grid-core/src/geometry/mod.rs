//! The shapes that every search works with: cells, the steps between them, and tables of them.

mod cell;
mod distance;
mod distances;
mod grid;
mod keys;
mod parents;
mod size;
mod state;
mod step;
mod walls;

pub use cell::Cell;
pub use distance::Distance;
pub use distances::Distances;
pub use grid::Grid;
pub(crate) use keys::{Key, Keys};
pub(crate) use parents::Parents;
pub use size::Size;
pub(crate) use state::Space;
pub use state::{Destination, State};
pub use step::{Neighbours, Step, Steps};
pub(crate) use walls::Walls;
