//! Making inputs, and making them smaller.

mod canvas;
mod case;
mod dice;
mod shrink;
mod terrain;

pub use canvas::Canvas;
pub use case::{Case, Field};
pub use dice::{Dice, Recipe};
pub use shrink::shrink;
pub use terrain::Terrain;
