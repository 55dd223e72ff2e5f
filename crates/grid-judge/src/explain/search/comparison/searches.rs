//! The first cell that one search reaches and the other does not, or reaches in another number of steps.

use super::{Cell, Compared, Found, Frame, Pair, examples, order, test};
use crate::explain::search::condition::{Conditions, Run};
use crate::explain::search::entries::{self, Consumer, Entry};
use crate::explain::search::record::{Record, Test};
use crate::finding::Finding;
use crate::hint::Hint;
use crate::program::SourceFile;
use itertools::{Itertools, iproduct, izip};
use std::collections::{BTreeMap, HashMap, HashSet};

/// How the entries of one loop or function are read.
#[derive(Clone, Copy)]
struct Reading {
    /// The positions of the two coordinates among an entry's numbers.
    fields: [usize; 2],
    /// It puts in every neighbour, and looks at it when it comes out.
    checks_on_leaving: bool,
}

#[derive(Clone, Copy)]
struct Visit {
    steps: usize,
    entry: usize,
    from: Option<Cell>,
}

/// All that follows from some starts that went in together.
#[derive(Clone, Default)]
struct Search {
    visits: BTreeMap<Cell, Visit>,
    /// The most steps to an entry that had its turn.
    depth: usize,
    has_entries_left: bool,
    is_queued: bool,
}

/// One program on all the inputs.
struct Side {
    entries: Vec<Vec<Entry>>,
    readings: HashMap<Consumer, Reading>,
}

struct Difference {
    cell: Cell,
    own: Option<Visit>,
    right: Option<Visit>,
    /// The program's entry that made the step, or should have.
    turn: Option<usize>,
    /// The other search went as far, so it cannot just have stopped at its goal.
    is_certain: bool,
    moment: usize,
}

impl Difference {
    fn is_extra(&self) -> bool {
        self.own.is_some_and(|own| self.right.is_none_or(|right| own.steps < right.steps))
    }
}

impl Side {
    fn of(records: &[&Record]) -> Self {
        let entries = entries::of_runs(records);
        let steps = entries.iter().enumerate().flat_map(|(run, all)| {
            all.iter().filter_map(move |entry| {
                Some((entry.consumer.clone(), (run, &all[entry.parent?], entry)))
            })
        });
        let readings = steps
            .into_group_map()
            .into_iter()
            .filter_map(|(consumer, steps)| Some((consumer, Reading::of(&steps)?)))
            .collect();
        Self { entries, readings }
    }

    fn cell(&self, entry: &Entry) -> Option<Cell> {
        let [first, second] = self.readings.get(&entry.consumer)?.fields;
        Some([*entry.numbers.get(first)?, *entry.numbers.get(second)?])
    }

    fn searches(&self, run: usize, frame: Frame) -> Vec<Search> {
        let (entries, mut searches) = (&self.entries[run], BTreeMap::<usize, Search>::new());
        let parents: HashSet<usize> = entries.iter().filter_map(|entry| entry.parent).collect();
        let cell = |entry: &Entry| self.cell(entry).map(|cell| frame.own(cell));
        let mut depths = vec![0; entries.len()];
        for (index, entry) in entries.iter().enumerate().sorted_by_key(|(_, entry)| entry.put) {
            let Some(here) = cell(entry) else { continue };
            let steps = entry.parent.map_or(0, |parent| depths[parent] + 1);
            depths[index] = steps;
            let search = searches.entry(entry.episode).or_default();
            search.is_queued = entry.is_queued();
            search.has_entries_left |= entry.turn.is_none();
            if entry.turn.is_some() {
                search.depth = search.depth.max(steps);
            }
            if !self.readings[&entry.consumer].checks_on_leaving || parents.contains(&index) {
                let visit = Visit {
                    steps,
                    entry: index,
                    from: entry.parent.and_then(|parent| cell(&entries[parent])),
                };
                search.visits.entry(here).or_insert(visit);
            }
        }
        searches.into_values().filter(|search| !search.visits.is_empty()).collect()
    }
}

