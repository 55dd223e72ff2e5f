//! Each hole and each piece gets a name that is the same however it is turned.
//!
//! `main` only reads the arguments, so that this is a whole program to race.

use std::collections::{HashMap, VecDeque};
use std::io;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

type Shape = Vec<(isize, isize)>;

/// The least of the four turns, each shifted so that its first cell is (0, 0).
fn name_of(mut cells: Shape) -> Shape {
    let turns = (0..4).map(|_| {
        cells.iter_mut().for_each(|cell| *cell = (cell.1, -cell.0));
        cells.sort_unstable();
        let (top, left) = cells[0];
        cells.iter().map(|(row, col)| (row - top, col - left)).collect()
    });
    turns.min().unwrap()
}

fn count_shapes(mut grid: Vec<Vec<i32>>, kind: i32) -> HashMap<Shape, usize> {
    let (rows, cols) = (grid.len(), grid[0].len());
    let (mut counts, mut queue) = (HashMap::new(), VecDeque::new());
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        if grid[row][col] != kind {
            continue;
        }
        let mut cells = Shape::new();
        grid[row][col] = 1 - kind;
        queue.push_back((row, col));
        while let Some((row, col)) = queue.pop_front() {
            cells.push((row as isize, col as isize));
            for (down, right) in STEPS {
                let (next_row, next_col) =
                    (usize::wrapping_add_signed(row, down), usize::wrapping_add_signed(col, right));
                if next_row < rows && next_col < cols && grid[next_row][next_col] == kind {
                    grid[next_row][next_col] = 1 - kind;
                    queue.push_back((next_row, next_col));
                }
            }
        }
        *counts.entry(name_of(cells)).or_default() += 1;
    }
    counts
}

fn solution(board: Vec<Vec<i32>>, table: Vec<Vec<i32>>) -> usize {
    let (holes, pieces) = (count_shapes(board, 0), count_shapes(table, 1));
    holes
        .iter()
        .map(|(shape, count)| shape.len() * count.min(pieces.get(shape).unwrap_or(&0)))
        .sum()
}

/// Reads a list of lists of numbers.
fn number_rows(text: &str) -> Vec<Vec<i32>> {
    let numbers = |row: &str| {
        row.split(['[', ']', ',']).filter_map(|word| word.trim().parse().ok()).collect()
    };
    text.split("],").map(numbers).collect()
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let (board, table) = input.split_once('\n').unwrap();
    println!("{}", solution(number_rows(board), number_rows(table)));
}
