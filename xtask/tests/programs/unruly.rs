//! Behaves as its argument says, never reads its input, and answers 1 if it gets that far.

use std::process::{Command, exit};
use std::{env, fs, hint, thread, time::Duration};

fn main() {
    let args: Vec<String> = env::args().collect();
    match args[1].as_str() {
        "answer" => {}
        "wrong" => println!("7"),
        "crash" => panic!("out of cheese"),
        "exit" => exit(3),
        "spin" => loop {
            hint::spin_loop();
        },
        // Tallies its runs in a file, and spins in as many of the first ones as it is told.
        "spin-at-first" => {
            let mut tally = fs::File::options().create(true).append(true).open(&args[2]).unwrap();
            std::io::Write::write_all(&mut tally, b"|").unwrap();
            let is_early = tally.metadata().unwrap().len() <= args[3].parse().unwrap();
            while hint::black_box(is_early) {}
        }
        "hoard" => drop(hint::black_box(vec![1_u8; 400 << 20])),
        "flood" => loop {
            println!("{}", "y".repeat(1 << 16));
        },
        "sleep" => thread::sleep(Duration::from_secs(600)),
        // Leaves a child in a process group of its own, and writes down both process ids.
        "litter" | "litter-and-wait" => {
            let mut command = Command::new(&args[0]);
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            let mut child = command.arg("sleep").spawn().unwrap();
            fs::write(&args[2], format!("{} {}\n", std::process::id(), child.id())).unwrap();
            if args[1] == "litter-and-wait" {
                child.wait().unwrap();
            }
        }
        other => panic!("no such behaviour: {other}"),
    }
    print!("1 \r\n\n");
}
