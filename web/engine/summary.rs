//! The settings that make a game what it is, for its heading and for another game like it.

use fliperama::pacman::{self, Difficulty};
use fliperama::record::{Recordable, Recorder};
use fliperama::settings::{Configurable, Kind, Setting};
use fliperama::words::{self, Label, Lang};
use serde::Serialize;
use tsify::Tsify;

use crate::boundary::Bilingual;

#[derive(Serialize, Tsify)]
pub struct Summary {
    /// The flags and the values that start another game like this one.
    settings: Vec<(&'static str, String)>,
    /// The settings that are not the usual ones, and the seed.
    description: Bilingual,
}

/// A setting whose value is not the usual one.
struct Difference<C: 'static> {
    setting: &'static Setting<C>,
    value: String,
}

impl Summary {
    pub fn new<G: Recordable<Config: Configurable>>(recorder: &Recorder<G>) -> Self {
        Self::of(recorder.seed(), None, differences(recorder, G::Config::default()))
    }

    /// A record has no difficulty, so this names the one that leaves the fewest other settings.
    pub fn of_pacman(recorder: &Recorder<pacman::Game>) -> Self {
        let nearest = recorder.game().config().nearest_difficulty();
        let usual = pacman::Config::default().with_difficulty(nearest);
        Self::of(recorder.seed(), Some(nearest), differences(recorder, usual))
    }

    fn of<C: Configurable>(
        seed: u64,
        difficulty: Option<Difficulty>,
        differences: Vec<Difference<C>>,
    ) -> Self {
        let description = Bilingual::new(|lang| {
            let mut parts = Vec::new();
            if let Some(difficulty) = difficulty {
                parts.push(words::pacman::difficulty(difficulty, lang).to_owned());
            }
            parts.extend(differences.iter().map(|difference| difference.describe(lang)));
            parts.push(format!("{} {seed}", Label::Seed.text(lang)));
            parts.join(" · ")
        });
        let mut settings = Vec::new();
        if let Some(difficulty) = difficulty {
            settings.push(("difficulty", difficulty.to_string()));
        }
        for Difference { setting, value } in differences {
            settings.push((setting.flag(), value));
        }
        Self { settings, description }
    }
}

impl<C: Configurable> Difference<C> {
    fn describe(&self, lang: Lang) -> String {
        let title = words::setting_title(self.setting, lang);
        match self.setting.kind() {
            Kind::Name => self.value.clone(),
            Kind::Maze => lang.pick("Labirinto próprio", "Own maze").to_owned(),
            // The stacked cards and dice would give the game away.
            Kind::Cards => lang.pick("Baralho arrumado", "Stacked deck").to_owned(),
            Kind::Dice => lang.pick("Dados arrumados", "Stacked dice").to_owned(),
            Kind::Switch => title,
            _ => format!("{title} {}", self.value),
        }
    }
}

fn differences<G: Recordable<Config: Configurable>>(
    recorder: &Recorder<G>,
    usual: G::Config,
) -> Vec<Difference<G::Config>> {
    let usual = Recorder::<G>::new(usual, 0);
    let mut differences = Vec::new();
    for setting in G::Config::SETTINGS {
        let Some(value) = recorder.setting(setting) else { continue };
        // The page's usual name depends on its language, so a name is always kept.
        if setting.kind() == Kind::Name || usual.setting(setting).as_ref() != Some(&value) {
            differences.push(Difference { setting, value });
        }
    }
    differences
}
