//! Starts `fliperama pacman`. Its source is in `src/programs/pacman`.

fn main() -> std::process::ExitCode {
    let flags = std::env::args_os().skip(1);
    fliperama::programs::run(["fliperama".into(), "pacman".into()].into_iter().chain(flags)).into()
}
