//! `--path`, `--show` and `--until`. The fixtures' snapshots hold many more maps.

use crate::{SAMPLE, specimen};
use grid_core::Size;
use grid_testkit::Terrain;
use rstest::rstest;

fn wide() -> String {
    format!("7 61\n{}", Terrain::Maze.draw(Size::new(7, 61), "0", "1", 1).text(""))
}

#[rstest]
#[case("path", &["--path"], SAMPLE)]
#[case("path-unreachable", &["--path"], "1 4\n0110")]
#[case("path-one-cell", &["--path"], "1 1\n0")]
#[case("path-and-show", &["--show", "--path"], "1 3\n010")]
#[case("until-the-wave-is-under-way", &["--show", "--until", "6"], SAMPLE)]
#[case("until-the-goal-is-met", &["--until", "3"], "2 2\n01\n10")]
#[case("until-nothing", &["--until", "0"], "1 1\n0")]
#[case("one-test", &["--shape", "series", "--test", "2"], "2\n1 2\n11\n2 2\n10\n11")]
#[case("path-with-a-huge-budget", &["--shape", "budget", "--path"], "2 3 1000000000\n011\n110")]
#[case("compact", &["--show"], &wide())]
fn view(#[case] name: &str, #[case] args: &[&str], #[case] input: &str) {
    insta::assert_snapshot!(name, specimen().run(args, input));
}
