//! Plain solutions to race, as `plain PROBLEM`: flat arrays, a queue, and no check of the input.

mod board;

use board::{Board, OUTSIDE, Text};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::fmt::Write;

const UNSEEN: u32 = u32::MAX;

fn main() {
    let text = &mut Text::of_stdin();
    let answer = match std::env::args().nth(1).expect("a problem").as_str() {
        "boj-2178" => breaking(text, b'0', |_| 0),
        "boj-2206" => breaking(text, b'1', |_| 1),
        "boj-14442" => breaking(text, b'1', Text::number),
        "boj-1600" => jumping(text),
        "boj-7576" => ripening(text),
        "boj-14940" => distance_map(text),
        "boj-16946" => opening(text),
        "boj-3197" => thawing(text),
        "boj-4485" => caves(text),
        "cses-1193" => labyrinth(text),
        other => panic!("no plain solution of {other}"),
    };
    println!("{}", answer.trim_end());
}

/// The distance to each cell that holds one of `open`.
fn spread(board: &Board, starts: impl Iterator<Item = usize>, open: &[u8; 2]) -> Vec<u32> {
    let (mut moves, mut queue) = (vec![UNSEEN; board.cells.len()], VecDeque::from_iter(starts));
    queue.iter().for_each(|&start| moves[start] = 0);
    while let Some(at) = queue.pop_front() {
        for to in board.around(at) {
            if moves[to] == UNSEEN && open.contains(&board.cells[to]) {
                moves[to] = moves[at] + 1;
                queue.push_back(to);
            }
        }
    }
    moves
}

/// The moves from corner to corner, where `onward` gives each move and what it takes of the budget.
/// A cell keeps one number: one more than the most that was left on arrival.
fn with_budget<const N: usize>(
    board: &Board,
    budget: usize,
    onward: impl Fn(usize) -> [usize; N],
    cost: impl Fn(usize, u8) -> u8,
) -> Option<u32> {
    let ([start, goal], mut best) = (board.corners(), vec![0; board.cells.len()]);
    let mut queue = VecDeque::from([(start as u32, budget as u8 + 1, 0)]);
    while let Some((at, power, moves)) = queue.pop_front() {
        if at as usize == goal {
            return Some(moves);
        }
        for (way, to) in onward(at as usize).into_iter().enumerate() {
            let left = power.saturating_sub(cost(way, board.cells[to]));
            if left > best[to] {
                best[to] = left;
                queue.push_back((to as u32, left, moves + 1));
            }
        }
    }
    None
}

fn breaking(text: &mut Text, wall: u8, budget: fn(&mut Text) -> usize) -> String {
    let (rows, cols, budget) = (text.number(), text.number(), budget(text));
    let board = text.board(rows, cols);
    let cost = |_, cell: u8| if cell == OUTSIDE { u8::MAX } else { u8::from(cell == wall) };
    with_budget(&board, budget, |at| board.around(at), cost)
        .map_or("-1".into(), |moves| (moves + 1).to_string())
}

fn jumping(text: &mut Text) -> String {
    let (budget, cols, rows) = (text.number(), text.number(), text.number());
    let board = text.board(rows, cols);
    let row = board.stride;
    let forward = [1, row, row - 2, row + 2, 2 * row - 1, 2 * row + 1];
    let onward = |at: usize| -> [usize; 12] {
        std::array::from_fn(|way| {
            if way % 2 == 0 { at + forward[way / 2] } else { at - forward[way / 2] }
        })
    };
    let cost = |way: usize, cell: u8| if cell == b'0' { u8::from(way >= 4) } else { u8::MAX };
    with_budget(&board, budget, onward, cost).map_or("-1".into(), |moves| moves.to_string())
}

fn ripening(text: &mut Text) -> String {
    let (cols, rows) = (text.number(), text.number());
    let board = text.board(rows, cols);
    let days = spread(&board, board.find(b'1'), b"00");
    let last = board.find(b'0').map(|at| days[at]).max().unwrap_or(0);
    (last as i32).to_string()
}

