//! A generator, a naive solver and typical mistakes.

use grid_core::{Cell, Size};
use grid_testkit::naive::{SIDES, first, or_minus_one, spread, visits};
use grid_testkit::{Case, Dice, Field, Mistake, Oracle, oracle_tests};

const ORACLE: Oracle = Oracle::new(boj_6087::solve, generate)
    .with_naive(naive)
    .with_mistakes(MISTAKES)
    .past_the_statement();

oracle_tests!(ORACLE);

const MISTAKES: &[Mistake] = &[
    Mistake::new("mistake-count-straight-stretches-one-more", |case| {
        or_minus_one(mirrors(case).map(|mirrors| mirrors + 1))
    }),
    Mistake::in_any_order("mistake-one-flag-for-both-axes", |case, order| {
        let (map, ends) = (case.canvas(), case.canvas().find("C"));
        let moves = |(cell, heading, turns): (Cell, Option<(isize, isize)>, usize)| {
            let turned = |side| turns + usize::from(heading.is_some_and(|heading| heading != side));
            order
                .iter()
                .filter_map(|&side| {
                    Some((map.moves(cell, &[side], "*").next()?, Some(side), turned(side)))
                })
                .collect()
        };
        let found = visits([(ends[0], None, 0)], |(cell, ..)| cell, moves).into_iter();
        or_minus_one(
            found.map(|(state, _)| state).find(|state| state.0 == ends[1]).map(|state| state.2),
        )
    }),
];

fn generate(dice: &mut Dice) -> Case {
    dice.until(|dice| {
        let size = Size::new(dice.side(1..=100), dice.side(1..=100));
        let mut map = dice.canvas(size, ".", "*");
        let ends = dice.mark(&mut map, &["C", "C"], &["."]).then(|| map.find("C"))?;
        spread(&map, &ends[..1], &SIDES, "*")
            .contains_key(&ends[1])
            .then(|| Case::packed([Field::Cols, Field::Rows], map))
    })
}

fn naive(case: &Case) -> String {
    or_minus_one(mirrors(case))
}

/// One move is a whole straight stretch, and each stretch but the first needs a mirror.
fn mirrors(case: &Case) -> Option<usize> {
    let (map, ends) = (case.canvas(), case.canvas().find("C"));
    let ray = |from: Cell, side| {
        std::iter::successors(Some(from), move |&cell| map.moves(cell, &[side], "*").next())
    };
    let stretches = visits(
        [ends[0]],
        |cell| cell,
        |cell| SIDES.into_iter().flat_map(|side| ray(cell, side)).collect(),
    );
    first(stretches, |cell| cell == ends[1]).map(|stretches| stretches - 1)
}
