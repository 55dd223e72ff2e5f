//! What `grid-cli` gives every problem, tried through this one's binary.

mod forms;
mod pictures;
mod usage;
mod views;

/// Its answer is 15, through one broken wall.
const SAMPLE: &str = "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n";
