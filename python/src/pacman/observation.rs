//! Pac-Man's observations as numpy arrays.

use fliperama::pacman::{self, Batch, Config, Game, TileCode};
use pyo3::prelude::*;

use crate::convert::{Object, byte_array, value_error};
use crate::integer::Integer;

pub fn radius(given: Integer) -> PyResult<u8> {
    given.within("radius", 0..=u8::MAX)
}

#[derive(Clone, Copy)]
pub enum Observation {
    /// One of the library's, which a batch can keep up to date from step to step.
    Library(pacman::Observation),
    /// The tiles around Pac-Man. It is made afresh each time.
    Window { radius: u8 },
}

impl Observation {
    pub const BOARD: Self = Self::Library(pacman::Observation::Board);
    pub const PLANES: Self = Self::Library(pacman::Observation::Planes);
    pub const STATE: Self = Self::Library(pacman::Observation::State);
    pub const RADAR: Self = Self::Library(pacman::Observation::Radar);

    pub fn named(name: &str, radius: u8) -> PyResult<Self> {
        match name {
            "board" => Ok(Self::BOARD),
            "planes" => Ok(Self::PLANES),
            "window" => Ok(Self::Window { radius }),
            "state" => Ok(Self::STATE),
            "radar" => Ok(Self::RADAR),
            _ => Err(value_error(format_args!(
                "the observation must be board, planes, window, state or radar, not {name:?}"
            ))),
        }
    }

    pub fn shape(self, config: &Config) -> Vec<usize> {
        let (width, height) = config.size();
        match self {
            Self::Library(pacman::Observation::Board) => vec![height, width],
            Self::Library(pacman::Observation::Planes) => vec![TileCode::COUNT, height, width],
            Self::Library(flat) => vec![flat.len(config)],
            Self::Window { radius } => {
                let side = 2 * usize::from(radius) + 1;
                vec![side, side]
            }
        }
    }

    pub fn to_array<'py>(self, py: Python<'py>, game: &Game) -> PyResult<Object<'py>> {
        byte_array(py, &self.shape(game.config()), |bytes| match self {
            Self::Library(observation) => game.write_observation(observation, bytes),
            Self::Window { radius } => game.write_window(radius, bytes),
        })
    }
}

/// How an environment gets its observations from a batch.
#[derive(Clone)]
pub struct Observer {
    observation: Observation,
    /// The observation that the batch keeps up to date, unless this one is made afresh each time.
    pub kept: Option<pacman::Observation>,
    /// The shape of all the observations together.
    pub shape: Vec<usize>,
}

impl Observer {
    /// With `gives_views`, the environment returns the batch's own memory instead of a copy.
    pub fn new(observation: Observation, config: &Config, games: usize, gives_views: bool) -> Self {
        let kept = match observation {
            // Making planes afresh is as quick as copying them.
            Observation::Library(pacman::Observation::Planes) if !gives_views => None,
            Observation::Library(kept) => Some(kept),
            Observation::Window { .. } => None,
        };
        let mut shape = vec![games];
        shape.extend(observation.shape(config));
        Self { observation, kept, shape }
    }

    /// The observation of `game`, which has this index in the batch.
    pub fn observe_one<'py>(
        &self,
        py: Python<'py>,
        batch: &Batch,
        index: usize,
        game: &Game,
    ) -> PyResult<Object<'py>> {
        if self.kept.is_none() {
            return self.observation.to_array(py, game);
        }
        byte_array(py, &self.shape[1..], |bytes| {
            let start = index * bytes.len();
            bytes.copy_from_slice(&batch.observations()[start..start + bytes.len()]);
            PyResult::Ok(())
        })
    }

    /// The observations of all the games, in one array. It releases the GIL while it writes them.
    pub fn observe_all<'py>(&self, py: Python<'py>, batch: &Batch) -> PyResult<Object<'py>> {
        byte_array(py, &self.shape, |bytes| {
            py.detach(|| match self.observation {
                Observation::Window { radius } => batch.write_windows(radius, bytes),
                Observation::Library(_) if self.kept.is_none() => batch.write_planes(bytes),
                Observation::Library(_) => {
                    bytes.copy_from_slice(batch.observations());
                    Ok(())
                }
            })
        })
    }
}
