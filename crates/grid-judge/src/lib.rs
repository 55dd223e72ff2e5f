//! Runs people's programs as a judge would, and finds where and why they are wrong.
//!
//! Internal: only xtask uses it, and it may change in any release.

#![allow(missing_docs)]

pub mod cargo;
pub mod checker;
pub mod desk;
pub mod judge;
pub mod language;
pub mod practice;
pub mod program;
pub mod run;
pub mod stress;
pub mod watch;
pub mod workspace;
