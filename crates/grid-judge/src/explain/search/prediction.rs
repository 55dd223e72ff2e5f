//! Testing a hypothesis on inputs that it was not drawn from.
//!
//! Right programs part from our rules too: they prune, stop early, or search from both ends. So
//! nothing is blamed unless it tells on which inputs the program fails.

use grid_util::has_same_words;

/// Fewer runs could agree by chance.
pub const ENOUGH: usize = 3;

/// What a hypothesis says of one input.
pub struct Prediction<'a> {
    pub is_wrong: bool,
    /// The wrong answer itself, where it can be worked out.
    pub answer: Option<&'a str>,
}

/// How the predictions turned out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// It was to fail, and did.
    pub hits: usize,
    /// Of the hits, those with the predicted answer, and those with another.
    exact: usize,
    inexact: usize,
    /// It was to fail, and passed.
    pub false_alarms: usize,
    /// It was to pass, and failed.
    pub misses: usize,
    /// It was to pass, and did.
    pub passes: usize,
}

impl Tally {
    pub fn add(&mut self, prediction: Prediction, has_failed: bool, output: &str) {
        match (prediction.is_wrong, has_failed) {
            (true, true) => self.hits += 1,
            (true, false) => self.false_alarms += 1,
            (false, true) => self.misses += 1,
            (false, false) => self.passes += 1,
        }
        match prediction.answer {
            Some(_) if !prediction.is_wrong || !has_failed => {}
            Some(answer) if has_same_words(answer, output) => self.exact += 1,
            Some(_) => self.inexact += 1,
            None => {}
        }
    }

    pub fn errors(&self) -> usize {
        self.false_alarms + self.misses + self.inexact
    }

    /// With `is_decisive`, the hypothesis is about just what the answer is made from.
    pub fn stands(&self, is_decisive: bool) -> bool {
        let has_no_false_alarms = 10 * self.false_alarms <= self.hits;
        // This holds even if the program has a second fault.
        let gives_the_answers =
            has_no_false_alarms && self.exact >= ENOUGH && 4 * self.inexact <= self.exact;
        // Luck lets a few inputs pass all the same, but cannot single out this many failures.
        let marks_every_failure = self.misses == 0
            && self.hits >= ENOUGH * ENOUGH
            && 4 * self.false_alarms <= self.passes;
        // A wrong step need not reach the answer, if only a part of the outcome does.
        let spares_the_passes = has_no_false_alarms
            || marks_every_failure
            || !is_decisive && 2 * self.false_alarms <= self.passes;
        // It need explain only half of the failures, if no pass at all speaks against it.
        let share = if self.false_alarms == 0 && self.passes >= ENOUGH * ENOUGH { 1 } else { 3 };
        let gives_the_verdicts =
            spares_the_passes && self.passes >= ENOUGH && share * self.misses <= self.hits;
        self.hits >= ENOUGH && (gives_the_answers || gives_the_verdicts)
    }

    /// Then the program's answers do not come from the search as it has been read.
    pub fn gives_other_answers(&self) -> bool {
        self.inexact > self.exact
    }

    /// Enough for what is known exactly, and need not reach the answer each time that it happens.
    pub fn is_in_every_failure(&self) -> bool {
        self.hits >= ENOUGH && self.passes >= ENOUGH && 10 * self.misses <= self.hits
    }

    /// A program that fails on every input gives no passes to tell them from.
    pub fn always_fails_as_predicted(&self) -> bool {
        self.hits >= ENOUGH && self.false_alarms == 0 && 10 * self.misses <= self.hits
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::verdicts(Tally { hits: 9, passes: 9, ..Tally::default() }, true)]
    #[case::too_few(Tally { hits: 2, exact: 2, passes: 9, ..Tally::default() }, false)]
    #[case::harmless(Tally { hits: 9, false_alarms: 3, passes: 9, ..Tally::default() }, false)]
    #[case::lucky_passes(Tally { hits: 18, false_alarms: 5, passes: 29, ..Tally::default() }, true)]
    #[case::beside_the_fault(Tally { hits: 5, misses: 9, passes: 9, ..Tally::default() }, false)]
    #[case::second_fault(Tally { hits: 9, exact: 9, misses: 9, ..Tally::default() }, true)]
    fn a_hypothesis_needs_the_answers_or_the_verdicts(#[case] tally: Tally, #[case] stands: bool) {
        assert_eq!(tally.stands(true), stands);
    }
}
