//! Dijkstra's algorithm, where a route costs as much as its highest cell.
//!
//! `main` only reads the arguments, so that this is a whole program to race. LeetCode takes the
//! `impl` block and the imports.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io;

/// Stands on the border, and on each cell that has entered the heap.
const TAKEN: i32 = -1;

struct Solution;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let width = grid.len() + 2;
        let mut land = vec![TAKEN; width * width];
        for (line, row) in land.chunks_mut(width).skip(1).zip(&grid) {
            line[1..width - 1].copy_from_slice(row);
        }

        let (start, goal) = (width + 1, width * width - width - 2);
        let mut heap = BinaryHeap::from([Reverse((land[start], start))]);
        land[start] = TAKEN;
        while let Some(Reverse((time, cell))) = heap.pop() {
            if cell == goal {
                return time;
            }
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                // Times only grow, so the first offer of a cell is its best.
                if land[next] != TAKEN {
                    heap.push(Reverse((time.max(land[next]), next)));
                    land[next] = TAKEN;
                }
            }
        }
        unreachable!("the water covers every cell in the end")
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers = |row: &str| row.split(['[', ',', ']']).flat_map(str::parse::<i32>).collect();
    println!("{}", Solution::swim_in_water(input.split("],").map(numbers).collect()));
}
