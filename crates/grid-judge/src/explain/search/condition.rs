//! The condition that refused a step or let it in, with the values of its operands.
//!
//! A record lists the tests of a turn in order, and not which neighbour each was about. That shows
//! in their operands: the expressions that index the grid have the neighbour's coordinates.

use super::prediction::ENOUGH;
use super::record::{Event, Moment, Operand, Record, Test, contains};
use crate::finding::{Evidence, Phrase, SourceLine};
use crate::program::SourceFile;
use crate::syntax::{Decision, Syntax};
use grid_util::brief;
use itertools::{Itertools, iproduct};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;

/// A record, with the moment and the coordinates of each entry that went in, and whether it is a start.
pub struct Run<'a> {
    pub record: &'a Record,
    pub steps: Vec<(Moment, &'a [i64], bool)>,
    pub checks_on_leaving: bool,
}

/// The conditions of one run.
pub struct Conditions<'a> {
    source: &'a SourceFile,
    syntax: Syntax<'a>,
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
    /// `runs` are all that have their conditions recorded, and `own` is the one to tell of.
    pub fn new(source: &'a SourceFile, own: &Run<'a>, runs: &[Run]) -> Self {
        let begun = |run: &Run| run.steps.first().map_or(0, |&(moment, ..)| moment);
        let syntax = Syntax::parse(&source.text, source.language);
        let mut conditions =
            Self { source, syntax, record: own.record, places: Vec::new(), begun: begun(own) };
        // For each row of indices or arguments, how often it had the coordinates of the entry that
        // then went in: in their order, and in reverse.
        let (mut votes, mut of_grids) = (BTreeMap::<Vec<&str>, [usize; 2]>::new(), BTreeSet::new());
        for (run, test) in runs.iter().flat_map(|run| iproduct!([run], &run.record.tests)) {
            let Some(axes) = run.steps.first().map(|(_, indices, _)| indices.len()) else {
                continue;
            };
            if test.moment <= begun(run) {
                continue;
            }
            // A recursion may test a cell only once it has been called for it.
            let near = if run.checks_on_leaving {
                test.moment - 1..test.moment + 3
            } else {
                test.moment..test.moment + 4
            };
            let next = run.steps.iter().find(|&&(moment, _, is_start)| {
                near.contains(&moment) && (!is_start || run.checks_on_leaving)
            });
            let entered = next.map_or(&[][..], |&(_, indices, _)| indices).iter().copied();
            for operand in &test.operands {
                let indices = arguments(test, operand);
                for window in indices.windows(axes) {
                    let texts =
                        window.iter().map(|index| conditions.text(&index.span)).collect_vec();
                    let values = window.iter().filter_map(|index| index.value.parse::<i64>().ok());
                    let counts = votes.entry(texts.clone()).or_default();
                    counts[0] += usize::from(values.clone().eq(entered.clone()));
                    counts[1] += usize::from(values.rev().eq(entered.clone()));
                    if indices.len() == axes && conditions.text(&operand.span).contains('[') {
                        of_grids.insert(texts);
                    }
                }
            }
        }
        let in_a_loop = conditions.loop_variables(runs).unwrap_or_default();
        // With too few entries to go by, a table is read as the others are, or else with its rows first.
        let [forwards, backwards] =
            [0, 1].map(|order| votes.values().map(|counts| counts[order]).max().unwrap_or(0));
        for (mut texts, counts) in votes {
            let is_known = 2 * counts[0].max(counts[1]) > forwards.max(backwards);
            // `grid[x][ny]` is a slip in that loop, and is about the same neighbour as the tests around it.
            let is_of_the_loop = texts.iter().any(|text| in_a_loop.contains(text));
            if (is_known || of_grids.contains(&texts)) && !is_of_the_loop {
                let is_reversed =
                    if is_known { counts[1] > counts[0] } else { backwards > forwards };
                if is_reversed {
                    texts.reverse();
                }
                conditions.places.push(texts);
            }
        }
        if !in_a_loop.is_empty() {
            conditions.places.push(in_a_loop);
        }
        conditions
    }

    /// In a loop over the neighbours, the same expressions have the coordinates of every entry as it goes in.
    fn loop_variables(&self, runs: &[Run]) -> Option<Vec<&'a str>> {
        let (mut matches, mut entries) = (BTreeMap::<(usize, &str), usize>::new(), 0);
        let axes = runs.iter().find_map(|run| run.steps.first())?.1.len();
        for run in runs.iter().filter(|run| !run.checks_on_leaving) {
            for (&(before, ..), &(moment, indices, is_start)) in run.steps.iter().tuple_windows() {
                if is_start {
                    continue;
                }
                let tests = run
                    .record
                    .tests
                    .iter()
                    .filter(|test| before < test.moment && test.moment <= moment);
                let latest: HashMap<&str, i64> =
                    tests.flat_map(|test| self.numbers(test)).collect();
                entries += usize::from(latest.len() >= axes);
                for ((text, value), (axis, index)) in iproduct!(&latest, indices.iter().enumerate())
                {
                    *matches.entry((axis, text)).or_default() += usize::from(value == index);
                }
            }
        }
        let best = |axis: usize| {
            let of_axis = matches.iter().filter(|&(&(other, _), _)| other == axis);
            let (&(_, text), &count) =
                of_axis.max_set_by_key(|&(_, &count)| count).into_iter().exactly_one().ok()?;
            (entries >= ENOUGH * ENOUGH && 5 * count >= 4 * entries).then_some(text)
        };
        (0..axes).map(best).collect()
    }

    fn text(&self, span: &Range<usize>) -> &'a str {
        self.source.text.get(span.clone()).unwrap_or_default()
    }

    pub fn during(&self, [begin, end]: [Moment; 2]) -> Vec<&'a Test> {
        self.record.tests.iter().filter(|test| begin < test.moment && test.moment <= end).collect()
    }

    /// The tests in a turn, without those in the turns of the calls that it makes.
    pub fn in_turn(
        &self,
        turn: [Moment; 2],
        calls: impl Iterator<Item = [Moment; 2]>,
    ) -> Vec<&'a Test> {
        let mut tests = self.during(turn);
        for [begin, end] in calls {
            tests.retain(|test| test.moment <= begin || end < test.moment);
        }
        tests
    }

    fn decision(&self, test: &Test) -> Option<Decision> {
        self.syntax.decision(&test.span, test.is_true)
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
    fn about(&self, place: &[i64], from: &[i64], turn: &[&'a Test]) -> Vec<About<'a>> {
        let all = turn.iter().flat_map(|test| self.numbers(test)).into_group_map();
        let is_own = |text: &str, axis: usize| {
            place != from
                && all
                    .get(text)
                    .is_none_or(|values| values.iter().all(|&value| value == from[axis]))
        };
        let (mut known, mut seen, mut subject) = (HashMap::new(), HashSet::new(), None);
        let mut found = Vec::new();
        for &test in turn {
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
    pub fn refusals(&self, place: &[i64], from: &[i64], turn: &[&'a Test]) -> Vec<&'a Test> {
        let mut about = self.about(place, from, turn);
        if about.is_empty() {
            return Vec::from_iter(self.early_end(from, turn));
        }
        if about.iter().any(|about| about.is_certain) {
            about.retain(|about| about.is_certain);
        }
        let refusals = about.into_iter().filter_map(|About { test, .. }| {
            let decision = self.decision(test)?;
            (decision.refuses && !decision.is_of_loop).then_some((decision.position, test))
        });
        // The condition that it came furthest in is the one that was meant for it.
        let furthest = refusals.max_set_by_key(|&(position, _)| position);
        furthest.into_iter().map(|(_, test)| test).unique_by(|test| &test.span).take(2).collect()
    }

    /// The test that ended a turn before it had looked at all its neighbours: by leaving their loop,
    /// or before it began.
    fn early_end(&self, own: &[i64], turn: &[&'a Test]) -> Option<&'a Test> {
        let tests = turn
            .iter()
            .take_while(|test| self.decision(test).is_none_or(|decision| !decision.is_of_loop));
        let names_a_neighbour = |test: &&Test| {
            let numbers = self.numbers(test);
            let mut named = self.places.iter().flat_map(|texts| texts.iter().zip(own));
            named.any(|(text, own)| numbers.get(text).is_some_and(|value| value != own))
        };
        let has_begun = !tests.clone().map(|test| &test.span).all_unique()
            || tests.clone().any(names_a_neighbour);
        let last = tests.last()?;
        let decision = self.decision(last)?;
        (decision.refuses && (decision.leaves && decision.holds || !has_begun)).then_some(last)
    }

    /// The first test of a turn that would have ended the search, had it come out otherwise.
    pub fn missed_exit(&self, turn: &[&'a Test]) -> Option<&'a Test> {
        turn.iter().copied().find(|test| {
            self.decision(test).is_some_and(|decision| decision.leaves && !decision.holds)
        })
    }

    /// The last test of a turn, if its decision is of this kind.
    pub fn last(&self, turn: &[&'a Test], is_wanted: fn(Decision) -> bool) -> Option<&'a Test> {
        turn.last().copied().filter(|test| self.decision(test).is_some_and(is_wanted))
    }

    /// The tests that let `place` pass, in the part of a turn that leads up to its entry.
    pub fn admissions(&self, place: &[i64], from: &[i64], turn: &[&'a Test]) -> Vec<&'a Test> {
        let about = self.about(place, from, turn).into_iter().filter(|about| about.is_certain);
        let latest = about.map(|about| about.test).rev().unique_by(|test| &test.span).collect_vec();
        latest.into_iter().rev().collect()
    }

    /// Whether a test asks if a state has been seen: in a table that the search writes to, or in a set.
    pub fn reads_a_mark(&self, test: &Test) -> bool {
        test.operands.iter().any(|operand| {
            let text = self.text(&operand.span);
            let mut stores = self.record.stores().filter(|&(moment, ..)| moment > self.begun);
            let is_written = stores.any(|(_, store, ..)| {
                text.strip_prefix(&store.name).is_some_and(|rest| rest.starts_with(['[', '.']))
            });
            is_written
                || text.contains(".contains")
                || self.text(&test.span).contains(" in ") && operand.value == "?"
        })
    }

    /// The stores that wrote the cells which a test reads.
    pub fn stores_read_by(&self, test: &Test) -> impl Iterator<Item = &'a Event> {
        test.operands.iter().filter_map(|operand| {
            Some(self.store_to(&self.filled_in(test, operand), test.moment)?.1)
        })
    }

    pub fn reads_a_table(&self, test: &Test) -> bool {
        self.text(&test.span).contains('[')
    }

    pub fn names_a_coordinate(&self, test: &Test) -> bool {
        let numbers = self.numbers(test);
        self.places.iter().flatten().any(|text| numbers.contains_key(text))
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
            if let Some(at) = self.last_store(&filled, test.moment)
                && notes.is_empty()
            {
                notes.push(Evidence::StoredBy { line: at.line, cell: one_line(&filled) });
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
        let (line, text) = (self.line(test).line, one_line(self.text(&test.span)));
        notes.insert(0, Evidence::ConditionWas { line, text, is_true: test.is_true, values });
        (notes, lines)
    }

    pub fn describe_all(&self, tests: &[&Test]) -> (Vec<Evidence>, Vec<SourceLine>) {
        let (evidence, lines): (Vec<_>, Vec<_>) =
            tests.iter().map(|test| self.describe(test)).unzip();
        (evidence.concat(), lines.concat())
    }

    /// The line of the search that last wrote to a cell such as `seen[1][0]`.
    fn last_store(&self, cell: &str, before: Moment) -> Option<SourceLine> {
        let (moment, store) = self.store_to(cell, before)?;
        (moment > self.begun).then(|| self.source.line(store.line))
    }

    fn store_to(&self, cell: &str, before: Moment) -> Option<(Moment, &'a Event)> {
        let (table, rest) = cell.split_once('[')?;
        let numbers = rest.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
        let wanted = numbers.filter_map(|number| number.parse::<i64>().ok()).collect_vec();
        let (moment, store, ..) = self.record.stores().rfind(|&(moment, store, _, indices)| {
            moment < before && table.rsplit('.').next() == Some(&store.name) && indices == wanted
        })?;
        Some((moment, store))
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
