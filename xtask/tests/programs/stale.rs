//! A solution of 1012 that never clears its visited cells between tests or, given an argument,
//! that prints all its answers on one line.

use std::collections::HashSet;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    let (mut next, mut visited) = (|| numbers.next().unwrap(), HashSet::new());
    for _ in 0..next() {
        let [_, _, count] = [next(), next(), next()];
        let cabbages: HashSet<_> = (0..count).map(|_| (next(), next())).collect();
        let mut patches = 0;
        for &first in &cabbages {
            patches += usize::from(!visited.contains(&first));
            let mut stack = vec![first];
            while let Some((x, y)) = stack.pop() {
                if cabbages.contains(&(x, y)) && visited.insert((x, y)) {
                    stack.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
                }
            }
        }
        if std::env::args().len() > 1 {
            print!("{patches}");
            visited.clear();
        } else {
            println!("{patches}");
        }
    }
}
