//! Many small inputs in one process, which spares the starts of a JVM or an interpreter.
//!
//! Such a run is close to a plain one, but no verdict rests on it.

use super::supervisor::Report;
use super::{Launch, Limits, Run, Runner};
use anyhow::Result;
use std::fs;

/// Stands in a launch for the folder of the inputs.
pub const BATCH_FOLDER: &str = "BATCH_FOLDER";

/// After so many processes that finished no input, the rest are not tried.
const MOST_FAILURES: usize = 2;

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
        while runs.len() < inputs.len() && failures < MOST_FAILURES {
            let (first, whole) = (runs.len(), self.run(&launch, "", limits)?);
            for index in (first..inputs.len()).take_while(|&index| !file(index, "waiting").exists())
            {
                let report = Report { code: Some(0), ..Report::default() };
                runs.push(Some(Run::read(
                    &launch,
                    report,
                    limits,
                    [&file(index, "out"), &file(index, "err")],
                )?));
            }
            // An exit code may be that of the last run that ended.
            if whole.report.code.is_some_and(|code| code > 1) && runs.len() > first {
                runs.pop();
            }
            failures += usize::from(runs.len() == first);
            if runs.len() < inputs.len() && (runs.len() == first || whole.report.code != Some(0)) {
                let _ = fs::remove_file(file(runs.len(), "waiting"));
                runs.push(None);
                failures += if gives_up { MOST_FAILURES } else { 0 };
            }
        }
        runs.resize(inputs.len(), None);
        Ok(runs)
    }
}