fn distance_map(text: &mut Text) -> String {
    let (rows, cols) = (text.number(), text.number());
    let board = text.board(rows, cols);
    let moves = spread(&board, board.find(b'2'), b"11");
    let mut out = String::new();
    for row in board.rows() {
        for at in row {
            let _ = write!(out, "{} ", if board.cells[at] == b'0' { 0 } else { moves[at] as i32 });
        }
        out.pop();
        out.push('\n');
    }
    out
}

fn opening(text: &mut Text) -> String {
    let (rows, cols) = (text.number(), text.number());
    let board = text.board(rows, cols);
    let (mut room_of, mut sizes, mut stack) = (vec![0; board.cells.len()], vec![0], Vec::new());
    for first in board.find(b'0') {
        if room_of[first] == 0 {
            let (room, mut size) = (sizes.len() as u32, 0);
            room_of[first] = room;
            stack.push(first);
            while let Some(at) = stack.pop() {
                size += 1;
                for to in board.around(at) {
                    if board.cells[to] == b'0' && room_of[to] == 0 {
                        room_of[to] = room;
                        stack.push(to);
                    }
                }
            }
            sizes.push(size);
        }
    }
    let digit = |at: usize| {
        let rooms = board.around(at).map(|to| room_of[to] as usize);
        let distinct = (0..4).filter(|&way| !rooms[..way].contains(&rooms[way]));
        (1 + distinct.map(|way| sizes[rooms[way]]).sum::<u32>()) % 10
    };
    let mut out = String::new();
    for row in board.rows() {
        out.extend(row.map(|at| {
            char::from(b'0' + if board.cells[at] == b'1' { digit(at) as u8 } else { 0 })
        }));
        out.push('\n');
    }
    out
}

fn thawing(text: &mut Text) -> String {
    let (rows, cols) = (text.number(), text.number());
    let board = text.board(rows, cols);
    let swans = Vec::from_iter(board.find(b'L'));
    let thawed = spread(&board, board.find(b'.').chain(swans.clone()), b"XX");
    let (mut is_seen, mut today, mut tomorrow) =
        (vec![false; thawed.len()], vec![swans[0]], Vec::new());
    let mut day = 0;
    loop {
        while let Some(at) = today.pop() {
            if at == swans[1] {
                return day.to_string();
            }
            for to in board.around(at) {
                if thawed[to] != UNSEEN && !std::mem::replace(&mut is_seen[to], true) {
                    if thawed[to] <= day { today.push(to) } else { tomorrow.push(to) }
                }
            }
        }
        std::mem::swap(&mut today, &mut tomorrow);
        day += 1;
    }
}

fn caves(text: &mut Text) -> String {
    let (mut out, mut number) = (String::new(), 0);
    while let side @ 1.. = text.number() {
        let board = text.board(side, side);
        let ([start, goal], toll) =
            (board.corners(), |at: usize| u32::from(board.cells[at] - b'0'));
        let mut least = vec![UNSEEN; board.cells.len()];
        least[start] = toll(start);
        let mut heap = BinaryHeap::from([Reverse((least[start], start as u32))]);
        while let Some(Reverse((cost, at))) = heap.pop().filter(|_| least[goal] == UNSEEN) {
            for to in board.around(at as usize) {
                if board.cells[to] != OUTSIDE && cost + toll(to) < least[to] {
                    least[to] = cost + toll(to);
                    heap.push(Reverse((least[to], to as u32)));
                }
            }
        }
        number += 1;
        let _ = writeln!(out, "Problem {number}: {}", least[goal]);
    }
    out
}

fn labyrinth(text: &mut Text) -> String {
    let (rows, cols) = (text.number(), text.number());
    let board = text.board(rows, cols);
    let moves = spread(&board, board.find(b'B'), b".A");
    let Some(mut at) = board.find(b'A').find(|&start| moves[start] != UNSEEN) else {
        return "NO".into();
    };
    let mut out = format!("YES\n{}\n", moves[at]);
    while let Some((to, letter)) =
        board.around(at).into_iter().zip("RDLU".chars()).find(|&(to, _)| moves[to] < moves[at])
    {
        out.push(letter);
        at = to;
    }
    out
}
