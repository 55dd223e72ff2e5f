//! How a search comes to be drawn, with no word of it in the solution.
//!
//! A front end that wants a view runs the solution inside `record`. Each question that the solution
//! asks on that thread then leaves a [`Trace`], and the front end draws the traces afterwards.

#[cfg(not(bundled))]
pub(crate) mod recorder;
#[cfg(not(bundled))]
mod trace;
mod unit;

#[cfg(not(bundled))]
pub(crate) use trace::Tree;
#[cfg(not(bundled))]
pub use trace::{Junction, Trace};
pub use unit::Unit;

/// Runs the statements only while a view is being recorded. This is the one way from a question to
/// the drawing code, and the bundler cuts every call of it.
macro_rules! when_drawing {
    ($($statements:tt)*) => {
        #[cfg(not(bundled))]
        if crate::recording::recorder::is_recording() {
            $($statements)*
        }
    };
}
