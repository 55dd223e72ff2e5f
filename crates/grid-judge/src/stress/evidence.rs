//! Patterns in the inputs that a program gets right and wrong.
//!
//! A pattern is reported only if every failure has it, and there are too many to be chance.

use crate::finding::{Evidence, Finding};
use crate::hint::Hint;
use crate::run::{Fault, Verdict};
use crate::trial::Trial;
use grid_util::{as_judged, brief};
use itertools::Itertools;

/// Fewer inputs could agree by chance.
pub const ENOUGH: usize = 6;
/// Any mistake needs a few cells to show in, so a lower threshold says nothing.
pub const MIN_THRESHOLD: usize = 9;
/// How statements say that there is no route.
const NO_ROUTE: [&str; 4] = ["-1", "no", "impossible", "trapped!"];

pub struct Survey {
    pub wrong: Vec<Trial>,
    right: Vec<Trial>,
}

fn expected(trial: &Trial) -> String {
    as_judged(trial.expected())
}

impl Survey {
    pub fn of(trials: impl IntoIterator<Item = Trial>) -> Self {
        let distinct = trials
            .into_iter()
            .filter(|trial| trial.expected.is_some())
            .unique_by(|trial| trial.case.text());
        let (wrong, right) = distinct.partition(|trial| trial.fault.is_some());
        Self { wrong, right }
    }

    pub fn with(self, other: Self) -> Self {
        Self::of([self.wrong, self.right, other.wrong, other.right].concat())
    }

    pub fn all(&self) -> impl Iterator<Item = &Trial> {
        self.wrong.iter().chain(&self.right)
    }

    /// Whether there are enough failures, and in each the expected and the actual output are `alike`.
    fn all_wrong(&self, alike: impl Fn(&str, &str) -> bool) -> bool {
        let is_answered = |trial: &Trial| trial.verdict() == Some(Verdict::WrongAnswer);
        self.wrong.len() >= ENOUGH
            && self.wrong.iter().all(|trial| {
                is_answered(trial) && alike(&expected(trial), &as_judged(&trial.run.stdout))
            })
    }

    pub fn format(&self) -> Option<Hint> {
        let kept = |text: &str, keeps: fn(char) -> bool| {
            text.chars().filter(|&c| keeps(c)).collect::<String>()
        };
        let is_varied = !self.wrong.iter().map(expected).all_equal();
        // A letter's case is never wrong by chance, so a single failure shows it.
        let is_miscased = |trial: &Trial| {
            trial.verdict() == Some(Verdict::WrongAnswer)
                && expected(trial).eq_ignore_ascii_case(&as_judged(&trial.run.stdout))
        };
        // Letters are a frame around the numbers only if they are the same in each answer. A route's are not.
        let frame = |trial: &Trial| {
            expected(trial)
                .split_whitespace()
                .map(|word| kept(word, char::is_alphabetic))
                .collect_vec()
        };
        let is_framed =
            self.wrong.iter().flat_map(frame).unique().count() <= 6 && !self.has_checker();
        let difference = if !self.wrong.is_empty() && self.wrong.iter().all(is_miscased) {
            "case"
        } else if self
            .all_wrong(|a, b| kept(a, |c| !c.is_whitespace()) == kept(b, |c| !c.is_whitespace()))
        {
            "spaces"
        } else if is_varied && !self.has_checker() && self.all_wrong(has_another_order) {
            "order"
        } else if is_varied && self.all_wrong(has_more_lines) {
            "lines"
        } else if is_varied
            && is_framed
            && self.all_wrong(|a, b| numbers(a) == numbers(b) && !numbers(a).is_empty() || a == b)
        {
            "text"
        } else {
            return None;
        };
        let first = self.wrong.iter().min_by_key(|trial| trial.size())?;
        let mut words =
            first.run.stdout.split_whitespace().zip(first.expected().split_whitespace());
        let word = words.find(|(own, right)| own != right && difference != "lines");
        let word = word
            .map(|(own, right)| Evidence::DiffersAt { own: brief(own, 1), right: brief(right, 1) });
        Some(Hint::new(Finding::WrongFormat { count: self.wrong.len(), difference }).with_all(word))
    }

    /// Then the expected answer is only one of many, and how another differs from it means little.
    fn has_checker(&self) -> bool {
        self.wrong.iter().any(|trial| matches!(trial.fault, Some(Fault::Refused { .. })))
    }

