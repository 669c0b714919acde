//! Whether a recorded game was a standard one, which its score alone does not show.

use std::path::Path;

use fliperama::pacman::{Config, Difficulty};
use fliperama::record::{Action, Bot, Record, Recordable, Recorder};
use fliperama::vinte_um::Distribuicao;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::programs::cli::Fallible;
use crate::programs::summary::Summary;
use crate::programs::text;

type Settings = Map<String, Value>;

#[derive(Serialize)]
pub struct Info {
    game: &'static str,
    seed: String,
    /// Whether the settings are standard. A reseed does not affect it.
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
            Record::Pacman(it) => {
                let (config, forfeit) = (it.game().config(), it.forfeit().map(ToString::to_string));
                let end = Summary::pacman(it.seed(), it.game(), forfeit);
                let info = Self::new("pacman", it, changes_to_nearest_difficulty(config), end);
                let difficulty = config.difficulty().map(|difficulty| difficulty.to_string());
                Ok(Self {
                    standard: difficulty.is_some(),
                    difficulty,
                    bot: it.bot().cloned(),
                    ..info
                })
            }
            Record::VinteUm(it) => {
                let changed = changes(it.game().config(), &Default::default(), |config| {
                    let is_one_card = config.distribuicao() == Distribuicao::UmaCarta;
                    json!({"one_card": is_one_card, "stacked_cards": config.tamanho_da_pilha()})
                });
                let end = Summary::vinte_um(it.game().jogador().nome(), Some(it.game().jogador()));
                Ok(Self::new("vinte_um", it, changed, end))
            }
            Record::BoardGame(it) => {
                let changed = changes(
                    it.game().config(),
                    &Default::default(),
                    |config| json!({"stacked_dice": config.dice_count(), "setup": config.setup().is_some()}),
                );
                Ok(Self::new("board_game", it, changed, Summary::board_game(it.game())))
            }
            _ => Err(message!(
                "este programa não sabe mostrar esse jogo",
                "this program cannot show that game"
            )
            .into()),
        }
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
    pub fn notices(&self) -> impl Iterator<Item = fliperama::words::Message> {
        let changes =
            Vec::from_iter(self.changed.iter().map(|(name, to)| format!("{name} = {to}")));
        let changes = changes.join(", ");
        let settings = message!(
            "as opções não são as padrão: {changes}",
            "the settings are not standard: {changes}"
        );
        let reseed = message!(
            "a semente foi trocada no meio, e o jogo não é o que a sua semente dá",
            "the game was reseeded, so it is not the game that its seed gives"
        );
        (!self.standard).then_some(settings).into_iter().chain(self.reseeded.then_some(reseed))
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

fn changes_to_nearest_difficulty(config: &Config) -> Settings {
    let standards = Difficulty::ALL.iter().map(|&level| Config::default().with_difficulty(level));
    // The default goes first, so that it wins a tie.
    let standards = [Config::default()].into_iter().chain(standards);
    let all = standards.map(|standard| changes(config, &standard, pacman_settings));
    all.min_by_key(Settings::len).unwrap_or_default()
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
