//! Checking a problem's real binary against fixtures and against its oracle.

mod binary;
mod fixtures;
mod mistake;
mod oracle;
mod route;
mod serve;
mod suite;

pub use binary::{Binary, Output};
pub use mistake::Mistake;
pub use oracle::{Attempt, Oracle};
pub use route::Route;
