//! Runs the binary on everything in `fixtures/boj-1600`.

fn main() -> std::process::ExitCode {
    grid_testkit::binary!().run_fixtures()
}
