//! Runs the binary on everything in `fixtures/boj-7569`.

fn main() -> std::process::ExitCode {
    grid_testkit::binary!().run_fixtures()
}
