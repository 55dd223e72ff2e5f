//! What a search takes beyond its grid. It is a program of its own, since it counts every thread.

use grid_core::{Cell, Grid, Input, Neighbours, Order, Size, Step, Visited, Wall};
use grid_testkit::Terrain;
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

#[test]
fn questions_take_a_few_bytes_a_cell() {
    let size = Size::new(500, 500);
    let distinct = Grid::from_fn(size, |cell| cell);
    MEMORY.reset_peak_usage();
    let groups = distinct.groups_by(Neighbours::Four, |cell| cell).unwrap();
    assert_eq!(groups.sizes().unwrap(), vec![1; size.cell_count()]);
    assert!(MEMORY.peak_usage() < 64 * size.cell_count());

    let mut input = Input::new("1 2\n3 4\n".as_bytes());
    input.cell("the start", size, Order::RowFirst).unwrap();
    MEMORY.reset_peak_usage();
    assert_eq!(input.cell("the goal", size, Order::RowFirst).unwrap(), Cell::new(3, 4));
    assert_eq!(MEMORY.peak_usage(), MEMORY.current_usage(), "reading a cell allocates");

    for terrain in Terrain::all() {
        let text = terrain.draw(size, "0", "1", 1).text("");
        let mut input = Input::new(text.as_bytes());
        let maze = input.maze(size, Wall::One).unwrap();
        let open = Grid::from_fn(size, |cell| !maze.is_wall(cell)).region(true).unwrap();
        let everywhere = Grid::from_fn(size, |cell| (cell.row() + cell.col()) % 7 == 0);
        let starts = everywhere.region(true).unwrap();
        let inner = open.cells().nth(open.count() / 2).unwrap();
        let questions: [&dyn Fn() -> bool; 3] = [
            &|| maze.distance(1).is_ok(),
            &|| maze.distance_between(Cell::new(0, 0), inner, 0).is_ok(),
            &|| open.wave(Neighbours::Four, &starts).time_to_cover().is_ok(),
        ];
        for (index, question) in questions.into_iter().enumerate() {
            let before = MEMORY.current_usage();
            MEMORY.reset_peak_usage();
            assert!(question());
            let bytes = MEMORY.peak_usage() - before;
            assert!(
                2 * bytes <= 3 * size.cell_count(),
                "{bytes} for question {index} on {terrain}"
            );
        }

        let (expected, before) = (maze.distance(0).unwrap(), MEMORY.current_usage());
        MEMORY.reset_peak_usage();
        let visited = Visited::<2>::new(size).unwrap().with_walls(&maze);
        let walk = input.bfs(visited, Step::SIDES);
        assert_eq!(walk.distance(maze.start(), maze.goal()), expected);
        let bytes = MEMORY.peak_usage() - before;
        assert!(2 * bytes <= 3 * size.cell_count(), "{bytes} for the queue on {terrain}");
    }
}
