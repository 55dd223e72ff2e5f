//! The chapters and problems that `build.rs` has linked into this program.

use grid_core::{Answer, Input, InputError};
use grid_files::text_of;
use grid_testkit::Oracle;

/// Each file's name and its bytes.
pub type Files = &'static [(&'static str, &'static [u8])];

pub struct Linked {
    pub name: &'static str,
    pub title: &'static str,
    /// The manifest's table `[package.metadata.judge]`, as JSON.
    pub judge: &'static str,
    pub files: Files,
    pub fixtures: Files,
    pub solve: fn(&mut Input) -> Result<Answer, InputError>,
    pub oracle: fn() -> Oracle,
}

pub fn text_in(files: Files, name: &str) -> Option<String> {
    files.iter().find(|(known, _)| *known == name).map(|(_, bytes)| text_of(bytes))
}

/// Takes the place of `oracle_tests!` in each problem's oracle.
macro_rules! linked_oracle {
    ($oracle:expr $(, $test:ident)* $(,)?) => {
        pub fn linked() -> ::grid_testkit::Oracle {
            $oracle
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/linked.rs"));
