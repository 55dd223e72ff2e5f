//! Dijkstra's algorithm, where a state is a cell and the axis of the last step.
//!
//! `main` only reads the arguments, so that this is a whole program to race.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io;

fn solution(rows: &[Vec<i32>]) -> i32 {
    // A border of walls spares each step a check of the bounds.
    let width = rows.len() + 2;
    let mut board = vec![1; width * width];
    for (line, row) in board.chunks_mut(width).skip(1).zip(rows) {
        line[1..width - 1].copy_from_slice(row);
    }

    let (start, goal) = (width + 1, width * width - width - 2);
    let mut least = vec![[i32::MAX; 2]; board.len()];
    // The first step is no turn, whichever axis it takes.
    least[start] = [0, 0];
    let mut heap = BinaryHeap::from([Reverse((0, start, 0)), Reverse((0, start, 1))]);
    while let Some(Reverse((cost, cell, axis))) = heap.pop() {
        if cell == goal {
            return cost;
        }
        if cost > least[cell][axis] {
            continue;
        }
        for (next, next_axis) in
            [(cell - 1, 0), (cell + 1, 0), (cell - width, 1), (cell + width, 1)]
        {
            let next_cost = cost + if next_axis == axis { 100 } else { 600 };
            if board[next] == 0 && next_cost < least[next][next_axis] {
                least[next][next_axis] = next_cost;
                heap.push(Reverse((next_cost, next, next_axis)));
            }
        }
    }
    -1
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let digits = |row: &str| {
        row.bytes().filter(u8::is_ascii_digit).map(|digit| i32::from(digit - b'0')).collect()
    };
    let grid: Vec<Vec<i32>> = input.split("],").map(digits).collect();
    println!("{}", solution(&grid));
}
