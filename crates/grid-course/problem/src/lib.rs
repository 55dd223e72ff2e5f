//! What a problem's `Cargo.toml` says: its limits, its place in the course, and its function.
//!
//! Internal: it may change in any release.

#![allow(missing_docs)]

mod amounts;
pub mod function;
mod manifest;

pub use amounts::{Extra, Megabytes, Seconds};
pub use manifest::{Manifest, Stated, Unfound, find, is_from_baekjoon};
