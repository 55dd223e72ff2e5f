//! This crate has no code. See its manifest.
//!
//! Cargo builds a library anew for each set of its features, and then all that depends on it. With
//! this crate beneath them, `xtask`, its helpers and the tests ask for the same sets.
