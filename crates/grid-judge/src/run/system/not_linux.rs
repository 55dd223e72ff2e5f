//! Where a running program cannot be looked at, all of its time passes for idle.

use super::Sample;

#[derive(Default)]
pub struct Family {}

impl Family {
    pub fn sample(&mut self) -> Sample {
        Sample::default()
    }

    pub fn wants_to_run(&self) -> bool {
        false
    }
}

pub fn adopt_orphans() {}

pub fn kill_orphans() {}

pub fn heeded_hang_up() -> Option<i32> {
    None
}
