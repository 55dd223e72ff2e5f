//! What a solution calls. Each type asks one family of questions, and picks the engine for it.

#[cfg(not(bundled))]
mod drawing;
#[cfg(test)]
mod engine_tests;
mod groups;
mod maze;
mod next;
mod puzzle;
mod region;
mod routes;
mod search;
#[cfg(not(bundled))]
mod tracing;
mod wave;

pub use groups::{Groups, Labels};
pub use maze::Maze;
pub use next::Next;
pub use puzzle::Puzzle;
pub use region::Region;
pub use search::Search;
pub use wave::Wave;
