//! Every coordinate is doubled, so that two lines that are 1 apart do not touch.
//!
//! `main` only reads the arguments, so that this is a whole program to race.

use std::collections::VecDeque;
use std::io;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const SIDE: usize = 102;

/// The two points are doubled already.
fn solution(rectangles: &[Vec<i32>], [x, y, item_x, item_y]: [usize; 4]) -> i32 {
    let (rows, cols) = (SIDE, SIDE);
    let mut is_outline = vec![[false; SIDE]; SIDE];
    // The first pass marks each rectangle whole, and the second clears what is inside.
    for margin in [0, 1] {
        for rectangle in rectangles {
            let [left, bottom, right, top] = [0, 1, 2, 3].map(|at| 2 * rectangle[at] as usize);
            for line in &mut is_outline[bottom + margin..=top - margin] {
                line[left + margin..=right - margin].fill(margin == 0);
            }
        }
    }

    // -1 means that no route has reached the cell yet.
    let mut moves = vec![[-1; SIDE]; SIDE];
    moves[y][x] = 0;
    let mut queue = VecDeque::from([(y, x)]);
    while let Some((row, col)) = queue.pop_front() {
        for (down, right) in STEPS {
            let (next_row, next_col) =
                (usize::wrapping_add_signed(row, down), usize::wrapping_add_signed(col, right));
            if next_row < rows
                && next_col < cols
                && is_outline[next_row][next_col]
                && moves[next_row][next_col] == -1
            {
                moves[next_row][next_col] = moves[row][col] + 1;
                queue.push_back((next_row, next_col));
            }
        }
    }
    moves[item_y][item_x] / 2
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
    let lines: Vec<&str> = input.lines().collect();
    let points = [1, 2, 3, 4].map(|line| 2 * lines[line].parse::<usize>().unwrap());
    println!("{}", solution(&number_rows(lines[0]), points));
}
