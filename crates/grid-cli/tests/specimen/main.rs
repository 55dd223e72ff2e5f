//! A problem of each shape that the front end must serve, for its tests to run.

use grid_core::{Answer, Distance, Input, InputError, Legend, Neighbours, Size, Wall};

#[derive(clap::ValueEnum, Clone, Copy, Default)]
enum Shape {
    /// Two sides and a maze of `1`s, one of which may be broken
    #[default]
    Breaking,
    /// Two sides and a maze of `0`s
    Plain,
    /// A budget of walls after the sides
    Budget,
    /// One side, and groups to measure
    Square,
    /// A board of 3 by 3 with no header
    Board,
    /// Counted tests, each of them a plain maze
    Series,
    /// Three sides and a wave
    Box,
    /// A count, and so many lines of text
    Lines,
}

#[derive(clap::Args, Default)]
struct Flags {
    #[arg(long, value_enum, default_value_t)]
    shape: Shape,
}

fn size(input: &mut Input) -> Result<Size, InputError> {
    Ok(Size::new(input.side("N", 1..=1000)?, input.side("M", 1..=1000)?))
}

fn cross(input: &mut Input, wall: Wall, breaks: usize) -> Result<Answer, InputError> {
    let size = size(input)?;
    Ok(Answer::or(input.maze(size, wall)?.fewest_cells(breaks)?, -1))
}

fn solve(input: &mut Input, flags: &Flags) -> Result<Answer, InputError> {
    match flags.shape {
        Shape::Breaking => cross(input, Wall::One, 1),
        Shape::Plain => cross(input, Wall::Zero, 0),
        Shape::Budget => {
            let (size, breaks) = (size(input)?, input.number("K", 1..=10)?);
            Ok(Answer::or(input.maze(size, Wall::One)?.fewest_cells(breaks)?, -1))
        }
        Shape::Square => {
            let side = input.side("N", 1..=25)?;
            let houses = input.digits(Size::new(side, side), 0..=1)?.region(1)?;
            Ok(Answer::spaced(houses.groups(Neighbours::Four).sizes()?))
        }
        Shape::Board => {
            let board = input.grid(Size::new(3, 3), Legend::new(".#"))?;
            Ok(Answer::new(board.region(b'#')?.count()))
        }
        Shape::Series => input.tests("T", 1..=9, |input, _| cross(input, Wall::Zero, 0)),
        Shape::Box => {
            let size = size(input)?.with_floors(input.side("H", 1..=100)?);
            let cells = input.digits(size, 0..=1)?;
            let time = cells.region(0)?.wave(Neighbours::Six, &cells.region(1)?).time_to_cover()?;
            Ok(Answer::or(time.map(Distance::moves), -1))
        }
        Shape::Lines => {
            let lines = (0..input.side("N", 1..=9)?).map(|_| input.line("a line"));
            // It panics on a fragment of its input, as a learner's solution may.
            let thirds = lines.map(|line| line.map(|line| char::from(line.as_bytes()[2])));
            thirds.collect::<Result<String, _>>().map(Answer::new)
        }
    }
}

fn main() -> std::process::ExitCode {
    grid_cli::program!().run_with(solve)
}
