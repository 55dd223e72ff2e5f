//! How a search comes to be drawn, with no word of it in the solution.
//!
//! A front end that wants a view gives its `Input` a studio. Whatever is read from that input
//! carries an easel, and each question asked of it leaves a trace there. With no studio a question
//! pays one test, and the bundler leaves out all that is marked `cfg(not(bundled))`.

mod questions;
#[cfg(not(bundled))]
pub(crate) mod studio;
pub(crate) mod trace;

/// Where a question leaves its trace, if anywhere.
#[derive(Clone, Debug, Default)]
pub(crate) struct Easel {
    #[cfg(not(bundled))]
    studio: Option<studio::Studio>,
}

/// Two grids are equal whoever watches them.
impl PartialEq for Easel {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Easel {}
