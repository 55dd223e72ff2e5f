//! Where there are no process groups, signals or resource limits.

use std::process::{Command, ExitStatus};
use std::time::Duration;

pub fn isolate(_command: &mut Command) {}

pub fn kill_group(pid: u32) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &pid.to_string()]).output();
}

pub fn allow_stack(_bytes: u64) {}

pub fn time_of_the_dead() -> Duration {
    Duration::ZERO
}

pub fn explain(status: ExitStatus) -> String {
    status.to_string()
}
