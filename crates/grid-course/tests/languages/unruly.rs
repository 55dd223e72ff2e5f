use std::hint::black_box;

fn deep(depth: u32) -> u8 {
    let frame = black_box([1_u8; 100]);
    if depth == 0 { 1 } else { deep(depth - 1) * black_box(&frame)[0] }
}

fn main() {
    match std::io::read_to_string(std::io::stdin()).unwrap().trim() {
        "spin" => loop {
            std::hint::spin_loop();
        },
        "crash" => panic!("out of cheese"),
        "wrong" => print!("7"),
        "garbage" => (0..400).for_each(|_| drop(black_box(vec![1_u8; 1 << 20]))),
        "hoard" => drop(black_box(vec![1_u8; 400 << 20])),
        "deep" => drop(black_box(deep(300_000))),
        _ => {}
    }
    println!("1");
}
