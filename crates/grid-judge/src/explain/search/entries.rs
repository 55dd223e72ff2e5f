//! From events to entries: what went into a queue, when it came out, and which entry led to it.

use super::record::{Event, Kind, Moment, Record};
use crate::finding::Line;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};

/// What takes entries out: a loop, which is known by one of its lines, or a recursive function.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Consumer {
    Loop(Line),
    Function(String),
    /// No queue was seen, and the entries are the cells that a line wrote to.
    Table(Line),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub consumer: Consumer,
    /// The line that put it in, or made the call.
    pub line: Line,
    pub numbers: Vec<i64>,
    /// The entry that had its turn when this one was put in. A start has none.
    pub parent: Option<usize>,
    pub put: Moment,
    /// When its turn began, and when it ended.
    pub turn: Option<[Moment; 2]>,
    /// Starts that go in together share this number, and so do all that they lead to.
    pub episode: usize,
    /// How often the loop that took it had ended before. In a search by levels, that is its level.
    pub round: usize,
    /// It is a call that writes to a table before it does anything else.
    pub begins_with_a_store: bool,
}

impl Entry {
    pub fn is_queued(&self) -> bool {
        matches!(self.consumer, Consumer::Loop(_))
    }

    /// A start that has had no turn.
    pub fn new(consumer: Consumer, line: Line, numbers: Vec<i64>, put: Moment) -> Self {
        let (parent, turn) = (None, None);
        Self {
            consumer,
            line,
            numbers,
            parent,
            put,
            turn,
            episode: 0,
            round: 0,
            begins_with_a_store: false,
        }
    }
}

/// A `put` and the `take` of the same entry. A list may begin with entries that nothing put in.
struct Visit<'a> {
    put: Option<(Moment, &'a Event)>,
    take: Option<(Moment, &'a Event)>,
}

/// The entries of each run, in the order that they went in. What a line does is judged from all
/// the runs together.
pub fn of_runs(records: &[&Record]) -> Vec<Vec<Entry>> {
    let runs = records.iter().map(|record| entry_events(record)).collect_vec();
    let runs = without_transfers(with_parts_joined(with_looks_settled(runs)));
    let visits = runs.iter().map(visits).collect_vec();
    let loops = loops_of_lines(&visits);

    let both = records.iter().zip(&visits);
    both.map(|(record, visits)| {
        let mut entries = linked(visits, &loops, record);
        add_calls(record, &mut entries);
        entries
    })
    .collect()
}

type Events = Vec<(Moment, Event)>;

fn entry_events(record: &Record) -> Events {
    record.events.iter().cloned().enumerate().filter(|(_, event)| event.is_entry()).collect()
}

/// A loop that ever goes over a list that was filled takes entries, also from the first level.
fn with_looks_settled(mut runs: Vec<Events>) -> Vec<Events> {
    let takes = runs.iter().flatten().filter(|(_, event)| event.kind == Kind::Take);
    let taking: HashSet<Line> = takes.map(|(_, event)| event.line).collect();
    for events in &mut runs {
        events.retain(|(_, event)| event.kind != Kind::Look || taking.contains(&event.line));
        let looks = events.iter_mut().filter(|(_, event)| event.kind == Kind::Look);
        looks.for_each(|(_, event)| event.kind = Kind::Take);
    }
    runs
}

/// Some programs put in a row and a column one after the other, and take them out likewise.
fn with_parts_joined(runs: Vec<Events>) -> Vec<Events> {
    let is_alike = |(_, a): &(Moment, Event), (_, b): &(Moment, Event)| {
        a.kind == b.kind && a.numbers.len() == 1 && b.numbers.len() == 1
    };
    let stretches = runs.iter().flat_map(|events| events.chunk_by(is_alike));
    let takes = stretches
        .filter(|stretch| stretch[0].1.kind == Kind::Take && stretch[0].1.numbers.len() == 1);
    let lengths = takes.map(<[_]>::len).collect_vec();
    let Some(parts) = (2..=4)
        .rfind(|parts| !lengths.is_empty() && lengths.iter().all(|length| length % parts == 0))
    else {
        return runs;
    };
    let joined = |pieces: &[(Moment, Event)]| {
        let numbers = pieces.iter().flat_map(|(_, event)| event.numbers.clone()).collect();
        (pieces[0].0, Event { numbers, ..pieces[0].1.clone() })
    };
    let join = |events: &Events| {
        events.chunk_by(is_alike).flat_map(|stretch| stretch.chunks(parts)).map(joined).collect()
    };
    runs.iter().map(join).collect()
}

/// A loop that only moves entries from one container to another is no part of the search.
fn without_transfers(mut runs: Vec<Events>) -> Vec<Events> {
    let mut is_transfer = HashMap::new();
    for events in &runs {
        for (at, (_, take)) in
            events.iter().enumerate().filter(|(_, (_, event))| event.kind == Kind::Take)
        {
            let copy = events.get(at + 1).map(|(_, put)| put);
            let is_moved = copy.is_some_and(|put| {
                put.kind == Kind::Put && put.numbers == take.numbers && put.name != take.name
            });
            let ends = events.get(at + 2).is_none_or(|(_, next)| {
                next.kind == Kind::Take || next.line.abs_diff(take.line) > 12
            });
            *is_transfer.entry(take.line).or_insert(true) &= is_moved && ends;
        }
    }
    for events in &mut runs {
        let mut follows_transfer = false;
        events.retain(|(_, event)| {
            let is_transfer = event.kind == Kind::Take && is_transfer[&event.line];
            !(std::mem::replace(&mut follows_transfer, is_transfer) || is_transfer)
        });
    }
    runs
}

fn visits(events: &Events) -> Vec<Visit<'_>> {
    let (mut visits, mut waiting) = (Vec::<Visit>::new(), Vec::<(usize, &Event)>::new());
    // A search that ends early leaves entries behind, and they are older than the next one's start.
    let mut latest_start = 0;
    for (moment, event) in events {
        if event.kind == Kind::Put {
            waiting.push((visits.len(), event));
            visits.push(Visit { put: Some((*moment, event)), take: None });
            continue;
        }
        let twins = waiting.iter().positions(|(_, put)| put.numbers == event.numbers);
        let oldest = twins.min_by_key(|&at| {
            let (position, put) = waiting[at];
            (put.name != event.name, position < latest_start)
        });
        let Some((position, put)) = oldest.map(|at| waiting.remove(at)) else {
            visits.push(Visit { put: None, take: Some((*moment, event)) });
            continue;
        };
        visits[position].take = Some((*moment, event));
        let is_from_first_line = visits[0].put.is_some_and(|(_, first)| first.line == put.line);
        if position + 1 == visits.len() && is_from_first_line {
            latest_start = position;
        }
    }
    // A start that went into a container which the program then replaced has no part in the search.
    let first_take = visits.iter().filter_map(|visit| visit.take).min_by_key(|&(moment, _)| moment);
    let taken_from: HashSet<&String> =
        visits.iter().filter_map(|visit| Some(&visit.take?.1.name)).collect();
    visits.retain(|visit| match (visit.put, visit.take, first_take) {
        (Some((moment, put)), None, Some((first, _))) => {
            first < moment || taken_from.contains(&put.name)
        }
        _ => true,
    });
    without_marks(visits)
}

