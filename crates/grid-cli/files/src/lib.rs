//! How the workspace reads and writes users' files. Internal: it may change in any release.

mod decode;
mod pairs;
mod replace;
mod seal;
mod text;

pub use decode::{decoded, text_of};
pub use pairs::{Pair, cases_in, files_in, fixtures_in};
pub use replace::{create, replace};
pub use seal::Seal;
pub use text::{as_judged, brief, has_same_words, labelled, printable};
