//! A mark or a distance that goes to another cell than the entry's own, as after `table[x][ny]`.

use super::departure::Departure;
use super::diagnosis::Cause;
use super::prediction::Prediction;
use super::reading::Reading;
use super::record::Moment;
use super::replay::{Replay, StepId};
use super::study::Study;
use itertools::Itertools;

pub fn cause<'a>(study: &'a Study<'a>) -> Option<Cause<'a>> {
    // A table that has its axes in another order is not at fault. It agrees only on the diagonal.
    let stores =
        study.replays.iter().flat_map(own_stores).filter(|store| !store.is_on_the_diagonal);
    let mut tables = stores.map(|store| (store.table, store.is_at_its_step)).into_group_map();
    tables.retain(|_, agreements| {
        4 * agreements.iter().filter(|&&agrees| agrees).count() >= agreements.len()
    });
    let misplaced = |replay| {
        own_stores(replay)
            .into_iter()
            .find(|store| !store.is_at_its_step && tables.contains_key(store.table))
    };

    let (replay, store) =
        study.examples().iter().find_map(|replay| Some((replay, misplaced(replay)?)))?;
    let tally = study
        .test(|replay| Some(Prediction { is_wrong: misplaced(replay).is_some(), answer: None }));
    let search = study.search(replay, replay.arrivals[store.step].search?, Reading::Routes);
    let departure = Some(Departure::Misplaced { step: store.step, store: store.moment });
    (tally.is_in_every_failure() || tally.always_fails_as_predicted()).then_some(Cause {
        search,
        departure,
        hypothesis: None,
    })
}

/// A store that goes with a step.
struct Store<'a> {
    step: StepId,
    moment: Moment,
    table: &'a str,
    is_at_its_step: bool,
    is_on_the_diagonal: bool,
}

/// The stores of each turn in which one table is written once for each entry that goes in.
fn own_stores<'a>(replay: &'a Replay) -> Vec<Store<'a>> {
    let (run, mut found) = (&replay.run, Vec::new());
    let children = (0..run.steps.len())
        .filter_map(|id| Some((run.steps[id].entry.parent?, id)))
        .into_group_map();
    for (parent, children) in children.into_iter().sorted() {
        let (Some([begin, end]), true) =
            (run.steps[parent].entry.turn, run.steps[parent].entry.is_queued())
        else {
            continue;
        };
        let in_turn = run.record.stores().filter(|&(moment, ..)| (begin..end).contains(&moment));
        for (table, stores) in in_turn
            .into_group_map_by(|&(_, store, ..)| &*store.name)
            .into_iter()
            .sorted_by_key(|&(table, _)| table)
        {
            if stores.len() != children.len() {
                continue;
            }
            for (&step, (moment, .., indices)) in children.iter().zip(stores) {
                let own = &run.steps[step].indices;
                let is_its_entry = run.steps[step].entry.numbers.starts_with(indices);
                let is_at_its_step = is_its_entry
                    || indices.windows(own.len()).any(|part| part == own)
                    || indices.len() < own.len();
                found.push(Store {
                    step,
                    moment,
                    table,
                    is_at_its_step,
                    is_on_the_diagonal: !own.iter().all_unique(),
                });
            }
        }
    }
    found
}
