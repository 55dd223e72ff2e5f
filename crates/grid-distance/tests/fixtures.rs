//! Runs the binary on everything in `fixtures/grid-distance`.

fn main() -> std::process::ExitCode {
    grid_testkit::binary!().run_fixtures()
}
