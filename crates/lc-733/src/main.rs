//! The command line of the solution in `lib.rs`.

fn main() -> std::process::ExitCode {
    grid_cli::program!().run(lc_733::solve)
}
