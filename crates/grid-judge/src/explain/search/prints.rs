//! Slips in printing and in reading, which a record shows whatever the search does.

use super::observation::Observation;
use super::prediction::ENOUGH;
use super::record::{Kind, Record};
use crate::finding::{Finding, Line};
use crate::hint::Hint;
use crate::program::SourceFile;

use grid_util::{brief, has_same_words};
use itertools::Itertools;

const MAX_LINES: usize = 8;
const SPACE_AS_A_DIGIT: i64 = b' ' as i64 - b'0' as i64;

type Runs<'a> = [(&'a Observation, Record)];

/// The fewest lines without whose text the failing runs would be right, and the first run that shows it.
pub fn extra_output(source: &SourceFile, runs: &Runs) -> Option<(Hint, usize)> {
    let failing = runs.iter().positions(|(seen, _)| seen.has_failed).collect_vec();
    let is_right_without = |run: usize, lines: &[Line]| {
        has_same_words(&runs[run].0.expected, &runs[run].1.output_without(lines))
    };
    let printing = runs
        .iter()
        .flat_map(|(_, record)| &record.printed)
        .filter(|(_, text)| !text.trim().is_empty());
    let lines = printing.filter_map(|(line, _)| *line).unique().take(MAX_LINES).collect_vec();
    // A line that some right answer needs is no leftover, though it may run when it should not.
    let is_harmless = |lines: &Vec<Line>| {
        (0..runs.len()).all(|run| {
            failing.contains(&run)
                || runs[run]
                    .1
                    .printed
                    .iter()
                    .all(|(line, _)| line.is_none_or(|line| !lines.contains(&line)))
        })
    };
    let repaired = |lines: &Vec<Line>| {
        failing.iter().copied().filter(|&run| is_right_without(run, lines)).collect_vec()
    };
    let choices = lines.into_iter().powerset().skip(1).filter(is_harmless).collect_vec();
    let best = choices.into_iter().rev().max_by_key(|lines| repaired(lines).len())?;
    let repaired = Some(repaired(&best))
        .filter(|repaired| !repaired.is_empty() && 2 * repaired.len() >= failing.len())?;
    let (line, text) = runs[repaired[0]].1.printed.iter().find_map(|(line, text)| {
        Some((line.filter(|line| best.contains(line) && !text.trim().is_empty())?, text))
    })?;
    let text = brief(text.trim().lines().next().unwrap_or_default(), 1);
    let finding = Finding::ExtraOutput {
        at: source.line(line),
        text,
        lines: best.len(),
        count: repaired.len(),
        failing: failing.len(),
    };
    let shown = [line].into_iter().chain(best).map(|line| source.line(line));
    Some((Hint::new(finding).showing(shown), repaired[0]))
}

/// The first line that `lines_of` gives for each failing run, and the first such run.
fn in_every_failure(runs: &Runs, lines_of: impl Fn(usize) -> Vec<Line>) -> Option<(Line, usize)> {
    let failing = runs.iter().positions(|(seen, _)| seen.has_failed).collect_vec();
    if failing.len() <= ENOUGH {
        return None;
    }
    let first = failing[0];
    let is_in_all = |line: &Line| failing.iter().all(|&run| lines_of(run).contains(line));
    lines_of(first).into_iter().unique().find(is_in_all).map(|line| (line, first))
}

/// A line prints a sign, such as a bracket, that no right answer has.
pub fn foreign_sign(source: &SourceFile, runs: &Runs) -> Option<(Hint, usize)> {
    let is_foreign = |sign: char| {
        ("[{(,:=".contains(sign) || !sign.is_ascii() && sign.is_alphabetic())
            && runs.iter().all(|(seen, _)| !seen.expected.contains(sign))
    };
    let prints = |run: usize| {
        let pieces = runs[run].1.printed.iter();
        pieces.filter_map(|(line, text)| {
            Some(((*line)?, text, text.chars().find(|&sign| is_foreign(sign))?))
        })
    };
    let (line, run) = in_every_failure(runs, |run| prints(run).map(|(line, ..)| line).collect())?;
    let (_, text, sign) = prints(run).find(|&(other, ..)| other == line)?;
    let (at, text) =
        (source.line(line), brief(text.lines().find(|row| row.contains(sign))?.trim(), 1));
    Some((Hint::new(Finding::ForeignSign { at: at.clone(), text, sign }).showing([at]), run))
}

/// A row with spaces between its numbers is read one character at a time.
pub fn space_as_a_digit(source: &SourceFile, runs: &Runs) -> Option<(Hint, usize)> {
    let stores = |run: usize| {
        let events = runs[run]
            .1
            .events
            .iter()
            .take_while(|event| matches!(event.kind, Kind::Store | Kind::End));
        // The first space of a row comes after its first number.
        events.filter(|event| {
            event.kind == Kind::Store && matches!(event.numbers[..], [SPACE_AS_A_DIGIT, _, 1])
        })
    };
    let (line, run) = in_every_failure(runs, |run| stores(run).map(|event| event.line).collect())?;
    let (at, table) =
        (source.line(line), stores(run).find(|event| event.line == line)?.name.clone());
    let hint = Hint::new(Finding::SpaceAsADigit { at: at.clone(), table });
    Some((hint.showing([at]).taught_in("languages"), run))
}
