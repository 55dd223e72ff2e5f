//! The terrains are as hard as their names say.

use grid_core::Size;
use grid_testkit::Terrain;
use grid_testkit::naive::{textbook_moves, walls};
use rstest::rstest;

#[rstest]
#[case(Terrain::Snake, 0)]
#[case(Terrain::Comb, 0)]
#[case(Terrain::Spiral, 0)]
#[case(Terrain::Spiral, 1)]
fn a_corridor_leads_through_most_of_the_grid(#[case] terrain: Terrain, #[case] breaks: usize) {
    let canvas = terrain.draw(Size::new(61, 61), "0", "1", 0);
    let moves = textbook_moves(&walls(&canvas, "1"), breaks).unwrap();
    assert!(moves > 61 * 61 / 4, "{moves} moves in\n{}", canvas.text(""));
}

#[test]
fn ten_breaks_do_not_reach_a_sealed_goal() {
    let canvas = Terrain::Sealed.draw(Size::new(61, 61), "0", "1", 0);
    assert_eq!(textbook_moves(&walls(&canvas, "1"), 10), None);
}
