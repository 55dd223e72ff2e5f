//! Whether an output is right: word by word, within a tolerance, or as a checker sees it.

use crate::helpers::check;
use crate::program::Program;
use crate::run::{Fault, Run};
use crate::worker::Worker;
use anyhow::Result;
use grid_problem::function::Function;
use grid_util::has_same_words;
use itertools::Itertools;

pub enum Checker {
    /// The problem's own checker if it has one, and else a comparison word by word.
    Usual,
    Tolerance(f64),
    Program(Box<Program>),
}

impl Checker {
    /// `None` is AC. An error is no verdict on the program.
    pub fn fault(
        &self,
        worker: &mut Worker,
        input: &str,
        expected: &str,
        run: &Run,
    ) -> Result<Option<Fault>> {
        if let Some(fault) = run.fault() {
            return Ok(Some(fault));
        }
        // A whole program that stands in for a function may put spaces into its JSON.
        let actual =
            if worker.wants_function() { &Function::tidy_answer(&run.stdout) } else { &run.stdout };
        Ok(self.rule(worker, input, expected, actual)?.err().map(|reason| match reason.trim() {
            "" => Fault::WrongAnswer,
            reason => Fault::Refused { reason: reason.to_owned() },
        }))
    }

    /// The inner error is the reason, which may be empty.
    fn rule(
        &self,
        worker: &mut Worker,
        input: &str,
        expected: &str,
        actual: &str,
    ) -> Result<Result<(), String>> {
        let plainly = |is_right: bool| if is_right { Ok(()) } else { Err(String::new()) };
        Ok(match self {
            Self::Usual if has_same_words(expected, actual) => Ok(()),
            Self::Usual => worker.check([input, expected, actual])?.unwrap_or(plainly(false)),
            Self::Tolerance(error) => plainly(are_close(expected, actual, *error)),
            Self::Program(checker) => {
                check(&mut worker.runner, &checker.launch, [input, expected, actual])?
            }
        })
    }
}

fn are_close(expected: &str, actual: &str, error: f64) -> bool {
    let words = expected.split_ascii_whitespace().zip_longest(actual.split_ascii_whitespace());
    words.into_iter().all(|pair| {
        pair.both().is_some_and(|(expected, actual)| {
            let numbers = expected
                .parse::<f64>()
                .ok()
                .zip(actual.parse::<f64>().ok())
                .filter(|(a, _)| a.is_finite());
            // The slack is for an error of exactly the tolerance, which binary fractions may exceed.
            expected == actual
                || numbers
                    .is_some_and(|(a, b)| (a - b).abs() <= error * a.abs().max(1.0) * (1.0 + 1e-9))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tolerance_is_absolute_or_relative() {
        let close =
            [("0.5 YES", "0.5009 YES\n"), ("1000", "1000.9"), ("0", "-1e-3"), ("0.3", "0.301")];
        let far = [
            ("0.5", "0.502"),
            ("1000", "1001.1"),
            ("1", "nan"),
            ("inf", "5"),
            ("1 2", "1"),
            ("YES", "yes"),
        ];
        assert!(close.iter().all(|(expected, actual)| are_close(expected, actual, 1e-3)));
        assert!(!far.iter().any(|(expected, actual)| are_close(expected, actual, 1e-3)));
    }
}
