//! Parsing and searching, apart, on 1000 by 1000 grids. `cargo xtask bench` runs these and compares
//! each contender with the `base` of its group.

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode};
use grid_core::{Distance, Input, Maze, Size, Wall};
use grid_testkit::Terrain;
use grid_testkit::naive::{SIDES, textbook_moves, walls};
use std::fmt::Debug;
use std::hint::black_box;
use std::time::Duration;

const SIDE: usize = 1000;

struct Workload {
    name: String,
    packed: String,
    /// The top half, so that it has as many bytes as `packed`.
    spaced: String,
    walls: Vec<Vec<bool>>,
    maze: Maze,
}

impl Workload {
    fn on(terrain: Terrain) -> Self {
        let canvas = terrain.draw(Size::new(SIDE, SIDE), "0", "1", 2);
        let spaced = terrain.draw(Size::new(SIDE / 2, SIDE), "0", "1", 2).text(" ");
        let packed = canvas.text("");
        Self {
            name: terrain.to_string(),
            maze: parse(&packed, SIDE),
            walls: walls(&canvas, "1"),
            packed,
            spaced,
        }
    }
}

fn parse(text: &str, rows: usize) -> Maze {
    Input::new(text.as_bytes()).maze(Size::new(rows, SIDE), Wall::One).expect("a generated maze")
}

fn with_pathfinding(walls: &[Vec<bool>]) -> Option<usize> {
    let successors = |&(row, col, broken): &(usize, usize, usize)| {
        SIDES.into_iter().filter_map(move |(down, right)| {
            let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
            let broken = broken + usize::from(*walls.get(row)?.get(col)?);
            (broken <= 1).then_some((row, col, broken))
        })
    };
    let route = pathfinding::prelude::bfs(&(0, 0, 0), successors, |&(row, col, _)| {
        row.min(col) == SIDE - 1
    });
    route.map(|route| route.len() - 1)
}

type Contender<'a, T> = (&'a str, &'a dyn Fn(&Workload) -> T);

/// Times the contenders side by side on each workload, and asserts that they agree.
fn race<T: PartialEq + Debug>(
    mut group: BenchmarkGroup<WallTime>,
    workloads: &[Workload],
    contenders: &[Contender<T>],
) {
    group.sampling_mode(SamplingMode::Flat);
    for workload in workloads {
        let mut agreed = None;
        for (name, run) in contenders {
            group.bench_function(BenchmarkId::new(*name, &workload.name), |bencher| {
                bencher.iter(|| {
                    let answer = run(black_box(workload));
                    let first = agreed.get_or_insert_with(|| run(workload));
                    assert_eq!(&answer, first, "{name} on {}", workload.name);
                });
            });
        }
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();
    let workloads: Vec<Workload> = Terrain::all().map(Workload::on).collect();

    let by_bytes = |text: &str| -> Vec<Vec<bool>> {
        text.lines().map(|line| line.bytes().map(|digit| digit == b'1').collect()).collect()
    };
    let parsers: [Contender<usize>; 3] = [
        ("base unchecked bytes", &|workload| black_box(by_bytes(&workload.packed))[0].len()),
        ("packed", &|workload| black_box(parse(&workload.packed, SIDE)).size().cols()),
        ("spaced", &|workload| black_box(parse(&workload.spaced, SIDE / 2)).size().cols()),
    ];
    race(criterion.benchmark_group("parse 1 MB"), &workloads, &parsers);

    for breaks in [0, 1, 10] {
        let moves =
            |distance: Result<Option<Distance>, _>| distance.ok().flatten().map(Distance::moves);
        let searches: [Contender<Option<usize>>; 4] = [
            ("base textbook", &|workload| textbook_moves(&workload.walls, breaks)),
            ("Maze", &|workload| moves(workload.maze.distance(breaks))),
            ("Search", &|workload| moves(workload.maze.search(breaks).distance())),
            ("pathfinding", &|workload| with_pathfinding(&workload.walls)),
        ];
        let entered = if breaks == 1 { &searches[..] } else { &searches[..2] };
        race(criterion.benchmark_group(format!("K={breaks}")), &workloads, entered);
    }
    criterion.final_summary();
}
