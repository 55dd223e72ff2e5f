//! Where inputs come from: the problem's generator and fixtures, or the user's generator.

use crate::helpers::generate;
use crate::problem::Problem;
use crate::program::Program;
use crate::worker::{Solved, Worker};
use anyhow::{Context, Result};
use grid_testkit::Case;
use grid_testkit::internal::{Recipe, recognise};

use itertools::Itertools;

/// The number of inputs from which their structure is inferred.
const SAMPLES: u64 = 8;

#[derive(Clone, Copy)]
pub enum InputKind {
    Small,
    /// Small too, with the longest routes, nearly closed borders and marks in the last row and column.
    Shaped,
    UpTo(usize),
    Fixtures,
    /// The largest and slowest inputs, which `judge` runs too.
    Hardest,
    /// In rounds, each from tiny to the largest.
    Any,
}

/// An input, and its recipe if the problem's generator made it.
pub type Made = (Case, Option<Recipe>);

/// The input with an index, until there are no more.
pub type Stream<'a> = Box<dyn Fn(&mut Worker, u64) -> Result<Option<Made>> + Sync + 'a>;

/// A user's program that prints an input. It is given its own arguments, and then a seed.
pub struct Generator {
    pub program: Program,
    pub args: Vec<String>,
}

pub struct InputSource {
    generator: Option<Generator>,
    hardest: Vec<Recipe>,
    seed: u64,
    /// Each with its name, the smallest first.
    fixtures: Vec<(String, Case)>,
    structure: Box<dyn Fn(&str) -> Case + Send + Sync>,
}

impl InputSource {
    pub fn new(
        worker: &mut Worker,
        problem: Option<&dyn Problem>,
        generator: Option<Generator>,
        seed: u64,
    ) -> Result<Self> {
        let hardest = if generator.is_none() { worker.hardest()? } else { Vec::new() };
        let mut source = Self {
            generator,
            hardest: hardest.into_iter().map(|(_, recipe)| recipe).collect(),
            seed,
            fixtures: Vec::new(),
            structure: Box::new(|text| Case::from_text(text)),
        };
        let (first, _) = source.make(worker, InputKind::Small, 0, 0)?.with_context(|| {
            if let Some(lack) = problem.and_then(Problem::lack) {
                return lack.to_string();
            }
            let name = problem.map_or("the problem", |problem| &problem.manifest().name);
            format!(
                "{name} has no generator. Write `generate` in \
                 crates/{name}/tests/oracle.rs, as \
                 docs/new-problem.md shows, or pass --generator \
             PROGRAM"
            )
        })?;
        if first.is_text() {
            let samples =
                (0..SAMPLES).map(|index| source.make(worker, InputKind::UpTo(9), 0, index));
            let texts: Vec<String> =
                samples.flatten_ok().map_ok(|(case, _)| case.text()).try_collect()?;
            source.structure = Box::new(recognise(&texts));
        }
        let problem = if source.generator.is_none() { problem } else { None };
        for fixture in problem.and_then(|problem| problem.fixtures().ok()).into_iter().flatten() {
            if let Some(Solved::Answer(_)) = worker.solve(&fixture.input, true)? {
                let case = worker.read(&fixture.input)?;
                // A user's generator may have no structure that we know, and the cases then have none either.
                let case = case.filter(|case| !case.is_text() || source.hardest.is_empty());
                source.fixtures.extend(case.map(|case| (fixture.name, case)));
            }
        }
        source.fixtures.sort_by_key(|(_, case)| case.weight());
        Ok(source)
    }

    /// Whether it makes inputs of the size that is asked for.
    pub fn is_steerable(&self) -> bool {
        !self.hardest.is_empty()
    }

    pub fn fixtures(&self) -> &[(String, Case)] {
        &self.fixtures
    }

    pub fn hardest_count(&self) -> u64 {
        self.hardest.len() as u64
    }

    /// Each `series` has other inputs.
    pub fn stream(&self, scale: InputKind, series: u64) -> Stream<'_> {
        Box::new(move |worker, index| self.make(worker, scale, series, index))
    }

    fn make(
        &self,
        worker: &mut Worker,
        scale: InputKind,
        series: u64,
        index: u64,
    ) -> Result<Option<Made>> {
        let seed = self.seed.wrapping_add(series << 40);
        let recipe = match scale {
            InputKind::Fixtures => {
                return Ok(self.fixtures.get(index as usize).map(|(_, case)| (case.clone(), None)));
            }
            InputKind::Hardest => match self.hardest.get(index as usize) {
                Some(&recipe) => recipe,
                None => return Ok(None),
            },
            InputKind::Small => Recipe::small(seed, index),
            InputKind::Shaped => Recipe::shaped(seed, index),
            InputKind::UpTo(side) => Recipe::up_to(side, seed, index),
            InputKind::Any => Recipe::nth(!seed, index),
        };
        let Some(generator) = &self.generator else {
            let case = worker.generate(recipe)?;
            let known =
                |case: Case| if case.is_text() { (self.structure)(&case.text()) } else { case };
            return Ok(case.map(|case| (known(case), Some(recipe))));
        };
        let Generator { program, args } = generator;
        let text = generate(
            &mut worker.runner,
            &program.launch.with(args),
            recipe.seed(),
            program.limits,
        )?;
        let known = worker.read(&text)?.filter(|case| {
            !case.is_text() && case.text().split_whitespace().eq(text.split_whitespace())
        });
        Ok(Some((known.unwrap_or_else(|| (self.structure)(&text)), None)))
    }
}
