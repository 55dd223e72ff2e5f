//! Several tests in one input, lists of cells, and grids of letters and numbers read in runs.

use grid_core::{Cell, Input, InputError, Legend, Order, Size};
use itertools::Itertools;
use rstest::rstest;
use std::io::BufReader;

fn sums(text: &str) -> Result<String, InputError> {
    let sum = |input: &mut Input, number| {
        Ok(format!("{number}: {}", input.side("A", 1..=9)? + input.side("B", 1..=9)?))
    };
    Ok(Input::new(text.as_bytes()).tests_until_zeros(2, sum)?.to_string())
}

#[test]
fn tests_end_at_their_mark() {
    assert_eq!(sums("1 2\n\n3 4\r\n0 0\n").unwrap(), "1: 3\n2: 7");
}

#[rstest]
#[case::no_mark("1 2\n", "expected a test or `0 0`")]
#[case::half_a_mark("1 2\n0\n", "the end mark")]
#[case::a_side_of_zero("1 2\n0 5\n", "line 2, column 3")]
#[case::no_test("0 0\n", "line 1, column 1")]
fn a_broken_series_is_refused(#[case] text: &str, #[case] cause: &str) {
    let error = sums(text).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn listed_cells_lie_inside_and_differ_if_strict() {
    let read = |mut input: Input| input.cells(2, Size::new(2, 5), Order::ColumnFirst);
    let cells = read(Input::new("4 1\n4 1".as_bytes())).unwrap();
    assert_eq!(cells.cells().collect_vec(), [Cell::new(1, 4)]);
    assert!(read(Input::new("4 1\n4 1".as_bytes()).strict()).is_err());
    for text in ["4 1\n1 4", "4 1\n1 -1"] {
        let error = read(Input::new(text.as_bytes())).unwrap_err().to_string();
        assert!(error.starts_with("line 2, column 3"), "{error}");
    }
}

#[rstest]
fn a_run_reads_as_its_cells_do(
    #[values(1, 7, 8, 9, 64, 200)] cols: usize,
    #[values(1, 13, 4096)] buffer: usize,
) {
    let (size, mut rng) = (Size::new(3, cols), fastrand::Rng::with_seed(1));
    for (low, gap) in [(0, ""), (0, " "), (-1, " "), (-1, ", ")] {
        let values = size.cells().map(|_| rng.i8(low..=2)).collect_vec();
        let write = |cells: &[String]| cells.chunks(cols).map(|row| row.join(gap)).join("\r\n");
        let open =
            |text: String| Input::new(BufReader::with_capacity(buffer, std::io::Cursor::new(text)));
        let digits = values.iter().map(i8::to_string).collect_vec();
        let grid = open(write(&digits)).digits(size, low..=2).unwrap();
        assert_eq!(size.cells().map(|cell| grid[cell]).collect_vec(), values);
        let letters = values
            .iter()
            .map(|value| char::from((b'b' as i8 + value) as u8).to_string())
            .collect_vec();
        let grid = open(write(&letters)).grid(size, Legend::new("abcd")).unwrap();
        assert_eq!(
            size.cells().map(|cell| char::from(grid[cell]).to_string()).collect_vec(),
            letters
        );

        let place = rng.usize(..values.len());
        let spoil = |mut cells: Vec<String>| {
            cells[place] = "7".to_owned();
            open(write(&cells))
        };
        let errors = [
            spoil(digits).digits(size, low..=2).err(),
            spoil(letters).grid(size, Legend::new("abcd")).err(),
        ];
        for error in errors {
            assert_eq!(error.unwrap().location().unwrap().line(), place / cols + 1);
        }
    }
}
