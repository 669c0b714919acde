//! From the settings in the page's URL to a game.

use fliperama::message;
use fliperama::record::{Recordable, Recorder};
use fliperama::settings::{self, Configurable};
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, Refusal};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "URLSearchParams")]
    pub type Settings;

    #[wasm_bindgen(method)]
    fn get(this: &Settings, name: &str) -> Option<String>;
}

impl Settings {
    /// The game that was saved, or else a new one with these settings.
    pub fn game<G: Recordable<Config: Configurable>>(
        &self,
        saved: Option<String>,
    ) -> Fallible<Recorder<G>> {
        match saved {
            Some(json) => Ok(Recorder::from_json(json)?),
            None => Ok(Recorder::new(self.config()?, self.seed()?)),
        }
    }

    /// The URL has other parameters too, such as `seat1`. They are ignored.
    fn config<C: Configurable>(&self) -> Fallible<C> {
        let mut given = settings::Settings::<C>::new();
        let mut config = C::default();
        // They are checked one by one, to know which is refused. The maze is the table's last
        // setting, and it goes first so that a setting which it rules out is the one to blame.
        for setting in C::SETTINGS.iter().rev() {
            let refuse = |error| Refusal::of_setting(setting.flag(), error);
            for name in [setting.name(), setting.flag()] {
                let Some(text) = self.get(name) else { continue };
                given.set(name, &*text).map_err(refuse)?;
                config = given.to_config().map_err(refuse)?;
            }
        }
        Ok(config)
    }

    fn seed(&self) -> Fallible<u64> {
        let Some(text) = self.get("seed") else { return Ok(0) };
        let most = u64::MAX;
        let refusal = message!(
            "seed deve ser um número inteiro de 0 a {most}, e não {text:?}",
            "seed must be a whole number from 0 to {most}, not {text:?}"
        );
        text.trim().parse().map_err(|_| Refusal::of_setting("seed", refusal))
    }
}