impl Reading {
    /// A coordinate goes down as well as up, which a distance does not. Each step has its run.
    fn of(steps: &[(usize, &Entry, &Entry)]) -> Option<Self> {
        let count =
            steps.iter().map(|(_, from, to)| from.numbers.len().min(to.numbers.len())).min()?;
        let share = |is_counted: &dyn Fn(&[i64], &[i64]) -> bool| {
            100 * steps
                .iter()
                .filter(|(_, from, to)| is_counted(&from.numbers, &to.numbers))
                .count()
                / steps.len()
        };
        let goes_both_ways = |&field: &usize| {
            share(&|from, to| from[field] < to[field])
                .min(share(&|from, to| from[field] > to[field]))
                >= 2
        };
        let fields: [usize; 2] = (0..count).filter(goes_both_ways).next_array()?;
        // A step that changes neither is in a third dimension, so these two do not name a cell.
        if share(&|from, to| fields.iter().all(|&field| from[field] == to[field])) > 10 {
            return None;
        }
        let children = steps.iter().counts_by(|&(run, from, _)| (run, from.put));
        let checks_on_leaving =
            10 * children.values().filter(|&&count| count >= 4).count() >= 9 * children.len();
        Some(Self { fields, checks_on_leaving })
    }
}

impl Search {
    fn starts(&self) -> impl Iterator<Item = &Cell> {
        self.visits.iter().filter(|(_, visit)| visit.steps == 0).map(|(cell, _)| cell)
    }

    /// Whether it would have come to a cell that is so many steps away, before it stopped.
    fn covers(&self, steps: usize, counts_steps: bool) -> bool {
        !self.has_entries_left || counts_steps && steps <= self.depth
    }
}

/// Each search of the program, with the next of the reference's that shares a start with it.
fn matched(own: Vec<Search>, mut right: Vec<Search>) -> Vec<[Search; 2]> {
    let with_twin = |search: Search| {
        let twin = right
            .iter()
            .position(|other| search.starts().any(|start| other.starts().contains(start)))?;
        Some([search, right.remove(twin)])
    };
    own.into_iter().filter_map(with_twin).collect()
}

fn compare(entries: &[Entry], searches: &[[Search; 2]], wants_steps: bool) -> Compared<Difference> {
    let differences = searches.iter().filter_map(|[own, right]| {
        let counts_steps = wants_steps && own.is_queued && right.is_queued;
        let cells = own.visits.keys().merge(right.visits.keys()).dedup();
        let differences = cells.filter_map(|&cell| {
            let [mine, theirs] = [own, right].map(|search| search.visits.get(&cell).copied());
            let (first, later, other) = match (mine, theirs) {
                (Some(mine), Some(theirs)) if !counts_steps || mine.steps == theirs.steps => {
                    return None;
                }
                (Some(mine), theirs) if theirs.is_none_or(|theirs| mine.steps < theirs.steps) => {
                    (mine, theirs, right)
                }
                (mine, theirs) => (theirs?, mine, own),
            };
            // The step must begin at a cell that both have reached.
            let is_shared =
                |from| own.visits.contains_key(&from) && right.visits.contains_key(&from);
            if !first.from.is_none_or(is_shared)
                || later.is_none() && !other.covers(first.steps, counts_steps)
            {
                return None;
            }
            let turn = first.from.map(|from| own.visits[&from].entry);
            let moment = entries[turn.or(own.visits.values().map(|visit| visit.entry).min())?].put;
            let is_certain = !counts_steps || first.steps <= other.depth;
            Some((
                first.steps,
                Difference { cell, own: mine, right: theirs, turn, is_certain, moment },
            ))
        });
        differences
            .min_by_key(|(steps, difference)| (*steps, difference.moment))
            .map(|(_, difference)| difference)
    });
    let size = searches.iter().map(|[_, right]| right.visits.len()).sum();
    Compared { size, difference: differences.min_by_key(|difference| difference.moment) }
}

pub fn hint(source: &SourceFile, pairs: &[Pair]) -> Option<Found> {
    let own = Side::of(&pairs.iter().map(|pair| pair.own).collect_vec());
    let right = Side::of(&pairs.iter().map(|pair| &pair.right).collect_vec());
    let unchanged = Frame::all().next()?;
    let in_frame = |frame| {
        (0..pairs.len())
            .map(|run| matched(own.searches(run, unchanged), right.searches(run, frame)))
            .collect_vec()
    };
    let shared = |[own, right]: &[Search; 2]| {
        own.visits.keys().filter(|cell| right.visits.contains_key(*cell)).count()
    };
    let searches = Frame::all()
        .rev()
        .map(in_frame)
        .max_by_key(|runs| runs.iter().flatten().map(shared).sum::<usize>())?;

    let standing = [true, false].into_iter().find_map(|wants_steps| {
        let compared = izip!(&own.entries, &searches)
            .map(|(entries, searches)| compare(entries, searches, wants_steps))
            .collect_vec();
        Some((test(pairs, &compared, false)?, compared))
    });
    let (evidence, compared) = standing?;
    let (index, difference) =
        examples(pairs, &compared).min_by_key(|(_, difference)| !difference.is_certain)?;
    let hint = describe(source, pairs, &own, index, difference)?.with(evidence);
    Some(Found {
        hint,
        run: pairs[index].run,
        order: order(pairs, &compared, |difference| difference.moment),
    })
}

