//! Where inputs come from: the problem's generator and fixtures, or the user's generator.

use crate::desk::{Desk, Kit, Solved};
use crate::judge::TestCase;
use crate::program::Program;
use anyhow::{Context, Result, bail, ensure};
use grid_files::{fixtures_in, text_of};
use grid_testkit::Case;
use grid_testkit::internal::{Recipe, recognise};
use itertools::Itertools;

/// So many inputs are looked at to tell their structure.
const SAMPLES: u64 = 8;

#[derive(Clone, Copy)]
pub enum Scale {
    Small,
    UpTo(usize),
    Fixtures,
    /// In rounds, each from tiny to the largest.
    Any,
}

/// The input with an index, until there are no more.
pub type Stream<'a> = Box<dyn Fn(&mut Desk, u64) -> Result<Option<Case>> + Sync + 'a>;

pub struct Source {
    generator: Option<Program>,
    seed: u64,
    fixtures: Vec<Case>,
    structure: Box<dyn Fn(&str) -> Case + Send + Sync>,
}

impl Source {
    pub fn new(
        desk: &mut Desk,
        kit: Option<&Kit>,
        generator: Option<Program>,
        seed: u64,
    ) -> Result<Self> {
        let mut source = Self {
            generator,
            seed,
            fixtures: Vec::new(),
            structure: Box::new(|text| Case::from_text(text)),
        };
        let first = source.make(desk, Scale::Small, 0, 0)?.with_context(|| {
            let name = kit.map_or("the problem", |kit| kit.problem.name());
            format!(
                "{name} has no generator. Write `generate` in \
                 crates/{name}/tests/oracle.rs, as \
                 docs/new-problem.md shows, or pass --generator \
             PROGRAM"
            )
        })?;
        if first.is_text() {
            let samples = (0..SAMPLES).map(|index| source.make(desk, Scale::UpTo(9), 0, index));
            let texts: Vec<String> =
                samples.flatten_ok().map_ok(|case| case.text()).try_collect()?;
            source.structure = Box::new(recognise(&texts));
        }
        let pairs = kit
            .filter(|_| source.generator.is_none())
            .and_then(|kit| fixtures_in(&kit.problem.fixtures()).ok());
        for fixture in pairs.iter().flatten().filter_map(|pair| TestCase::read(pair).ok()) {
            if let Some(Solved::Answer(_)) = desk.solve(&fixture.input, true)? {
                source.fixtures.extend(desk.read(&fixture.input)?.filter(|case| !case.is_text()));
            }
        }
        source.fixtures.sort_by_key(Case::weight);
        Ok(source)
    }

    /// Whether it makes inputs of the size that is asked for.
    pub fn is_steerable(&self) -> bool {
        self.generator.is_none()
    }

    /// Each `series` has other inputs.
    pub fn stream(&self, scale: Scale, series: u64) -> Stream<'_> {
        Box::new(move |desk, index| self.make(desk, scale, series, index))
    }

    fn make(&self, desk: &mut Desk, scale: Scale, series: u64, index: u64) -> Result<Option<Case>> {
        let seed = self.seed.wrapping_add(series << 40);
        let recipe = match scale {
            Scale::Fixtures => return Ok(self.fixtures.get(index as usize).cloned()),
            Scale::Small => Recipe::small(seed, index),
            Scale::UpTo(side) => Recipe::up_to(side, seed, index),
            Scale::Any => Recipe::nth(!seed, index),
        };
        let Some(generator) = &self.generator else {
            let case = desk.generate(recipe)?;
            return Ok(
                case.map(|case| if case.is_text() { (self.structure)(&case.text()) } else { case })
            );
        };
        // Small enough for an `int`.
        let seed = recipe.seed() % i32::MAX as u64;
        let run =
            desk.runner.run(&generator.launch.with([seed.to_string()]), "", generator.limits)?;
        if let Some(fault) = run.fault() {
            bail!("the generator failed with the seed {seed}: {}", fault.detail);
        }
        ensure!(
            !run.stdout.trim().is_empty(),
            "the generator printed nothing with the seed {seed}"
        );
        let text =
            text_of(run.stdout.as_bytes()) + if run.stdout.ends_with('\n') { "" } else { "\n" };
        let known = desk.read(&text)?.filter(|case| {
            !case.is_text() && case.text().split_whitespace().eq(text.split_whitespace())
        });
        Ok(Some(known.unwrap_or_else(|| (self.structure)(&text))))
    }
}
