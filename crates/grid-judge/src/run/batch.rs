//! Many small inputs in one process, which spares the starts of a JVM or an interpreter.
//!
//! Such a run is close to a plain one, but no verdict rests on it.

use super::report::Report;
use super::{Launch, Limits, Run, Runner};
use anyhow::Result;
use std::fs;

/// Stands in a launch for the folder of the inputs.
pub const BATCH_FOLDER: &str = "BATCH_FOLDER";

/// The maximum number of processes that may finish no input, or run out of time.
const MAX_FAILURES: usize = 2;
/// The maximum output of all the runs together.
const MAX_BYTES: usize = 16 << 20;

impl Runner {
    /// `None` for each input on which the program did not end well. `limits` are for each process.
    /// With `gives_up`, the first such input is the last that is tried.
    pub fn run_batch(
        &mut self,
        launch: &Launch,
        inputs: &[String],
        limits: Limits,
        gives_up: bool,
    ) -> Result<Vec<Option<Run>>> {
        let folder = self.folder.path().join("batch");
        let file = |index: usize, suffix: &str| folder.join(format!("{index}.{suffix}"));
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder)?;
        for (index, input) in inputs.iter().enumerate() {
            fs::write(file(index, "in"), input)?;
            fs::write(file(index, "waiting"), "")?;
        }
        let (launch, mut runs, mut failures) =
            (launch.replacing(BATCH_FOLDER, &folder), Vec::new(), 0);
        let mut bytes = 0;
        'inputs: while runs.len() < inputs.len() && failures < MAX_FAILURES {
            let (first, whole) = (runs.len(), self.run(&launch, "", limits)?);
            for index in (first..inputs.len()).take_while(|&index| !file(index, "waiting").exists())
            {
                let report = Report { code: Some(0), ..Report::default() };
                let run =
                    Run::read(&launch, report, limits, [&file(index, "out"), &file(index, "err")])?;
                bytes += run.stdout.len() + run.debug_output.len() + run.stderr.len();
                if bytes > MAX_BYTES {
                    break 'inputs;
                }
                runs.push(Some(run));
            }
            // An exit code may be that of the last run that ended.
            if whole.report.code.is_some_and(|code| code > 1) && runs.len() > first {
                runs.pop();
            }
            failures +=
                usize::from(runs.len() == first || whole.report.time >= limits.time.duration());
            if runs.len() < inputs.len() && (runs.len() == first || whole.report.code != Some(0)) {
                let _ = fs::remove_file(file(runs.len(), "waiting"));
                runs.push(None);
                failures += if gives_up { MAX_FAILURES } else { 0 };
            }
        }
        runs.resize(inputs.len(), None);
        Ok(runs)
    }

    /// The same for a function, whose caller takes one test after another. What the function keeps
    /// carries over here. If it does not end well, no input has a run.
    pub fn run_as_tests(
        &mut self,
        launch: &Launch,
        inputs: &[String],
        limits: Limits,
    ) -> Result<Vec<Option<Run>>> {
        let whole = self.run(launch, &inputs.concat(), limits)?;
        if whole.fault().is_some() || whole.stdout.lines().count() != inputs.len() {
            return Ok(vec![None; inputs.len()]);
        }
        let bare = Run {
            stdout: String::new(),
            debug_output: String::new(),
            stderr: String::new(),
            ..whole.clone()
        };
        let alone = |answer: &str| Some(Run { stdout: format!("{answer}\n"), ..bare.clone() });
        Ok(whole.stdout.lines().map(alone).collect())
    }
}
