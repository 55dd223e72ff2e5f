//! A test for each fixture, found at run time so that a new file is never missed.
//!
//! The `.out` file decides whether an answer is right. The snapshot only presents what a person
//! sees, so a case that has none yet is reported as ignored rather than failed.

use super::pairs::{Pair, as_judged, files_in, pairs_in};
use super::{Binary, Output};
use anyhow::{Result, ensure};
use itertools::Itertools;
use libtest_mimic::{Arguments, Trial};
use std::path::Path;
use std::process::ExitCode;

impl Binary {
    /// The `main` of a `tests/fixtures.rs`. Checks every case in `fixtures/<name>`, every input in
    /// its `refused` folder, and `--help`.
    pub fn run_fixtures(&self) -> ExitCode {
        let trials =
            self.trials().unwrap_or_else(|error| vec![self.trial("fixtures", |_| Err(error))]);
        libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
    }

    fn trials(&self) -> Result<Vec<Trial>> {
        let mut trials = vec![self.snapshot("help", |binary| Ok(binary.run(&["--help"], "")))];
        let help = self.run(&["--help"], "");
        if let Some((input, answer)) = example(help.stdout()) {
            trials.push(self.trial("help example", move |binary| {
                binary.answers(input.as_bytes(), &answer).map(drop)
            }));
        }
        for pair in pairs_in(&self.fixture_folder())? {
            let (name, copy) = (format!("case/{}", pair.name), pair.clone());
            trials.push(self.trial(&name, move |binary| binary.solves(&copy).map(drop)));
            trials.push(
                self.snapshot(&name, move |binary| {
                    Ok(binary.run(&["--show"], binary.solves(&pair)?))
                }),
            );
        }
        for path in files_in(&self.fixture_folder().join("refused"), "txt")? {
            let (name, copy) = (
                format!("refused/{}", path.file_stem().unwrap_or_default().display()),
                path.clone(),
            );
            trials.push(self.trial(&name, move |binary| binary.refuses(&copy).map(drop)));
            trials.push(self.snapshot(&name, move |binary| binary.refuses(&path)));
        }
        Ok(trials)
    }

    fn trial(&self, name: &str, test: impl FnOnce(&Self) -> Result<()> + Send + 'static) -> Trial {
        let binary = self.clone();
        Trial::test(name, move || test(&binary).map_err(|error| format!("{error:#}").into()))
    }

    fn snapshot(
        &self,
        name: &str,
        run: impl FnOnce(&Self) -> Result<Output> + Send + 'static,
    ) -> Trial {
        let file = self.crate_folder.join(format!("tests/snapshots/{name}.snap"));
        let is_accepting = std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always");
        let is_missing = !file.exists() && !is_accepting;
        let trial = self.trial(&format!("snapshot of {name}"), move |binary| {
            let seen = run(binary)?.to_string();
            let stem = file.file_stem().unwrap_or_default().display().to_string();
            insta::with_settings!(
                { snapshot_path => file.with_file_name(""), prepend_module_to_snapshot => false, omit_expression => true },
                { insta::assert_snapshot!(stem, seen) }
            );
            Ok(())
        });
        trial.with_ignored_flag(is_missing)
    }

    /// Returns the input.
    fn solves(&self, pair: &Pair) -> Result<Vec<u8>> {
        let (input, expected) = pair.read()?;
        self.answers(&input, &expected)?;
        Ok(input)
    }

    /// Stdout must be the expected text exactly, or that text as a judge reads it and a newline.
    fn answers(&self, input: &[u8], expected: &str) -> Result<()> {
        let (output, tidy) = (self.run(&[], input), as_judged(expected) + "\n");
        let is_right = output.code() == Some(0) && [expected, &tidy].contains(&output.stdout());
        ensure!(is_right, "expected: {}\nactual:   {}", brief(&tidy), brief(&output.to_string()));
        Ok(())
    }

    /// An input whose name starts with `strict-` is refused under `--strict` only.
    fn refuses(&self, path: &Path) -> Result<Output> {
        let is_strict =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"strict-"));
        let mut output = self.run(&[], std::fs::read(path)?);
        if is_strict {
            ensure!(
                output.code() == Some(0),
                "expected: an answer without --strict\nactual:   {output}"
            );
            output = self.run(&["--strict"], std::fs::read(path)?);
        }
        let is_refused = output.code() == Some(1) && output.stdout().is_empty();
        ensure!(
            is_refused,
            "expected: exit 1 and no output\nactual:   {}",
            brief(&output.to_string())
        );
        Ok(output)
    }
}

/// The input between `Example:` and `Answer:` in a help text, and the answer after them.
fn example(help: &str) -> Option<(String, String)> {
    let (input, answer) = help.split_once("Example:\n")?.1.split_once("Answer:")?;
    let unindent = |text: &str| text.trim().lines().map(str::trim).join("\n") + "\n";
    Some((unindent(input), unindent(answer)))
}

fn brief(text: &str) -> String {
    text.trim_end_matches('\n').lines().take(20).join("\n          ")
}
