//! Runs the binary on everything in `fixtures/boj-2667`.

fn main() -> std::process::ExitCode {
    grid_testkit::binary!().run_fixtures()
}
