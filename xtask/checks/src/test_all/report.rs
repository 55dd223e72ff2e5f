//! What `test-all` prints at its end.

use super::Findings;
use super::harness::Status;
use grid_testkit::internal::{LEFT_TO_CI, MISSING_SNAPSHOT, SKIPPED_TEST, SNAPSHOT_TEST};
use grid_tool::table;
use grid_workspace::Workspace;
use itertools::Itertools;

/// Returns whether nothing failed. `left_to_ci` names the programs of tests that were not started.
pub fn print(workspace: &Workspace, findings: &[Findings], left_to_ci: &[&str]) -> bool {
    let tests = findings
        .iter()
        .flat_map(|found| &found.tests)
        .sorted_by_key(|(package, test)| (package, &test.name))
        .collect_vec();
    let having = |status: Status| tests.iter().filter(move |(_, test)| test.status == status);
    let rows = workspace.packages().map(|package| package.name.as_str()).filter_map(|name| {
        let count = |status: Status| having(status).filter(|(package, _)| package == name).count();
        let (passed, failed) = (count(Status::Passed), count(Status::Failed));
        let result = if failed == 0 { "ok" } else { "FAILED" };
        (passed + failed > 0).then(|| {
            vec![name.to_owned(), passed.to_string(), failed.to_string(), result.to_owned()]
        })
    });
    let complaints = findings.iter().map(|found| &found.complaint).sorted().join("");
    say!(
        stdout,
        "{complaints}{}\n",
        table::render(1, vec!["crate", "passed", "failed", "result"], rows)
    );

    having(Status::Ignored)
        .filter(|(_, test)| test.name.starts_with(SKIPPED_TEST))
        .for_each(|(_, test)| say!(stdout, "{}", test.name));
    let left = having(Status::Ignored)
        .filter_map(|(_, test)| test.name.strip_prefix(LEFT_TO_CI)?.split(':').next());
    let counted =
        left.counts().into_iter().sorted().map(|(kind, n)| format!("tests of {kind} ({n})"));
    let left = counted.chain(left_to_ci.iter().map(|&what| what.to_owned())).collect_vec();
    if !left.is_empty() {
        say!(stdout, "left to CI, unless you set JUDGE_IN_FULL=1:\n  {}", left.join("\n  "));
    }
    let missing = having(Status::Ignored)
        .filter_map(|(package, test)| Some((package, test.name.strip_prefix(MISSING_SNAPSHOT)?)));
    for (package, cases) in &missing.chunk_by(|&(package, _)| package) {
        say!(
            stdout,
            "{package} has no snapshot yet of {}.\n  {}",
            cases.map(|(_, case)| case).join(", "),
            how_to_accept(package)
        );
    }
    having(Status::Failed)
        .for_each(|(package, test)| say!(stdout, "FAILED {package}: {}", test.name));
    for (package, failures) in &having(Status::Failed).chunk_by(|(package, _)| package) {
        if failures.into_iter().all(|(_, test)| test.name.starts_with(SNAPSHOT_TEST)) {
            say!(
                stdout,
                "Only snapshots differ, as they may after an \
                 upgrade. If the new output is right: {}",
                how_to_accept(package)
            );
        }
    }
    let failed = having(Status::Failed).count();
    say!(stdout, "{} passed, {failed} failed", having(Status::Passed).count());
    failed == 0
}

fn how_to_accept(package: &str) -> String {
    format!(
        "Accept with `cargo xtask test-all {package} --accept`, \
         then read crates/{package}/tests/snapshots."
    )
}
