//! The form of a new game: a field for each setting in the library's table.

use fliperama::record::{Recordable, Recorder};
use fliperama::settings::{Configurable, Kind};
use fliperama::words::{self, Lang};
use fliperama::{board_game, pacman, vinte_um};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{language, to_js};

#[derive(Serialize, Tsify)]
struct FormField {
    flag: &'static str,
    title: String,
    /// A line that says what the setting does.
    help: String,
    input: Input,
    /// The value that the setting has if it is left out.
    default: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Input {
    Number { least: u64, most: u64 },
    Switch,
    Difficulty,
    Maze,
    Money,
    Name,
    Text,
}

/// Some of Pac-Man's defaults depend on the `difficulty`.
#[wasm_bindgen(js_name = formFields, unchecked_return_type = "FormField[]")]
pub fn form_fields(game: &str, difficulty: &str, lang: &str) -> JsValue {
    let lang = language(lang);
    to_js(&match game {
        "vinte-um" => fields::<vinte_um::Jogo>(vinte_um::Config::default(), lang),
        "board-game" => fields::<board_game::Game>(board_game::Config::default(), lang),
        _ => {
            let difficulty = difficulty.parse().unwrap_or_default();
            fields::<pacman::Game>(pacman::Config::default().with_difficulty(difficulty), lang)
        }
    })
}

fn fields<G: Recordable<Config: Configurable>>(defaults: G::Config, lang: Lang) -> Vec<FormField> {
    let defaults = Recorder::<G>::new(defaults, 0);
    let mut fields = Vec::new();
    for setting in G::Config::SETTINGS {
        fields.push(FormField {
            flag: setting.flag(),
            title: words::setting_title(setting, lang),
            help: words::setting(setting, lang),
            input: input(setting.kind()),
            default: defaults.setting(setting),
        });
    }
    fields
}

fn input(kind: Kind) -> Input {
    match kind {
        Kind::Number { least, most } => Input::Number { least, most },
        Kind::Switch => Input::Switch,
        Kind::Difficulty => Input::Difficulty,
        Kind::Maze => Input::Maze,
        Kind::Money => Input::Money,
        Kind::Name => Input::Name,
        _ => Input::Text,
    }
}
