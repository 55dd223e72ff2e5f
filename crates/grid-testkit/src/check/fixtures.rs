//! A test for each fixture, found at run time so that a new file is never missed.
//!
//! The `.out` file decides whether an answer is right, with the checker if there is one. The
//! snapshot only presents what a person sees, so a missing one is reported rather than failed.

use super::oracle::{Attempt, Checker};
use super::{Binary, Output};
use crate::protocol::{CASE_TEST, MISSING_SNAPSHOT, SNAPSHOT_TEST};
use anyhow::{Result, anyhow, ensure};
use grid_files::{Pair, as_judged, brief, files_in, fixtures_in, labelled, text_of};
use itertools::Itertools;
use libtest_mimic::{Completion, Trial};
use std::path::Path;

const SHOWN_LINES: usize = 30;

impl Binary {
    /// Checks every case in `fixtures/<name>`, every input in its `refused` folder, and the example
    /// in `--help`.
    pub(super) fn fixture_trials(&self, checker: Option<Checker>) -> Vec<Trial> {
        self.trials(checker).unwrap_or_else(|error| vec![self.trial(CASE_TEST, |_| Err(error))])
    }

    fn trials(&self, checker: Option<Checker>) -> Result<Vec<Trial>> {
        let (mut trials, pairs) = (Vec::new(), fixtures_in(&self.fixture_folder())?);
        let is_fixture = |(input, answer): &(String, String)| {
            let mut read = pairs.iter().filter_map(|pair| pair.read().ok());
            read.any(|own| {
                [as_judged(&text_of(&own.0)), as_judged(&own.1)]
                    == [input, answer].map(|text| as_judged(text))
            })
        };
        let examples = examples(self.run(&["--help"], "").stdout()).into_iter().zip(1..);
        for ((input, answer), number) in examples.filter(|(example, _)| !is_fixture(example)) {
            let name = match number {
                1 => format!("{CASE_TEST}the example in --help"),
                _ => format!("{CASE_TEST}example {number} in --help"),
            };
            trials.push(
                self.trial(&name, move |binary| binary.answers(input.as_bytes(), &answer, checker)),
            );
        }
        for pair in pairs {
            let (name, copy) = (format!("{CASE_TEST}{}", pair.name), pair.clone());
            trials.push(self.trial(&name, move |binary| binary.solves(&copy, checker).map(drop)));
            trials.push(self.snapshot(&name, 0, move |binary| {
                Ok(binary.run(&["--show"], binary.solves(&pair, checker)?))
            }));
        }
        for (file, path) in files_in(&self.fixture_folder().join("refused"), 1)? {
            let Some((stem, _)) =
                file.rsplit_once('.').filter(|(_, end)| end.eq_ignore_ascii_case("txt"))
            else {
                continue;
            };
            let (name, copy) = (format!("refused/{stem}"), path.clone());
            trials.push(self.trial(&name, move |binary| binary.refuses(&copy).map(drop)));
            trials.push(self.snapshot(&name, 1, move |binary| binary.refuses(&path)));
        }
        Ok(trials)
    }

    fn trial(&self, name: &str, test: impl FnOnce(&Self) -> Result<()> + Send + 'static) -> Trial {
        let binary = self.clone();
        Trial::test(name, move || test(&binary).map_err(|error| format!("{error:#}").into()))
    }

    /// If `run` fails, the case's own test says so. Only a run that exits with `code` is recorded.
    fn snapshot(
        &self,
        name: &str,
        code: i32,
        run: impl FnOnce(&Self) -> Result<Output> + Send + 'static,
    ) -> Trial {
        let (binary, file) =
            (self.clone(), self.crate_folder.join(format!("tests/snapshots/{name}.snap")));
        let is_accepting = std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always");
        let is_missing = !file.exists() && !is_accepting;
        let kind = if is_missing { MISSING_SNAPSHOT } else { SNAPSHOT_TEST };
        let trial = Trial::ignorable_test(format!("{kind}{name}"), move || {
            let Ok(seen) = run(&binary) else { return Ok(Completion::ignored()) };
            if seen.code() != Some(code) {
                return Err(format!("expected exit {code} with --show, but:\n{seen}").into());
            }
            let stem = file.file_stem().unwrap_or_default().display().to_string();
            insta::with_settings!(
                { snapshot_path => file.with_file_name(""), prepend_module_to_snapshot => false, omit_expression => true },
                { insta::assert_snapshot!(stem, seen.to_string()) }
            );
            Ok(Completion::Completed)
        });
        trial.with_ignored_flag(is_missing)
    }

    /// Returns the input.
    fn solves(&self, pair: &Pair, checker: Option<Checker>) -> Result<Vec<u8>> {
        let (input, expected) = pair.read()?;
        self.answers(&input, &expected, checker)?;
        Ok(input)
    }

    /// Without a checker, stdout must be the expected text exactly, or that text as a judge reads it
    /// and a newline.
    fn answers(&self, input: &[u8], expected: &str, checker: Option<Checker>) -> Result<()> {
        let (output, tidy, input) =
            (self.run(&[], input), as_judged(expected) + "\n", text_of(input));
        let ruling = match checker {
            _ if output.code() != Some(0) => Err(String::new()),
            Some(check) => check(&Attempt { input: &input, expected, actual: output.stdout() }),
            None if is_same_json(expected, output.stdout()) => Ok(()),
            None => {
                [expected, &tidy].contains(&output.stdout()).then_some(()).ok_or_else(String::new)
            }
        };
        ruling.map_err(|reason| {
            let parts = [("input", input), ("expected", tidy), ("actual", output.to_string())];
            let parts = parts.map(|(label, text)| labelled(label, &brief(&text, SHOWN_LINES)));
            anyhow!("{}", format!("{}\n{reason}", parts.join("\n")).trim_end())
        })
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
        let actual = labelled("actual", &brief(&output.to_string(), SHOWN_LINES));
        ensure!(is_refused, "expected: exit 1 and no output\n{actual}");
        Ok(output)
    }
}

/// Each input between `Example:` and `Answer:` in a help text, and the answer up to any `Why:`.
fn examples(help: &str) -> Vec<(String, String)> {
    let unindent = |text: &str| text.trim().lines().map(str::trim).join("\n") + "\n";
    let example = |text: &str| {
        let (input, answer) = text.split("\nWhy:").next()?.split_once("Answer:")?;
        Some((unindent(input), unindent(answer)))
    };
    help.split("Example:\n").skip(1).filter_map(example).collect()
}

/// A list that was pasted from a site may have white space that the solution's has not.
fn is_same_json(expected: &str, actual: &str) -> bool {
    let [expected, actual] =
        [expected, actual].map(|text| serde_json::from_str::<Vec<serde_json::Value>>(text).ok());
    expected.is_some() && expected == actual
}
