//! `stress` and `judge` with a user's own reference, generator, validator and checker.

use crate::{Outcome, program, root, xtask};
use std::fs;
use tempfile::TempDir;

/// The source of `helper.rs` in one of its roles.
fn helper(folder: &TempDir, role: &str) -> String {
    let source = fs::read_to_string(root().join("xtask/tests/programs/helper.rs")).unwrap();
    let path = folder.path().join(format!("{role}.rs"));
    fs::write(&path, source.replace("include_str!(\"role\")", &format!("{role:?}"))).unwrap();
    path.to_str().unwrap().to_owned()
}

fn stress(roles: &[(&str, &str)], suspect: &str) -> Outcome {
    let folder = TempDir::new().unwrap();
    let helpers =
        roles.iter().flat_map(|(flag, role)| [format!("--{flag}"), helper(&folder, role)]);
    let args: Vec<String> = helpers.chain([helper(&folder, suspect)]).collect();
    let bounds =
        ["stress", "--seed", "1", "--inputs", "99", "--seconds", "600", "--shrink-seconds", "600"];
    xtask(&bounds.into_iter().chain(args.iter().map(String::as_str)).collect::<Vec<_>>())
}

const PAIR: [(&str, &str); 2] = [("reference", "reference"), ("generator", "generator")];

#[test]
fn with_no_validator_the_input_stays_as_the_generator_made_it() {
    stress(&PAIR, "wrong").expect(1, "the smallest that the generator made:\n\n5 6\n");
}

#[test]
fn a_validator_keeps_the_shrunk_input_legal_and_its_header_true() {
    stress(&[PAIR[0], PAIR[1], ("validator", "validator")], "wrong")
        .expect(1, "shrunk:\n\n1 3\n.\n.\n#\n");
}

#[test]
fn a_helpers_failure_is_its_own() {
    stress(&[("reference", "broken"), PAIR[1]], "reference").expect(1, "the reference failed");
    stress(&[PAIR[0], ("generator", "broken")], "reference").expect(1, "the generator failed");
}

#[test]
fn a_checker_or_a_tolerance_rules_in_place_of_equality() {
    let folder = TempDir::new().unwrap();
    for (case, answer) in [("odd", "3"), ("even", "2")] {
        fs::write(folder.path().join(format!("{case}.in")), "").unwrap();
        fs::write(folder.path().join(format!("{case}.ans")), answer).unwrap();
    }
    let judge = |flag: &str, value: &str| {
        let cases = folder.path().to_str().unwrap();
        xtask(&["judge", "2206", "--cases", cases, flag, value, "--", &program("unruly"), "answer"])
    };
    judge("--checker", &helper(&folder, "checker"))
        .expect(1, "odd   AC")
        .expect(1, "even  WA")
        .expect(1, "parity 1");
    assert!(
        !judge("--checker", &helper(&folder, "broken"))
            .expect(1, "the checker failed")
            .all
            .contains("WA")
    );
    judge("--tolerance", "0.5").expect(1, "even  AC").expect(1, "odd   WA");
}

#[test]
fn a_tle_that_does_not_repeat_is_no_counterexample() {
    let folder = TempDir::new().unwrap();
    let (reference, tally) = (folder.path().join("one.rs"), folder.path().join("tally"));
    fs::write(&reference, "fn main() { println!(\"1\") }").unwrap();
    let [reference, tally] = [&reference, &tally].map(|path| path.to_str().unwrap());
    let helpers = ["stress", "--reference", reference, "--generator", reference];
    let bounds = ["--inputs", "4", "--seconds", "600", "--time-limit", "0.2"];
    let suspect = ["--", &program("unruly"), "spin-at-first", tally, "1"];
    xtask(&[&helpers[..], &bounds, &suspect].concat())
        .expect(0, "no failure in")
        .expect(0, "on 1 of the inputs, a TLE did not repeat");
}

#[cfg(unix)]
#[test]
fn helpers_take_arguments_and_flags_and_a_validator_may_say_42() {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, body: &str| {
        fs::write(folder.path().join(name), format!("fn main() {{ {body} }}")).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    };
    let generator = write("maker.rs", r#"println!("{}", std::env::args().nth(1).unwrap())"#);
    let reference = write("right.rs", r#"#[cfg(seven)] println!("7")"#);
    let validator = write("legal.rs", "std::process::exit(42)");
    let helpers =
        ["stress", "--generator", &generator, "--reference", &reference, "--validator", &validator];
    let options = [
        "--generator-args",
        "7",
        "--helper-flags",
        "reference: --cfg seven",
        "--inputs",
        "3",
        "--",
        "cat",
    ];
    xtask(&[&helpers[..], &options].concat()).expect(0, "no failure in 3 inputs");
}
