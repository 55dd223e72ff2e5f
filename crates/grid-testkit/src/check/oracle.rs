//! A problem's generator, naive solver and route rules, and the tests that follow from them.

use super::pairs::{as_judged, pairs_in};
use super::{Binary, Route};
use crate::generate::Recipe;
use crate::{Case, Dice};
use grid_core::{Answer, Input, InputError};
use itertools::{Itertools, iproduct};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Larger inputs take a naive solver too long.
const NAIVE_LIMIT: usize = 2500;
const SEED: u64 = 1;

type Solve = fn(&mut Input) -> Result<Answer, InputError>;

/// What a problem's `tests/oracle.rs` knows about it. [`oracle_tests!`](crate::oracle_tests) turns
/// it into tests, and `cargo xtask stress` and `judge` take their inputs from it.
#[derive(Clone, Copy, Debug)]
pub struct Oracle {
    solve: Solve,
    generate: fn(&mut Dice) -> Case,
    pub(super) naive: Option<fn(&Case) -> String>,
    route: Option<fn(&Case, &Route) -> usize>,
}

impl Oracle {
    /// `generate` must make only inputs that `--strict` accepts.
    pub const fn new(solve: Solve, generate: fn(&mut Dice) -> Case) -> Self {
        Self { solve, generate, naive: None, route: None }
    }

    /// Adds a slow solver that is plainly right. It is given up to 2,500 cells or words.
    #[must_use]
    pub const fn with_naive(self, naive: fn(&Case) -> String) -> Self {
        Self { naive: Some(naive), ..self }
    }

    /// Adds a function that asserts a route of `--path` to be legal, and returns what it scores.
    #[must_use]
    pub const fn with_route(self, score: fn(&Case, &Route) -> usize) -> Self {
        Self { route: Some(score), ..self }
    }

    /// Asserts that the solution and the naive solver agree on each case. Panics if there is no
    /// naive solver, or no case.
    pub fn assert_agrees(&self, cases: impl IntoIterator<Item = Case>) {
        let naive = self.naive.expect("the oracle has a naive solver");
        let compared = cases.into_iter().inspect(|case| {
            let text = case.text();
            let answer = self.answer(Input::new(text.as_bytes()), &text);
            assert_eq!(
                answer,
                as_judged(&naive(case)),
                "the solution (left) and the naive solver differ on\n{text}"
            );
        });
        assert!(compared.count() > 0, "no case was compared");
    }

    #[doc(hidden)]
    pub fn check(&self, binary: &Binary) {
        let scales = [(4, 300), (8, 200), (20, 60), (45, 20)].into_iter();
        let recipes = scales.flat_map(|(side, count)| {
            (0..count).map(move |index| Recipe::up_to(side, SEED, index))
        });
        let generated = recipes.map(|recipe| self.make(recipe)).collect_vec();
        for text in generated.iter().map(Case::text) {
            self.answer(Input::new(text.as_bytes()).strict(), &text);
        }

        let pairs = pairs_in(&binary.fixture_folder()).unwrap_or_default().into_iter();
        let texts = pairs.filter_map(|pair| String::from_utf8(pair.read().ok()?.0).ok());
        let fixtures = texts.filter_map(|text| generated[0].read_alike(&text)).collect_vec();
        if self.naive.is_some() {
            let small = generated.iter().chain(&fixtures).filter(|case| is_for_naive(case));
            self.assert_agrees(small.cloned().chain(self.around_word_boundaries()));
        }
        if let Some(score) = self.route {
            let cases = generated.iter().step_by(6).chain(&fixtures);
            let routes = cases.filter(|case| check_route(binary, case, score)).count();
            assert!(routes > 0, "no case had a route");
        }
    }

    /// Thin grids whose long side is at or near a multiple of 64, even past the statement's range.
    fn around_word_boundaries(&self) -> impl Iterator<Item = Case> {
        let shapes = iproduct!([63, 64, 65, 127, 128, 129], [1, 2, 5], 0..2);
        let sides = shapes.flat_map(|(long, short, _)| [[short, long], [long, short]]);
        let cases =
            sides.zip(0..).map(|(sides, index)| self.make(Recipe::with_sides(sides, index)));
        cases.filter(|case| case.has_grid() && is_for_naive(case))
    }

    pub(super) fn make(&self, recipe: Recipe) -> Case {
        (self.generate)(&mut Dice::new(recipe))
    }

    fn answer(&self, mut input: Input, text: &str) -> String {
        let answer = (self.solve)(&mut input)
            .unwrap_or_else(|error| panic!("the solution refuses this input: {error}\n{text}"));
        as_judged(&answer.to_string())
    }
}

pub(super) fn is_for_naive(case: &Case) -> bool {
    case.weight() <= NAIVE_LIMIT
}

/// Returns whether the case has a route.
fn check_route(binary: &Binary, case: &Case, score: fn(&Case, &Route) -> usize) -> bool {
    let (text, output) = (case.text(), binary.run(&["--path"], case.text()));
    let (answer, lines) =
        output.stdout().split_once('\n').unwrap_or_else(|| panic!("{output} on\n{text}"));
    let scored =
        catch_unwind(AssertUnwindSafe(|| Route::parse(lines).map(|route| score(case, &route))));
    let scored = scored.unwrap_or_else(|_| panic!("the route is not legal:\n{output}on\n{text}"));
    assert_eq!(scored, answer.parse().ok(), "the route (left) and the answer differ on\n{text}");
    scored.is_some()
}
