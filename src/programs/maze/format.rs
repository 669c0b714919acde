//! The ways to write a maze.

use fliperama::maze::Maze;
use fliperama::svg;

use crate::programs::cli::{self, Fallible, lang};

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[value(help = lang().pick("O texto que --check e --maze leem", "The text that --check and --maze read"))]
    #[default]
    Text,
    #[value(help = lang().pick("Uma figura", "A picture"))]
    Svg,
    #[value(help = lang().pick(
        "Texto com os túneis fechados, que o Pac-Man de Berkeley lê",
        "Text with the tunnels closed, which Berkeley's Pac-Man can read"
    ))]
    Berkeley,
}

impl Format {
    /// The contents of a file that holds the maze.
    pub fn write(self, maze: &Maze) -> Fallible<String> {
        Ok(match self {
            Self::Text => format!("{maze}\n"),
            Self::Svg => svg::maze(maze),
            Self::Berkeley => {
                let closed = maze.without_tunnels().map_err(|fault| {
                    cli::because(
                        message!(
                            "não dá para fechar os túneis do labirinto",
                            "cannot close the maze's tunnels"
                        ),
                        fault,
                    )
                })?;
                let mut monsters = closed.monster_starts().zip(maze.monster_starts());
                if let Some((_, at)) = monsters.find(|&(at, _)| closed.exits(at).is_empty()) {
                    let row = at.y + 1;
                    let column = at.x + 1;
                    return Err(message!(
                        "sem os túneis, o monstro da linha {row}, coluna {column} não tem para onde ir, e isso derruba o jogo de Berkeley",
                        "without tunnels, the monster in row {row}, column {column} cannot move, which crashes Berkeley's game"
                    ).into());
                }
                if closed.width() != maze.width() {
                    cli::warn(message!(
                        "não bastou fechar a borda, e por isso ela ganhou uma parede em volta",
                        "the border could not simply be closed, so a wall was added around it"
                    ));
                }
                format!("{closed}\n")
            }
        })
    }
}
