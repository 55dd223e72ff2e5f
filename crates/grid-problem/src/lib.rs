//! A problem as its `Cargo.toml` describes it, and its crate as cargo finds and builds it.
//!
//! Internal: it may change in any release.

#![allow(missing_docs)]

mod amounts;
pub mod cargo;
pub mod companion;
pub mod function;
mod manifest;
pub mod names;
mod workspace;

pub use amounts::{Extra, Megabytes, Seconds};
pub use manifest::{LookupError, Manifest, StatedLimits, find, is_from_baekjoon};
pub use workspace::{ProblemCrate, Workspace, folder_of, library_of};
