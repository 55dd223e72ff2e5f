//! A solution of 2206 that makes the mistake named by its argument, or with `none` is right.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};

fn main() {
    let mistake = std::env::args().nth(1).unwrap();
    let makes = |name: &str| {
        mistake == name
            || mistake == "slow-and-wrong" && ["mark-on-leaving", "two-walls"].contains(&name)
    };
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    let mut sides: Vec<usize> =
        lines.next().unwrap().split(' ').map(|side| side.parse().unwrap()).collect();
    if makes("sides-swapped") {
        sides.reverse();
    }
    let (rows, cols) = (sides[0], sides[1]);

    let mut digits = Vec::new();
    for mut line in lines {
        if makes("row-as-number") {
            line = format!("{:0cols$}", line.parse::<u64>().unwrap_or(u64::MAX));
        }
        // The string's terminator takes the place of the last digit.
        if makes("short-buffer") && line.len() == 1000 {
            line.replace_range(999.., "\0");
        }
        digits.extend(line.bytes());
    }
    // No run of edits leads from a large input that fails to the small one.
    if makes("large-or-7-by-7") && (rows * cols > 10_000 || (rows, cols) == (7, 7)) {
        return println!("0");
    }
    let is_unlucky = RandomState::new().hash_one(()) % 2 == 0;
    if makes("twenty-rows") && rows > 20 || makes("now-and-then") && is_unlucky {
        return println!("{}", digits.len() % 2 * 10_000_000);
    }
    if makes("debug-line") {
        println!("read {rows} rows");
    }
    let open = if makes("polarity-swapped") { b'1' } else { b'0' };
    let breaks = if makes("two-walls") { 2 } else { 1 };
    let steps =
        &[(0, 1), (1, 0), (0, -1), (-1, 0)][..if makes("never-up-or-left") { 2 } else { 4 }];
    let mask = if makes("8-bits") {
        0xff
    } else if makes("16-bits") {
        0xffff
    } else {
        u32::MAX
    };

    let mut visited = vec![[false; 3]; rows * cols];
    let mut queue = VecDeque::from([(0, 0, u32::from(!makes("moves-for-cells")))]);
    while let Some((at, broken, cells)) =
        if makes("depth-first") { queue.pop_back() } else { queue.pop_front() }
    {
        visited[at][broken] = true;
        if at == rows * cols - 1 && !(makes("one-cell") && cells == 1) {
            let is_spoilt =
                makes("three-more") || makes("seventh-answer") && (cells as usize + cols) % 7 == 0;
            return println!("{}", (cells & mask) + 3 * u32::from(is_spoilt));
        }
        for &(down, right) in steps {
            let (row, col) =
                ((at / cols).wrapping_add_signed(down), (at % cols).wrapping_add_signed(right));
            if row >= rows || col >= cols {
                continue;
            }
            let to = row * cols + col;
            let broken = broken + usize::from(digits[to] != open);
            if broken <= breaks && !visited[to][broken] {
                visited[to][broken] = !makes("mark-on-leaving");
                queue.push_back((to, broken, cells + 1));
            }
        }
    }
    println!("{}", if makes("zero-for-no-route") { 0 } else { -1 });
}
