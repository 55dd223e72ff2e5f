//! What differs between operating systems. Linux has it all; other Unixes cannot watch memory during
//! a run or find a child that left its process group; elsewhere only the program itself is killed.

pub use groups::*;
pub use processes::*;

#[cfg(unix)]
mod groups {
    use nix::sys::signal::{Signal, kill, killpg};
    use nix::unistd::{Pid, getgid};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    pub fn isolate(command: &mut Command) {
        // Naming a group id makes std fork. With vfork, the child's peak memory would include ours.
        command.process_group(0).gid(getgid().as_raw());
    }

    pub fn kill_group(pid: u32) {
        let _ = killpg(Pid::from_raw(pid as i32), Signal::SIGKILL);
    }

    pub fn ask_to_stop(pid: u32) {
        let _ = kill(Pid::from_raw(pid as i32), Signal::SIGTERM);
    }
}

#[cfg(not(unix))]
mod groups {
    use std::process::Command;

    pub fn isolate(_command: &mut Command) {}

    pub fn kill_group(pid: u32) {
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &pid.to_string()]).output();
    }

    pub fn ask_to_stop(_pid: u32) {}
}

#[cfg(target_os = "linux")]
mod processes {
    use nix::sys::signal::{Signal, kill};
    use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
    use nix::unistd::{Pid, getpid};
    use procfs::process::{Process, all_processes};

    pub fn adopt_orphans() {
        let _ = nix::sys::prctl::set_child_subreaper(true);
    }

    /// Each one killed hands us its own children, so this goes on until none is left.
    pub fn kill_orphans() {
        while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            if status == WaitStatus::StillAlive {
                let Ok(processes) = all_processes() else { return };
                let stats = processes.filter_map(|process| process.ok()?.stat().ok());
                for orphan in stats.filter(|stat| stat.ppid == getpid().as_raw()) {
                    if kill(Pid::from_raw(orphan.pid), Signal::SIGKILL).is_err() {
                        return;
                    }
                }
            }
        }
    }

    pub fn resident_bytes(pid: u32) -> u64 {
        let pages = Process::new(pid as i32).and_then(|process| process.statm());
        pages.map_or(0, |pages| pages.resident * procfs::page_size())
    }
}

#[cfg(not(target_os = "linux"))]
mod processes {
    pub fn adopt_orphans() {}

    pub fn kill_orphans() {}

    pub fn resident_bytes(_pid: u32) -> u64 {
        0
    }
}
