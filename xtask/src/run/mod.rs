//! Running programs that may misbehave, within limits.

pub mod interrupt;
mod limits;
mod program;
pub mod supervisor;
mod system;
mod verdict;

pub use limits::{Limits, Megabytes, Seconds};
pub use program::{Launch, ProgramArgs};
pub use verdict::{Fault, Run, Verdict, brief};

use anyhow::{Context, Result, anyhow};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};
use supervisor::{Job, OUTPUT_LIMIT, Report};
use tempfile::TempDir;

static EXECUTABLE: LazyLock<Option<PathBuf>> = LazyLock::new(|| env::current_exe().ok());

/// Must come before any build: once cargo has replaced this executable, its path is not to be had.
pub fn remember_executable() {
    LazyLock::force(&EXECUTABLE);
}

/// Runs one program at a time, through a [`supervisor`] of its own.
pub struct Runner {
    supervisor: Child,
    reports: BufReader<ChildStdout>,
    folder: TempDir,
}

impl Runner {
    pub fn new() -> Result<Self> {
        interrupt::catch()?;
        let folder = TempDir::with_prefix("xtask-run-")?;
        let mut command =
            Command::new(EXECUTABLE.as_ref().context("cannot find xtask's own executable")?);
        let mut supervisor =
            command.arg("supervise").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let reports =
            BufReader::new(supervisor.stdout.take().context("the supervisor has no stdout")?);
        interrupt::forward_to(supervisor.id(), true);
        Ok(Self { supervisor, reports, folder })
    }

    /// Input and output are files, so a program that never reads or never stops writing blocks nothing.
    pub fn run(&mut self, launch: &Launch, input: &[u8], limits: Limits) -> Result<Run> {
        interrupt::check()?;
        let [stdin, stdout, stderr] =
            ["in", "out", "err"].map(|name| self.folder.path().join(name));
        // Truncating a file that was just written makes some file systems flush it first.
        for old in [&stdin, &stdout, &stderr] {
            let _ = fs::remove_file(old);
        }
        fs::write(&stdin, input)?;
        let job = Job { launch: launch.clone(), limits, stdin, stdout, stderr };
        let jobs = self.supervisor.stdin.as_mut().context("the supervisor has no stdin")?;
        jobs.write_all(format!("{}\n", serde_json::to_string(&job)?).as_bytes())?;

        let mut line = String::new();
        self.reports.read_line(&mut line)?;
        interrupt::check()?;
        let report: Result<Report, String> =
            serde_json::from_str(&line).context("the supervisor stopped")?;
        let read = |path: &PathBuf| -> Result<String> {
            let mut bytes = Vec::new();
            fs::File::open(path)?.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
            Ok(String::from_utf8_lossy(&bytes).into_owned())
        };
        let report = report.map_err(|message| anyhow!(message))?;
        Ok(Run { report, limits, stdout: read(&job.stdout)?, stderr: read(&job.stderr)? })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        interrupt::forward_to(self.supervisor.id(), false);
        // Waiting closes its stdin, which tells it to leave.
        let _ = self.supervisor.wait();
    }
}
