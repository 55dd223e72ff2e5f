//! The time, as a value that a test can set.

use anyhow::{Context, Result};
use chrono::{DateTime, FixedOffset, Local, SubsecRound};
use std::env;

pub type Time = DateTime<FixedOffset>;

const VARIABLE: &str = "GRID_NOW";

#[derive(Clone, Copy)]
pub enum Clock {
    System,
    Stopped(Time),
}

impl Clock {
    pub fn from_environment() -> Result<Self> {
        let Ok(text) = env::var(VARIABLE) else { return Ok(Self::System) };
        Ok(Self::Stopped(text.parse().with_context(|| tr!("cannot-read", file = VARIABLE))?))
    }

    pub fn now(self) -> Time {
        match self {
            Self::System => Local::now().fixed_offset().trunc_subsecs(0),
            Self::Stopped(time) => time,
        }
    }
}
