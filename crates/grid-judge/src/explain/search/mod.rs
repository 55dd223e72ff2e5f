//! Watching the learner's own search, and naming its first wrong step.
//!
//! | Stage | Modules | What it does |
//! |---|---|---|
//! | Record | `recorder`, `record`, `observation` | Runs a copy that tells what goes into and out of its containers |
//! | Decode | `entries`, `layout`, `marks`, `watched` | Finds which numbers are a place, and which entry led to which |
//! | Replay | `graph`, `replay`, `numbers`, `reading`, `departure` | Makes the same steps under the problem's rules |
//! | Predict | `hypotheses`, `interpreter`, `outcome` | Runs the rules under an edit, and works out the answer |
//! | Test | `study`, `prediction`, `diagnosis`, `misplaced` | Keeps what holds on inputs that it was not drawn from |
//! | Compare | `comparison`, `open_grid` | Where a problem has no rules, holds the record against a reference's |
//! | Report | `report`, `condition`, `facts`, `wrong_cell`, `prints`, `playback` | Makes the hint, and the frames of the page |

mod comparison;
mod condition;
mod departure;
mod diagnosis;
mod drawing;
mod entries;
mod facts;
mod graph;
mod hypotheses;
mod interpreter;
mod layout;
mod marks;
mod misplaced;
mod names;
mod numbers;
mod observation;
mod open_grid;
mod outcome;
mod playback;
mod prediction;
mod prints;
mod reading;
mod record;
mod recorder;
mod replay;
mod report;
mod study;
mod watched;
mod wrong_cell;

pub use observation::{Observation, add_rules};
pub use playback::Playback;
pub use recorder::{MAX_FAILING, Recorder, spread};

use crate::finding::{Checked, Evidence};
use crate::hint::Hint;
use crate::program::SourceFile;
use departure::Departure;
use diagnosis::Cause;
use grid_testkit::Case;
use itertools::{Itertools, iproduct};
use reading::{Reading, Search};
use record::Record;
use study::Study;

/// On fewer states than this, a start that goes in twice would look like a flood.
const FEW_STATES: usize = 12;

/// How much a hint about a search claims.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Claim {
    /// It blames nothing.
    Fact,
    /// It names a wrong step, and the program fails where it makes such a step.
    Step,
    /// It names the whole fault.
    Cause,
}

pub struct Found {
    pub hint: Hint,
    pub claim: Claim,
    /// The input that the hint is about.
    pub case: Case,
    pub playback: Option<Playback>,
}

/// Why a program gives wrong answers or, if that is not found, how far it could be followed.
/// The smallest failures come first among the observations.
pub fn diagnose(source: &SourceFile, observations: &[Observation]) -> Result<Found, Checked> {
    if !observations.first().is_some_and(|seen| seen.has_failed) {
        return Err(Checked::NothingWasRecorded);
    }
    let runs = observations
        .iter()
        .map(|seen| (seen, Record::read(&seen.stdout, &seen.stderr)))
        .collect_vec();
    let without_search = |(hint, run): (Hint, usize), claim| Found {
        hint,
        claim,
        case: observations[run].case.clone(),
        playback: None,
    };
    let printing =
        || prints::extra_output(source, &runs).or_else(|| prints::foreign_sign(source, &runs));
    let printing = if source.function.is_none() { printing() } else { None };
    if let Some(shown) = printing.or_else(|| prints::space_as_a_digit(source, &runs)) {
        return Ok(without_search(shown, Claim::Cause));
    }
    if let Some(shown) = comparison::hint(source, &runs) {
        return Ok(without_search(shown, Claim::Step));
    }
    let study = Study::of(source, observations);
    if let Some(found) = study.as_ref().and_then(|study| found(study, &study.cause()?)) {
        return Ok(found);
    }
    if let Some(shown) = wrong_cell::hint(source, &runs) {
        return Ok(without_search(shown, Claim::Fact));
    }
    let Some(study) = &study else {
        let has_rules = observations.iter().any(|seen| seen.has_failed && !seen.rules.is_empty());
        if observations.iter().any(|seen| seen.reference.is_some()) {
            return Err(Checked::SearchIsUnlikeOurs);
        }
        return Err(if has_rules { Checked::NoSearchWasSeen } else { Checked::ThereAreNoRules });
    };
    let (hint, search) = study.facts().ok_or(Checked::SearchIsUnlikeOurs)?;
    let (case, playback) = (
        search.replay.run.observation.case.clone(),
        Playback::of(study, search, search.departure()),
    );
    Ok(Found { hint, claim: Claim::Fact, case, playback: Some(playback) })
}

fn found<'a>(study: &'a Study<'a>, cause: &Cause<'a>) -> Option<Found> {
    Some(Found {
        hint: report::hint(study, cause)?,
        claim: if cause.hypothesis.is_some() { Claim::Cause } else { Claim::Step },
        case: cause.search.replay.run.observation.case.clone(),
        playback: Some(Playback::of(study, cause.search, cause.departure)),
    })
}

/// For a program that takes too much time or memory: the first state that goes in again with no
/// shorter distance. Only if, in some run, that happens at least once for every two states.
pub fn repeated_state(source: &SourceFile, observations: &[Observation]) -> Option<Found> {
    let study = Study::of(source, observations)?;
    let searches =
        study.replays.iter().flat_map(|replay| iproduct!([replay], 0..replay.graphs.len()));
    let searches = searches.map(|(replay, index)| study.search(replay, index, Reading::Entries));
    let is_no_shorter = |first, second| first <= second;
    let is_flooded = |search: &Search| {
        2 * search.repeats(is_no_shorter).count() >= search.reached().len().max(FEW_STATES)
    };
    let index = searches.clone().find(is_flooded)?.index;
    let mut examples = searches
        .filter(|search| search.index == index && !search.replay.run.record.tests.is_empty());
    let cause = examples.find_map(|search| {
        Some(Cause {
            search,
            departure: Some(search.repeats(is_no_shorter).next()?),
            hypothesis: None,
        })
    })?;
    let Some(Departure::Repeat([first, _])) = cause.departure else { return None };
    let (mut found, first) = (found(&study, &cause)?, cause.search.replay.step(first));
    if first.is_marked_on_leaving && !first.is_marked_on_entering {
        found.hint = found.hint.with(Evidence::MarkOnEntering).taught_in("queue");
    }
    Some(found)
}

/// The search of the first run. The others help to decode it.
pub fn play(
    source: &SourceFile,
    observations: &[Observation],
    has_crashed: bool,
) -> Option<Playback> {
    let study = Study::of(source, observations)?;
    let replay = study
        .replays
        .first()
        .filter(|replay| replay.run.observation.case == observations[0].case)?;
    let mut playback = Playback::of(&study, study.search(replay, 0, Reading::Numbers), None);
    playback.has_crashed = has_crashed;
    Some(playback)
}

/// The same where any step may be legal. The reference's search, if there is one, stands for the right one.
pub fn play_without_rules(
    source: &SourceFile,
    reference: Option<&SourceFile>,
    observations: &[Observation],
    has_crashed: bool,
) -> Option<Playback> {
    let own = observations.iter().map_while(open_grid::observed).collect_vec();
    let as_reference =
        |seen: &Observation| Some(Observation { stderr: seen.reference.clone()?, ..seen.clone() });
    let right = reference.and_then(|reference| {
        play(reference, &own.iter().map_while(as_reference).collect_vec(), false)
    });
    let mut playback = play(source, &own, has_crashed)?.beside(right);
    playback.input = observations[0].case.text();
    Some(playback)
}
