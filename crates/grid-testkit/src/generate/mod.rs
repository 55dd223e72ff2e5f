//! Making inputs, and making them smaller.

mod canvas;
mod case;
mod dice;
mod recipe;
mod recognise;
mod shrink;
mod terrain;
mod vary;

pub use canvas::Canvas;
pub use case::{Case, Field};
pub use dice::Dice;
pub use recipe::Recipe;
pub use recognise::recognise;
pub use shrink::shrink;
pub use terrain::Terrain;
