//! Running a test harness, and reading what it prints.

use anyhow::{Context, Result};
use grid_testkit::internal::REPORT_FILE;
use itertools::Itertools;
use std::io::{self, Read};
use std::process::{Command, Stdio};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Passed,
    Failed,
    Ignored,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Test {
    pub name: String,
    pub status: Status,
}

/// Returns the tests and, if the harness failed, what it said about that.
pub fn run(mut command: Command) -> Result<(Vec<Test>, String)> {
    let (mut reader, writer) = io::pipe()?;
    command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    // With one thread, a harness prints a test's name and result apart. Not all read the variable.
    command.arg(format!("--test-threads={}", super::cores().max(2)));
    command.env("RUST_BACKTRACE", "0").env_remove("RUST_TEST_NOCAPTURE").env("NO_COLOR", "1");
    let mut report = tempfile::NamedTempFile::new()?;
    command.env(REPORT_FILE, report.path());
    let mut child = command
        .spawn()
        .with_context(|| format!("cannot run {}", command.get_program().display()))?;
    // The command holds the pipe's other end.
    drop(command);
    let mut output = Vec::new();
    reader.read_to_end(&mut output)?;
    let status = child.wait()?;
    output.push(b'\n');
    report.read_to_end(&mut output)?;
    Ok(read(&String::from_utf8_lossy(&output), (!status.success()).then(|| status.to_string())))
}

/// A harness that fails with no failing test has crashed, which counts as one.
fn read(output: &str, failure: Option<String>) -> (Vec<Test>, String) {
    let mut tests = output.lines().filter_map(test_on).collect_vec();
    let Some(failure) = failure else { return (tests, String::new()) };
    if tests.iter().all(|test| test.status != Status::Failed) {
        tests.push(Test {
            name: format!("the test program ended with {failure}"),
            status: Status::Failed,
        });
    }
    let details = output.rsplit_once("\nfailures:\n").map_or(output, |(details, _names)| details);
    let is_routine =
        |line: &str| test_on(line).is_some() || line.starts_with("running ") || line == "failures:";
    let lines = details
        .lines()
        .filter(|line| !is_routine(line))
        .dedup_by(|a, b| a.is_empty() && b.is_empty());
    (tests, lines.collect_vec().join("\n").trim().to_owned())
}

fn test_on(line: &str) -> Option<Test> {
    let (name, result) = line.strip_prefix("test ")?.rsplit_once(" ... ")?;
    let statuses =
        [("ok", Status::Passed), ("FAILED", Status::Failed), ("ignored", Status::Ignored)];
    let (_, status) = statuses.into_iter().find(|(word, _)| result.starts_with(word))?;
    Some(Test { name: name.trim_end().to_owned(), status })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_is_a_failed_test() {
        let (tests, complaint) =
            read("running 2 tests\ntest a ... ok\nstack overflow\n", Some("signal 6".into()));
        assert_eq!(
            tests.iter().map(|test| test.status).collect_vec(),
            [Status::Passed, Status::Failed]
        );
        assert_eq!(complaint, "stack overflow");
    }
}
