//! The condition that refused a step or let it in, with the values of its operands.
//!
//! A record lists the tests of a turn in order, and not which neighbour each was about. That shows
//! in their operands: the expressions that index the grid have the neighbour's coordinates.

use super::record::{Moment, Operand, Record, Test, contains};
use crate::finding::{Evidence, Phrase, SourceLine};
use crate::program::SourceFile;
use crate::syntax::Syntax;
use grid_util::brief;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// The conditions of one run.
pub struct Conditions<'a> {
    source: &'a SourceFile,
    record: &'a Record,
    /// The expressions that stand together for a place, such as `nx` and `ny`, in the order of its coordinates.
    places: Vec<Vec<&'a str>>,
    /// When the search began. What was stored before is the input.
    begun: Moment,
}

/// A test that was about some place, and whether it had all that place's coordinates.
struct About<'a> {
    test: &'a Test,
    is_certain: bool,
}

impl<'a> Conditions<'a> {
    /// `steps` are the moments at which entries went in, with their coordinates.
    pub fn new(source: &'a SourceFile, record: &'a Record, steps: &[(Moment, &[i64])]) -> Self {
        let begun = steps.first().map_or(0, |&(moment, _)| moment);
        let mut conditions = Self { source, record, places: Vec::new(), begun };
        let axes = steps.first().map_or(0, |(_, indices)| indices.len());
        let (mut of_tables, mut of_others) = (Vec::new(), Vec::new());
        // Positive if the tables have the coordinates in their order, and negative if in reverse.
        let mut votes = 0;
        for test in record.tests.iter().filter(|test| test.moment >= begun) {
            for operand in &test.operands {
                let indices = arguments(test, operand);
                if indices.len() != axes {
                    continue;
                }
                let is_table = conditions.text(&operand.span).contains('[');
                let texts = indices.iter().map(|index| conditions.text(&index.span)).collect_vec();
                if is_table { &mut of_tables } else { &mut of_others }.push(texts);
                let values = indices.iter().filter_map(|index| index.value.parse::<i64>().ok());
                let next = steps.iter().find(|&&(moment, _)| moment >= test.moment);
                if let Some(&(_, own)) =
                    next.filter(|&&(moment, _)| is_table && moment <= test.moment + 2)
                {
                    votes += i32::from(values.clone().eq(own.iter().copied()));
                    votes -= i32::from(values.rev().eq(own.iter().copied()));
                }
            }
        }
        let places = if of_tables.is_empty() { of_others } else { of_tables };
        conditions.places = places
            .into_iter()
            .unique()
            .update(|texts| {
                if votes < 0 {
                    texts.reverse()
                }
            })
            .collect();
        conditions
    }

