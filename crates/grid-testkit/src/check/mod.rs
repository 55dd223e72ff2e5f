//! Checking a problem's real binary against fixtures and against its oracle.

mod binary;
mod fixtures;
mod oracle;
pub mod pairs;
mod route;
pub mod serve;

pub use binary::{Binary, Output};
pub use oracle::Oracle;
pub use route::Route;
