//! Version 1 of the rules, which only a stored game can have.

use fliperama::pacman::{Config, Game};

#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    Today,
    #[cfg(feature = "record")]
    Old,
}

impl Rules {
    #[cfg(feature = "record")]
    pub const BOTH: [Self; 2] = [Self::Today, Self::Old];
    #[cfg(not(feature = "record"))]
    pub const BOTH: [Self; 1] = [Self::Today];

    pub fn pick<T>(self, today: T, old: T) -> T {
        if self == Self::Today { today } else { old }
    }

    pub fn start(self, config: Config, seed: u64) -> Game {
        match self {
            Self::Today => Game::new(config, seed),
            #[cfg(feature = "record")]
            Self::Old => {
                use fliperama::record::Recorder;
                let json = Recorder::<Game>::new(config, seed).to_json().unwrap();
                let json = json.replace(r#""rules": 2"#, r#""rules": 1"#);
                Recorder::from_json(json).unwrap().into_game()
            }
        }
    }
}
