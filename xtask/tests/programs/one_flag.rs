//! The commonest wrong solution of 2206. It passes both samples: one visited flag a cell.

use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let grid: Vec<&[u8]> = text.split_whitespace().skip(2).map(str::as_bytes).collect();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut visited = vec![vec![false; cols]; rows];
    visited[0][0] = true;
    let mut queue = VecDeque::from([(0_usize, 0_usize, 0, 1)]);
    while let Some((row, col, broken, cells)) = queue.pop_front() {
        if (row, col) == (rows - 1, cols - 1) {
            return println!("{cells}");
        }
        for (r, c) in
            [(row, col + 1), (row + 1, col), (row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)]
        {
            if r < rows && c < cols && !visited[r][c] && broken + grid[r][c] - b'0' <= 1 {
                visited[r][c] = true;
                queue.push_back((r, c, broken + grid[r][c] - b'0', cells + 1));
            }
        }
    }
    println!("-1");
}
