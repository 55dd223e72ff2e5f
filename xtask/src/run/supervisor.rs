//! A second, small xtask process that starts programs, watches them, and clears up after them.
//!
//! It exists for two reasons. A child's peak memory starts at its parent's, so the parent has to be
//! small. And orphans come back to it, so everything that it finds under itself after a run is that
//! program's to kill. It takes a job a line on stdin, and answers with a report a line.

use super::{Launch, Limits, interrupt, system};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};
use wait4::Wait4;

/// For stdout and for stderr, each.
pub const OUTPUT_LIMIT: u64 = 64 << 20;
const POLL: Duration = Duration::from_millis(5);

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub launch: Launch,
    pub limits: Limits,
    pub stdin: PathBuf,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    /// How the program ended, unless that was with exit code 0.
    pub failure: Option<String>,
    pub code: Option<i32>,
    pub time: Duration,
    pub peak_bytes: u64,
    pub output_bytes: u64,
}

pub fn serve() -> Result<ExitCode> {
    interrupt::catch()?;
    system::adopt_orphans();
    let (sender, jobs) = mpsc::channel();
    // Read on a thread, so that xtask's death is seen during a run too.
    thread::spawn(move || {
        let _ = io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        interrupt::request();
    });
    for line in jobs {
        let report = supervise(&serde_json::from_str(&line)?).map_err(|error| format!("{error:#}"));
        writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn supervise(job: &Job) -> Result<Report> {
    let mut command = job.launch.command();
    command
        .stdin(File::open(&job.stdin)?)
        .stdout(File::create(&job.stdout)?)
        .stderr(File::create(&job.stderr)?);
    system::isolate(&mut command);
    let start = Instant::now();
    let mut child = command
        .spawn()
        .with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let pid = child.id();

    let size = |path: &PathBuf| fs::metadata(path).map_or(0, |file| file.len());
    let output_bytes = || size(&job.stdout).max(size(&job.stderr));
    let must_stop = || {
        interrupt::is_requested()
            || start.elapsed() > job.limits.time.duration()
            || output_bytes() > OUTPUT_LIMIT
            || system::resident_bytes(pid) > job.limits.memory.bytes()
    };
    let (is_running, has_ended) = mpsc::channel::<()>();
    let (usage, time) = thread::scope(|scope| {
        scope.spawn(move || {
            while has_ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                if must_stop() {
                    system::kill_group(pid);
                }
            }
        });
        let ended = (child.wait4(), start.elapsed());
        drop(is_running);
        ended
    });
    system::kill_group(pid);
    system::kill_orphans();

    let usage = usage?;
    let failure = (!usage.status.success()).then(|| usage.status.to_string());
    Ok(Report {
        failure,
        code: usage.status.code(),
        time,
        peak_bytes: usage.rusage.maxrss,
        output_bytes: output_bytes(),
    })
}
