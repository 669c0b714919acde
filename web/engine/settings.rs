//! From the settings in the page's URL to a game.

use fliperama::message;
use fliperama::record::{Recordable, Recorder};
use fliperama::settings::{self, Configurable};
use wasm_bindgen::prelude::*;

use crate::boundary::Fallible;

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
        for name in C::SETTINGS.iter().flat_map(|setting| [setting.name(), setting.flag()]) {
            if let Some(text) = self.get(name) {
                given.set(name, &*text)?;
            }
        }
        Ok(given.to_config()?)
    }

    fn seed(&self) -> Fallible<u64> {
        let Some(text) = self.get("seed") else { return Ok(0) };
        let refusal = message!(
            "“{text}” não é um número inteiro sem sinal, ou é grande demais",
            "“{text}” is not a whole number without a sign, or is too large"
        );
        text.trim().parse().map_err(|_| refusal.into())
    }
}
