//! The cases that a program is judged on.

use crate::desk::{Desk, Solved};
use anyhow::{Result, bail, ensure};
use grid_files::{Pair, as_judged, text_of};
use grid_testkit::Terrain;
use grid_testkit::internal::Recipe;
use itertools::Itertools;

pub struct TestCase {
    pub name: String,
    pub input: String,
    pub expected: String,
}

impl TestCase {
    /// The pair as a judge would have it: in UTF-8, with `\n` after each line.
    pub fn read(pair: &Pair) -> Result<Self> {
        let (input, expected) = pair.read()?;
        let mut input = text_of(&input);
        if !input.is_empty() && !input.ends_with('\n') {
            input.push('\n');
        }
        Ok(Self { name: pair.name.clone(), input, expected })
    }
}

/// A case that a judge would not give.
pub struct LeftOut {
    pub name: String,
    pub reason: String,
}

/// Keeps the cases that the statement allows, in its exact layout where that is known.
pub fn only_legal(desk: &mut Desk, cases: Vec<TestCase>) -> Result<(Vec<TestCase>, Vec<LeftOut>)> {
    let (mut legal, mut left_out) = (Vec::new(), Vec::new());
    for mut case in cases {
        // A solution that crashes, or is not yet written, has no opinion.
        if let Some(Solved::Refused(refusal)) = desk.solve(&case.input, true)? {
            let reason = refusal.message.lines().next().unwrap_or_default().to_owned();
            left_out.push(LeftOut { name: case.name, reason });
            continue;
        }
        // Trusted only if it changes nothing but white space, as a generator may be unfinished.
        let exact = desk.read(&case.input)?.map(|read| read.text());
        let bare = |text: &str| text.split_whitespace().collect::<String>();
        let exact = exact.filter(|exact| {
            as_judged(exact) != as_judged(&case.input) && bare(exact) == bare(&case.input)
        });
        case.input = exact.unwrap_or(case.input);
        legal.push(case);
    }
    let reasons = left_out.iter().map(|case| format!("{}: {}", case.name, case.reason)).join("\n");
    ensure!(!legal.is_empty(), "no case is legal under --strict:\n{reasons}");
    Ok((legal, left_out))
}

/// One on each terrain, with our solution's answers. There are none without a generator.
pub fn largest_cases(desk: &mut Desk) -> Result<Vec<TestCase>> {
    let mut cases: Vec<TestCase> = Vec::new();
    for terrain in Terrain::all() {
        let Some(case) = desk.generate(Recipe::largest(terrain))? else { break };
        let (name, input) = (format!("largest-{terrain}"), case.text());
        match desk.solve(&input, true)? {
            // A generator that draws no terrain may make the same case each time.
            _ if cases.iter().any(|earlier| earlier.input == input) => {}
            Some(Solved::Answer(expected)) => cases.push(TestCase { name, input, expected }),
            Some(Solved::Refused(refusal)) if !refusal.is_broken_promise => {
                bail!("our solution refuses the generated case {name}: {}", refusal.message)
            }
            Some(Solved::Crashed(message)) => {
                bail!("our solution has no answer for the generated case {name}: {message}")
            }
            _ => {}
        }
    }
    Ok(cases)
}
