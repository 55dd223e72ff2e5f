//! For tests, benchmarks and the judge: the fixture runner, generators, naive search and shrinking.
//!
//! A problem has one test program, `tests/oracle.rs`, which hands an [`Oracle`] to [`oracle_tests!`].

mod check;
mod generate;
pub mod naive;
mod protocol;
mod rules;

pub use check::{Attempt, Extreme, Mistake, Oracle, Route, any_order};
pub use check::{Binary, Output};
pub use generate::{Canvas, Case, Dice, Field, Terrain};

/// What the judge and the macros share with this crate. It changes with them, and is no API.
#[doc(hidden)]
pub mod internal {
    pub use crate::generate::{Recipe, recognise, shrink};
    pub use crate::protocol::*;
    pub use crate::rules::{Move, Place, Question, RuleState, Rules};
    /// To the core's unit tests, this is another type than their own `Size`.
    pub use grid_core::Size;
}

/// The [`Binary`] of the crate whose integration test calls this.
#[macro_export]
macro_rules! binary {
    () => {
        $crate::Binary::new(
            env!("CARGO_PKG_NAME"),
            env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
            env!("CARGO_MANIFEST_DIR"),
        )
    };
}

/// Defines the tests of an [`Oracle`], and the entry through which `cargo xtask` asks it for inputs.
///
/// The test program has `harness = false`. It tests the problem's fixtures too, and then any
/// functions that are named after the oracle.
#[macro_export]
macro_rules! oracle_tests {
    ($oracle:expr $(, $test:ident)* $(,)?) => {
        fn main() -> ::std::process::ExitCode {
            $oracle.run_suite(&$crate::binary!(), &[$((stringify!($test), $test)),*])
        }
    };
}
