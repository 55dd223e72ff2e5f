//! Shrinking, with failures whose smallest form is known.

use grid_core::Size;
use grid_testkit::internal::{recognise, shrink};
use grid_testkit::{Case, Field, Terrain};
use std::time::{Duration, Instant};

fn smallest(case: Case, fails: impl Fn(&Case) -> bool) -> String {
    let deadline = Instant::now() + Duration::from_secs(3600);
    let (case, is_done) = shrink(case, deadline, &mut |case| Some(fails(case)));
    assert!(is_done);
    case.text()
}

fn crowded(header: &[Field], size: Size) -> Case {
    Case::packed(header, Terrain::Random(50).draw(size, ".", "#", 1))
}

#[test]
fn a_box_loses_floors_rows_columns_walls_and_budget() {
    let header = [Field::Floors, Field::Rows, Field::Cols, Field::Number(1000)];
    let case = crowded(&header, Size::new(9, 12).with_floors(3));
    let fails = |case: &Case| {
        case.number(0) >= 77 && case.canvas().size().cols() >= 2 && case.canvas().size().rows() >= 3
    };
    assert_eq!(smallest(case, fails), "1 3 2 77\n..\n..\n..\n");
}

#[test]
fn a_square_stays_square() {
    let text = smallest(crowded(&[Field::Side], Size::new(20, 20)), |case| {
        case.canvas().find("#").len() >= 2
    });
    assert_eq!((text.lines().next(), text.len(), text.matches('#').count()), (Some("2"), 8, 2));
}

#[test]
fn a_counted_list_keeps_its_count() {
    let fails = |case: &Case| {
        let numbers: Vec<i64> =
            case.text().split_whitespace().map(|word| word.parse().unwrap()).collect();
        numbers.split_first().is_some_and(|(&count, list)| {
            count == list.len() as i64 && list.iter().any(|&n| n <= -40)
        })
    };
    assert_eq!(smallest(Case::from_text("5\n3 14 -159 26 5\n"), fails), "1\n-40\n");
}

#[test]
fn a_deadline_is_reported() {
    let case = crowded(&[Field::Side], Size::new(5, 5));
    assert_eq!(shrink(case.clone(), Instant::now(), &mut |_| Some(true)), (case, false));
}

#[test]
fn a_series_keeps_the_tests_that_matter_and_its_blank_lines() {
    let test = |cols| {
        crowded(&[Field::Floors, Field::Rows, Field::Cols], Size::new(3, cols).with_floors(3))
            .with_blank_lines()
    };
    let fails = |case: &Case| {
        case.tests()
            .iter()
            .map(|test| test.canvas().size())
            .any(|size| size.cols() >= 4 && size.floors() >= 2)
    };
    let text = smallest(Case::ended_by([2, 3, 6, 1, 3].map(test).into(), "0 0 0"), fails);
    assert_eq!(text, "2 1 4\n....\n\n....\n\n0 0 0\n");
}

#[test]
fn a_header_and_a_grid_are_found_in_text_and_the_header_stays_true() {
    let header = [Field::Cols, Field::Rows];
    let samples =
        [(3, 3), (2, 5), (6, 4)].map(|(rows, cols)| crowded(&header, Size::new(rows, cols)).text());
    let case = recognise(&samples)(&crowded(&header, Size::new(9, 9)).text());
    assert_eq!(smallest(case, |case| case.text().lines().count() > 2), "1 2\n.\n.\n");
}
