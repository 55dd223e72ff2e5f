//! The cases that a program is judged on.

use crate::finding::Note;
use crate::test_case::TestCase;
use crate::worker::{Solved, Worker};
use anyhow::{Result, bail, ensure};
use grid_testkit::internal::Recipe;
use grid_util::as_judged;
use itertools::Itertools;
use std::collections::HashSet;
use std::hash::BuildHasher;

/// Keeps the cases that the statement allows, in its exact layout where that is known.
pub fn only_legal(worker: &mut Worker, cases: Vec<TestCase>) -> Result<(Vec<TestCase>, Vec<Note>)> {
    let (mut legal, mut left_out) = (Vec::new(), Vec::new());
    for mut case in cases {
        // A solution that crashes, or is not yet written, has no opinion.
        if let Some(Solved::Refused(refusal)) = worker.solve(&case.input, true)? {
            let reason = refusal.message.lines().next().unwrap_or_default().to_owned();
            left_out.push(Note::LeftOut { name: case.name, reason });
            continue;
        }
        case.input = in_exact_layout(worker, &case.input)?;
        legal.push(case);
    }
    ensure!(!legal.is_empty(), "{}\n{}", tr!("no-legal-case"), left_out.iter().join("\n"));
    Ok((legal, left_out))
}

fn in_exact_layout(worker: &mut Worker, input: &str) -> Result<String> {
    // Trusted only if it changes nothing but white space, as a generator may be unfinished.
    let exact = worker.read(input)?.map(|read| read.text());
    let bare = |text: &str| text.split_whitespace().collect::<String>();
    let exact =
        exact.filter(|exact| as_judged(exact) != as_judged(input) && bare(exact) == bare(input));
    Ok(exact.unwrap_or_else(|| input.to_owned()))
}

/// What is known of an input of the user's.
pub enum Known {
    Answered(TestCase),
    /// With the reason why the statement does not allow it.
    NotLegal(String),
    /// The problem has no reference.
    Unanswered,
}

pub fn with_our_answer(worker: &mut Worker, name: &str, input: &str) -> Result<Known> {
    let input = in_exact_layout(worker, input)?;
    Ok(match worker.solve(&input, true)? {
        Some(Solved::Answer(expected)) => {
            Known::Answered(TestCase::new(name, input.as_bytes(), expected))
        }
        Some(Solved::Refused(refusal)) => {
            Known::NotLegal(refusal.message.lines().next().unwrap_or_default().to_owned())
        }
        Some(Solved::Crashed(reason)) => {
            bail!(tr!("helper-failed", role = "solution", reason = reason))
        }
        None => Known::Unanswered,
    })
}

/// The largest and slowest legal inputs. Each is made only when it is wanted, since a program that
/// fails early never sees them.
pub struct HardestCases {
    recipes: std::vec::IntoIter<(String, Recipe)>,
    /// Fingerprints, since a generator that draws no terrain may make the same input each time.
    made: HashSet<u64>,
}

impl HardestCases {
    /// `small` is the number of small inputs that come first. There are none without a generator.
    pub fn of(worker: &mut Worker, small: u64) -> Result<Self> {
        let hardest = worker.hardest()?;
        let small = 0..if worker.has_generator()? { small } else { 0 };
        let small =
            small.map(|index| (format!("generated-{}", index + 1), Recipe::small(1, index)));
        let recipes = small.collect_vec().into_iter().chain(hardest).collect_vec();
        Ok(Self { recipes: recipes.into_iter(), made: HashSet::new() })
    }

    /// The names of those that are still to come.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.recipes.as_slice().iter().map(|(name, _)| name.as_str())
    }

    /// The next one, with our solution's answer.
    pub fn next(&mut self, worker: &mut Worker) -> Result<Option<TestCase>> {
        for (name, recipe) in self.recipes.by_ref() {
            let Some(input) = worker.generate(recipe)?.map(|case| case.text()) else { break };
            if !self.made.insert(self.made.hasher().hash_one(&input)) {
                continue;
            }
            match worker.solve(&input, true)? {
                Some(Solved::Answer(expected)) => {
                    return Ok(Some(TestCase { name, input, expected, recipe: Some(recipe) }));
                }
                Some(Solved::Refused(refusal)) if !refusal.is_broken_promise => {
                    bail!("our solution refuses the generated case {name}: {}", refusal.message)
                }
                Some(Solved::Crashed(message)) => {
                    bail!("our solution has no answer for the generated case {name}: {message}")
                }
                _ => {}
            }
        }
        Ok(None)
    }
}
