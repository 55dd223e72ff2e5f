//! Runs people's programs as a judge would, and finds where and why they fail.
//!
//! It knows a problem only through [`problem::Problem`], and prints nothing. What it finds is data:
//! see [`finding`].
//!
//! Internal: only our own programs use it, and it may change in any release.

#![allow(missing_docs)]

// Each module imports only from those above it.
#[macro_use]
pub mod messages;

pub mod finding;

pub mod hint;

pub mod progress;

pub mod run;

pub mod language;

pub mod tools;

mod syntax;

pub mod mutants;

mod difference;

pub mod describe;

pub mod test_case;

pub mod trial;

pub mod helpers;

pub mod problem;

pub mod worker;

pub mod cases;

pub mod program;

pub mod checker;

pub mod judging;

pub mod together;

pub mod stress;

pub mod explain;
