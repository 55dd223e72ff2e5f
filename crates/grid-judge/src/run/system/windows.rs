//! Windows has no process groups or signals. A job object holds a program's processes together.

use crate::run::Cause;
use std::process::{Command, ExitStatus};
use std::sync::OnceLock;
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use win32job::{ExtendedLimitInfo, Job};

static JOB: OnceLock<Job> = OnceLock::new();

/// All that this process starts from now on joins its job, and dies with it.
pub fn adopt_orphans() {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
    if let Some(job) = job.ok().filter(|job| job.assign_current_process().is_ok()) {
        JOB.get_or_init(|| job);
    }
}

/// The processes of the job, among them those whose parents have ended.
pub fn adopted() -> Option<Vec<u32>> {
    Some(JOB.get()?.query_process_id_list().ok()?.into_iter().map(|pid| pid as u32).collect())
}

pub fn isolate(_command: &mut Command) {}

/// Kills the process alone. Its descendants are orphans then, and are killed as such.
pub fn kill_group(pid: u32) {
    let (mut system, pid) = (System::new(), Pid::from_u32(pid));
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&[pid]),
        true,
        ProcessRefreshKind::nothing(),
    );
    system.process(pid).map(sysinfo::Process::kill);
}

/// Here the linker decides a program's stack.
pub fn allow_stack(_bytes: u64) {}

/// The samples of a running program count its children.
pub fn time_of_ended_children() -> Duration {
    Duration::ZERO
}

pub fn cause(status: ExitStatus) -> Option<Cause> {
    match status.code()?.cast_unsigned() {
        0xC000_0005 => Some(Cause::Memory),
        0xC000_00FD => Some(Cause::Stack),
        0xC000_0094 => Some(Cause::Arithmetic),
        0xC000_0135 | 0xC000_0139 => Some(Cause::Library),
        _ => None,
    }
}
