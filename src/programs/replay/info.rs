//! Whether a recorded game was a standard one, which its score alone does not show.

use std::path::Path;

use fliperama::pacman::Config;
use fliperama::record::{Action, Bot, Record, Recordable, Recorder};
use fliperama::vinte_um::{self, Distribuicao, Jogo};
use fliperama::words::Message;
use fliperama::{board_game, pacman};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::programs::cli::Fallible;
use crate::programs::summary::Summary;
use crate::programs::text;

/// Settings by name, as JSON.
type Settings = Map<String, Value>;

#[derive(Serialize)]
pub struct Info {
    game: &'static str,
    seed: String,
    /// Whether the settings are standard. It can be true even if the seed was changed in the game.
    standard: bool,
    /// The Pac-Man difficulty that has exactly these settings.
    difficulty: Option<String>,
    /// The settings that are not standard; for Pac-Man, those that differ from the nearest difficulty.
    changed: Settings,
    reseeded: bool,
    /// The line that `--json` prints.
    pub end: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    bot: Option<Bot>,
}

impl Info {
    pub fn of(record: &Record) -> Fallible<Self> {
        match record {
            Record::Pacman(recorder) => Ok(Self::of_pacman(recorder)),
            Record::VinteUm(recorder) => Ok(Self::of_vinte_um(recorder)),
            Record::BoardGame(recorder) => Ok(Self::of_board_game(recorder)),
            _ => Err(message!(
                "este programa não sabe mostrar esse jogo",
                "this program cannot show that game"
            )
            .into()),
        }
    }

    fn of_pacman(recorder: &Recorder<pacman::Game>) -> Self {
        let config = recorder.game().config();
        let nearest = Config::default().with_difficulty(config.nearest_difficulty());
        let end = Summary::pacman(
            recorder.seed(),
            recorder.game(),
            recorder.forfeit(),
            recorder.ending(),
        );
        Self {
            standard: config.difficulty().is_some(),
            difficulty: config.difficulty().map(|difficulty| difficulty.to_string()),
            bot: recorder.bot().cloned(),
            ..Self::new("pacman", recorder, changes(config, &nearest, pacman_settings), end)
        }
    }

    fn of_vinte_um(recorder: &Recorder<Jogo>) -> Self {
        let jogo = recorder.game();
        let changed = changes(jogo.config(), &Default::default(), vinte_um_settings);
        let end = Summary::vinte_um(jogo.jogador().nome(), Some(jogo.jogador()));
        Self::new("vinte_um", recorder, changed, end)
    }

    fn of_board_game(recorder: &Recorder<board_game::Game>) -> Self {
        let changed = changes(recorder.game().config(), &Default::default(), board_game_settings);
        Self::new("board_game", recorder, changed, Summary::board_game(recorder.game()))
    }

    fn new<G: Recordable>(
        game: &'static str,
        recorder: &Recorder<G>,
        changed: Settings,
        end: Summary,
    ) -> Self {
        Self {
            game,
            seed: recorder.seed().to_string(),
            standard: changed.is_empty(),
            difficulty: None,
            changed,
            reseeded: recorder.actions().iter().any(|action| matches!(action, Action::Reseed(_))),
            end,
            bot: None,
        }
    }

    /// What somebody who compares scores needs to know.
    pub fn notices(&self) -> Vec<Message> {
        let mut notices = Vec::new();
        if !self.standard {
            let changes: Vec<String> =
                self.changed.iter().map(|(name, value)| format!("{name} = {value}")).collect();
            let changes = changes.join(", ");
            notices.push(message!(
                "as opções não são as padrão: {changes}",
                "the settings are not standard: {changes}"
            ));
        }
        if self.reseeded {
            notices.push(message!(
                "a semente foi trocada no meio, e o jogo não é o que a sua semente dá",
                "the game was reseeded, so it is not the game that its seed gives"
            ));
        }
        notices
    }
}

/// The line that `--info` prints for a file.
pub fn json_line(file: &Path, info: Fallible<Info>) -> String {
    #[derive(Serialize)]
    struct Line {
        file: String,
        #[serde(flatten)]
        info: Option<Info>,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<String>,
    }
    let error = info.as_ref().err().map(ToString::to_string);
    text::json(&Line { file: file.display().to_string(), info: info.ok(), error })
}

/// The name and the deposit are left out, since they give no advantage. Stacked cards, like stacked
/// dice, are fixed in advance instead of drawn at random.
fn vinte_um_settings(config: &vinte_um::Config) -> Value {
    json!({
        "one_card": config.distribuicao() == Distribuicao::UmaCarta,
        "stacked_cards": config.tamanho_da_pilha(),
    })
}

/// The numbers of squares, players and rounds are left out, since the players choose them.
fn board_game_settings(config: &board_game::Config) -> Value {
    json!({"stacked_dice": config.dice_count(), "setup": config.setup().is_some()})
}

fn pacman_settings(config: &Config) -> Value {
    json!({
        "fruit_points": config.fruit_points(),
        "phase_bonus": config.phase_bonus(),
        "monsters": config.monsters(),
        "monster_speed": config.monster_speed(),
        "lives": config.lives(),
        "invincible_duration": config.invincible_duration(),
        "harmless_duration": config.harmless_duration(),
        "maze_seed": config.maze_seed().map(|seed| seed.to_string()),
        "width": config.size().0,
        "height": config.size().1,
        "own_maze": config.maze().is_some(),
        "setup": config.setup().is_some(),
    })
}

/// The settings in which `config` differs from `standard`.
fn changes<C>(config: &C, standard: &C, settings: impl Fn(&C) -> Value) -> Settings {
    let standard = settings(standard);
    let mut changed = settings(config).as_object().cloned().unwrap_or_default();
    changed.retain(|name, value| standard[name] != *value);
    changed
}
