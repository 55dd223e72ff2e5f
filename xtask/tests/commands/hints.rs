//! What `stress` says about the cause, and when it says nothing.

use crate::stress::stress;
use crate::{program, xtask};
use itertools::Itertools;
use rstest::rstest;

fn hints(mistake: &str) -> Vec<String> {
    let outcome = stress("900", &["--", &program("mistakes"), mistake]).expect(1, " after ");
    outcome.stdout.lines().filter(|line| line.starts_with("hint: ")).map_into().collect()
}

#[rstest]
#[case("two-walls", "your program answers like one that would break two walls")]
#[case("three-more", "off by the same amount: 3 too high")]
#[case("sides-swapped", "once the two sides in the header are swapped")]
#[case("zero-for-no-route", "wrong only when there is no route")]
#[case("debug-line", "further lines, such as debug output")]
#[case("twenty-rows", "only from some size on")]
fn a_cause_is_named(#[case] mistake: &str, #[case] cause: &str) {
    let hints = hints(mistake);
    assert!(hints.len() == 1 && hints[0].contains(cause), "{hints:?}");
}

#[rstest]
fn without_evidence_there_is_no_hint(#[values("one-cell", "seventh-answer")] mistake: &str) {
    assert_eq!(hints(mistake), [""; 0]);
}

#[test]
fn no_hints_hides_the_drawing_too() {
    let outcome = stress("600", &["--no-hints", "--", &program("one_flag")]).expect(1, "expected:");
    assert!(!outcome.all.contains("hint:") && !outcome.all.contains("after the break"));
}

#[test]
fn a_program_that_varies_is_called_so_and_gets_no_hint() {
    let outcome = stress("600", &["--", &program("mistakes"), "now-and-then"]);
    assert!(!outcome.expect(1, "the program is not deterministic").all.contains("hint:"));
}

#[test]
fn a_test_that_spoils_the_next_is_kept_with_it() {
    let args =
        ["stress", "1012", "--seed", "1", "--shrink-seconds", "600", "--", &program("stale")];
    let outcome = xtask(&args).expect(1, "each of these 2 tests is right alone");
    outcome.expect(1, "shrunk:\n\n2\n1 1 1\n0 0\n1 1 1\n0 0\n").expect(1, "\ntest 2");
}

#[test]
fn answers_that_run_together_are_not_blamed_on_what_carries_over() {
    let args = ["stress", "1012", "--seed", "1", "--", &program("stale"), "glued"];
    xtask(&args).expect(1, "only their spaces and line breaks are wrong");
}