    pub fn offset(&self) -> Option<Finding> {
        let offsets = |a: &str, b: &str| {
            let (a, b) = (numbers(a), numbers(b));
            let mut differences = a
                .iter()
                .zip(&b)
                .map(|(a, b)| i128::from(*b) - i128::from(*a))
                .filter(|&offset| offset != 0);
            if a.len() == b.len() { differences.all_equal_value().ok() } else { None }
        };
        let first = self.wrong.first()?;
        let offset = offsets(&expected(first), &first.run.stdout)?;
        // An answer such as -1 may be printed apart, and so be right.
        let spared = self.right.iter().map(expected).unique().at_most_one().ok()?;
        let is_varied = self.wrong.iter().map(expected).unique().count() >= 3;
        (is_varied && self.all_wrong(|a, b| offsets(a, b) == Some(offset))).then(|| {
            Finding::ConstantOffset {
                amount: offset.unsigned_abs() as u64,
                is_high: offset > 0,
                count: self.wrong.len(),
                spared: spared.map(|answer| brief(&answer.replace('\n', " "), 1)),
            }
        })
    }

    pub fn same_output(&self) -> Option<Finding> {
        let output = self.all().map(|trial| as_judged(&trial.run.stdout)).all_equal_value().ok()?;
        let is_varied = self.all().map(expected).unique().count() >= 3;
        let output = Some(brief(&output.replace('\n', " "), 1)).filter(|output| !output.is_empty());
        (is_varied && self.all_wrong(|_, _| true))
            .then(|| Finding::SameOutput { output, count: self.all().count() })
    }

    pub fn one_answer(&self) -> Option<Finding> {
        let answer = self.wrong.iter().map(expected).all_equal_value().ok()?;
        let (same, others): (Vec<&Trial>, Vec<&Trial>) =
            self.right.iter().partition(|trial| expected(trial) == answer);
        let is_varied = others.iter().map(|trial| expected(trial)).unique().count() >= 3;
        (self.wrong.len() >= ENOUGH && same.is_empty() && others.len() >= 2 * ENOUGH && is_varied)
            .then(|| {
                let is_no_route = NO_ROUTE.contains(&answer.to_lowercase().as_str());
                Finding::WrongForOneAnswer {
                    answer: brief(&answer, 1),
                    is_no_route,
                    wrong: self.wrong.len(),
                    right: others.len(),
                }
            })
    }

    pub fn squares(&self) -> Option<Finding> {
        // A single row or column is a trap of another kind, so those grids prove nothing here.
        let count = |trials: &[Trial], has_shape: fn(usize, usize) -> bool| {
            trials
                .iter()
                .filter_map(|trial| trial.case.sides())
                .filter(|&[rows, cols]| has_shape(rows, cols))
                .count()
        };
        let [wrong, right] = [&self.wrong, &self.right]
            .map(|trials| count(trials, |rows, cols| rows != cols && rows.min(cols) > 2));
        let squares = count(&self.right, |rows, cols| rows == cols && rows > 2);
        let by_chance = (right as f64 / (wrong + right).max(1) as f64).powi(squares as i32);
        (count(&self.wrong, |rows, cols| rows == cols) == 0 && wrong >= ENOUGH && by_chance < 1e-4)
            .then_some(Finding::RightOnSquaresOnly { squares, wrong, others: wrong + right })
    }

    pub fn threshold(&self) -> Option<Finding> {
        type Measure = fn([usize; 2]) -> usize;
        let measures: [(&'static str, Measure); 3] = [
            ("rows", |[rows, _]| rows),
            ("columns", |[_, cols]| cols),
            ("either", |[rows, cols]| rows.max(cols)),
        ];
        measures.into_iter().find_map(|(unit, measure)| {
            let sizes = |trials: &[Trial]| {
                trials.iter().filter_map(|trial| trial.case.sides().map(measure)).collect_vec()
            };
            let (wrong, right) = (sizes(&self.wrong), sizes(&self.right));
            let least = *wrong.iter().min().filter(|&&least| least >= MIN_THRESHOLD)?;
            let (below, near) = (
                right.iter().filter(|&&size| size < least).count(),
                right.iter().filter(|&&size| (least / 2..least).contains(&size)).count(),
            );
            let above = wrong.len() + right.len() - below;
            (wrong.len() >= ENOUGH && near >= ENOUGH && 2 * wrong.len() >= above).then_some(
                Finding::FailsFromSomeSize { unit, least, below, wrong: wrong.len(), above },
            )
        })
    }
}

/// Whether `actual` is `expected` with lines put in.
fn has_more_lines(expected: &str, actual: &str) -> bool {
    let mut lines = actual.lines();
    expected.lines().all(|line| lines.any(|own| own == line))
}

/// A table that is wrong often has the right numbers too, so this is only for a list.
fn has_another_order(expected: &str, actual: &str) -> bool {
    let (right, own) = (numbers(expected), numbers(actual));
    let is_ordered = right.is_sorted() || right.iter().rev().is_sorted();
    is_ordered && right != own && right.into_iter().sorted().eq(own.into_iter().sorted())
}

fn numbers(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter_map(|word| word.parse().ok())
        .collect()
}