/// One line may put an entry into the queue and also into a set of marks, which nothing takes from.
fn without_marks(visits: Vec<Visit>) -> Vec<Visit> {
    let puts = || visits.iter().filter_map(|visit| Some((visit.put?.1, visit.take.is_some())));
    let queues: HashSet<&String> =
        puts().filter(|&(_, is_taken)| is_taken).map(|(put, _)| &put.name).collect();
    let pairs =
        puts().tuple_windows().flat_map(|((one, _), (other, _))| [(one, other), (other, one)]);
    let marks = pairs.filter(|(mark, entry)| {
        mark.line == entry.line && !queues.contains(&mark.name) && queues.contains(&entry.name)
    });
    let marks: HashSet<(Line, String)> = marks
        .filter(|(mark, entry)| {
            mark.numbers.iter().take(2).all(|number| entry.numbers.contains(number))
        })
        .map(|(mark, _)| (mark.line, mark.name.clone()))
        .collect();
    let is_mark = |visit: &Visit| {
        visit.put.is_some_and(|(_, put)| marks.contains(&(put.line, put.name.clone())))
    };
    visits.into_iter().filter(|visit| !is_mark(visit)).collect()
}

/// For each line that puts or takes, the first line of the loop that its entries come out in.
fn loops_of_lines(runs: &[Vec<Visit>]) -> HashMap<(Kind, Line), Line> {
    let mut loops = HashMap::new();
    let pairs =
        runs.iter().flatten().filter_map(|visit| Some((visit.put?.1.line, visit.take?.1.line)));
    for (put, take) in pairs.unique().sorted_by_key(|&(_, take)| take) {
        let kept = *loops.entry((Kind::Take, take)).or_insert(take);
        let other = *loops.entry((Kind::Put, put)).or_insert(kept);
        loops
            .values_mut()
            .filter(|line| **line == kept.max(other))
            .for_each(|line| *line = kept.min(other));
    }
    for (_, take) in runs.iter().flatten().filter_map(|visit| visit.take) {
        loops.entry((Kind::Take, take.line)).or_insert(take.line);
    }
    loops
}

fn loop_of(visit: &Visit, loops: &HashMap<(Kind, Line), Line>) -> Option<Line> {
    let (_, event) = visit.put.or(visit.take)?;
    loops.get(&(event.kind, event.line)).copied()
}

