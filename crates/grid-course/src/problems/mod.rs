//! The implementations of the judge's `Problem`.

pub mod added;
pub mod checkout;
pub mod linked;
