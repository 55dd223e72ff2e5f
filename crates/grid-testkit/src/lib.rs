//! For tests, benchmarks and xtask only: the fixture runner, generators, naive search and shrinking.
//!
//! A problem's `tests/fixtures.rs` calls [`Binary::run_fixtures`]. Its optional `tests/oracle.rs`
//! hands a generator and a naive solver to [`oracle_tests!`].

mod check;
mod generate;
pub mod naive;

pub use check::{Binary, Oracle, Output, Route};
pub use generate::{Canvas, Case, Dice, Field, Terrain};

/// What xtask and the macros share with this crate. It changes with them, and is no API.
#[doc(hidden)]
pub mod internal {
    pub use crate::check::pairs::{Pair, as_judged, pairs_in};
    pub use crate::check::serve::{REPLY_MARK, Reply, Request, SERVE_TEST};
    pub use crate::generate::{Recipe, shrink};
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
#[macro_export]
macro_rules! oracle_tests {
    ($oracle:expr) => {
        #[test]
        fn solution_agrees_with_the_oracle() {
            $oracle.check(&$crate::binary!());
        }

        #[test]
        #[ignore = "the entry for cargo xtask"]
        fn serve_xtask() {
            $oracle.serve();
        }
    };
}
