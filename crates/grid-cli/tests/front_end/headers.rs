//! What looks like part of the grid is never skipped as a title or a remark. `/` is a line break.

use crate::specimen;
use grid_testkit::Output;
use rstest::rstest;

fn run(shape: &str, text: &str) -> Output {
    specimen().run(&["--shape", shape], text.replace('/', "\n"))
}

#[rstest]
#[case::times_sign("plain", "2x3/1 1 1/1 1 1", "line 1")]
#[case::named_sides("plain", "N=2 M=3/1 1 1/1 1 1", "line 1")]
#[case::no_header("plain", "1 1 1/0 0 1/1 1 1", "header")]
#[case::no_header_over_a_narrow_grid("plain", "1 1/1 1/1 1", "header")]
#[case::named_side("square", "N=2/1 1/0 1", "line 1")]
#[case::no_side("square", "1 1/0 1", "header")]
#[case::further_rows_after_a_typo("breaking", "2 3/000/000/0O0/000", "line 4")]
#[case::further_row_under_a_remark("breaking", "2 3/000/000/and then/000", "line 5")]
#[case::typo_in_the_first_row_of_a_board("board", ".x./.../.#./...", "line 1")]
#[case::further_row_of_a_board("board", ".../.../.#./...", "line 4")]
#[case::further_test("series", "1/1 2/11/1 3/111", "line 4")]
fn a_mistyped_file_gets_no_number(#[case] shape: &str, #[case] text: &str, #[case] cause: &str) {
    let output = run(shape, text);
    assert_eq!((output.code(), output.stdout()), (Some(1), ""), "{output}");
    assert!(output.stderr().contains(cause), "{output}");
}

#[rstest]
#[case::no_header("board", "#../.../.#.", "2\n")]
#[case::title_over_a_board("board", "Sample 1/#../.../.#./the answer is 2", "2\n")]
#[case::title_over_a_side("square", "예제 입력 1/2/1 1/0 1", "3\n")]
#[case::title_over_tests("series", "Input:/2/1 2/11/1 3/101", "2\n-1\n")]
#[case::title_over_lines("lines", "Sample 1/2/abc/xyz", "cz\n")]
#[case::title_that_starts_with_a_number("plain", "2178 미로 탐색/1 2/11", "2\n")]
#[case::numbers_and_a_word_are_no_title("walk", "300 -7 left/", "left -7 300\n")]
#[case::title_over_numbers_and_a_word("walk", "Sample 1/300 -7 left/", "left -7 300\n")]
#[case::no_tests_at_all("series", "0/", "\n")]
fn a_title_is_skipped_whatever_follows(
    #[case] shape: &str,
    #[case] text: &str,
    #[case] answer: &str,
) {
    let output = run(shape, text);
    assert_eq!((output.code(), output.stdout()), (Some(0), answer), "{output}");
}

#[test]
fn a_move_that_only_changes_the_layer_lists_no_cell_twice() {
    let output = specimen().run(&["--shape", "turning", "--path"], "2 2\n");
    assert_eq!(output.stdout(), "3\n0 0\n0 1\n1 1\n", "{output}");
}