/// An entry's turn lasts until its loop takes another or ends. What goes in outside a turn is a start.
fn linked(visits: &[Visit], loops: &HashMap<(Kind, Line), Line>, record: &Record) -> Vec<Entry> {
    let visits =
        visits.iter().filter_map(|visit| Some((loop_of(visit, loops)?, visit))).collect_vec();
    let mut entries = Vec::new();
    // Each moment at which an entry goes in or comes out, with that entry.
    let mut moments = HashMap::<Moment, Vec<(Kind, usize)>>::new();
    for (index, (line, visit)) in visits.iter().enumerate() {
        let (put, event) = visit.put.or(visit.take).expect("a visit has a loop by one of them");
        entries.push(Entry::new(Consumer::Loop(*line), event.line, event.numbers.clone(), put));
        moments.entry(put).or_default().push((Kind::Put, index));
        if let Some((taken, _)) = visit.take {
            moments.entry(taken).or_default().push((Kind::Take, index));
        }
    }

    let mut states = HashMap::<Line, LoopState>::new();
    for (moment, event) in record.events.iter().enumerate() {
        for state in states.values_mut() {
            if state.turn.is_some_and(|(_, line)| event.ends_loop_around(line)) {
                state.end_turn(&mut entries, moment);
                state.rounds += 1;
            }
        }
        for &(kind, index) in moments.get(&moment).into_iter().flatten() {
            let (line, visit) = visits[index];
            let state = states.entry(line).or_default();
            if kind == Kind::Take {
                state.end_turn(&mut entries, moment);
                (state.turn, state.is_filling) = (Some((index, event.line)), false);
                entries[index].turn = Some([moment, record.events.len()]);
                entries[index].round = state.rounds;
            } else if let Some((parent, _)) = state.turn
                && visit.put.is_some()
            {
                (entries[index].parent, entries[index].episode) =
                    (Some(parent), entries[parent].episode);
            } else {
                // A list that began with several starts shows each only as it comes out.
                let joins = state.is_filling || visit.put.is_none() && state.turn.is_some();
                if !joins {
                    state.episode = index;
                }
                (entries[index].episode, state.is_filling) = (state.episode, true);
            }
        }
    }
    entries
}

#[derive(Default)]
struct LoopState {
    /// The entry that has its turn, and the line that took it.
    turn: Option<(usize, Line)>,
    rounds: usize,
    episode: usize,
    /// Starts have gone in since the last take.
    is_filling: bool,
}

impl LoopState {
    fn end_turn(&mut self, entries: &mut [Entry], moment: Moment) {
        if let Some([_, end]) = self.turn.take().and_then(|(entry, _)| entries[entry].turn.as_mut())
        {
            *end = moment;
        }
    }
}

fn add_calls(record: &Record, entries: &mut Vec<Entry>) {
    let mut stacks = HashMap::<&str, Vec<usize>>::new();
    for (moment, event) in record.events.iter().enumerate() {
        if event.kind == Kind::Call {
            let stack = stacks.entry(&event.name).or_default();
            let parent = stack.last().copied();
            stack.push(entries.len());
            let function = Consumer::Function(event.name.clone());
            entries.push(Entry {
                parent,
                turn: Some([moment, record.events.len()]),
                episode: parent.map_or(entries.len(), |parent| entries[parent].episode),
                begins_with_a_store: record
                    .events
                    .get(moment + 1)
                    .is_some_and(|next| next.kind == Kind::Store),
                ..Entry::new(function, event.line, event.numbers.clone(), moment)
            });
        } else if event.kind == Kind::Return
            && let Some(call) = stacks.get_mut(&*event.name).and_then(Vec::pop)
        {
            entries[call].turn = Some([entries[call].put, moment]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each entry's parent and episode.
    fn links(events: &str) -> Vec<(Option<usize>, usize)> {
        let stderr = events.split(", ").map(|event| format!("\u{1e}{event}\n")).join("");
        let entries = of_runs(&[&Record::read("", &stderr)]).remove(0);
        entries.iter().map(|entry| (entry.parent, entry.episode)).collect()
    }

    #[test]
    fn what_goes_in_after_the_loop_has_ended_begins_another_search() {
        let events = "put 2 q 0 0, take 4 q 0 0, put 6 q 0 1, take 4 q 0 1, end 3 - 6, put 2 q 5 5, take 4 q 5 5";
        assert_eq!(links(events), [(None, 0), (Some(0), 0), (None, 2)]);
    }

    #[test]
    fn starts_that_go_in_together_share_a_search() {
        let events =
            "put 2 q 0 0, put 2 q 3 3, take 4 q 0 0, take 4 q 3 3, put 6 q 3 4, take 4 q 3 4";
        assert_eq!(links(events), [(None, 0), (None, 0), (Some(1), 0)]);
    }
}
