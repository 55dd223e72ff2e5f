//! The programs that a user brings to `stress`, by the name that a copy of this file has.
//!
//! The problem: a header of columns and rows, a grid of `.#`, and the most `#` in one row.

use std::{env, fs, io, process::exit};

fn main() {
    let args: Vec<String> = env::args().collect();
    let role = include_str!("role");
    if role == "generator" {
        return generate(args[1].parse().unwrap());
    }
    if role == "checker" {
        // Any answer of the right parity will do.
        let parity =
            |file: &String| fs::read_to_string(file).unwrap().trim().parse::<u8>().unwrap() % 2;
        eprintln!("parity {}", parity(&args[2]));
        exit((parity(&args[2]) != parity(&args[3])).into());
    }
    let text = io::read_to_string(io::stdin()).unwrap();
    let counts: Vec<usize> = text.lines().skip(1).map(|row| row.matches('#').count()).collect();
    match role {
        "reference" => println!("{}", counts.iter().max().unwrap()),
        "wrong" => println!("{}", counts[..counts.len() - 1].iter().max().unwrap_or(&counts[0])),
        "validator" => exit((counts.len() < 3).into()),
        _ => exit(3),
    }
}

fn generate(mut state: u64) {
    let mut below = |limit: u64| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) % limit
    };
    let (cols, rows) = (5 + below(9), 5 + below(9));
    println!("{cols} {rows}");
    for _ in 0..rows {
        println!("{}", String::from_iter((0..cols).map(|_| if below(2) == 0 { '.' } else { '#' })));
    }
}
