//! Runs people's programs as a judge would, and finds where and why they fail.
//!
//! It knows a problem only through [`problem::Problem`], and prints nothing.
//!
//! Internal: only our own programs use it, and it may change in any release.

#![allow(missing_docs)]

pub mod cases;
pub mod checker;
mod difference;
pub mod explain;
pub mod function;
pub mod judging;
pub mod language;
pub mod practice;
pub mod problem;
pub mod program;
pub mod progress;
pub mod run;
pub mod stress;
pub mod tool;
pub mod worker;
