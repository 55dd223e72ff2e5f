#[path = "other.rs"]
pub mod second;

const LARGEST: i64 = 9;