    fn text(&self, span: &Range<usize>) -> &'a str {
        self.source.text.get(span.clone()).unwrap_or_default()
    }

    fn during(
        &self,
        [begin, end]: [Moment; 2],
    ) -> impl DoubleEndedIterator<Item = &'a Test> + Clone {
        self.record.tests.iter().filter(move |test| begin < test.moment && test.moment <= end)
    }

    fn numbers(&self, test: &Test) -> HashMap<&'a str, i64> {
        let numbers = test
            .operands
            .iter()
            .map(|operand| Some((self.text(&operand.span), operand.value.parse().ok()?)));
        numbers.flatten().collect()
    }

    /// The tests during the turn of the entry at `from` that were about `place`. One that names no
    /// coordinate is about the same place as the test before it.
    fn about(&self, place: &[i64], from: &[i64], turn: [Moment; 2]) -> Vec<About<'a>> {
        let all = self.during(turn).flat_map(|test| self.numbers(test)).into_group_map();
        let is_own = |text: &str, axis: usize| {
            place != from
                && all
                    .get(text)
                    .is_none_or(|values| values.iter().all(|&value| value == from[axis]))
        };
        let (mut known, mut seen, mut subject) = (HashMap::new(), HashSet::new(), None);
        let mut found = Vec::new();
        for test in self.during(turn) {
            // The loop over the neighbours has come round.
            if !seen.insert(&test.span) {
                (known, seen, subject) = (HashMap::new(), HashSet::from([&test.span]), None);
            }
            let numbers = self.numbers(test);
            known.extend(numbers.clone());
            let is_named = |texts: &&Vec<&str>| {
                texts
                    .iter()
                    .enumerate()
                    .any(|(axis, text)| numbers.contains_key(text) && !is_own(text, axis))
            };
            let named = self.places.iter().filter(is_named);
            let best = named.max_by_key(|texts| {
                texts.iter().filter(|&text| numbers.contains_key(text)).count()
            });
            if let Some(texts) = best {
                subject = Some(texts.iter().map(|text| known.get(text).copied()).collect_vec());
            }
            if let Some(subject) = &subject
                && subject
                    .iter()
                    .zip(place)
                    .all(|(value, &wanted)| value.is_none_or(|value| value == wanted))
            {
                found.push(About { test, is_certain: subject.iter().all(Option::is_some) });
            }
        }
        found
    }

    /// What kept `place` out during the turn of the entry at `from`. A chain of `else if` may refuse it twice.
    pub fn refusals(&self, place: &[i64], from: &[i64], turn: [Moment; 2]) -> Vec<&'a Test> {
        let syntax = Syntax::parse(&self.source.text, self.source.language);
        let mut about = self.about(place, from, turn);
        if about.iter().any(|about| about.is_certain) {
            about.retain(|about| about.is_certain);
        }
        let refusals = about.into_iter().filter_map(|About { test, .. }| {
            let decision = syntax.decision(&test.span, test.is_true)?;
            (decision.refuses && !decision.is_of_loop).then_some((decision.position, test))
        });
        // The condition that it came furthest in is the one that was meant for it.
        let furthest = refusals.max_set_by_key(|&(position, _)| position);
        furthest.into_iter().map(|(_, test)| test).unique_by(|test| &test.span).take(2).collect()
    }

    /// The test that ended a turn, if it refused something.
    pub fn last_refusal(&self, turn: [Moment; 2]) -> Option<&'a Test> {
        let syntax = Syntax::parse(&self.source.text, self.source.language);
        let last = self.during(turn).next_back()?;
        syntax.decision(&last.span, last.is_true)?.refuses.then_some(last)
    }

    /// The same, if the turn looked at no neighbour before it was refused.
    pub fn refusal_of_a_whole_turn(&self, own: &[i64], turn: [Moment; 2]) -> Option<&'a Test> {
        let syntax = Syntax::parse(&self.source.text, self.source.language);
        let is_of_loop = |test: &&Test| {
            syntax.decision(&test.span, test.is_true).is_some_and(|decision| decision.is_of_loop)
        };
        let tests = self.during(turn).take_while(|test| !is_of_loop(test)).collect_vec();
        let names_a_neighbour = |test: &&Test| {
            let numbers = self.numbers(test);
            let mut named = self.places.iter().flat_map(|texts| texts.iter().zip(own));
            named.any(|(text, own)| numbers.get(text).is_some_and(|value| value != own))
        };
        if !tests.iter().map(|test| &test.span).all_unique() || tests.iter().any(names_a_neighbour)
        {
            return None;
        }
        let last = tests.last()?;
        syntax.decision(&last.span, last.is_true)?.refuses.then_some(last)
    }

    /// The test by which a loop went on after a turn, or ended.
    pub fn loop_test(&self, turn: [Moment; 2]) -> Option<&'a Test> {
        let syntax = Syntax::parse(&self.source.text, self.source.language);
        let last = self.during(turn).next_back()?;
        syntax.decision(&last.span, last.is_true)?.is_of_loop.then_some(last)
    }

    /// The tests that looked `place` up, and let it pass, in the part of a turn that leads up to its entry.
    pub fn admissions(&self, place: &[i64], from: &[i64], turn: [Moment; 2]) -> Vec<&'a Test> {
        let about = self.about(place, from, turn).into_iter().filter(|about| about.is_certain);
        let looks_up = |test: &&Test| {
            test.operands.iter().any(|operand| arguments(test, operand).len() >= place.len())
        };
        about.map(|about| about.test).filter(looks_up).collect()
    }

    pub fn line(&self, test: &Test) -> SourceLine {
        let before = self.source.text.get(..test.span.start).unwrap_or_default();
        self.source.line(before.matches('\n').count() + 1)
    }

    /// An operand with the values of its indices in their places, as in `grid[1][0]`.
    fn filled_in(&self, test: &Test, operand: &Operand) -> String {
        let mut text = self.text(&operand.span).to_owned();
        for index in arguments(test, operand).into_iter().rev().filter(|index| index.value != "?") {
            text.replace_range(
                index.span.start - operand.span.start..index.span.end - operand.span.start,
                &index.value,
            );
        }
        text
    }

    /// The sentences that tell of a test, and the lines that they name.
    pub fn describe(&self, test: &Test) -> (Vec<Evidence>, Vec<SourceLine>) {
        let one_line = |text: &str| brief(&text.split_whitespace().join(" "), 1);
        let (mut values, mut notes, mut lines) = (Vec::new(), Vec::new(), vec![self.line(test)]);
        let is_outer =
            |operand: &&Operand| test.operands.iter().all(|outer| !is_inside(operand, outer));
        for operand in test.operands.iter().filter(is_outer) {
            let filled = self.filled_in(test, operand);
            let is_whole_call = operand.span == test.span && !filled.ends_with(']');
            if operand.value == "?" || filled == operand.value || is_whole_call {
                let indices =
                    arguments(test, operand).into_iter().filter(|index| index.value != "?");
                values.extend(
                    indices.map(|index| (self.text(&index.span).to_owned(), index.value.clone())),
                );
                if operand.value != "?" && !is_whole_call && filled == self.text(&operand.span) {
                    values.push((filled, operand.value.clone()));
                }
                continue;
            }
            if let Some(at) = self.last_store(&filled, test.moment) {
                notes.push(Evidence::StoredBy { at: at.clone(), cell: one_line(&filled) });
                lines.push(at);
            }
            let is_digit = matches!(operand.value.as_bytes(), [b'\'', b'0'..=b'9', b'\'']);
            if is_digit
                && !self.text(&test.span).contains(['\'', '"'])
                && test.operands.iter().filter(is_outer).count() == 1
            {
                notes.push(Evidence::CharacterIsNoNumber { digit: operand.value[1..2].to_owned() });
            }
            values.push((filled, operand.value.clone()));
        }
        let values = values.into_iter().unique().take(4).map(|(name, value)| Phrase::HasValue {
            name: one_line(&name),
            value: one_line(&value),
        });
        let values = values.reduce(Phrase::and);
        let (at, text) = (self.line(test), one_line(self.text(&test.span)));
        notes.insert(0, Evidence::ConditionWas { at, text, is_true: test.is_true, values });
        (notes, lines)
    }

    /// The line of the search that last wrote to a cell such as `seen[1][0]`.
    fn last_store(&self, cell: &str, before: Moment) -> Option<SourceLine> {
        let (table, rest) = cell.split_once('[')?;
        let numbers = rest.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
        let wanted = numbers.filter_map(|number| number.parse::<i64>().ok()).collect_vec();
        let (moment, store, ..) = self.record.stores().rfind(|&(moment, store, _, indices)| {
            moment < before && table.rsplit('.').next() == Some(&store.name) && indices == wanted
        })?;
        (moment > self.begun).then(|| self.source.line(store.line))
    }
}

fn is_inside(inner: &Operand, outer: &Operand) -> bool {
    inner.span != outer.span && contains(&outer.span, &inner.span)
}

/// The indices or arguments of an operand, from left to right.
fn arguments<'a>(test: &'a Test, operand: &Operand) -> Vec<&'a Operand> {
    let inner = test.operands.iter().filter(|inner| is_inside(inner, operand));
    inner.sorted_by_key(|inner| inner.span.start).dedup_by(|a, b| a.span == b.span).collect()
}
