//! Reading a learner's source, and instrumenting a copy of it. The parser is tree-sitter.

mod conditions;
mod counting;
mod insertions;
mod recording;
mod tree;

pub use conditions::Decision;
pub use counting::with_counting;
pub use recording::with_recording;
pub use tree::{Syntax, ancestors, line_of};
