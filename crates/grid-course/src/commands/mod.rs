//! A module for each command, and for what several of them share.

pub mod add;
mod drawing;
pub mod exam;
pub mod judge;
pub mod largest;
pub mod lesson;
pub mod list;
mod marks;
pub mod mutants;
pub mod page;
pub mod pasted;
mod program_args;
pub mod review;
pub mod run;
mod save;
pub mod score;
pub mod setup;
pub mod show;
pub mod stress;
