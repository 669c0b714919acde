//! `fliperama._native`: the library's games as Python classes. It holds no rule of its own.
//!
//! Doc comments on the classes become their docstrings. Their types are in `_native.pyi`, and the
//! enums and plain data that they give are in `_values.py`.

mod board_game;
mod common_methods;
mod convert;
mod integer;
mod interrupts;
mod legacy;
mod maze;
mod pacman;
mod programs;
mod record;
mod recorded_game;
mod settings;
mod values;
mod vinte_um;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        board_game::BoardGame,
        legacy::old_batch,
        maze::{Maze, MazeBuilder, opposite},
        pacman::{Autopilot, Batch, PacMan, StateKey, Trial, colour_of, reply, split_levels},
        programs::{page_with_record, run_command, write_page},
        record::{from_json, load},
        vinte_um::{Carta, Dinheiro, Jogador, Jogo},
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