fn describe(
    source: &SourceFile,
    pairs: &[Pair],
    own: &Side,
    index: usize,
    difference: &Difference,
) -> Option<Hint> {
    let cells = own
        .entries
        .iter()
        .map(|entries| entries.iter().map(|entry| own.cell(entry)).collect_vec())
        .collect_vec();
    let (entries, Difference { cell, turn, .. }) = (&own.entries[index], difference);
    let subject = &entries[turn
        .or(difference.own.map(|visit| visit.entry))
        .or(cells[index].iter().position(Option::is_some))?];
    let checks_on_leaving = own.readings[&subject.consumer].checks_on_leaving;
    let runs = izip!(pairs, &own.entries, &cells).map(|(pair, entries, cells)| {
        let steps =
            entries.iter().zip(cells).filter(|(entry, _)| entry.consumer == subject.consumer);
        let steps = steps.filter_map(|(entry, cell)| {
            Some((entry.put, &cell.as_ref()?[..], entry.parent.is_none()))
        });
        Run { record: pair.own, steps: steps.sorted().collect(), checks_on_leaving }
    });
    let runs = runs.collect_vec();
    let conditions = Conditions::new(source, &runs[index], &runs);
    let tests_in = |turn: usize| {
        let children = entries.iter().filter(|entry| entry.parent == Some(turn));
        conditions.in_turn(
            entries[turn].turn.unwrap_or_default(),
            children.filter_map(|entry| entry.turn),
        )
    };
    let name = |cell: &Cell| format!("({}, {})", cell[0], cell[1]);
    let from = turn.and_then(|turn| cells[index][turn]);
    let tried = iproduct!(turn, 0..entries.len())
        .find(|&(&turn, at)| entries[at].parent == Some(turn) && cells[index][at] == Some(*cell));
    let (mut turn_tests, steps) =
        (turn.map(tests_in).unwrap_or_default(), |visit: Option<Visit>| {
            visit.map(|visit| visit.steps)
        });

    let (finding, at, tests): (_, _, Vec<&Test>) = if difference.is_extra() {
        let visit = difference.own?;
        let at = source.line(entries[visit.entry].line);
        turn_tests.retain(|test| test.moment <= entries[visit.entry].put);
        let admissions =
            from.map(|from| conditions.admissions(cell, &from, &turn_tests)).unwrap_or_default();
        // The bounds cannot have let in a cell that is on the grid, and a mark seldom has.
        let tests = admissions
            .iter()
            .filter(|test| conditions.reads_a_table(test) || !conditions.names_a_coordinate(test));
        let tests = tests
            .filter(|&&test| {
                !conditions.reads_a_mark(test)
                    || std::ptr::eq(test, admissions[admissions.len() - 1])
            })
            .copied()
            .tail(2)
            .collect();
        let finding = Finding::ComesWhereTheReferenceDoesNot {
            at: at.clone(),
            cell: name(cell),
            from: from.as_ref().map(name),
            own: visit.steps,
            right: steps(difference.right),
        };
        (finding, at, tests)
    } else {
        let stepping = entries.iter().find(|entry| {
            entry.consumer == subject.consumer && entry.parent.is_some() == turn.is_some()
        });
        let at = source.line(stepping.unwrap_or(subject).line);
        let tests = match (tried, from) {
            (Some((_, tried)), _) => Vec::from_iter(
                conditions
                    .last(&tests_in(tried), |decision| decision.refuses && !decision.is_of_loop),
            ),
            (None, Some(from)) => conditions.refusals(cell, &from, &turn_tests),
            (None, None) => Vec::new(),
        };
        // The program may have stopped there, since it had found what it was looking for.
        if tests.is_empty() && !difference.is_certain {
            return None;
        }
        let finding = Finding::MissesWhatTheReferenceReaches {
            at: at.clone(),
            cell: name(cell),
            from: from.as_ref().map(name),
            own: steps(difference.own),
            right: difference.right?.steps,
        };
        (finding, at, tests)
    };
    let (evidence, lines) = conditions.describe_all(&tests);
    Some(Hint::new(finding).with_all(evidence).showing(lines.into_iter().chain([at])))
}
