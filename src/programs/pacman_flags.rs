//! The flags that choose a game.

use std::path::PathBuf;

use fliperama::pacman::{Config, Difficulty};

use crate::programs::cli::lang;
use crate::programs::setting_flags::SettingFlags;

#[derive(clap::Args)]
pub struct GameOptions {
    #[arg(help = lang().pick(
        "A semente do primeiro jogo; os seguintes usam as próximas [padrão: uma nova, que é \
         mostrada]",
        "The first game's seed; later ones count up from it [default: a fresh one, which is \
         shown]"
    ))]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub settings: SettingFlags<Config>,
    #[arg(help = lang().pick(
        "Grava o jogo em FILE, para o `replay`; um jogo antigo de uma pessoa muda de nome",
        "Save the game to FILE, for `replay`; a person's older game there is renamed"
    ))]
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl GameOptions {
    /// The difficulty that the other settings start from.
    pub fn difficulty(&self) -> Difficulty {
        self.settings.text_of("difficulty").and_then(|name| name.parse().ok()).unwrap_or_default()
    }
}
