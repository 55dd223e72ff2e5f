//! How our programs handle users' files, text and other processes.
//!
//! Internal: it may change in any release.

#![allow(missing_docs)]

mod checksum;
mod decode;
pub mod harness;
mod pairs;
#[cfg(feature = "process")]
mod process;
mod replace;
mod text;

pub use checksum::Checksum;
pub use decode::{decoded, text_of};
pub use pairs::{Pair, cases_in, files_in, fixtures_in, headers_in};
#[cfg(feature = "process")]
pub use process::*;
pub use replace::{create, replace};
pub use text::{as_judged, brief, has_same_words, labelled, printable};
