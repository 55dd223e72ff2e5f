//! `--from`, `--to` and `--diagonal`.

use grid_testkit::binary;
use rstest::rstest;

/// Both corners are walls.
const SLASH: &str = "3 3\n0 0 1\n0 1 0\n1 0 0\n";

#[rstest]
#[case("diagonal", "--diagonal --from 2,0 --to 0,2 --path --show")]
#[case("no-diagonal", "--from 2,0 --to 0,2")]
#[case("same-cell", "--from 1,1 --to 1,1")]
#[case("wall-at-from", "--from 1,0 --to 0,2")]
#[case("wall-at-default-goal", "--from 1,1")]
#[case("outside", "--from 1,1 --to 3,0")]
#[case("not-a-cell", "--from 1")]
fn flags(#[case] name: &str, #[case] args: &str) {
    insta::assert_snapshot!(name, binary!().run(&args.split(' ').collect::<Vec<_>>(), SLASH));
}
