//! Times fliperama and its peers on the same work, in one run, and prints Markdown tables.
//!
//!     cargo run --release -p peers [SECTION...]
//!
//! With `features`, it is the Rust part of `benches/features`.

mod cache;
mod features;
mod instructions;
mod large;
mod list;
#[cfg(feature = "maze")]
mod maze;
mod measure;
mod pacman;
mod radar;

use std::process::ExitCode;

const SECTIONS: &[(&str, fn())] = &[
    #[cfg(feature = "maze")]
    ("maze", maze::run),
    ("pacman", pacman::run),
    ("instructions", instructions::run),
    ("list", list::run),
    ("lru", cache::run),
];

fn main() -> ExitCode {
    if instructions::serve() {
        return ExitCode::SUCCESS;
    }
    let asked: Vec<String> = std::env::args().skip(1).collect();
    if let Some((first, numbers)) = asked.split_first()
        && first == "features"
    {
        features::run(numbers);
        return ExitCode::SUCCESS;
    }
    let names: Vec<&str> = SECTIONS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = asked.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("error: no section is called {unknown:?}; there are: {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    if cfg!(debug_assertions) {
        eprintln!("error: a debug build's times mean nothing; add --release");
        return ExitCode::FAILURE;
    }
    println!("{}", measure::LEGEND);
    for &(name, run) in SECTIONS {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            println!("\n## {name}");
            run();
        }
    }
    ExitCode::SUCCESS
}
