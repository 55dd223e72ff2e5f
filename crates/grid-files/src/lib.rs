//! How the workspace reads and writes users' files. Internal: it may change in any release.

mod decode;
mod replace;
mod seal;

pub use decode::{decoded, text_of};
pub use replace::replace;
pub use seal::Seal;
